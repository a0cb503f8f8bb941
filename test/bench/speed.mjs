// Times whole commands, from start to exit: npm run bench -- speed [PATTERN]
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generate, loadBank } from '../../dist/index.js';
import { PROBLEM, writeClass } from './class.mjs';

const REPORT_MEMORY = `data:text/javascript,import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

const scratch = mkdtempSync(join(tmpdir(), 'markscheme-bench-'));
const out = join(scratch, 'out');
let runsSoFar = 0;

const sheets = (count, format) => () => [
  'generate',
  PROBLEM,
  '--count',
  count,
  '--format',
  format,
  '--seed',
  'bench',
  '--out',
  out,
];
const pool = (count) => () => [
  'export',
  PROBLEM,
  '--to',
  'moodle',
  '--count',
  count,
  '--seed',
  'bench',
  '--out',
  `${out}.xml`,
];
const scripts = (count) => () => [
  'grade',
  join(scratch, 'class'),
  writeClass(join(scratch, 'class'), count),
  '--json',
];
const code = () => generate(loadBank(), ['message-filter'], { seed: 'bench' }).sheets[0].codes[0];

/** What is timed, how many runs its median is of, and its arguments. */
const JOBS = [
  ['`solve`', 9, () => ['solve', 'f1(confusion(tp=80, fp=40, fn=20, tn=860))']],
  ['`check`', 9, () => ['check', code(), 'a=0.94', 'b=2/3', 'c=0.8', 'd=0.733']],
  ['300 HTML sheets with solutions', 5, sheets('300', 'html')],
  ['3,000 HTML sheets with solutions', 3, sheets('3000', 'html')],
  ['300 PDF sheets with solutions', 3, sheets('300', 'pdf')],
  ['3,000 PDF sheets with solutions', 1, sheets('3000', 'pdf')],
  ['1,000 Moodle variants', 5, pool('1000')],
  ['10,000 Moodle variants', 1, pool('10000')],
  ['10,000 scripts marked', 3, scripts(10_000)],
  ['100,000 scripts marked', 1, scripts(100_000)],
];

function measure(args) {
  // Moved, not deleted: for a while after thousands of files are deleted, ext4 is slow to create more.
  if (existsSync(out)) renameSync(out, `${out}-${runsSoFar++}`);
  const start = performance.now();
  const { status, stderr, output } = spawnSync(
    process.execPath,
    ['--import', REPORT_MEMORY, 'dist/cli/main.js', ...args],
    {
      stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
      encoding: 'utf8',
    },
  );
  if (status !== 0) throw new Error(stderr);
  return { seconds: (performance.now() - start) / 1000, megabytes: (Number(output[3]) * 1024) / 1e6 };
}

console.log('| Job | Seconds | Peak MB |\n|---|--:|--:|');
try {
  for (const [job, runs, prepare] of JOBS.filter(([name]) =>
    new RegExp(process.argv[2] ?? '', 'i').test(name),
  )) {
    const args = prepare();
    const results = Array.from({ length: runs }, () => measure(args)).sort((a, b) => a.seconds - b.seconds);
    const { seconds, megabytes } = results[runs >> 1];
    console.log(`| ${String(job)} | ${seconds.toFixed(seconds < 3 ? 2 : 1)} | ${Math.round(megabytes)} |`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
