// Times the practice page with the whole bank, in Chromium: npm run bench -- page [SLOWDOWN]
// SLOWDOWN slows the processor by that factor, as on a phone. CHROMIUM names another browser.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openBank } from '../../dist/node/bank.js';
import { codeOf } from '../../dist/core/question/code.js';
import { keyOf } from '../../dist/core/question/key.js';
import { Dealer } from '../../dist/core/variants/dealer.js';
import { tabTimer } from './tab.mjs';

const slowdown = Number(process.argv[2] ?? 1);
const folder = mkdtempSync(join(tmpdir(), 'markscheme-bench-'));
const file = join(folder, 'practice.html');
execFileSync(process.execPath, ['dist/cli/main.js', 'site', '--out', file], { stdio: 'ignore' });

const bank = openBank();
const problems = bank.ids.map((id) => bank.open(id)).filter(({ kind }) => kind === 'problem');
const { visit, report } = await tabTimer(file, slowdown);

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

const questions = problems.map((problem) => new Dealer(problem).deal('bench'));
for (const question of questions.filter((_, index) => index % 10 === 0)) {
  await (await visit()).tab.close();
  await (await visit('Open a link to a question', `#${codeOf(question)}`)).tab.close();
}

const { tab, time } = await visit();
const press = (task, selector) => time(task, timePress, selector);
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
await report();
rmSync(folder, { recursive: true });
