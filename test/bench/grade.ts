// Times `grade --json` on classes of six-part scripts. From the repository's root, after `npm run build`:
//   node --input-type=module - 10000 100000 < test/bench/grade.ts
import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const built = (path) => import(pathToFileURL(resolve('dist', path)).href);
const { openBank } = await built('node/bank.js');
const { writeRecord } = await built('node/record-file.js');
const { issueSheets } = await built('sheets/issue.js');
const { planOf } = await built('sheets/plan.js');

const REPORT_MEMORY = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

let state = 1;
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;

/** About seven answers in ten are right. The rest are the usual slips, and some are carried forward. */
function answersTo({ values }) {
  const [total, positives, tp, fp] = ['total', 'positives', 'tp', 'fp'].map((name) => Number(values[name]));
  const tn = total - positives - fp;
  const slip = (right, mistaken) => {
    const draw = random();
    return draw < 0.75 ? right : draw < 0.87 ? mistaken : right * (0.6 + 0.35 * random());
  };
  const accuracy = slip((tp + tn) / total, 1 - (tp + tn) / total);
  const precision = slip(tp / (tp + fp), tp / positives);
  const recall = slip(tp / positives, tp / (tp + fp));
  const chance = ((tp + fp) * positives + (total - tp - fp) * (total - positives)) / total ** 2;
  return [
    accuracy,
    precision,
    recall,
    slip(tn / (tn + fp), fp / (tn + fp)),
    slip((2 * precision * recall) / (precision + recall), (precision + recall) / 2),
    slip((accuracy - chance) / (1 - chance), accuracy),
  ].map((value) => {
    const draw = random();
    if (draw < 0.03) return '';
    return draw < 0.08 ? value.toFixed(2) : draw < 0.2 ? `${(100 * value).toFixed(1)}%` : value.toFixed(3);
  });
}

function measure(count, folder) {
  const plan = planOf(openBank(), ['test/fixtures/examples/six-metrics.yaml'], 'bench');
  const { record } = issueSheets(plan, { seed: 'bench', exam: false, recipients: count });
  writeRecord(folder, record);
  const [answers, results] = [join(folder, 'answers.csv'), join(folder, 'results.json')];
  const rows = record.sheets.map(({ id, questions }) => [id, ...answersTo(questions[0])].join(','));
  writeFileSync(answers, ['sheet,1a,1b,1c,1d,1e,1f', ...rows].join('\n'));

  const output = openSync(results, 'w');
  const start = performance.now();
  const run = spawnSync(
    process.execPath,
    ['--import', REPORT_MEMORY, 'dist/cli/main.js', 'grade', folder, answers, '--json'],
    { stdio: ['ignore', output, 'pipe', 'pipe'], encoding: 'utf8' },
  );
  const seconds = (performance.now() - start) / 1000;
  closeSync(output);
  if (run.status !== 0) throw new Error(run.stderr);

  const scripts = JSON.parse(readFileSync(results, 'utf8')).results;
  if (scripts.length !== count) throw new Error(`only ${scripts.length} of ${count} scripts were marked`);
  const right = scripts.flatMap((each) => each.answers).filter((each) => each.verdict === 'correct').length;
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(run.output[3]);
  console.log(
    `grade --json, ${count.toLocaleString('en')} scripts: ${seconds.toFixed(2)} s`,
    `(${((userCPUTime + systemCPUTime) / 1e6).toFixed(2)} s of CPU), ${Math.round(maxRSS / 1024)} MB,`,
    `${Math.round((100 * right) / (6 * count))}% of answers correct`,
  );
}

const counts = process.argv.slice(2).map(Number);
for (const count of counts.length > 0 ? counts : [10_000, 100_000]) {
  const folder = mkdtempSync(join(tmpdir(), 'markscheme-bench-'));
  try {
    measure(count, folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
