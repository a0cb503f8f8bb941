import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { memo } from '../../core/memo.js';
import type { Templates } from '../../paper/render/layout.js';
import type { SheetRecord } from '../../paper/sheets/record.js';
import { type Keep, lockedPage } from './locked-page.js';
import { feedbackLock, type Pieces, sharedLock } from './returned.js';

interface Feedback {
  readonly html: string;
  /** Any one of them opens it. */
  readonly keys: readonly string[];
}

const PICTURE = /(?<=src=")(data:[^"]+)/;

function keepFeedback(pages: readonly Feedback[], keep: Keep, paperId: string): void {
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
}

/** One file for the whole class, in which each student can read their own feedback and nobody else's. */
export function returnedPage(record: SheetRecord, pages: readonly Feedback[], templates: Templates): string {
  return lockedPage('returned', record, templates, (keep, paperId) => keepFeedback(pages, keep, paperId));
}
