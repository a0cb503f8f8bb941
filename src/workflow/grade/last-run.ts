import type { Tally } from '../../class/results/changes.js';
import { StoredFormat } from '../../core/stored/format.js';
import { mapOf, NUMBER, object, optional, TEXT } from '../../core/stored/schema.js';
import { type Folder, readIfWhole } from '../folder/folder.js';
import { LAST_RUN } from './paths.js';

/** What one run of `grade` leaves for the next to compare with. */
interface LastRun {
  readonly tally: Tally;
  /** How far the log had come, which tells its review file from any other's. */
  readonly step?: number;
}

const PAIR = { type: 'array', items: [TEXT.json, mapOf(TEXT).json], minItems: 2, maxItems: 2 };

export const LAST_RUN_FORMAT: StoredFormat<LastRun> = new StoredFormat(
  object<LastRun>({ tally: { json: { type: 'array', items: PAIR } }, step: optional(NUMBER) }),
);

/** Undefined if there was none, or if its file is past reading. */
export const readLastRun = (folder: Folder): Promise<LastRun | undefined> =>
  readIfWhole(folder, LAST_RUN, LAST_RUN_FORMAT);
