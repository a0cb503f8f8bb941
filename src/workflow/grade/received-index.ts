import type { Settlement } from '../../class/decisions/by-hand/settled.js';
import type { MarkedAnswers, Seen } from '../../class/decisions/overrides/marked-answers.js';
import { storedText } from '../../paper/sheets/stored-json.js';
import type { Folder } from '../folder/folder.js';
import { readStored } from './stored-file.js';

export const RECEIVED = 'received';
export const INDEX = `${RECEIVED}/index.json`;
export const MARKED = `${RECEIVED}/marked.json`;
export const CORRECTIONS = `${RECEIVED}/corrections.json`;
export const SETTLED = `${RECEIVED}/settled.json`;
/** Where versions that have been superseded or withdrawn are kept. */
export const EARLIER = `${RECEIVED}/earlier`;

/** A file of responses, or a folder of them, of which the class folder has a copy. */
export interface Receipt {
  /** Of the copy, in `received`. */
  readonly name: string;
  /** Where the original lay, as seen from the class folder, if that was known. */
  readonly source?: string;
  /** When this version came, by the instructor's clock. */
  readonly time: string;
  /** Each as `HEADING=1a`. */
  readonly columns: readonly string[];
}

interface ReceivedIndex {
  /** In the order in which they are read. */
  readonly files: readonly Receipt[];
}

function isReceipt(each: Partial<Receipt> | null): boolean {
  const { name, source = '', columns } = each ?? {};
  const areTexts =
    Array.isArray(columns) && [name, source, ...columns].every((text) => typeof text === 'string');
  return areTexts && /^[^./\\][^/\\]*$/.test(name ?? '');
}

export async function readIndex(folder: Folder): Promise<ReceivedIndex> {
  const isSound = ({ files }: { files?: unknown }): boolean => Array.isArray(files) && files.every(isReceipt);
  const stored = await readStored(folder, INDEX, isSound, 'delete it, and name the files of responses again');
  return (stored as ReceivedIndex | undefined) ?? { files: [] };
}

export const indexText = (index: ReceivedIndex): string => storedText(index);

const isSeenEntry = (entry: unknown): boolean =>
  Array.isArray(entry) && Object.values((entry[1] as Seen | undefined)?.shown ?? {}).every(Array.isArray);

export async function readMarkedAnswers(folder: Folder): Promise<MarkedAnswers | undefined> {
  const isSound = ({ students }: { students?: unknown }): boolean =>
    Array.isArray(students) && students.every(isSeenEntry);
  const mend = 'delete it, and check that no written answer has changed since it was marked';
  const stored = (await readStored(folder, MARKED, isSound, mend)) as
    { students: [string, Seen][] } | undefined;
  return stored && new Map(stored.students);
}

export const markedAnswersText = (marked: MarkedAnswers): string => storedText({ students: [...marked] }, 0);

export async function readSettled(folder: Folder): Promise<readonly Settlement[]> {
  const isSound = ({ rows }: { rows?: unknown }): boolean =>
    Array.isArray(rows) && rows.every((each?: Settlement) => typeof each?.key === 'string');
  const stored = await readStored(folder, SETTLED, isSound, 'delete it, and settle the rows in doubt again');
  return (stored as { rows: Settlement[] } | undefined)?.rows ?? [];
}

export const settledText = (rows: readonly Settlement[]): string => storedText({ rows });

/** A problem's file as `--rekey` found it. */
export interface Correction {
  readonly id: string;
  readonly source: string;
}

export async function readCorrections(folder: Folder): Promise<readonly Correction[]> {
  const isSound = ({ problems }: { problems?: unknown }): boolean =>
    Array.isArray(problems) && problems.every((each?: Correction) => typeof each?.source === 'string');
  const stored = await readStored(folder, CORRECTIONS, isSound, 'grade with --rekey again');
  return (stored as { problems: Correction[] } | undefined)?.problems ?? [];
}

export const correctionsText = (problems: readonly Correction[]): string => storedText({ problems });
