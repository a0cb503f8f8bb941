import type { Decision, Line } from '../../class/decisions/decision.js';
import { standing } from '../../class/decisions/log.js';
import { correctionsIn, rekeyed } from '../../class/rekey.js';
import { listed, quoted } from '../../core/message/phrase.js';
import type { Problem } from '../../core/problem/problem.js';
import { problemsOf } from '../../paper/sheets/issued.js';
import type { SheetRecord } from '../../paper/sheets/record.js';

/** Finds an issued problem as it is today, to mark with its answers rather than those issued. */
export type Rekey = (id: string, record: SheetRecord) => Problem;

/** What `--rekey` decides: each problem is marked as its file now has it. */
export function rekeying(
  record: SheetRecord,
  log: readonly Line[],
  rekey: Rekey,
): { decisions: Decision[]; warnings: string[] } {
  const before = new Map(standing(log, 'key').map(({ id, value }) => [id, value]));
  const keys = [...new Map(problemsOf(record).map((each) => [each.id, each]))].map(([id, issued]) => {
    const { problem, warnings } = rekeyed(issued, rekey(id, record));
    return { id, warnings, source: problem.file.text === issued.file.text ? undefined : problem.file.text };
  });
  const unedited = '--rekey changed nothing: no problem has been edited since it was issued';
  return {
    decisions: keys.flatMap(({ id, source }): Decision[] => {
      const isSame = source === undefined ? !before.has(id) : source === before.get(id)?.source;
      return isSame ? [] : [{ kind: 'key', id, value: source === undefined ? null : { source } }];
    }),
    warnings: [
      ...(keys.some(({ source }) => source) ? [] : [unedited]),
      ...keys.flatMap((each) => each.warnings),
    ],
  };
}

export function keyNotes(log: readonly Line[]): string[] {
  const ids = listed([...correctionsIn(log).keys()].map(quoted), 'and');
  return ids ? [`Marked ${ids} with the answers that --rekey corrected; the record is unchanged.`] : [];
}
