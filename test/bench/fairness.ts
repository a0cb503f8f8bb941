// npm run bench -- fairness [SHEETS], the number of sheets of each problem. With DETAILS=1, lists each wrong mark too.
import { bundledProblems, examine, type Outcome, TOLERANCES } from '../support/students/examine.js';
import { STUDENTS } from '../support/students/students.js';

const sheets = Number(process.argv[2] ?? 100);
const problems = bundledProblems();
const outcomes: Omit<Outcome, 'describe'>[] = [];
for (const problem of problems) {
  for (const { describe, ...outcome } of examine(problem, sheets)) {
    outcomes.push(outcome);
    const isWrongMark = STUDENTS[outcome.student].isRight
      ? outcome.credit !== 'full'
      : outcome.credit !== 'none';
    if (process.env.DETAILS && isWrongMark && !outcome.isBarred)
      console.error(`${problem.id}: ${describe()}`);
  }
}

const grouped = (n: number) => n.toLocaleString('en-GB');
const row = (cells: string[]) => console.log(`| ${cells.join(' | ')} |`);
const numbersOf = (student: string) => outcomes.filter((each) => each.student === student && each.isNumber);
const choicesOf = (...students: string[]) =>
  outcomes.filter((each) => students.includes(each.student) && !each.isNumber);

function share(among, test) {
  const count = among.filter(test).length;
  return count === 0 ? '0' : `${grouped(count)} (${((100 * count) / among.length).toFixed(2)}%)`;
}

/** `tests` are markscheme's own columns, and `isAccepted` says which way the tolerances are counted. */
function table(title: string, tests, isAccepted: boolean, rows) {
  const names = Object.keys(TOLERANCES);
  const headings = [title, 'Answers', ...Object.keys(tests), ...names];
  console.log();
  row(headings);
  row(headings.map((_, i) => (i === 0 ? '---' : '--:')));
  for (const [name, among] of rows) {
    const others = names.map((_, i) =>
      among[0]?.isNumber ? share(among, (each) => each.tolerated[i] === isAccepted) : '–',
    );
    row([name, grouped(among.length), ...Object.values(tests).map((test) => share(among, test)), ...others]);
  }
}

const byNumber = (...students: string[]) =>
  students.map((student) => [STUDENTS[student].name, numbersOf(student)]);

console.log(`${problems.length} problems, ${grouped(sheets)} sheets of each.`);
table(
  'Right work refused',
  {
    markscheme: (each) => each.credit !== 'full' && !each.isBarred,
    'By the rules against farming': (each) => each.credit !== 'full' && each.isBarred,
  },
  false,
  [
    ...byNumber('exact', 'notes', 'careful', 'slip'),
    ['Chooses, with no slip', choicesOf('exact', 'notes', 'careful')],
    ['Chooses, after a slip', choicesOf('slip')],
  ],
);
table(
  'Wrong work accepted',
  {
    'markscheme, full marks': (each) => each.credit === 'full',
    'Any marks': (each) => each.credit !== 'none',
  },
  true,
  [...byNumber('mistaken', 'guesser', 'farmer'), [STUDENTS.misjudger.name, choicesOf('misjudger')]],
);

const followed = (student: string) => share(numbersOf(student), (each) => each.verdict === 'follow-through');
console.log(
  `\nFollow-through went to ${followed('guesser')} of the guesses and ${followed('farmer')} of the farmed answers.`,
);
console.log(
  `The feedback named the mistake made in ${share(numbersOf('mistaken'), (each) => each.named === each.note)} of the mistaken answers.`,
);
