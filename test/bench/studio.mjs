// Times the studio in Chromium: npm run bench -- studio [STUDENTS]
// STUDENTS is how many exam PDFs of class-test to make: 100 unless given. CHROMIUM names another browser.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { openBank } from '../../dist/node/bank.js';
import { catalogueOf } from '../../dist/sheets/catalogue.js';

const students = Number(process.argv[2] ?? 100);
const folder = mkdtempSync(join(tmpdir(), 'markscheme-bench-'));
const file = join(folder, 'studio.html');
execFileSync(process.execPath, ['dist/cli/main.js', 'studio', '--out', file], { stdio: 'ignore' });

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
const system = await browser.newBrowserCDPSession();
const samples = new Map();

/** Of every process of the browser, in milliseconds. */
async function processorTime() {
  const { processInfo } = await system.send('SystemInfo.getProcessInfo');
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

const note = (task, elapsed, processor) =>
  samples.set(task, [...(samples.get(task) ?? []), { elapsed, processor }]);

/** `work` gives its own time on the clock. */
async function time(task, work) {
  const before = await processorTime();
  const elapsed = await work();
  note(task, elapsed, (await processorTime()) - before);
}

/** Opens the studio in a new profile. It is usable once a press of a link has drawn the bank, and a preview. */
async function openStudio() {
  const tab = await browser.newPage({ viewport: { width: 1360, height: 860 } });
  tab.setDefaultTimeout(60_000);
  await time('Open the page, and show the bank', async () => {
    await tab.goto(pathToFileURL(file).href, { waitUntil: 'commit' });
    await tab.locator('a.button').dispatchEvent('click');
    await tab.locator('.preview').waitFor();
    return tab.evaluate(() => performance.now());
  });
  return tab;
}

/** Runs in the page: from a keystroke in the title until the preview is painted with it. */
async function timeKeystroke() {
  const title = () => document.querySelector('.problem h2').textContent;
  const [before, start] = [title(), performance.now()];
  document.execCommand('insertText', false, 'x');
  do await new Promise(requestAnimationFrame);
  while (title() === before);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

async function timeWriting() {
  const tab = await openStudio();
  for (const { id } of catalogueOf(openBank()).entries.filter(({ kind }) => kind === 'problem')) {
    await tab.getByRole('link', { name: 'Write a problem' }).click();
    await tab.getByLabel('You get a copy').selectOption(id);
    await tab.getByRole('button', { name: 'Adapt it' }).click();
    await tab.getByRole('button', { name: 'Solution' }).click();
    await tab.locator('.cm-line', { hasText: /^title:/ }).click();
    await tab.keyboard.press('Home');
    for (let place = 0; place < 'title: "'.length; place++) await tab.keyboard.press('ArrowRight');
    await time('A keystroke to its preview and solution', () => tab.evaluate(timeKeystroke));
  }
  await tab.close();
}

/** Runs in the page: notes the longest time for which it could not have answered a click. */
function watchForPauses() {
  let last = performance.now();
  window.longestPause = 0;
  setInterval(() => {
    window.longestPause = Math.max(window.longestPause, performance.now() - last);
    last = performance.now();
  }, 10);
}

async function timePrinting() {
  const tab = await openStudio();
  await tab.getByRole('button', { name: /^Class test/ }).click();
  await tab.getByRole('link', { name: 'Next: the students' }).click();
  await tab.getByRole('radio', { name: /^Exam/ }).check();
  await tab.getByRole('radio', { name: /^Anyone/ }).check();
  await tab.getByLabel('How many sheets').fill(String(students));
  await tab.getByRole('link', { name: 'Make the files' }).click();
  await tab.getByRole('radio', { name: 'In this browser' }).check();
  await tab.evaluate(watchForPauses);
  await time(`${students} exam PDFs, with solutions and print.pdf`, async () => {
    const start = performance.now();
    await tab.getByRole('button', { name: /^Make \d/ }).click();
    await tab.getByText('Everything to print').first().waitFor({ timeout: 0 });
    return performance.now() - start;
  });
  note('The longest pause of the page meanwhile', await tab.evaluate('longestPause'), 0);
  await tab.close();
}

for (let run = 0; run < 3; run++) await (await openStudio()).close();
await timeWriting();
await timePrinting();

console.log(`The studio is ${(statSync(file).size / 1e6).toFixed(1)} MB; times in ms`);
const sorted = (all, measure) => all.map((each) => Math.round(each[measure])).sort((a, b) => a - b);
const rows = [...samples].map(([task, all]) => {
  const [clock, processor] = [sorted(all, 'elapsed'), sorted(all, 'processor')];
  const middle = all.length >> 1;
  return [
    task,
    {
      runs: all.length,
      median: clock[middle],
      slowest: clock.at(-1),
      'median CPU': processor[middle],
      'most CPU': processor.at(-1),
    },
  ];
});
console.table(Object.fromEntries(rows));
await browser.close();
rmSync(folder, { recursive: true });
