import { linesFor } from '../../src/class/decisions/log.js';
import { markClass } from '../../src/class/mark-class.js';
import { sampleAnswers } from '../../src/class/sample/sample-answers.js';
import { bundledTemplates } from '../../src/node/package.js';
import { USUAL_CREDITS } from '../../src/core/problem/paper.js';
import { issueSheets } from '../../src/paper/sheets/issue.js';
import { questionsOf } from '../../src/paper/sheets/issued.js';
import { writeResults } from '../../src/workflow/grade/write-results.js';

/** Sheets for a number of students, or for a roster of ids or students. */
export function issued(problems, recipients, title = 'Week 1') {
  const roster = Array.isArray(recipients)
    ? recipients.map((each) => (typeof each === 'string' ? { id: each } : each))
    : recipients;
  const plan = { heading: { title, credits: USUAL_CREDITS }, problems };
  return { problems, record: issueSheets(plan, { seed: 'test', exam: true, recipients: roster }).record };
}

/** By label, what a student with this habit would type for a sheet. */
export const worked = ({ problems }, sheet, habit = { kind: 'careful' }) =>
  Object.fromEntries(
    questionsOf(sheet, problems).flatMap((question, index) =>
      [...sampleAnswers(question, habit)].map(([label, text]) => [`${index + 1}${label}`, text]),
    ),
  );

function marked({ problems, record, submissions, log }) {
  return { ...markClass(record, submissions, log, { problems }), submissions, log };
}

/** Marks each sheet's answers, given by label in the order of the sheets. With none, its student is absent. */
export function graded(set, answers) {
  const submissions = set.record.sheets.flatMap(({ id }, place) =>
    answers[place]
      ? { place: `row ${place}`, who: {}, sheet: id, answers: Object.entries(answers[place]) }
      : [],
  );
  return marked({ ...set, submissions, log: [] });
}

/** The class after one more decision. */
export function decided(gradedClass, decision) {
  const { log } = gradedClass;
  const lines = linesFor(log, [{ via: 'test', decisions: [decision] }], new Date(0));
  return marked({ ...gradedClass, log: [...log, ...lines] });
}

/** `marks` may be `full` or `void`. */
export const overridden = (gradedClass, student, label, marks, note = '') =>
  decided(gradedClass, { kind: marks === 'void' ? 'void' : 'mark', student, label, value: { marks, note } });

export async function resultsOf(gradedClass) {
  const files = {};
  const warnings = await writeResults(gradedClass, async (path, contents) => void (files[path] = contents), {
    templates: bundledTemplates,
  });
  return { files, warnings };
}
