import { comparable } from '../../class/students/identity.js';
import { StoredFormat } from '../../core/stored/format.js';
import { object, TEXT } from '../../core/stored/schema.js';
import type { Shelf } from '../storage/shelf.js';
import type { OwnSheet } from './contents.js';
import { type Lock, lockOf } from './lock.js';
import { type Keeper, mergedWork, NOTHING, SAVED_WORK } from './saved.js';

/** What the browser holds: `SAVED_WORK` or `OWNER`, encrypted. */
export const LOCKED_WORK: StoredFormat<{ locked: string }> = new StoredFormat(object({ locked: TEXT }));

/** A sheet's id, and its student's as the roster has it. */
export type Owner = Pick<OwnSheet, 'student' | 'id'>;

export const OWNER: StoredFormat<Owner> = new StoredFormat(object<Owner>({ student: TEXT, id: TEXT }));

const nameOf = ({ tag }: Lock): string => `homework:${tag}`;

/** Undefined if it is missing, damaged or in a later format. */
function unlocked<T>(text: string | undefined, lock: Lock, format: StoredFormat<T>): T | undefined {
  try {
    const value = lock.unlock(LOCKED_WORK.read(text ?? '').value?.locked ?? '');
    return format.fits(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

const locked = (value: unknown, lock: Lock): string => LOCKED_WORK.text({ locked: lock.lock(value) });

/** Each student's work on each paper has an entry of its own, locked by their id. */
export function inBrowser(shelf: Shelf, paperId: string, { student, id }: Owner): Keeper {
  const lock = lockOf(`${id} ${student}`, paperId, 'work');
  const merge = (...texts: string[]): string | undefined => {
    const [earlier, later] = texts.map((text) => unlocked(text, lock, SAVED_WORK));
    return earlier && later && locked(mergedWork(earlier, later), lock);
  };
  return {
    read() {
      const text = shelf.merged(nameOf(lock), merge);
      return text === undefined ? NOTHING : unlocked(text, lock, SAVED_WORK);
    },
    write: (saved) => shelf.set(nameOf(lock), locked(saved, lock)),
    get trouble() {
      return shelf.troubleWith(nameOf(lock));
    },
  };
}

const ownerLock = (typed: string, paperId: string): Lock => lockOf(comparable(typed), paperId, 'owner');

/** Notes whose sheet `typed` opened, for the page of feedback, which holds no sheets. */
export function noteOwner(shelf: Shelf, paperId: string, { student, id }: Owner, typed: string): void {
  for (const lock of [ownerLock(student, paperId), ownerLock(typed, paperId)])
    shelf.set(nameOf(lock), locked({ student, id }, lock));
}

export function keyInBrowser(shelf: Shelf, paperId: string, typed: string): string | undefined {
  const lock = ownerLock(typed, paperId);
  const owner = unlocked(shelf.get(nameOf(lock)), lock, OWNER);
  return owner && inBrowser(shelf, paperId, owner).read()?.returnKey;
}
