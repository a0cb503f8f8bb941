import { awaited } from '../../src/class/issues/codes.js';
import { findingIn } from '../../src/class/issues/of-answers.js';
import { sampleAnswers } from '../../src/class/sample/sample-answers.js';
import { markQuestion } from '../../src/core/marking/mark-question.js';
import { bundledTemplates } from '../../src/node/package.js';
import { parseDecimal, ZERO } from '../../src/core/number/exact.js';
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

/** Marks each sheet's answers, given by label in the order of the sheets. With none, its student is absent. */
export function graded({ problems, record }, answers) {
  const scripts = record.sheets.flatMap((sheet, place) => {
    const typed = answers[place];
    if (!typed) return [];
    const marks = questionsOf(sheet, problems).flatMap((question, index) =>
      markQuestion(question, (label) => typed[`${index + 1}${label}`]).map((mark) => ({
        ...mark,
        label: `${index + 1}${mark.label}`,
      })),
    );
    return { student: sheet.student ?? { id: sheet.id }, sheet, marks };
  });
  const absent = record.sheets.flatMap((sheet, place) => (answers[place] ? [] : (sheet.student ?? [])));
  return withEntries({ record, problems, scripts, absent });
}

/** Gives each student the status that their marks call for. */
export function withEntries({ scripts, absent, ...rest }) {
  const entries = [
    ...scripts.map((script) => {
      const holds = script.marks
        .flatMap((mark) => findingIn(mark) ?? [])
        .filter((each) => awaited(each) !== 'nothing');
      return { student: script.student, script, holds, status: holds.length > 0 ? 'held' : 'settled' };
    }),
    ...absent.map((student) => ({ student, holds: [], status: 'absent' })),
  ];
  return { ...rest, scripts, absent, entries };
}

/** The class after one row of overrides. */
export function overridden(gradedClass, id, label, value, note = '') {
  const changed = (mark) =>
    value === 'void'
      ? { ...mark, marks: ZERO, outOf: ZERO, override: { kind: 'void', note } }
      : value === 'full'
        ? { ...mark, marks: mark.outOf, override: { kind: 'full', note } }
        : { ...mark, marks: parseDecimal(value), override: { kind: 'marks', note } };
  const scripts = gradedClass.scripts.map((script) =>
    id === '*' || id === script.student.id
      ? { ...script, marks: script.marks.map((mark) => (mark.label === label ? changed(mark) : mark)) }
      : script,
  );
  return withEntries({ ...gradedClass, scripts });
}

export async function resultsOf(gradedClass) {
  const files = {};
  const warnings = await writeResults(gradedClass, async (path, contents) => void (files[path] = contents), {
    templates: bundledTemplates,
  });
  return { files, warnings };
}
