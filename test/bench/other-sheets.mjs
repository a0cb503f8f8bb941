// How often the report's "fits another sheet" list accuses an honest script, and how often it finds one
// worked correctly from another sheet.
// npm run bench -- other-sheets [SCRIPTS] [CLASS SIZES] [NAME...]
import { findOtherSheets } from '../../dist/class/results/other-sheets.js';
import { sampleAnswers } from '../../dist/class/sample/sample-answers.js';
import { markQuestion } from '../../dist/core/marking/mark-question.js';
import { openBank } from '../../dist/node/bank.js';
import { drawIndex, streamOf } from '../../dist/core/number/stream.js';
import { drawQuestion, rebuildQuestion } from '../../dist/core/question/build.js';
import { issueSheets } from '../../dist/paper/sheets/issue.js';
import { questionsOf } from '../../dist/paper/sheets/issued.js';
import { planOf } from '../../dist/paper/sheets/plan.js';

const [total = '10000', sizes = '30,300,10000', ...names] = process.argv.slice(2);
const HABITS = ['careful', 'careful', 'careful', 'rounds-early', 'mistake', 'slip', 'unreadable', 'gives-up'];
const BORROWERS = 0.05;

const stream = streamOf('other sheets');
const draw = (bound) => drawIndex(stream, bound);
const work = (question) => sampleAnswers(question, { kind: HABITS[draw(HABITS.length)], at: draw(12) });

/** The question with one drawn number misread by a little. */
function misread({ problem, draws }) {
  const variables = Object.keys(draws.values);
  const name = variables[draw(variables.length)];
  const value = draws.values[name].replace(/\d+/, (n) =>
    String(Math.abs(Number(n) + [-10, -1, 1, 10][draw(4)])),
  );
  return rebuildQuestion(problem, { ...draws, values: { ...draws.values, [name]: value } });
}

/** The worst guesser: each answer is a believable key, taken from a different fresh variant. */
function guess(question) {
  const guessed = (label) =>
    sampleAnswers(drawQuestion(question.problem, draw(1e9)), { kind: 'careful' }).get(label);
  return new Map([...work(question).keys()].map((label) => [label, guessed(label)]));
}

/** One question in ten is misread, and one in twenty guessed. */
function honest(question) {
  const roll = draw(20);
  try {
    return roll < 2 ? work(misread(question)) : roll === 2 ? guess(question) : work(question);
  } catch {
    // Those numbers make no valid question.
    return work(question);
  }
}

function simulate(name, size, seed) {
  const plan = planOf(openBank(), [name], seed);
  const { record } = issueSheets(plan, { seed, exam: true, recipients: size });
  const borrowed = new Map();
  const scripts = record.sheets.map((sheet, place) => {
    const lender = draw(1000) < 1000 * BORROWERS && record.sheets[(place + 1 + draw(size - 1)) % size];
    if (lender) borrowed.set(sheet, lender);
    const copy = (question) => sampleAnswers(question, { kind: 'careful' });
    const typed = questionsOf(lender || sheet, plan.problems).map(lender ? copy : honest);
    const marks = questionsOf(sheet, plan.problems).flatMap((question, index) =>
      markQuestion(question, (label) => typed[index].get(label)).map((mark) => ({
        ...mark,
        label: `${index + 1}${mark.label}`,
      })),
    );
    return { student: { id: sheet.id }, sheet, marks };
  });
  const start = process.cpuUsage();
  const found = findOtherSheets({ record, problems: plan.problems, scripts, absent: [], warnings: [] });
  return {
    ms: process.cpuUsage(start).user / 1000,
    honest: size - borrowed.size,
    accused: found.filter(({ script }) => !borrowed.has(script.sheet)).length,
    borrowed: borrowed.size,
    found: found.filter(({ script, sheet }) => borrowed.get(script.sheet) === sheet).length,
  };
}

for (const name of names.length > 0 ? names : ['first-worksheet', 'message-filter', 'card-fraud']) {
  for (const size of sizes.split(',').map(Number)) {
    const runs = Array.from({ length: Math.ceil(total / size) }, (_, run) =>
      simulate(name, size, `run ${run}`),
    );
    const sum = (key) => runs.reduce((all, run) => all + run[key], 0);
    console.log(
      `${name}, classes of ${size}: accused ${sum('accused')} of ${sum('honest')} honest; ` +
        `found ${sum('found')} of ${sum('borrowed')} borrowed; ${Math.round(sum('ms') / runs.length)} ms of CPU a class`,
    );
  }
}
