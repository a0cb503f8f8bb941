// The size of the returned page and its time to open, in Chromium: npm run bench -- returned [STUDENTS]
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { tabTimer } from './tab.mjs';
import { paperNameOf } from '../../dist/class/intake/responses/hand-in.js';

const [students = 300] = process.argv.slice(2).map(Number);
const VISITS = 3;

const folder = mkdtempSync(join(tmpdir(), 'markscheme-bench-'));
const [roster, week, handIns] = ['class.csv', 'week', 'in'].map((name) => join(folder, name));
const run = (...words) => execFileSync(process.execPath, ['dist/cli/main.js', ...words], { stdio: 'ignore' });
writeFileSync(roster, ['student', ...Array.from({ length: students }, (_, index) => `s${index}`)].join('\n'));
run('generate', 'first-worksheet', '--roster', roster, '--homework', '--out', week);

// A page holds every question and solution, whatever was answered.
const record = JSON.parse(readFileSync(join(week, 'record.json'), 'utf8'));
mkdirSync(handIns);
for (const { id, student } of record.sheets) {
  const own = { sheet: id, student: student.id, attempt: 1, returnKey: randomBytes(16).toString('hex') };
  const handIn = { format: 2, ...paperNameOf(record), ...own, answers: { '1a': '0.5' } };
  writeFileSync(join(handIns, `${student.id}.json`), JSON.stringify(handIn));
}
run('grade', week, handIns, '--accept', 'blank-answer');

/** Runs in the page: chooses a file, and gives the time until its feedback is laid out. */
async function timeOpening(text) {
  const start = performance.now();
  const chosen = new DataTransfer();
  chosen.items.add(new File([text], 'hand-in.json'));
  Object.assign(document.querySelector('[type=file]'), { files: chosen.files }).dispatchEvent(
    new Event('change'),
  );
  while (!document.querySelector('.question')) {
    if (performance.now() - start > 20_000) throw new Error('the feedback did not open');
    await new Promise((resolve) => setTimeout(resolve));
  }
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

const page = join(week, 'results', 'returned.html');
const { visit, report } = await tabTimer(page, 1);
for (let count = 0; count < VISITS; count++) {
  const { tab, time } = await visit();
  await time(
    'Open the feedback',
    timeOpening,
    readFileSync(join(handIns, `s${count % students}.json`), 'utf8'),
  );
  await tab.close();
}

console.log(
  `first-worksheet for ${students} students: ${Math.round(statSync(page).size / 1000)} kB; times in ms`,
);
await report();
rmSync(folder, { recursive: true });
