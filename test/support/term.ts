import { readFileSync } from 'node:fs';
import { memoryClass } from './memory-class.js';
import { problemOf } from './problems.js';

export const TERM = readFileSync(new URL('../fixtures/term/format-1.yaml', import.meta.url), 'utf8');

const problem = problemOf(
  `title: Ten marks
variables: { m: 'confusion(tp=80, fp=40, fn=20, tn=860)' }
parts:
  - { prompt: Precision?, answer: precision(m), marks: 1 }
  - { prompt: Recall?, answer: recall(m), marks: 2 }
  - { prompt: Accuracy?, answer: accuracy(m), marks: 3 }
  - { prompt: Specificity?, answer: specificity(m), marks: 4 }
`,
  'ten',
);
const KEYS = ['0.667', '0.8', '0.94', '0.956'];
/** For each total out of 10, the marks of the parts that are right. */
const RIGHT = ['', '1', '2', '3', '4', '14', '24', '34', '134', '234', '1234'];

function answersFor(score) {
  if (score === 'held') return ['0.2 or 0.3', ...KEYS.slice(1)];
  return KEYS.map((key, index) => (RIGHT[score].includes(String(index + 1)) ? key : '0.123'));
}

/** A graded class in memory. By id: a total out of 10, or `absent`, `excused` or `held`. */
export async function classScoring(scores, names = {}) {
  const here = memoryClass();
  const ids = Object.keys(scores);
  const recipients = ids.map((id) => ({ id, name: names[id] }));
  await here.issue(ids, { bank: { ids: ['ten'], open: () => problem }, names: ['ten'], recipients });
  const excused = ids.filter((id) => scores[id] === 'excused');
  here.write(
    'overrides.csv',
    ['student,label,marks', ...excused.map((id) => `${id},total,excused`)].join('\n'),
  );
  const sat = ids.filter((id) => !['absent', 'excused'].includes(scores[id]));
  const rows = sat.map((id) => [id, ...answersFor(scores[id])].join());
  await here.grade({ 'form.csv': ['student,1a,1b,1c,1d', ...rows].join('\n') });
  return here;
}

/** Those that `TERM` names. */
export const termClasses = async () => ({
  week1: await classScoring({ ann: 8, ben: 5, cat: 'excused', dan: 10, eve: 10 }),
  week2: await classScoring({ ann: 6, ben: 'excused', cat: 'excused', dan: 'absent', eve: 'held', fay: 10 }),
  week3: await classScoring({ ann: 10, ben: 'absent', cat: 'excused', dan: 'absent', eve: 10, fay: 10 }),
  exam: await classScoring({ ann: 7, ben: 3, cat: 6, dan: 'absent', eve: 10, fay: 10 }),
  'exam-resit': await classScoring({ ben: 9, cat: 5, dan: 3 }),
});
