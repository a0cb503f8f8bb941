import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { paperNameOf } from '../../class/intake/responses/hand-in.js';
import { memo } from '../../core/memo.js';
import { appPage } from '../../paper/render/app-page.js';
import type { Templates } from '../../paper/render/layout.js';
import type { SheetRecord } from '../../paper/sheets/record.js';
import type { Contents } from './contents.js';
import type { Lock } from './lock.js';
import { feedbackLock, type Pieces, sharedLock } from './returned.js';

interface Feedback {
  readonly html: string;
  /** Any one of them opens it. */
  readonly keys: readonly string[];
}

const PICTURE = /(?<=src=")(data:[^"]+)/;

/** One file for the whole class, in which each student can read their own feedback and nobody else's. */
export function returnedPage(record: SheetRecord, pages: readonly Feedback[], templates: Templates): string {
  const { paper, paperId } = paperNameOf(record);
  const locked = new Map<string, string>();
  const keep = ({ tag, lock }: Lock, value: unknown): unknown => locked.set(tag, lock(value));
  const secretOf = memo((picture: string) => {
    const secret = bytesToHex(sha256(picture));
    keep(sharedLock(secret, paperId), picture);
    return secret;
  });
  for (const { html, keys } of pages) {
    const pieces: Pieces = html
      .split(PICTURE)
      .map((piece, index) => (index % 2 === 0 ? piece : secretOf(piece)));
    for (const key of keys) keep(feedbackLock(key, paperId), pieces);
  }
  // In the order of the tags, which says nothing of the order of the roster.
  const sorted = [...locked].sort(([a], [b]) => (a < b ? -1 : 1));
  const contents: Contents = {
    paper,
    paperId,
    course: record.heading.course,
    locked: Object.fromEntries(sorted),
  };
  return appPage(
    { name: 'returned', title: record.heading.title, json: JSON.stringify(contents) },
    templates,
  );
}
