// npm run bench -- fairness [SHEETS], the number of sheets of each problem. It prints the figures of docs/marking.md.
// With DETAILS=1, it also lists each wrong mark, and each honest script that is put in doubt.
import { bundledProblems } from '../support/bank.js';
import { examine, type MarkedScript, type Outcome, RIVAL } from '../support/students/examine.js';
import { CARRIERS, SOUND, STUDENTS } from '../support/students/students.js';

const sheets = Number(process.argv[2] ?? 25);
const problems = bundledProblems();
const outcomes: Omit<Outcome, 'describe'>[] = [];
const scripts: Pick<MarkedScript, 'student' | 'goesWrong' | 'isListed'>[] = [];
const HONEST = [...SOUND, ...CARRIERS];

function isWrongMark({ student, credit, isImpossible }: Outcome) {
  const { deserves } = STUDENTS[student];
  return deserves === 'some'
    ? credit === 'none'
    : credit !== deserves && !(deserves === 'full' && isImpossible);
}

for (const problem of problems) {
  for (const { outcomes: own, describe, ...script } of examine(problem, sheets)) {
    scripts.push(script);
    for (const { describe: _, ...outcome } of own) outcomes.push(outcome);
    if (!process.env.DETAILS) continue;
    for (const outcome of own.filter(isWrongMark)) console.error(outcome.describe());
    if (script.isListed && HONEST.includes(script.student)) console.error(`listed: ${describe()}`);
  }
}

const grouped = (n: number) => n.toLocaleString('en-GB');
const row = (cells: string[]) => console.log(`| ${cells.join(' | ')} |`);
const by = (among, students: string[]) => among.filter((each) => students.includes(each.student));
const numbersOf = (...students: string[]) => by(outcomes, students).filter((each) => each.isNumber);
const choicesOf = (...students: string[]) => by(outcomes, students).filter((each) => !each.isNumber);

function share(among, test) {
  const count = among.filter(test).length;
  return count === 0 ? '0' : `${grouped(count)} (${((100 * count) / among.length).toFixed(2)}%)`;
}

const outOf = (among, test) => `${share(among, test)} of ${grouped(among.length)}`;

function table(title: string, columns, rows) {
  const headings = [title, 'Answers', ...Object.keys(columns)];
  console.log();
  row(headings);
  row(headings.map((_, i) => (i === 0 ? '---' : '--:')));
  for (const [name, among] of rows)
    row([name, grouped(among.length), ...Object.values(columns).map((test) => share(among, test))]);
}

const BY_CONSTRUCTION = ['notes', 'careful', 'mistaken'];
const named = (student: string) => STUDENTS[student].name + (BY_CONSTRUCTION.includes(student) ? ' †' : '');
const byNumber = (...students: string[]) => students.map((student) => [named(student), numbersOf(student)]);
const isDenied = (each) => each.credit !== 'full';

console.log(`${problems.length} problems, ${grouped(sheets)} sheets of each.`);
table(
  'Sound work denied full marks',
  {
    markscheme: isDenied,
    'Of those, with no impossible value': (each) => isDenied(each) && !each.isImpossible,
    [RIVAL]: (each) => !each.isTolerated,
  },
  [
    ...byNumber(...SOUND),
    ['Chooses, with no error', choicesOf(...SOUND)],
    ...byNumber(...CARRIERS),
    ['Chooses, after any of those errors', choicesOf(...CARRIERS)],
  ],
);
table(
  'Wrong work given marks',
  {
    'markscheme, full marks': (each) => each.credit === 'full',
    'Any marks': (each) => each.credit !== 'none',
    [RIVAL]: (each) => each.isTolerated,
  },
  [...byNumber('mistaken', 'guesser', 'farmer'), [STUDENTS.misjudger.name, choicesOf('misjudger')]],
);

const possible = by(outcomes, CARRIERS).filter((each) => !each.isImpossible);
const isListed = (script) => script.isListed;
const erring = by(scripts, CARRIERS).filter((script) => script.goesWrong);
console.log(`
- Sound answers after an error, with no impossible value, that were denied full marks: ${outOf(possible, isDenied)}.
- Answers moved by taking each step to 2 places that earned nothing: ${outOf(numbersOf('early'), (each) => each.credit === 'none')}.
- Honest scripts listed for review: ${outOf(by(scripts, HONEST), isListed)}. Of those that go wrong: ${outOf(erring, isListed)}.
- Mistakes that the feedback named rightly: ${outOf(numbersOf('mistaken'), (each) => each.named === each.note)}.`);
