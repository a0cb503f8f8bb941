import { scriptTotal, TOTAL } from '../adjustments.js';
import { csvText } from '../csv.js';
import { isUnmarked, type MarkedClass } from '../marked.js';
import { valueText } from './marks-table.js';

/** Each student's marks by label, then `total`, in a form that can be kept until the next run. */
export type Tally = readonly (readonly [student: string, marks: Readonly<Record<string, string>>])[];

export interface Change {
  readonly student: string;
  /** `total` for the whole script. */
  readonly label: string;
  /** Empty where there was no mark. */
  readonly before: string;
  readonly after: string;
}

export function tallyOf({ entries }: MarkedClass): Tally {
  return entries
    .flatMap(({ script }) => script ?? [])
    .map((script) => {
      const { student, marks } = script;
      const tally: Record<string, string> = {};
      for (const mark of marks)
        tally[mark.label] =
          mark.override?.kind === 'void' ? 'void' : isUnmarked(mark) ? '' : valueText(mark.marks);
      tally[TOTAL] = valueText(scriptTotal(script));
      return [student.id, tally];
    });
}

/** A script that has come or gone is one change, to its total. */
export function changesBetween(earlier: Tally, later: Tally): Change[] {
  const [was, now] = [new Map(earlier), new Map(later)];
  return [...new Set([...now.keys(), ...was.keys()])].flatMap((student) => {
    const [before, after] = [was.get(student), now.get(student)];
    return (before && after ? Object.keys({ ...after, ...before }) : [TOTAL])
      .map((label) => ({ student, label, before: before?.[label] ?? '', after: after?.[label] ?? '' }))
      .filter((change) => change.before !== change.after);
  });
}

export function changesText(changes: readonly Change[]): string {
  return csvText([
    ['student', 'label', 'before', 'after'],
    ...changes.map(({ student, label, before, after }) => [student, label, before, after]),
  ]);
}
