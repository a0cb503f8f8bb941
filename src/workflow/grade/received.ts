import { InputError } from '../../core/message/input-error.js';
import { type Change, freeDatedFolder } from '../folder/change.js';
import { type Folder, pathIn } from '../folder/folder.js';
import type { Input } from '../input.js';
import { STACK } from '../scan/paths.js';
import { type Copy, copyOf, freeName, inputOf, isSameCopy, lastName, readCopy } from './received-copy.js';
import {
  CORRECTIONS,
  EARLIER,
  INDEX,
  indexText,
  MARKED,
  readIndex,
  type Receipt,
  RECEIVED,
  SETTLED,
} from './received-index.js';
import type { ResponseFile } from './response-files.js';
import { isMarkingFile } from './returned-files.js';

export interface ReceiveOptions {
  /** With none, all that were received are marked. */
  readonly files: readonly Input[];
  /** Mark them together with all that were received. */
  readonly add?: boolean;
  /** For the `files`, each as `HEADING=1a`. */
  readonly column?: readonly string[];
  /** Names in `received` of files that are to count no longer. */
  readonly withdraw?: readonly string[];
  /** A class with no responses yet is marked as all absent, rather than refused. */
  readonly mayBeEmpty?: boolean;
}

interface Held {
  readonly receipt: Receipt;
  readonly copy: Copy;
}

/** A place in the order of reading: what the folder held there, and what this run has been given for it. */
interface Slot extends Held {
  readonly before?: Held;
  readonly input?: Input;
}

export interface Receiving {
  readonly toMark: readonly ResponseFile[];
  /** Whether the run was asked for all that the folder holds, and not for some files alone. */
  readonly marksAll: boolean;
  /** Whether anything that the folder holds is left out. */
  readonly isPartial: boolean;
  readonly warnings: readonly string[];
  /** Keeps the copies. Gives a note of each that was superseded or withdrawn. */
  readonly keep: (change: Change) => Promise<string[]>;
}

const pathOf = ({ name }: Receipt): string => `${RECEIVED}/${name}`;
const OWN_PATHS = [INDEX, MARKED, CORRECTIONS, SETTLED, EARLIER];
const OWN_NAMES = OWN_PATHS.map(lastName);

/** Where it is known where both lay, only the same path is the same file: two tutors may each send `marks.csv`. */
function isVersionOf({ path, source }: Input, receipt: Receipt): boolean {
  if (source === pathOf(receipt)) return true;
  if (source !== undefined && receipt.source !== undefined) return source === receipt.source;
  return lastName(path) === lastName(receipt.source ?? receipt.name);
}

/** A new version takes the old one's place in the order, so that it does not outrank what came later. */
async function slotsFor(
  held: readonly Held[],
  names: readonly string[],
  options: ReceiveOptions,
  now: Date,
): Promise<Slot[]> {
  const { files, add = false, column = [] } = options;
  const slots: Slot[] = held.map((each) => ({ ...each, before: each }));
  const taken = new Set([...OWN_NAMES, ...names].map((name) => name.toLowerCase()));
  for (const input of files) {
    const copy = await copyOf(input);
    const same =
      slots.find((slot) => !slot.input && isVersionOf(input, slot.receipt)) ??
      slots.find((slot) => isSameCopy(slot.copy, copy));
    const name = same?.receipt.name ?? freeName(input.path, taken);
    taken.add(name.toLowerCase());
    const receipt = {
      name,
      source: input.source?.startsWith(`${RECEIVED}/`)
        ? same?.receipt.source
        : (input.source ?? same?.receipt.source),
      time: same && isSameCopy(same.copy, copy) ? same.receipt.time : now.toISOString(),
      columns: add && same && column.length === 0 ? same.receipt.columns : column,
    };
    slots[same ? slots.indexOf(same) : slots.length] = { receipt, copy, input, before: same?.before };
  }
  return slots;
}

async function keep(
  folder: Folder,
  change: Change,
  slots: readonly Slot[],
  withdrawn: readonly Held[],
  now: Date,
): Promise<string[]> {
  const save = async (path: string, copy: Copy): Promise<void> => {
    for (const [within, bytes] of copy) await change.save(pathIn(path, within), bytes);
  };
  const notes: string[] = [];
  const retire = async ({ receipt, copy }: Held, why: string): Promise<void> => {
    const earlier = await freeDatedFolder(folder, EARLIER, now);
    await save(`${earlier}/${receipt.name}`, copy);
    change.discard(pathOf(receipt));
    notes.push(`${why}, which is kept as ${folder.shown(`${earlier}/${receipt.name}`)}`);
  };
  for (const each of withdrawn) await retire(each, `Withdrew ${each.receipt.name}`);
  for (const { receipt, copy, before, input } of slots) {
    if (!input || (before && isSameCopy(before.copy, copy))) continue;
    if (before) await retire(before, `${input.path} supersedes its earlier version`);
    await save(pathOf(receipt), copy);
  }
  const files = slots.filter(({ copy }) => copy.size > 0).map(({ receipt }) => receipt);
  await change.save(INDEX, indexText({ files }));
  return notes;
}

/** What is in the folder, and might be thought to count, but does not. */
async function unmarkedWarnings(
  folder: Folder,
  slots: readonly Slot[],
  strays: readonly string[],
): Promise<string[]> {
  const paths = strays
    .map((name) => `${RECEIVED}/${name}`)
    .filter((path) => !slots.some(({ input }) => input?.source === path));
  const warnings = paths.map(
    (path) =>
      `${folder.shown(path)} was put there by hand, so it was not marked; if it holds answers, name it with --add`,
  );
  for (const { receipt, copy, input } of slots) {
    const { source } = receipt;
    if (input || !source || /^(\.\.|\/|\w:)/.test(source)) continue;
    const original = await readCopy(folder, source);
    if (original.size > 0 && !isSameCopy(original, copy))
      warnings.push(
        `${folder.shown(source)} differs from the copy that was received and marked; to use it, name it with --add`,
      );
  }
  return warnings;
}

/** The files that count when all are marked, in order. One that has been taken out of `received` is withdrawn. */
export async function receivedIn(folder: Folder): Promise<Held[]> {
  const held: Held[] = [];
  for (const receipt of (await readIndex(folder)).files)
    held.push({ receipt, copy: await readCopy(folder, pathOf(receipt)) });
  return held.filter(({ copy }) => copy.size > 0);
}

/** Settles which files a run marks, and what becomes of the copies in `received`. It writes nothing yet. */
export async function receive(folder: Folder, options: ReceiveOptions, now: Date): Promise<Receiving> {
  const { files, add = false, column = [], withdraw = [] } = options;
  if (files.length === 0 && column.length > 0)
    throw new InputError('--column needs the file that it is for; name that file, and add --add');
  const itself = files.find(({ source }) => source === '');
  if (itself)
    throw new InputError(
      `${itself.path}: this is the class folder itself; name the files of responses, or to mark all that were received, name no files`,
    );
  const own = files.find(({ source }) => source !== undefined && [RECEIVED, ...OWN_PATHS].includes(source));
  if (own)
    throw new InputError(
      `${own.path}: markscheme keeps this for itself; to mark all that were received, name no files`,
    );
  const held = await receivedIn(folder);
  const hasScans = await folder.has(STACK);
  const hasEverReceived = hasScans || (await folder.has(INDEX));
  if (files.length === 0 && !hasEverReceived && !options.mayBeEmpty)
    throw new InputError(
      `${folder.shown('')}: no responses have been received yet; name a file of them, such as ${folder.shown('answers.csv')}`,
    );
  const isWithdrawn = ({ receipt }: Held): boolean => withdraw.includes(receipt.name);
  const names = (await folder.list(RECEIVED)).map(({ name }) => name);
  const staying = held.filter((each) => !isWithdrawn(each));
  const slots = await slotsFor(staying, names, options, now);
  const known = new Set([...OWN_NAMES, ...held.map(({ receipt }) => receipt.name)]);
  const strays = names.filter((name) => !known.has(name) && !name.startsWith('.'));
  const marksAll = add || files.length === 0;
  const responseFile = ({ receipt, copy, input }: Slot): ResponseFile => ({
    input: input ?? inputOf(folder, pathOf(receipt), copy),
    columns: receipt.columns,
    time: receipt.time,
  });
  // Colleagues' marks are like the overrides: they count whichever responses are marked.
  const returned = slots.filter(({ input, copy }) => !input && isMarkingFile(copy.get('')));
  return {
    toMark: marksAll
      ? slots.map(responseFile)
      : [...files.map((input) => ({ input, columns: column })), ...returned.map(responseFile)],
    marksAll,
    isPartial: !marksAll && (hasScans || slots.filter(({ input }) => !input).length > returned.length),
    warnings: marksAll ? await unmarkedWarnings(folder, slots, strays) : [],
    keep: (change) => keep(folder, change, slots, held.filter(isWithdrawn), now),
  };
}
