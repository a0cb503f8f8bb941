import { rekeyed } from '../../class/rekey.js';
import { listed, quoted } from '../../core/message/phrase.js';
import type { Problem } from '../../core/problem/problem.js';
import { problemsOf } from '../../paper/sheets/issued.js';
import type { SheetRecord } from '../../paper/sheets/record.js';
import type { Change } from '../folder/change.js';
import type { Folder } from '../folder/folder.js';
import { readLastRun } from './last-run.js';
import { type Correction, CORRECTIONS, correctionsText, readCorrections } from './received-index.js';

/** Finds an issued problem as it is today, to mark with its answers rather than those issued. */
export type Rekey = (id: string, record: SheetRecord) => Problem;

interface KeyOptions {
  readonly rekey?: Rekey;
  /** Without `rekey`: go on with any answers that an earlier run corrected. */
  readonly keepsCorrections?: boolean;
}

interface Keys {
  /** The problem of each question, to mark with. */
  readonly problems: readonly Problem[];
  /** Those that are not as they were issued. */
  readonly corrections: readonly Correction[];
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
}

const quotedIds = (ids: readonly string[]): string => listed(ids.map(quoted), 'and');

async function todaysProblems(
  folder: Folder,
  record: SheetRecord,
  options: KeyOptions,
): Promise<Problem[] | undefined> {
  const { rekey, keepsCorrections } = options;
  if (rekey) return record.questions.map((id) => rekey(id, record));
  const corrections = keepsCorrections ? await readCorrections(folder) : [];
  if (corrections.length === 0) return undefined;
  const problems = record.problems.map((each) => ({
    ...each,
    ...corrections.find(({ id }) => id === each.id),
  }));
  return problemsOf({ ...record, problems });
}

/** Settles which answers a run marks with: those that were `issued`, or corrected ones. */
export async function keysFor(
  folder: Folder,
  record: SheetRecord,
  issued: readonly Problem[],
  options: KeyOptions,
): Promise<Keys> {
  const today = await todaysProblems(folder, record, options);
  if (!today) {
    const remembered = (await readCorrections(folder)).map(({ id }) => id);
    const earlier = remembered.length > 0 ? remembered : ((await readLastRun(folder))?.rekeyed ?? []);
    const warning = `an earlier run used --rekey for ${quotedIds(earlier)}, and this one has gone back to the issued key; add --rekey to keep the corrected answers`;
    return { problems: issued, corrections: [], notes: [], warnings: earlier.length > 0 ? [warning] : [] };
  }
  const keys = issued.map((problem, index) => rekeyed(problem, today[index] ?? problem));
  const problems = keys.map(({ problem }) => problem);
  const edited = new Map(
    problems.flatMap(({ id, file }, index) =>
      file.text === issued[index]?.file.text ? [] : [[id, file.text]],
    ),
  );
  const whose = options.rekey ? "today's answers" : 'the answers that an earlier --rekey corrected';
  const warnings = options.rekey ? [...new Set(keys.flatMap((each) => each.warnings))] : [];
  if (edited.size === 0)
    warnings.unshift('--rekey changed nothing: no problem has been edited since it was issued');
  return {
    problems,
    corrections: [...edited].map(([id, source]) => ({ id, source })),
    notes:
      edited.size > 0
        ? [`Marked ${quotedIds([...edited.keys()])} with ${whose}; the record is unchanged.`]
        : [],
    warnings,
  };
}

/** Only `--rekey` changes them: a run that goes back to the issued key may be a slip. */
export async function saveCorrections(
  folder: Folder,
  change: Change,
  corrections: readonly Correction[],
): Promise<void> {
  if (corrections.length > 0) await change.save(CORRECTIONS, correctionsText(corrections));
  else if (await folder.has(CORRECTIONS)) change.discard(CORRECTIONS);
}
