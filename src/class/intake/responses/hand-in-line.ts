import { base32nopad } from '@scure/base';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { hash } from '../../../core/number/hash.js';
import { type HandIn, handInIn, type Refusal } from './hand-in.js';

// A hand-in as one line, for a text box. Only its letters and digits count, since an editor may change all else.

const OPENING = 'MARKSCHEMEHANDIN';
const CLOSING = 'ENDOFHANDIN';
/** Base 32 has no 0, which therefore ends the body. */
const WHOLE = new RegExp(`^\\d([A-Z2-7]+)0(\\d{10})${CLOSING}`);
/** Of the JSON, so that a short line cannot unpack to fill the memory. */
export const MOST_HAND_IN_BYTES = 500_000;

const BROKEN: Refusal = {
  fault: 'the pasted line is cut short or changed; the whole of it must be copied and pasted again',
};

const checksumOf = (body: string): string => String(hash(body)).padStart(10, '0');

export function handInLine(handIn: HandIn): string {
  const body = base32nopad.encode(deflateSync(strToU8(JSON.stringify(handIn))));
  return `MARKSCHEME-HAND-IN-${handIn.format}-${body}-0${checksumOf(body)}-END-OF-HAND-IN`;
}

function lettersAndDigits(text: string): string {
  return text
    .replace(/&(amp;)+/g, '&')
    .replace(/<\/?[a-z!][^<>]*>|&lt;\/?[a-z][^&]*&gt;|&#?\w{1,8};/gi, '')
    .replace(/[^a-z\d]/gi, '')
    .toUpperCase();
}

function unpacked(afterOpening: string): HandIn | Refusal {
  const [, body, checksum] = WHOLE.exec(afterOpening) ?? [];
  if (body === undefined || checksum !== checksumOf(body) || body.length > MOST_HAND_IN_BYTES) return BROKEN;
  try {
    const json = inflateSync(base32nopad.decode(body), { out: new Uint8Array(MOST_HAND_IN_BYTES) });
    return handInIn(JSON.parse(strFromU8(json))) ?? BROKEN;
  } catch {
    return BROKEN;
  }
}

/**
 * The hand-in that was pasted into some text or HTML; of several, the last. It is undefined if the text holds
 * neither end of one.
 */
export function handInPastedIn(text: string): HandIn | Refusal | undefined {
  const [before = '', ...lines] = lettersAndDigits(text).split(OPENING);
  const last = lines.findLast((line) => /^\d/.test(line));
  if (last !== undefined) return unpacked(last);
  return lines.length > 0 || before.includes(CLOSING) ? BROKEN : undefined;
}
