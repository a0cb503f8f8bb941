import { type Contents, openedIn } from './contents.js';
import { type Lock, lockOf } from './lock.js';

// The returned page holds `Contents` too: each feedback page, locked by a key that its student's hand-in carried.

export const feedbackLock = (returnKey: string, paperId: string): Lock =>
  lockOf(returnKey, paperId, 'feedback');

/** A picture may be in every student's page, so it is kept once, under a secret that those pages hold. */
export const sharedLock = (secret: string, paperId: string): Lock => lockOf(secret, paperId, 'shared');

/** Pieces of HTML, with a picture's secret between each two. */
export type Pieces = readonly string[];

/** The feedback page that this key opens, if there is one. */
export function feedbackFor(contents: Contents, returnKey: string): string | undefined {
  const { paperId } = contents;
  const opened = (lock: Lock): unknown => openedIn(contents, lock);
  return (opened(feedbackLock(returnKey, paperId)) as Pieces | undefined)
    ?.map((piece, index) => (index % 2 === 0 ? piece : (opened(sharedLock(piece, paperId)) as string)))
    .join('');
}
