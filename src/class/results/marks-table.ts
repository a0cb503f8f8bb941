import { totalOf } from '../../core/marking/result.js';
import { type Exact, exact, HUNDRED, isZero } from '../../core/number/exact.js';
import { toShortText } from '../../core/number/format.js';
import { labelsOf, questionsOf } from '../../paper/sheets/issued.js';
import { countedMarks, scriptMaximum, scriptTotal } from '../adjustments.js';
import { marksByQuestion } from '../best-questions.js';
import { csvText } from '../csv.js';
import {
  type Entry,
  isUnmarked,
  type MarkedClass,
  needsCheck,
  type Script,
  type ScriptMark,
} from '../marked.js';
import { naturalOrder } from '../natural-order.js';

/** Text and numbers are kept apart, so that a spreadsheet can tell the id `0429` from a mark. Empty text is a blank. */
export type Value = string | Exact;
export type Rows = readonly (readonly Value[])[];

/** The whole class, in order of id. */
export function entriesOf({ entries }: MarkedClass): Entry[] {
  return entries.toSorted((a, b) => naturalOrder(a.student.id, b.student.id));
}

function labelsIn({ record, problems }: MarkedClass, scripts: readonly Script[]): string[] {
  const [sheet] = record.sheets;
  const labels = new Set(scripts.length === 0 && sheet ? labelsOf(questionsOf(sheet, problems)) : []);
  for (const script of scripts) for (const mark of script.marks) labels.add(mark.label);
  return [...labels];
}

function marksRow(script: Script, labels: readonly string[], hasAdjustments: boolean): Value[] {
  const { marks } = script;
  const [total, maximum] = [scriptTotal(script), scriptMaximum(script)];
  const isOpen = (mark: ScriptMark): boolean => isUnmarked(mark) || mark.leftOut === 'unchosen';
  const given = new Map(marks.map((mark) => [mark.label, isOpen(mark) ? '' : mark.marks]));
  return [
    ...labels.map((label) => given.get(label) ?? ''),
    ...Array.from(marksByQuestion(marks).values(), (some) => (some.every(isOpen) ? '' : totalOf(some))),
    ...(hasAdjustments ? [total.sub(totalOf(countedMarks(script)))] : []),
    total,
    maximum,
    isZero(maximum) ? '' : total.mul(HUNDRED).div(maximum),
  ];
}

const countedText = (script: Script): string =>
  Array.from(marksByQuestion(countedMarks(script)).keys(), (number) => `Q${number}`).join(' ');

/** A heading, then a row a student. An absentee's marks are blank, as is a written answer not yet marked. */
export function marksTable(graded: MarkedClass): Rows {
  const entries = entriesOf(graded);
  const scripts = entries.flatMap(({ script }) => script ?? []);
  const labels = labelsIn(graded, scripts);
  const issued = new Map(graded.record.sheets.map((sheet) => [sheet.student?.id ?? sheet.id, sheet.id]));
  const known = (['name', 'email'] as const).filter((key) => entries.some(({ student }) => student[key]));
  const hasWritten = scripts.some(({ marks }) => marks.some((mark) => mark.verdict === 'unmarked'));
  const hasAdjustments = scripts.some(({ adjustments }) => adjustments);
  const hasChecks = scripts.some(({ marks }) => marks.some(needsCheck));
  const { answerAny } = graded.record.heading;
  const results = [
    ...labels,
    ...graded.problems.map((_, index) => `Q${index + 1}`),
    ...(hasAdjustments ? ['adjustment'] : []),
    'total',
    'out of',
    'percent',
    ...(answerAny ? ['counted'] : []),
    ...(hasWritten ? ['unmarked'] : []),
    ...(hasChecks ? ['provisional'] : []),
  ];
  const resultsOf = (script: Script): Value[] => [
    ...marksRow(script, labels, hasAdjustments),
    ...(answerAny ? [countedText(script)] : []),
    ...(hasWritten ? [exact(script.marks.filter(isUnmarked).filter(({ isMoot }) => !isMoot).length)] : []),
    ...(hasChecks ? [script.marks.some(needsCheck) ? 'yes' : ''] : []),
  ];
  return [
    ['student', 'sheet', ...known, ...results, 'status'],
    ...entries.map(({ student, script, status }) => [
      student.id,
      script?.sheet.id ?? issued.get(student.id) ?? '',
      ...known.map((key) => student[key] ?? ''),
      ...(script ? resultsOf(script) : results.map(() => '')),
      status,
    ]),
  ];
}

/** Two places more than a page shows, so that thirds of a mark still add up to the total shown there. */
export function valueText(value: Value): string {
  return typeof value === 'string' ? value : toShortText(value, 4);
}

export function rowsCsv(rows: Rows): string {
  return csvText(rows.map((row) => row.map(valueText)));
}
