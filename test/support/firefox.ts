import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { onPath } from './chromium.js';

// Playwright drives only its own build of Firefox. Puppeteer drives any, over WebDriver BiDi.

const FIREFOX = process.env.FIREFOX ?? onPath(['firefox-esr', 'firefox', 'firefox.exe']);
const NO_FIREFOX = 'Firefox was not found; install it, or set FIREFOX to its path';

/** Tests that need Firefox. Without it they are skipped aloud, except under CI, where that is a failure. */
export function inFirefox(name, tests) {
  if (FIREFOX) return describe(name, tests);
  if (process.env.CI) return it(name, () => expect.fail(NO_FIREFOX));
  process.stderr.write(`Skipped the browser tests of ${name}: ${NO_FIREFOX}.\n`);
  return describe.skip(name, tests);
}

/** A tab in a Firefox of its own, which is closed when the test ends. The test fails if the page meets an error. */
export async function firefoxTab() {
  const downloads = mkdtempSync(join(tmpdir(), 'markscheme-downloads-'));
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    timeout: 120_000,
    extraPrefsFirefox: {
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      // A busy Firefox lays out what it has parsed so far, and takes half of a fraction for an error in the page.
      'content.sink.enable_perf_mode': 2,
      'content.sink.perf_parse_time': 60_000_000,
      'html5.flushtimer.initialdelay': 60_000,
      'html5.flushtimer.subsequentdelay': 60_000,
    },
  });
  const faults = [];
  onTestFinished(async () => {
    await browser.close();
    rmSync(downloads, { recursive: true, force: true });
    expect(faults).toEqual([]);
  }, 60_000);
  const tab = await browser.newPage();
  tab.setDefaultTimeout(120_000);
  tab.on('pageerror', (error) => faults.push(error.message));

  /** The bytes of a download, once it is whole. */
  const downloaded = (name) =>
    vi.waitFor(
      () => {
        const bytes = readFileSync(join(downloads, name));
        if (bytes.length === 0 || readdirSync(downloads).some((each) => each.endsWith('.part')))
          throw new Error(`${name} is still arriving`);
        return bytes;
      },
      { timeout: 60_000, interval: 250 },
    );
  return { tab, downloaded };
}
