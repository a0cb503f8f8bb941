import { LIMITS } from '../message/limits.js';
import { HUNDRED, isZero, magnitude, parseDecimal } from '../number/exact.js';
import { round } from '../number/round.js';
import { LEAST_FIGURES } from '../policy.js';
import { namesDirection, secondThoughtIn, splitAtAside, withoutEcho, withoutReason } from './read-remarks.js';
import { isQualified, NEGATION } from './read-sentence.js';
import { isTime } from './read-unit.js';
import {
  type Expected,
  inEachForm,
  type Meaning,
  readValue,
  SEVERAL,
  type TypedNumber,
  withRatiosWorkedOut,
} from './read-value.js';
import { tidy, unquoted, type Unreadable } from './tidy.js';

export type { Meaning } from './read-value.js';

const DENIED = new RegExp(`(?:^|\\b(?:is|does) )${NEGATION} ?[=:≈]|n['’]t ?[=:≈]|=/=`, 'iu');

export const RANGE: Unreadable = { reason: 'That is a range or a comparison. Give one number.' };

/** A colon ends a label, as in `recall: 0.8` or `F1:85`, but not inside a time or a ratio: `it takes 5:45`. */
const LABEL_AND_COLON = /^(\p{L}[^:=]*):(?!(?<= \d+:)\d)/u;

/** The terms of a label or a chain, such as `P = 80/120 ≈ 0.667`. */
function termsOf(text: string): string[] | Unreadable {
  if (/[<>≤≥≠±]|!=|\+\/?-/.test(text.replace(/[-=]>/g, '='))) return RANGE;
  if (DENIED.test(text.replace(/^no\b/i, '')))
    return { reason: 'That says what the answer is not. Give one number.' };
  const terms = text.replace(LABEL_AND_COLON, '$1=').split(/[-=]>|[=≈≃≅~→⇒]/);
  // In "P = 0.6, R = 0.7" the middle term holds one answer and the label of another.
  const holdsTwo = (term: string): boolean =>
    /\d%? ?([,;] ?| (?!x |sqrt|ln\b|log2))\p{L}/u.test(term) &&
    !/, (so|hence|thus) /i.test(term) &&
    !isTime(term);
  return terms.slice(1, -1).some(holdsTwo) || /\d%?,? or /i.test(text)
    ? SEVERAL
    : terms.map((term) => term.trim());
}

function isRoundedFrom(coarse: Meaning, fine: Meaning): boolean {
  const { value, places } = coarse;
  if (places === undefined || isZero(value)) return false;
  const figures = magnitude(value) + 1 + places;
  return figures >= LEAST_FIGURES && round(fine.value, places).equals(value);
}

/** The more exact of two values, if they are one value in two forms. `0.67 or 0.667` is two tries at one form. */
function asOneValue(
  first: TypedNumber | Unreadable,
  second: TypedNumber | Unreadable,
): TypedNumber | undefined {
  if ('reason' in first || 'reason' in second) return undefined;
  const meanings = first.meanings.flatMap((a) =>
    second.meanings.flatMap((b) => {
      if (a.value.equals(b.value)) return a.takenAs || (b.places ?? 0) > (a.places ?? 0) ? b : a;
      if (first.notation === second.notation) return [];
      return isRoundedFrom(a, b) ? b : isRoundedFrom(b, a) ? a : [];
    }),
  );
  return meanings.length > 0 ? { notation: second.notation, meanings } : undefined;
}

/** A chain is read by its last term, unless that only restates a decimal as a percentage, or the reverse. */
function readChain(text: string, expected: Expected): TypedNumber | Unreadable {
  const terms = termsOf(text);
  if ('reason' in terms) return terms;
  const last = readValue(terms.at(-1) ?? '', expected);
  if ('reason' in last || last.notation === 'arithmetic' || terms.length === 1) return last;
  const before = readValue(terms.at(-2) ?? '', expected);
  const isRestated = 'notation' in before && ![last.notation, 'arithmetic'].includes(before.notation);
  return (isRestated && asOneValue(before, last)) || last;
}

const TWO_FORMS = [
  /^(.*\d.*?),? (?:or|i\.?e\.?,?|that is,?|which is|so) (.*\d.*)$/i,
  /^(.*\d.*?) \((?:or |i\.?e\.?,? )?(.*\d.*)\)\.?$/i,
  // A comma alone may be a decimal comma with a stray space: 5, 5.
  /^(.*\p{N}%?)(?:;|,(?=.*[%/])|(?<=[%/].*),) (.*\d.*)$/u,
];
/** `0.85/85%` could be a division, but not if its sides are the same value. */
const SLASHED = /^([\d.,]+) ?\/ ?([\d.,]+ ?%)$|^([\d.,]+ ?%) ?\/ ?([\d.,]+)$/;

function readTwoForms(text: string, pattern: RegExp, expected: Expected): TypedNumber | undefined {
  const [first, second] = pattern.exec(text)?.slice(1).filter(Boolean) ?? [];
  return first && second ? asOneValue(readChain(first, expected), readChain(second, expected)) : undefined;
}

/** A part's letter before the answer, as in `(d) 0.5`. */
const PART_LETTER = /^\(?[a-z]\) /i;
/** The comparison in `P(X ≤ 3) = 0.046` only names what was worked out. */
const EVENT = /(?<=(?<!\p{L})Pr?) ?\([^()]*\)/gu;

function prepared(typed: string, expected: Expected): string {
  const text = unquoted(tidy(typed));
  const claim = withoutReason(text);
  return withRatiosWorkedOut(
    (/\d/.test(claim) ? claim : text).replace(PART_LETTER, '').replace(EVENT, ''),
    expected,
  );
}

/** Whether what was read as a subtraction, such as `0.79-0.85`, could as well be from one value to another. */
export function mayBeRange(typed: string): boolean {
  const [, from, to] = /(?:^|\p{L} |[=:] ?)(\d*\.?\d+)%? ?- ?(\d*\.?\d+)%?$/u.exec(tidy(typed)) ?? [];
  return Number(from) < Number(to);
}

const PLAIN = /^(-?\d{1,9}\.(\d{1,9}))(%?)$/;
const WHOLE = /^(\d{1,9})$/;

/** Nearly every answer is `12`, `-0.85` or `85.0%`, which the long way would read just the same. */
function readPlain(typed: string, expected: Expected): readonly Meaning[] | undefined {
  const match = (expected.form === 'count' ? null : PLAIN.exec(typed)) ?? WHOLE.exec(typed);
  const [, numeral = '', decimals = '', percentSign] = match ?? [];
  const value = parseDecimal(numeral);
  if (!value) return undefined;
  if (!percentSign) return inEachForm({ value, places: decimals.length }, expected);
  return expected.unit ? undefined : [{ value: value.div(HUNDRED), places: decimals.length + 2 }];
}

/** One value, which may be given twice, or in the words of its question. */
function readStatement(text: string, expected: Expected): readonly Meaning[] | Unreadable {
  const read = readTwoForms(text, SLASHED, expected) ?? readChain(text, expected);
  if ('meanings' in read) return read.meanings;
  const [twice] = TWO_FORMS.flatMap((pattern) => readTwoForms(text, pattern, expected) ?? []);
  if (twice) return twice.meanings;
  const echo = withoutEcho(text, expected.sense);
  const rest = echo && readChain(echo.rest, expected);
  if (!rest || 'reason' in rest) return read;
  if (!echo.isNegated) return rest.meanings;
  return rest.meanings.map(({ value, places, takenAs }) => ({ value: value.neg(), places, takenAs }));
}

/** An aside is passed over, unless it is another answer or might change this one: `4 (thousand)`, `65 (a fall)`. */
function readBeforeAside(text: string, expected: Expected): readonly Meaning[] | undefined {
  const [answer, aside] = splitAtAside(text) ?? [];
  if (!answer || !aside) return undefined;
  const read = readStatement(answer, expected);
  if ('reason' in read) return undefined;
  // "depth = 9" names something else, whatever it comes to.
  const claim = secondThoughtIn(aside);
  const other = /^(?!ans|result)\p{L}[^=]*=/iu.test(claim)
    ? SEVERAL
    : readStatement(claim.replace(/.*\p{L}, /u, ''), expected);
  if ('reason' in other) return isQualified(aside) || namesDirection(aside) ? undefined : read;
  return other.some((a) => read.some((b) => a.value.equals(b.value))) ? read : undefined;
}

/** Every value that the typed answer can fairly mean, the plainest first. */
export function readNumber(typed: string, expected: Expected): readonly Meaning[] | Unreadable {
  if (typed.length > LIMITS.answerLength) {
    return { reason: `That is past the limit of ${LIMITS.answerLength} characters. Give just the number.` };
  }
  const plain = readPlain(typed, expected);
  if (plain) return plain;
  const text = prepared(typed, expected);
  const read = readStatement(text, expected);
  return ('reason' in read && readBeforeAside(text, expected)) || read;
}

/** Where a product leaves out its sign, as in `2(0.6)(0.8)`. Only working is read so: `0.67(2/3)` is no product. */
const UNWRITTEN_TIMES = /(?<=[\d)\]])(?<!log_?2)(?=[([√])|(?<=[)\]])(?=\d)/g;

/**
 * What the working comes to in `102/(102+101) = 0.520`. Only the last arithmetic before the result counts, so that
 * a chain cannot hold several tries.
 */
export function readWorking(typed: string, expected: Expected): readonly Meaning[] {
  if (!/[=≈≃≅~→⇒>]/.test(tidy(typed))) return [];
  const terms = termsOf(prepared(typed, expected));
  if ('reason' in terms) return [];
  const result = readValue(terms.at(-1) ?? '', expected);
  if ('reason' in result || result.notation === 'arithmetic') return [];
  const working = terms
    .slice(0, -1)
    .map((term) => readValue(term.replace(UNWRITTEN_TIMES, '*'), expected))
    .findLast((each) => 'reason' in each || each.notation === 'arithmetic');
  return working && 'meanings' in working ? working.meanings : [];
}
