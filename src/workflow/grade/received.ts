import type { Decision, Line, Receipt } from '../../class/decisions/decision.js';
import { standing } from '../../class/decisions/log.js';
import { byHeading } from '../../class/intake/tables/mapping.js';
import { naturalOrder } from '../../class/natural-order.js';
import { InputError } from '../../core/message/input-error.js';
import { type Change, freeDatedFolder } from '../folder/change.js';
import { type Folder, pathIn } from '../folder/folder.js';
import type { Input } from '../input.js';
import type { OpenLog } from './log-file.js';
import { isClutter, MisplacedError, putByHand } from './misplaced.js';
import { EARLIER, isAnswerTable, RECEIVED } from './paths.js';
import {
  type Copy,
  copyOf,
  digestOf,
  freeName,
  inputOf,
  isSameCopy,
  lastName,
  readCopy,
} from './received-copy.js';
import { checkColumnsUsed, type Paper, type Read, readInput, type ReceivedRead } from './response-files.js';
import { type Lacking, LackingError, lackingIn } from './versions.js';

export interface ReceiveOptions {
  /** They are added to all that were received. */
  readonly files: readonly Input[];
  /** For the `files`, each as `HEADING=1a`. */
  readonly column?: readonly string[];
  /** What becomes of rows that a new version of a file lacks. Without it, the run stops to ask. */
  readonly lacking?: Lacking;
}

/** A file, or a folder of them, that counts. */
export interface Held {
  /** In `received`. */
  readonly name: string;
  readonly receipt: Receipt;
  readonly copy: Copy;
}

interface Slot extends Held {
  /** Set if this run was given it. */
  readonly read?: Read;
}

/** What one run works on. Placing a file changes the last four. */
interface Run {
  readonly folder: Folder;
  readonly paper: Paper;
  readonly log: readonly Line[];
  readonly options: ReceiveOptions;
  readonly now: Date;
  /** What `received` will hold. */
  readonly slots: Slot[];
  readonly strays: Map<string, Copy>;
  /** The names that are in use, in lower case. */
  readonly taken: Set<string>;
  /** So that no copy is read twice. */
  readonly reads: Map<Slot, Read>;
}

/** A file that has been read, and is yet to be placed. */
interface Arrival {
  readonly input: Input;
  readonly copy: Copy;
  readonly columns: readonly string[];
  readonly read: Read;
  /** What seems to be its earlier version. */
  readonly old?: Slot;
  /** What that held, if it differs and can still be read. */
  readonly was?: Read;
}

interface Receiving {
  /** In the order of reading. */
  readonly files: readonly ReceivedRead[];
  /** As they were before this run, if that is not the same. */
  readonly before?: readonly ReceivedRead[];
  readonly decisions: readonly Decision[];
  /** Those of the `decisions` that only put back a line that was cut short. */
  readonly restored: readonly Decision[];
  /** Keeps the copies. Gives a note of each that was superseded. */
  readonly keep: (change: Change) => Promise<string[]>;
}

const pathOf = (name: string): string => `${RECEIVED}/${name}`;
const isInside = (source: string | undefined): source is string =>
  source !== undefined && !/^(\.\.(\/|$)|\/|\w:)/.test(source) && !source.startsWith(`${RECEIVED}/`);

/** An earlier version that was kept comes before the one that took its place. */
const inOrder = <Each extends Held>(all: readonly Each[]): Each[] =>
  all.toSorted(({ receipt: a }, { receipt: b }) => a.rank - b.rank || Number(!a.only) - Number(!b.only));

/** The files of the log. One whose copy has been taken out of `received` has an empty `copy`. */
export async function receivedIn(folder: Folder, log: readonly Line[]): Promise<Held[]> {
  const held: Held[] = [];
  for (const { id, value } of standing(log, 'file'))
    held.push({ name: id, receipt: value, copy: await readCopy(folder, pathOf(id)) });
  return inOrder(held);
}

async function saveCopy(change: Change, path: string, copy: Copy): Promise<void> {
  for (const [within, bytes] of copy) await change.save(pathIn(path, within), bytes);
}

/** Moves a copy to `received/earlier`, and gives its path there. */
export async function retire(
  folder: Folder,
  change: Change,
  { name, copy }: Held,
  now: Date,
): Promise<string> {
  const path = `${await freeDatedFolder(folder, EARLIER, now)}/${name}`;
  await saveCopy(change, path, copy);
  change.discard(pathOf(name));
  return folder.shown(path);
}

/** The file that this one comes again as: the one from the same path, or with the same bytes, or of the same name. */
function earlierVersion({ path, source }: Input, copy: Copy, slots: readonly Slot[]): Slot | undefined {
  const whole = slots.filter(({ receipt }) => !receipt.only);
  const isNamesake = ({ name, receipt, read }: Slot): boolean =>
    !read &&
    !isInside(receipt.source) &&
    !isInside(source) &&
    lastName(receipt.source ?? name).toLowerCase() === lastName(path).toLowerCase();
  return (
    slots.find(({ name }) => source === pathOf(name)) ??
    whole.find(({ receipt }) => source !== undefined && source === receipt.source) ??
    whole.find((slot) => isSameCopy(slot.copy, copy)) ??
    whole.findLast(isNamesake)
  );
}

/** The files in the class folder that are read again whenever they have been edited. */
async function editedInside(folder: Folder, log: readonly Line[], held: readonly Held[]): Promise<Input[]> {
  const receipts = log.flatMap((line) =>
    line.kind === 'file' && line.value && !line.value.only ? line.value : [],
  );
  const whole = held.filter(({ receipt }) => !receipt.only);
  const sources = whole.flatMap(({ receipt: { source } }) => (isInside(source) ? source : []));
  const tables = (await folder.list('')).map(({ name }) => name).filter(isAnswerTable);
  const inputs: Input[] = [];
  for (const source of new Set([
    ...sources,
    ...tables.sort((a, b) => a.length - b.length || naturalOrder(a, b)),
  ])) {
    const copy = await readCopy(folder, source);
    const own = whole.filter(({ receipt }) => receipt.source === source);
    const withdrawn = own.length > 0 ? undefined : receipts.findLast((each) => each.source === source);
    if (withdrawn && [undefined, digestOf(copy)].includes(withdrawn.digest)) continue;
    if (copy.size > 0 && !(own.length > 0 ? own : whole).some((each) => isSameCopy(each.copy, copy)))
      inputs.push({ ...inputOf(folder, source, copy), source });
  }
  return inputs;
}

/** The copies whose line of the log a crash may have cut short, unless they are among the `named` files. */
async function orphansIn(
  folder: Folder,
  strays: ReadonlyMap<string, Copy>,
  named: readonly Input[],
): Promise<Input[]> {
  const copies = await Promise.all(named.map(copyOf));
  return [...strays].flatMap(([name, copy]) =>
    copy.size === 0 || copies.some((each) => isSameCopy(each, copy))
      ? []
      : { ...inputOf(folder, pathOf(name), copy), source: pathOf(name) },
  );
}

function checkNamed({ files, column = [] }: ReceiveOptions): void {
  if (files.length === 0 && column.length > 0)
    throw new InputError('--column needs the file that it is for; name that file');
  const own = files.find(({ source }) => source !== undefined && ['', RECEIVED, EARLIER].includes(source));
  if (own)
    throw new InputError(
      `${own.path}: this is the class folder, or its own copies; to mark all that were received, name no files`,
    );
}

/** The files in `received` that the log does not know, by name. */
async function straysIn(
  folder: Folder,
  names: readonly string[],
  logged: readonly Held[],
): Promise<Map<string, Copy>> {
  const strays = new Map<string, Copy>();
  for (const name of names)
    if (pathOf(name) !== EARLIER && !isClutter(name) && !logged.some((each) => each.name === name))
      strays.set(name, await readCopy(folder, pathOf(name)));
  return strays;
}

async function readSlot({ folder, paper, reads }: Run, slot: Slot): Promise<ReceivedRead> {
  const { name, receipt, copy } = slot;
  const read =
    slot.read ??
    reads.get(slot) ??
    (await readInput(inputOf(folder, pathOf(name), copy), receipt.columns, paper));
  reads.set(slot, read);
  return { ...read, name, receipt };
}

/** A copy that can no longer be read must not stand in the way of its new version. */
const readIfSound = (run: Run, slot: Slot): Promise<ReceivedRead | undefined> =>
  readSlot(run, slot).catch((error: unknown) =>
    error instanceof InputError ? undefined : Promise.reject(error),
  );

async function arrivalOf(run: Run, input: Input): Promise<Arrival> {
  const { files, column = [] } = run.options;
  const isNamed = files.includes(input);
  const copy = await copyOf(input);
  const old = earlierVersion(input, copy, run.slots);
  const was = old && !isSameCopy(old.copy, copy) ? await readIfSound(run, old) : undefined;
  const remembered = (old?.receipt.columns ?? []).map((text) => byHeading(text, was?.header));
  const columns = isNamed && column.length > 0 ? column : remembered;
  const alone = isNamed && files.length === 1 ? { asked: column } : undefined;
  return { input, copy, columns, read: await readInput(input, columns, run.paper, alone), old, was };
}

/** The slot whose place it takes, if any, and the ids of that one's rows that count still. */
function replacedBy(
  { input, read, old, was }: Arrival,
  { paper, log, options: { lacking } }: Run,
): { readonly old?: Slot; readonly kept?: readonly string[] } {
  if (!old || !was) return { old };
  if (was.marking?.marker !== read.marking?.marker) return {};
  const isElsewhere = input.source === undefined || input.source !== old.receipt.source;
  const lost = lackingIn(was, read, isElsewhere, paper.record, log);
  if (lost.ids.length === 0 || lacking === 'replace') return { old };
  if (!lacking) throw new LackingError(input.path, lost);
  // Two tutors' files may have one name, and each may come again.
  if (isElsewhere && input.source !== undefined && old.receipt.source !== undefined) return {};
  return { old, kept: lost.ids };
}

function receiptOf({ input, copy, columns }: Arrival, old: Slot | undefined, { slots, now }: Run): Receipt {
  const source = input.source?.startsWith(`${RECEIVED}/`) ? undefined : input.source;
  const same = old && isSameCopy(old.copy, copy) ? old.receipt : undefined;
  return {
    source: isInside(source) ? source : (same?.source ?? source ?? old?.receipt.source),
    digest: isInside(source) ? digestOf(copy) : undefined,
    time: same?.time ?? now.toISOString(),
    rank: old?.receipt.rank ?? slots.reduce((most, each) => Math.max(most, each.receipt.rank), 0) + 1,
    columns,
    only: old?.receipt.only,
  };
}

function newName({ taken }: Run, path: string): string {
  const name = freeName(path, taken);
  taken.add(name.toLowerCase());
  return name;
}

/** The name of the stray that has these bytes, which is then a stray no longer. */
function adoptStray({ strays }: Run, copy: Copy): string | undefined {
  const [name] = [...strays].find(([, each]) => isSameCopy(each, copy)) ?? [];
  if (name !== undefined) strays.delete(name);
  return name;
}

/** Gives it its earlier version's slot, or else a new one. */
function place(run: Run, arrival: Arrival): void {
  const { slots } = run;
  const { input, copy, read } = arrival;
  const { old, kept } = replacedBy(arrival, run);
  if (old && kept)
    slots.push({ name: newName(run, old.name), copy: old.copy, receipt: { ...old.receipt, only: kept } });
  const slot = { receipt: receiptOf(arrival, old, run), copy, read };
  if (old) slots[slots.indexOf(old)] = { ...slot, name: old.name };
  else slots.push({ ...slot, name: adoptStray(run, copy) ?? newName(run, input.path) });
}

/** Places the orphans, then the files that were edited in the folder, then those that were named. */
async function placeAll(run: Run, orphans: readonly Input[], edited: readonly Input[]): Promise<void> {
  const { files, column = [] } = run.options;
  for (const input of orphans) place(run, await arrivalOf(run, input));
  for (const input of edited) {
    if (files.some(({ source }) => source === input.source)) continue;
    const arrival = await arrivalOf(run, input);
    // A table that is still as it was printed has not been handed in.
    if (arrival.old || arrival.read.submissions.some(({ isUntouched }) => !isUntouched)) place(run, arrival);
  }
  const reads: Read[] = [];
  for (const input of files) {
    const arrival = await arrivalOf(run, input);
    place(run, arrival);
    reads.push(arrival.read);
  }
  checkColumnsUsed(column, reads, run.paper.outline);
  const unread = [...run.strays].flatMap(([name, copy]) => (copy.size > 0 ? name : []));
  if (unread.length > 0)
    throw new MisplacedError(
      unread.map((name) => putByHand(run.folder, name)).join('\n'),
      unread.map(pathOf),
    );
}

const isThere = ({ copy }: Held): boolean => copy.size > 0;
const receiptLine = ({ name, receipt }: Held): Decision => ({ kind: 'file', id: name, value: receipt });
const withdrawal = ({ name }: Held): Decision => ({ kind: 'file', id: name, value: null });

/** Reads all that counts, and settles what becomes of the copies in `received`. It writes nothing yet. */
export async function receive(
  folder: Folder,
  paper: Paper,
  { lines, isTorn }: OpenLog,
  options: ReceiveOptions,
  now: Date,
): Promise<Receiving> {
  const log = lines();
  checkNamed(options);
  const logged = await receivedIn(folder, log);
  const held = logged.filter(isThere);
  const names = (await folder.list(RECEIVED)).map(({ name }) => name);
  const strays = await straysIn(folder, names, logged);
  const taken = new Set([lastName(EARLIER), ...names].map((name) => name.toLowerCase()));
  const run: Run = { folder, paper, log, options, now, slots: [...held], strays, taken, reads: new Map() };
  const orphans = isTorn ? await orphansIn(folder, strays, options.files) : [];
  await placeAll(run, orphans, await editedInside(folder, log, held));

  const earlierOf = ({ name }: Held): Held | undefined => held.find((each) => each.name === name);
  const isNew = (slot: Slot): boolean => !isSameCopy(earlierOf(slot)?.copy ?? new Map(), slot.copy);
  const fieldsOf = (slot?: Held): string => JSON.stringify([slot?.receipt.source, slot?.receipt.columns]);
  const changed = run.slots.filter((slot) => isNew(slot) || fieldsOf(slot) !== fieldsOf(earlierOf(slot)));
  const files: ReceivedRead[] = [];
  for (const slot of inOrder(run.slots)) files.push(await readSlot(run, slot));
  const before: (ReceivedRead | undefined)[] = [];
  if (changed.length > 0) for (const slot of held) before.push(await readIfSound(run, slot));

  return {
    files,
    before: changed.length > 0 ? before.filter((read) => read !== undefined) : undefined,
    decisions: [
      ...logged.filter((each) => !isThere(each)).map(withdrawal),
      ...changed.filter(isThere).map(receiptLine),
    ],
    restored: changed
      .filter(({ name }) => orphans.some(({ source }) => source === pathOf(name)))
      .map(receiptLine),
    async keep(change) {
      const notes: string[] = [];
      for (const slot of run.slots.filter(isNew)) {
        const earlier = earlierOf(slot);
        const kept = earlier && (await retire(folder, change, earlier, now));
        if (kept) notes.push(`${slot.name} supersedes its earlier version, which is kept as ${kept}`);
        await saveCopy(change, pathOf(slot.name), slot.copy);
      }
      return notes;
    },
  };
}
