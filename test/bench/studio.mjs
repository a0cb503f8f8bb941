// Times the studio in Chromium: npm run bench -- studio [STUDENTS]
// STUDENTS is how many exam PDFs of class-test to make: 100 unless given. CHROMIUM names another browser.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { zipSync } from 'fflate';
import { chromium } from 'playwright-core';
import { openBank } from '../../dist/node/bank.js';
import { catalogueOf } from '../../dist/paper/sheets/catalogue.js';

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

/** A class of 300 on first-worksheet, in which no two written answers are the same. */
function classZip() {
  const run = (...args) => execFileSync(process.execPath, ['dist/cli/main.js', ...args], { stdio: 'ignore' });
  const [dir, form] = [join(folder, 'class'), join(folder, 'form.csv')];
  run('generate', 'first-worksheet', '--count', '300', '--format', 'md', '--seed', 'bench', '--out', dir);
  const { sheets } = JSON.parse(readFileSync(join(dir, 'record.json'), 'utf8'));
  const rows = sheets.map(
    ({ id }, at) => `${id},0.9,${'Accuracy misleads when fraud is rare. '.repeat(8)}${at}`,
  );
  writeFileSync(form, ['sheet,1a,2f', ...rows].join('\n'));
  run('grade', dir, form);
  const paths = readdirSync(dir, { recursive: true }).filter((path) => statSync(join(dir, path)).isFile());
  return zipSync(Object.fromEntries(paths.map((path) => [path, readFileSync(join(dir, path))])), {
    level: 0,
  });
}

/** Runs in the page: ticks a point, and times from Enter until the next answer is painted. */
async function timeNextAnswer() {
  const press = (key) =>
    document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  const answer = () => document.querySelector('.answer .given').textContent;
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  press('1');
  await painted();
  const [before, start] = [answer(), performance.now()];
  press('Enter');
  do await painted();
  while (answer() === before);
  return performance.now() - start;
}

async function timeMarking() {
  const tab = await openStudio();
  await tab.getByRole('link', { name: 'Classes' }).click();
  await tab
    .getByLabel('Open a class zip')
    .setInputFiles({ name: 'class.zip', mimeType: 'application/zip', buffer: Buffer.from(classZip()) });
  await tab.getByText('Hand out the sheets').waitFor();
  await tab.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Mark' }).click();
  await tab.locator('.answer').waitFor();
  for (let count = 1; count <= 100; count++) {
    await time('The next written answer, of 300', () => tab.evaluate(timeNextAnswer));
    await tab.locator('summary', { hasText: new RegExp(`^${count} change`) }).waitFor();
  }
  await tab.close();
}

for (let run = 0; run < 3; run++) await (await openStudio()).close();
await timeWriting();
await timeMarking();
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
