import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { CHROMIUM, CHROMIUM_FLAGS, NO_CHROMIUM } from '../support/chromium.js';

const require = createRequire(import.meta.url);
const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

let browser;

/** Tests that need a browser. Without one they are skipped aloud, except under CI, where that is a failure. */
export function inChromium(name, tests) {
  if (CHROMIUM) {
    return describe(name, () => {
      beforeAll(async () => {
        browser = await chromium.launch({ executablePath: CHROMIUM, args: CHROMIUM_FLAGS });
      }, 60_000);
      afterAll(() => browser.close(), 60_000);
      tests();
    });
  }
  if (process.env.CI) return it(name, () => expect.fail(NO_CHROMIUM));
  process.stderr.write(`Skipped the browser tests of ${name}: ${NO_CHROMIUM}.\n`);
  return describe.skip(name, tests);
}

/** A tab in a browser profile of its own. The test fails if it meets an error or asks for anything but a page on disk. */
export async function newTab(options = {}) {
  const context = await browser.newContext(options);
  const faults = [];
  context.setDefaultTimeout(20_000);
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('dialog', (dialog) => (dialog.type() === 'confirm' ? dialog.accept() : dialog.dismiss()));
  await context.route('**/*', (route) => {
    const request = route.request();
    if (request.isNavigationRequest() && request.url().startsWith('file:')) return route.continue();
    faults.push(`a request for ${request.url()}`);
    return route.abort();
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return context.newPage();
}

/** A script for `addInitScript`, after which a page is refused these kinds of storage. */
export const blocking = (...names) =>
  `for (const name of ${JSON.stringify(names)}) Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError'); } });`;

/** Moodle clears `localStorage` at each login, which comes long after the last write to IndexedDB has ended. */
export const logInAgain = (tab) =>
  tab.evaluate(async () => {
    const opening = indexedDB.open('markscheme-students-1');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    await new Promise((resolve) => (opening.result.transaction('items', 'readwrite').oncomplete = resolve));
    localStorage.clear();
  });

export const addressOf = (path, fragment = '') => pathToFileURL(path).href + fragment;

export const button = (scope, name) => scope.getByRole('button', { name });
export const part = (tab, label) => tab.locator(`[data-part="${label}"]`);
export const field = (tab, label) => tab.locator(`[name="${label}"]`);
export const shows = (scope, text) => scope.getByText(text).first().waitFor();

/** Types an answer, checks it with Enter, and gives the feedback. */
export async function answer(tab, label, typed) {
  await field(tab, label).fill(typed);
  await field(tab, label).press('Enter');
  return part(tab, label[0]).locator('.feedback .panel').innerText();
}

export async function accessibilityFaults(tab) {
  if (await tab.evaluate('!window.axe')) await tab.evaluate(`(() => { ${AXE} })()`);
  return tab.evaluate(async () => {
    // Otherwise it would copy out the markup of all that passes, which in the studio is 23 MB.
    axe.configure({ noHtml: true });
    const { violations } = await axe.run({ preload: false, resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`);
  });
}
