import type { PaperName } from '../../class/intake/responses/submission.js';
import { comparable } from '../../class/students/identity.js';
import type { SheetDocument } from '../../paper/document/document.js';
import type { PictureFile } from '../../core/problem/problem.js';
import { type Lock, lockOf } from './lock.js';

/** All that the homework page holds, or the returned page that takes its place. */
export interface Contents extends PaperName {
  readonly course?: string;
  /** By the tags of their locks. */
  readonly locked: Readonly<Record<string, string>>;
}

/** A sheet as its student sees it. It has no name on it, and no time allowed. */
export interface OwnSheet extends Pick<SheetDocument, 'id' | 'marks' | 'instructions' | 'questions'> {
  /** Their id, as the roster has it. */
  readonly student: string;
  readonly answerAny?: number;
}

// A sheet is locked by its student's id; that id, by their email or username; and a picture, by its name.
export const sheetLock = (id: string, paperId: string): Lock => lockOf(comparable(id), paperId, 'sheet');
export const emailLock = (email: string, paperId: string): Lock => lockOf(comparable(email), paperId, 'id');
export const pictureLock = (name: string, paperId: string): Lock => lockOf(name, paperId, 'picture');

/** A copy of a sheet with other data in its pictures, so that the page need hold each picture only once. */
export function withPictureData(sheet: OwnSheet, dataFor: (file: PictureFile) => unknown): OwnSheet {
  const swap = (key: string, value: PictureFile): unknown =>
    key === 'file' ? { ...value, data: dataFor(value) } : value;
  return JSON.parse(JSON.stringify(sheet, swap)) as OwnSheet;
}

/** What the page holds under a lock, if anything. */
export function openedIn({ locked }: Contents, { tag, unlock }: Lock): unknown {
  const text = locked[tag];
  return text === undefined ? undefined : unlock(text);
}

/** The sheet of the student with this id, email or username. */
export function sheetFor(contents: Contents, typed: string): OwnSheet | undefined {
  const { paperId } = contents;
  const opened = (lock: Lock): unknown => openedIn(contents, lock);
  const byId = (id: unknown): OwnSheet | undefined =>
    typeof id === 'string' ? (opened(sheetLock(id, paperId)) as OwnSheet | undefined) : undefined;
  const sheet = byId(typed) ?? byId(opened(emailLock(typed, paperId)));
  return sheet && withPictureData(sheet, ({ name }) => opened(pictureLock(name, paperId)));
}
