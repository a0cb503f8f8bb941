import type { Decision, Line, Step } from '../../class/decisions/decision.js';
import { marksWithin, saidBy, sawOf } from '../../class/decisions/marks.js';
import { type MarkRow, rowKey } from '../../class/decisions/rows.js';
import { rowIssueId, stepsFromRows } from '../../class/decisions/ways-in.js';
import type { MarkedClass } from '../../class/marked.js';
import { comparable } from '../../class/students/identity.js';
import { InputError } from '../../core/message/input-error.js';
import { parseDecimal } from '../../core/number/exact.js';
import { hash } from '../../core/number/hash.js';
import type { Folder } from '../folder/folder.js';
import { OVERRIDES_FILE, REVIEW } from '../grade/paths.js';
import type { ReceivedRead } from '../grade/response-files.js';
import { colleaguesSteps, editionOf, readMarkRows } from '../grade/ways-in.js';
import type { Seen } from './old-files.js';

export const UPGRADE = 'upgrade';

/** It matches no answer, so the mark is kept in the history, and holds its script until it is confirmed. */
const UNKNOWN = '(an answer that was not kept)';

const withSaw = (step: Step, sawFor: (mark: Decision & { kind: 'mark' }) => string | undefined): Step => ({
  ...step,
  decisions: step.decisions.map((each) =>
    each.kind === 'mark' && each.value ? { ...each, value: { ...each.value, saw: sawFor(each) } } : each,
  ),
});

/** As `marked.json` knew a row. */
function oldKey({ marks, note, given = '' }: MarkRow, label: string): string {
  const number = parseDecimal(marks.replace(',', '.'))?.valueOf() ?? comparable(marks);
  return `${label} ${hash([number, comparable(note), comparable(given)].join('\n')).toString(16)}`;
}

/** The marks of overrides.csv, review.csv and colleagues' files, each tied to the answer that it was given for. */
export async function markingSteps(
  folder: Folder,
  log: readonly Line[],
  marked: MarkedClass,
  files: readonly ReceivedRead[],
  seen: ReadonlyMap<string, Seen>,
): Promise<Step[]> {
  const views = { now: marked, before: () => marked };
  const scripts = new Map(marked.entries.map(({ student, script }) => [student.id, script]));
  const all = await readMarkRows(folder, OVERRIDES_FILE);
  const byKey = new Map(all.map((row) => [rowKey(row), row]));
  const colleagues = colleaguesSteps(log, files, views);
  const opinionsOn = (step: Step): { marker: string; marks: string }[] => {
    const [own] = step.decisions;
    return colleagues.flatMap(({ by = '', decisions: [other] }) =>
      own?.kind === 'mark' &&
      other?.kind === 'mark' &&
      other.student === own.student &&
      other.label === own.label
        ? { marker: by, marks: other.value?.marks ?? '' }
        : [],
    );
  };

  const own = stepsFromRows(log, { via: OVERRIDES_FILE, rows: all }, views).steps.map((step) => {
    const row = byKey.get(step.row ?? '');
    const tied = withSaw(step, ({ student, label, value }) => {
      const { marked: before = {}, shown = {} } = seen.get(comparable(student)) ?? {};
      const answers = marksWithin(scripts.get(student)?.marks ?? [], label);
      const hashes = answers.map(
        (each) =>
          (row && before[oldKey(row, each.label)]) ??
          (row?.given === undefined ? shown[each.label]?.at(-1) : undefined),
      );
      if (value?.saw === undefined || hashes.every((each) => each === undefined)) return value?.saw;
      const isSame = answers.every(({ given }, at) =>
        [undefined, hash(comparable(given))].includes(hashes[at]),
      );
      return isSame ? sawOf(answers) : UNKNOWN;
    });
    const [reason, opinions] = [row?.reason ?? '', opinionsOn(step)];
    // The studio copied colleagues' marks here. Such a row is left out, so that the mark goes with their file.
    const isCopy =
      row && reason.startsWith('merged from ') && opinions.some(({ marks }) => marks === row.marks);
    const leaving: Decision[] = isCopy
      ? [{ kind: 'accept', id: rowIssueId(row), about: `${row.place}: ${reason}`, students: [], value: true }]
      : [];
    const isWeighed = opinions.every((each) => reason.includes(saidBy([each])));
    return { step: isCopy ? { via: UPGRADE, decisions: leaving } : tied, isWeighed };
  });

  // While a part was void, its marks waited in their reasons.
  const waiting = all.flatMap((row) => {
    const [, marks] = /^before void: (\S+)/.exec(row.reason ?? '') ?? [];
    return row.marks === '' && marks ? { ...row, marks } : [];
  });
  const masked = stepsFromRows([], { via: UPGRADE, rows: waiting }, views).steps;
  // Marks in review.csv did not count until they were pasted, so they must be confirmed.
  const review = await readMarkRows(folder, REVIEW).catch((error: unknown) =>
    error instanceof InputError ? [] : Promise.reject(error),
  );
  const drafts = stepsFromRows(log, { via: REVIEW, rows: review, edition: editionOf() }, views).steps;
  return [
    ...drafts.map((step): Step => {
      const never: Decision = {
        kind: 'accept',
        id: step.row ?? '',
        about: `a row of ${REVIEW} that never counted`,
        students: [],
        value: true,
      };
      return step.decisions[0]?.kind === 'mark'
        ? withSaw(step, () => UNKNOWN)
        : { ...step, decisions: [never] };
    }),
    ...masked.map((step) => ({ ...step, row: undefined })),
    ...own.flatMap(({ step, isWeighed }) => (isWeighed ? [] : step)),
    ...colleagues,
    ...own.flatMap(({ step, isWeighed }) => (isWeighed ? step : [])),
  ];
}
