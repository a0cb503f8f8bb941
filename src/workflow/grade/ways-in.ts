import type { Line, Step } from '../../class/decisions/decision.js';
import { inForce } from '../../class/decisions/log.js';
import { MARK_ROWS, type MarkRow, markRowsIn, rowKey } from '../../class/decisions/rows.js';
import { stepsFromMarking, stepsFromRows, type Views } from '../../class/decisions/ways-in.js';
import { readCsv } from '../../class/intake/tables/read-csv.js';
import type { Issue } from '../../class/issues/issue.js';
import { LIMITS } from '../../core/message/limits.js';
import type { Folder } from '../folder/folder.js';
import { inputFile, textIn } from '../input.js';
import { readLastRun } from './last-run.js';
import { OVERRIDES_FILE, RECEIVED, REVIEW } from './paths.js';
import type { ReceivedRead } from './response-files.js';

/** None, if there is no such file or nothing in it. */
export async function readMarkRows(folder: Folder, path: string): Promise<MarkRow[]> {
  const file = inputFile(folder.shown(path), (await folder.read(path)) ?? new Uint8Array());
  const text = await textIn(file, LIMITS.responsesBytes);
  return text.trim() === '' ? [] : markRowsIn(readCsv(file.path, text, MARK_ROWS));
}

export const editionOf = (step: number = 0): string => `${step}/`;

/** The steps for each colleague's file, and for those that have been withdrawn. */
export function colleaguesSteps(
  log: readonly Line[],
  files: readonly ReceivedRead[],
  { now }: Views,
): Step[] {
  const markings = new Map(
    files.flatMap(({ name, marking }) => (marking ? [[`${RECEIVED}/${name}`, marking]] : [])),
  );
  const logged = inForce(log).flatMap(({ by, via }) => (by === undefined ? [] : via));
  return [...new Set([...logged, ...markings.keys()])].flatMap((via) =>
    stepsFromMarking(log, via, markings.get(via), now),
  );
}

/** What has been typed into overrides.csv and review.csv, or sent by colleagues, and is not yet in the log. */
export async function readWaysIn(
  folder: Folder,
  log: readonly Line[],
  files: readonly ReceivedRead[],
  views: Views,
): Promise<{ steps: Step[]; issues: Issue[] }> {
  const overrides = await readMarkRows(folder, OVERRIDES_FILE);
  const pasted = new Set(overrides.map(rowKey));
  const rows = (await readMarkRows(folder, REVIEW)).filter((row) => !pasted.has(rowKey(row)));
  const edition = editionOf((await readLastRun(folder))?.step);
  const own = [
    stepsFromRows(log, { via: REVIEW, rows, edition }, views),
    stepsFromRows(log, { via: OVERRIDES_FILE, rows: overrides }, views),
  ];
  // Colleagues' come last, so that a mark which came with yours is not taken to have been weighed.
  return {
    steps: [...own.flatMap(({ steps }) => steps), ...colleaguesSteps(log, files, views)],
    issues: own.flatMap(({ issues }) => issues),
  };
}
