import { drawIndex, streamOf } from '../../core/number/stream.js';
import { checkLetter, LETTERS } from '../../core/question/letters.js';

const DIGITS = LETTERS.slice(0, 10);
/** Without E, so that no part of an id reads as an exponent. */
const ALPHABETIC = LETTERS.slice(10).replace('E', '');
/** Clashes before an id grows by a letter, which happens only in a class of thousands. */
const TRIES_PER_LENGTH = 6;

/** A letter, a digit, letters and a check character, such as K7QF: nothing that a spreadsheet would convert. */
export function newSheetId(key: string, taken: ReadonlySet<string>): string {
  const stream = streamOf(`sheet:${key}`);
  for (let attempt = 0; ; attempt++) {
    const extra = Array<string>(Math.floor(attempt / TRIES_PER_LENGTH) * 2).fill(ALPHABETIC);
    const body = [ALPHABETIC, DIGITS, ALPHABETIC, ...extra]
      .map((set) => set[drawIndex(stream, set.length)])
      .join('');
    const id = body + checkLetter(body);
    if (!taken.has(id)) return id;
  }
}
