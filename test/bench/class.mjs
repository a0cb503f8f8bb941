// A class's answers to the six-metrics problem, for timing the grader.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openBank } from '../../dist/node/bank.js';
import { issueSheets } from '../../dist/paper/sheets/issue.js';
import { planOf } from '../../dist/paper/sheets/plan.js';
import { recordText } from '../../dist/paper/sheets/record.js';

export const PROBLEM = 'test/fixtures/examples/six-metrics.yaml';

let state = 1;
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;

/** About six answers in ten are right. The rest are the usual slips, and some are carried forward. */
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

/** Writes a record with a sheet for each student, and their answers. Gives the path of the answers. */
export function writeClass(folder, count) {
  const plan = planOf(openBank(), [PROBLEM], 'bench');
  const { record } = issueSheets(plan, { seed: 'bench', exam: false, recipients: count });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'record.json'), recordText(record));
  const rows = record.sheets.map(({ id, questions }) => [id, ...answersTo(questions[0])].join(','));
  writeFileSync(join(folder, 'answers.csv'), ['sheet,1a,1b,1c,1d,1e,1f', ...rows].join('\n'));
  return join(folder, 'answers.csv');
}
