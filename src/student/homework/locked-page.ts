import { paperNameOf } from '../../class/intake/responses/hand-in.js';
import { appPage } from '../../paper/render/app-page.js';
import type { Templates } from '../../paper/render/layout.js';
import type { SheetRecord } from '../../paper/sheets/record.js';
import type { Contents } from './contents.js';
import type { Lock } from './lock.js';

/** Puts a value in the page under a lock, unless that lock has one already. */
export type Keep = (lock: Lock, value: unknown) => void;

/** One file for a whole class, holding whatever `fill` keeps. */
export function lockedPage(
  name: 'homework' | 'returned',
  record: SheetRecord,
  templates: Templates,
  fill: (keep: Keep, paperId: string) => void,
): string {
  const { paper, paperId } = paperNameOf(record);
  const { title, course } = record.heading;
  const locked = new Map<string, string>();
  const keep: Keep = ({ tag, lock }, value) => {
    if (!locked.has(tag)) locked.set(tag, lock(value));
  };
  fill(keep, paperId);
  // In the order of the tags, which says nothing of the order of the roster.
  const sorted = [...locked].sort(([a], [b]) => (a < b ? -1 : 1));
  const contents: Contents = { paper, paperId, course, locked: Object.fromEntries(sorted) };
  return appPage({ name, title, json: JSON.stringify(contents) }, templates);
}
