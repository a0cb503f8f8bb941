// Times whole commands, from start to exit: npm run bench -- speed [--beside CHECKOUT] [PATTERN]
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { PROBLEM } from './class.mjs';

const {
  values: { beside },
  positionals: [pattern = ''],
} = parseArgs({
  options: { beside: { type: 'string' } },
  allowPositionals: true,
});

const mains = [...(beside ? [beside] : []), '.'].map((checkout) => join(checkout, 'dist/cli/main.js'));
for (const main of mains)
  if (!existsSync(main)) {
    console.error(`There is no ${main}; run "npm ci" in that checkout, which builds it.`);
    process.exit(1);
  }

// Each checkout writes its own class, since an older one refuses a newer record.
const classes = await Promise.all(
  mains.map((main) => import(pathToFileURL(resolve(main, '../../../test/bench/class.mjs')).href)),
);

const REPORT_MEMORY = `data:text/javascript,import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

// Nothing is deleted until the end: for a while after thousands of files go, ext4 is slow to create more.
const scratch = mkdtempSync(join(tmpdir(), 'markscheme-bench-'));
let runsSoFar = 0;

// Each of these makes a job: a function from a free path to the arguments of one run.
const typed = (line) => () => line.split(' ');
const sheets = (count, format) => (out) =>
  `generate ${PROBLEM} --count ${count} --format ${format} --seed bench --out`.split(' ').concat(out);
const exams = (count) => (out) =>
  `generate class-test --exam --answer-sheet --count ${count} --format pdf --seed bench --out`
    .split(' ')
    .concat(out);
const pool = (count) => (out) =>
  `export ${PROBLEM} --to moodle --count ${count} --seed bench --out`.split(' ').concat(`${out}.xml`);
const scripts =
  (count, ...flags) =>
  (out, checkout) => {
    const unmarked = join(scratch, `class-of-${count}-${checkout}`);
    if (!existsSync(unmarked)) classes[checkout].writeClass(unmarked, count);
    cpSync(unmarked, out, { recursive: true });
    return ['grade', out, join(out, 'answers.csv'), ...flags];
  };

/** What is timed, how many runs its median is of, and the job. */
const JOBS = [
  ['`solve`', 9, typed('solve f1(confusion(tp=80,fp=40,fn=20,tn=860))')],
  ['`check`', 9, typed('check message-filter/9X0G-GM18 a=0.872 b=2/3 c=0.8 d=0.733')],
  ['1 HTML sheet with solutions', 9, sheets(1, 'html')],
  ['300 HTML sheets with solutions', 5, sheets(300, 'html')],
  ['1,000 HTML sheets with solutions', 5, sheets(1000, 'html')],
  ['100 PDF sheets with solutions', 3, sheets(100, 'pdf')],
  ['1,000 PDF sheets with solutions', 1, sheets(1000, 'pdf')],
  ['100 exams of `class-test` with answer sheets', 3, exams(100)],
  ['300 exams of `class-test` with answer sheets', 1, exams(300)],
  ['1,000 Moodle variants', 5, pool(1000)],
  ['300 scripts marked, with results written', 5, scripts(300)],
  ['10,000 scripts marked, with `--json`', 3, scripts(10_000, '--json')],
  ['100,000 scripts marked, with `--json`', 1, scripts(100_000, '--json')],
];

function measure(main, job) {
  const args = job(join(scratch, `run-${runsSoFar++}`), mains.indexOf(main));
  const start = performance.now();
  const { status, stderr, output } = spawnSync(process.execPath, ['--import', REPORT_MEMORY, main, ...args], {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  return { seconds: (performance.now() - start) / 1000, megabytes: (Number(output[3]) * 1024) / 1e6 };
}

/** The results for each checkout. They take turns, and turns at going first, so that a slow spell falls on both. */
function inTurn(job, runs) {
  const results = mains.map(() => []);
  for (let run = 0; run < runs; run++) {
    const order = [...mains.keys()];
    for (const index of run % 2 === 0 ? order : order.reverse())
      results[index].push(measure(mains[index], job));
  }
  return results;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const figure = (value) => value.toFixed(value < 10 ? 2 : 1);
const range = (values) => ` (${figure(Math.min(...values))}–${figure(Math.max(...values))})`;
const summary = (values) => figure(median(values)) + (values.length > 1 ? range(values) : '');
const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

const headings = beside ? ['Before, s', 'Now, s', 'Times as fast', 'Peak MB before'] : ['Seconds'];
printRow(['Job', 'Runs', ...headings, 'Peak MB']);
console.log(`|---|${'--:|'.repeat(headings.length + 2)}`);
try {
  for (const [name, runs, job] of JOBS) {
    if (!new RegExp(pattern, 'i').test(name)) continue;
    const results = inTurn(job, runs);
    const seconds = results.map((each) => each.map((result) => result.seconds));
    const ratios = beside ? [seconds[0].map((before, run) => before / seconds[1][run])] : [];
    const megabytes = results.map((each) => Math.round(median(each.map((result) => result.megabytes))));
    printRow([name, runs, ...[...seconds, ...ratios].map(summary), ...megabytes]);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
