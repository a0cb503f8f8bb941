// Times the practice page with the whole bank, in Chromium: npm run bench -- page [SLOWDOWN]
// SLOWDOWN slows the processor by that factor, as on a phone. CHROMIUM names another browser.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { openBank } from '../../dist/node/bank.js';
import { codeOf } from '../../dist/question/code.js';
import { keyOf } from '../../dist/question/key.js';
import { Dealer } from '../../dist/variants/dealer.js';

const slowdown = Number(process.argv[2] ?? 1);
const folder = mkdtempSync(join(tmpdir(), 'markscheme-bench-'));
const file = join(folder, 'practice.html');
execFileSync(process.execPath, ['dist/cli/main.js', 'site', '--out', file], { stdio: 'ignore' });

const bank = openBank();
const problems = bank.ids.map((id) => bank.open(id)).filter(({ kind }) => kind === 'problem');
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
const samples = new Map();

/** Runs in the page: from a press of a button until the result is laid out. */
async function timePress(selector) {
  const button = document.querySelector(selector);
  const start = performance.now();
  button.click();
  await Promise.resolve();
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

/** Runs in the page: types into a box, or chooses the first option. */
function enter({ label, typed }) {
  const [input] = document.getElementsByName(label);
  if (input.type === 'text') Object.assign(input, { value: typed }).dispatchEvent(new Event('input'));
  else input.click();
}

/** Runs in the page: from the start of navigation to the frame after the page has started. */
async function timeStart() {
  await new Promise(requestAnimationFrame);
  if (!document.querySelector('h1')) throw new Error('the page did not start');
  return performance.now();
}

/** Opens a link in a new browser profile, and gives a way to time things there. */
async function visit(fragment, task) {
  const tab = await browser.newPage({ viewport: { width: 360, height: 740 } });
  const session = await tab.context().newCDPSession(tab);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value *
    1000;
  const time = async (name, work) => {
    const before = await busy();
    const elapsed = await work();
    samples.set(name, [...(samples.get(name) ?? []), { elapsed, processor: (await busy()) - before }]);
  };
  await time(task, async () => {
    await tab.goto(pathToFileURL(file).href + fragment);
    return tab.evaluate(timeStart);
  });
  return { tab, press: (name, selector) => time(name, () => tab.evaluate(timePress, selector)) };
}

const questions = problems.map((problem) => new Dealer(problem).deal('bench'));
for (const question of questions.filter((_, index) => index % 10 === 0)) {
  await (await visit('', 'Open the page')).tab.close();
  await (await visit(`#${codeOf(question)}`, 'Open a link to a question')).tab.close();
}

const { tab, press } = await visit('', 'Open the page');
for (const question of questions) {
  await tab.evaluate((code) => void (location.hash = code), codeOf(question));
  await tab.getByText(codeOf(question)).waitFor();
  for (const { definition, answers } of question.parts.filter((part) => part.definition.type !== 'written')) {
    // Wrong answers are the slow ones: each is tried for follow-through, then against every named mistake.
    for (const answer of answers) {
      const typed = keyOf(answer).replace(/[1-8]/, (digit) => Number(digit) + 1);
      await tab.evaluate(enter, { label: answer.label, typed });
    }
    await press('Check a part', `[data-part="${definition.label}"] .primary`);
  }
  await press('Show every solution', '.tally .quiet');
  await press('Draw new numbers', '.end .primary');
}

console.log(`${problems.length} problems in ${Math.round(statSync(file).size / 1000)} kB; times in ms`);
const spread = (values) => {
  const sorted = values.toSorted((a, b) => a - b).map(Math.round);
  return { median: sorted[sorted.length >> 1], slowest: sorted.at(-1) };
};
const rows = [...samples].map(([task, all]) => {
  const processor = spread(all.map((each) => each.processor));
  const onClock = spread(all.map((each) => each.elapsed));
  return [
    task,
    { runs: all.length, ...onClock, 'median CPU': processor.median, 'most CPU': processor.slowest },
  ];
});
console.table(Object.fromEntries(rows));
await browser.close();
rmSync(folder, { recursive: true });
