import { InputError } from '../../../core/message/input-error.js';
import { CHECKSUMS } from '../../../workflow/folder/checksums.js';
import { RESULTS } from '../../../workflow/grade/paths.js';
import { areSameBytes, blobOf, bytesOf, type Changes, type Place } from './files.js';

/** Something that was done to a class folder, and can be taken back. */
export interface Step {
  /** "Marked 2c". */
  readonly did: string;
  readonly before: Changes;
  readonly after: Changes;
  /** What it added to the log, which `before` and `after` leave out. */
  readonly logged?: readonly number[];
}

/** Copies of the files that `changes` would replace. A file on disk cannot be read once it has been written over. */
export async function replacedBy(changes: Changes, place: Place): Promise<Changes> {
  const files = changes.size > 1 ? await place.list() : undefined;
  const copies = [...changes.keys()].map(async (path) => {
    const file = files ? files.get(path) : await place.read(path);
    return [path, file && blobOf(await bytesOf(file))] as const;
  });
  return new Map(await Promise.all(copies));
}

/** Results and their checksums are made again at each marking, so a change to them is nobody's work. */
const isDerived = (path: string): boolean => path === CHECKSUMS || path.startsWith(`${RESULTS}/`);

/** The changes that take a step back. Refuses if that would destroy what was done since, here or elsewhere. */
export async function reversed({ did, before, after }: Step, place: Place): Promise<Step> {
  const now = await replacedBy(after, place);
  const rewritten = new Set<string>();
  for (const [path, left] of after) {
    const found = now.get(path);
    if (found && left ? areSameBytes(await bytesOf(found), await bytesOf(left)) : found === left) continue;
    if (!isDerived(path))
      throw new InputError(
        `${path} has been changed since, so "${did}" can no longer be taken back or done again`,
      );
    rewritten.add(path);
  }
  const without = (changes: Changes): Changes =>
    new Map([...changes].filter(([path]) => !rewritten.has(path)));
  // One changed result means that a later marking wrote them all.
  if (rewritten.size > 0) for (const path of after.keys()) if (isDerived(path)) rewritten.add(path);
  return { did, before: without(after), after: without(before) };
}
