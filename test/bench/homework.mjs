// The size of the homework page and its time to open, in Chromium: npm run bench -- homework [STUDENTS [SLOWDOWN]]
// SLOWDOWN slows the processor by that factor, as on a phone. CHROMIUM names another browser.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { tabTimer } from './tab.mjs';

const [students = 300, slowdown = 1] = process.argv.slice(2).map(Number);
const VISITS = 5;

const folder = mkdtempSync(join(tmpdir(), 'markscheme-bench-'));
const [roster, page] = [join(folder, 'class.csv'), join(folder, 'week', 'homework.html')];
const rows = Array.from({ length: students }, (_, index) => `s${index},s${index}@example.org`);
writeFileSync(roster, ['student,email', ...rows].join('\n'));
const options = ['--roster', roster, '--homework', '--out', join(folder, 'week')];
execFileSync(process.execPath, ['dist/cli/main.js', 'generate', 'first-worksheet', ...options], {
  stdio: 'ignore',
});

/** Runs in the page: types into a box, perhaps presses a button, and gives the time until all is laid out. */
async function timeTyping({ selector, text, button }) {
  const start = performance.now();
  Object.assign(document.querySelector(selector), { value: text }).dispatchEvent(new Event('input'));
  await new Promise((resolve) => setTimeout(resolve));
  if (button) document.querySelector(button).click();
  if (!document.querySelector('.question')) throw new Error('the sheet did not open');
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

const { visit, report } = await tabTimer(page, slowdown);
for (let count = 0; count < VISITS; count++) {
  const { tab, time } = await visit();
  const who = { selector: '#who', text: `s${count % students}@example.org`, button: '.open-form button' };
  await time('Open a sheet', timeTyping, who);
  await time('A keystroke', timeTyping, { selector: '.field input', text: '2/3' });
  await tab.close();
}

const kilobytes = Math.round(statSync(page).size / 1000);
console.log(`first-worksheet for ${students} students: ${kilobytes} kB; times in ms`);
await report();
rmSync(folder, { recursive: true });
