import { quoted } from '../../core/message/phrase.js';
import type { Needs } from '../../paper/sheets/record.js';
import { readDeadline } from '../late/deadline.js';
import { DEADLINE_FAULTS } from '../late/rules.js';
import { headingWords } from '../intake/tables/table.js';
import { comparable } from './identity.js';

const YES = /^(y|yes|true|1|x|✓|✔|large( print)?)$/;
const NO = /^(n|no|none|false|0 ?%?)$/;
const BLANK = /^(|-|n\/a)$/;
const AMOUNT = /^(x|×|\+)? ?(\d{1,4}(?:[.,]\d+)?) ?(%|per ?cent|x|×|m|mins?\.?|minutes?)?( extra)?$/;

/** What a cell says to a question of yes or no. A blank one says nothing. */
export function replyIn(cell: string): 'yes' | 'no' | 'blank' | 'other' {
  const text = comparable(cell.trim());
  return YES.test(text) ? 'yes' : NO.test(text) ? 'no' : BLANK.test(text) ? 'blank' : 'other';
}

/** What a roster's row grants, and what it takes away by saying `no`. */
export interface NeedsChange {
  readonly needs?: Needs;
  readonly cleared?: readonly (keyof Needs)[];
}

const FIELDS = ['largePrint', 'extraTime', 'due'] as const;
export const NEEDS = ['large print', 'extra time', 'due'] as const;
const HEADINGS = [/^large ?print$/, /^extra ?time( (in )?(percent|mins?|minutes))?$/, /^due( date)?$/];

/** Which need a roster's heading stands for, if any. */
export const needIn = (heading: string): (typeof NEEDS)[number] | undefined =>
  NEEDS[HEADINGS.findIndex((pattern) => pattern.test(headingWords(heading)))];

/** `25%`, `1.25x` or `15 min`. A bare 25 could be either, unless the heading says which. */
function extraTimeIn(text: string, heading: string): Needs['extraTime'] {
  const [, before, digits, after] = AMOUNT.exec(text) ?? [];
  if (digits === undefined) return undefined;
  const amount = Number(digits.replace(',', '.'));
  const unit = after ?? (before === '+' ? undefined : before) ?? /%|percent|min/i.exec(heading)?.[0] ?? '';
  if (/^[x×]/.test(unit)) return amount >= 1 ? { percent: Math.round((amount - 1) * 1000) / 10 } : undefined;
  if (/^m/i.test(unit)) return { minutes: amount };
  // Under a heading with "%", 0.25 may be a spreadsheet's 25%, and 1.25 a multiple.
  return after !== undefined || (unit !== '' && amount > 2) ? { percent: amount } : undefined;
}

/** Reads the columns `large print`, `extra time` and `due` of a roster's row. */
export function needsReader(
  header: readonly string[],
  uses: readonly string[],
): (cells: readonly string[]) => NeedsChange & { readonly fault?: string } {
  const [printAt = -1, timeAt = -1, dueAt = -1] = NEEDS.map((need) => uses.indexOf(need));
  return (cells) => {
    const texts = [printAt, timeAt, dueAt].map((at) => (cells[at] ?? '').trim());
    const [print, time, due] = texts.map((text) =>
      ['no', 'blank'].includes(replyIn(text)) ? undefined : text,
    );
    const cleared = FIELDS.filter((_, index) => replyIn(texts[index] ?? '') === 'no');
    const change = cleared.length > 0 ? { cleared } : {};
    if (print !== undefined && replyIn(print) !== 'yes')
      return { fault: `"large print" is ${quoted(print)}; put yes or no, or leave it empty` };
    const extraTime = time === undefined ? undefined : extraTimeIn(comparable(time), header[timeAt] ?? '');
    if (time !== undefined && !extraTime)
      return { fault: `"extra time" is ${quoted(time)}; write it as 25% or 15 min, or leave it empty` };
    // Its zone is the class's deadline's, which is not known yet.
    const deadline = due === undefined ? undefined : readDeadline(due, 'UTC');
    if (deadline && 'fault' in deadline)
      return { fault: `"due" ${quoted(due ?? '')} ${DEADLINE_FAULTS[deadline.fault]}` };
    if ((print ?? time ?? due) === undefined) return change;
    return { ...change, needs: { largePrint: print === undefined ? undefined : true, extraTime, due } };
  };
}
