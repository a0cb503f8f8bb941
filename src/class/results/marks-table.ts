import { outOf, totalOf } from '../../core/marking/result.js';
import { type Exact, exact } from '../../core/number/exact.js';
import { toShortText } from '../../core/number/format.js';
import { labelsOf, questionsOf } from '../../paper/sheets/issued.js';
import { scriptTotal } from '../adjustments.js';
import { csvText } from '../csv.js';
import { type Entry, isUnmarked, type MarkedClass, needsCheck, type Script } from '../marked.js';

/** Text and numbers are kept apart, so that a spreadsheet can tell the id `0429` from a mark. Empty text is a blank. */
export type Value = string | Exact;
export type Rows = readonly (readonly Value[])[];

/** The whole class, in order of id. */
export function entriesOf({ entries }: MarkedClass): Entry[] {
  const byId = new Intl.Collator('en', { numeric: true });
  return entries.toSorted((a, b) => byId.compare(a.student.id, b.student.id));
}

function labelsIn({ record, problems }: MarkedClass, scripts: readonly Script[]): string[] {
  const [sheet] = record.sheets;
  const labels = new Set(scripts.length === 0 && sheet ? labelsOf(questionsOf(sheet, problems)) : []);
  for (const script of scripts) for (const mark of script.marks) labels.add(mark.label);
  return [...labels];
}

function marksRow(script: Script, labels: readonly string[], hasAdjustments: boolean): Value[] {
  const { marks } = script;
  const total = scriptTotal(script);
  const adjustment = hasAdjustments ? [total.sub(totalOf(marks))] : [];
  const given = new Map(marks.map((mark) => [mark.label, isUnmarked(mark) ? '' : mark.marks]));
  return [...labels.map((label) => given.get(label) ?? ''), ...adjustment, total, outOf(marks)];
}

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
  const results = [
    ...labels,
    ...(hasAdjustments ? ['adjustment'] : []),
    'total',
    'out of',
    ...(hasWritten ? ['unmarked'] : []),
    ...(hasChecks ? ['provisional'] : []),
  ];
  const resultsOf = (script: Script): Value[] => [
    ...marksRow(script, labels, hasAdjustments),
    ...(hasWritten ? [exact(script.marks.filter(isUnmarked).length)] : []),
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
