import { LIMITS } from '../message/limits.js';
import { isZero, magnitude, parseDecimal } from '../number/exact.js';
import { round } from '../number/round.js';
import { LEAST_FIGURES } from '../policy.js';
import { NEGATION } from './read-sentence.js';
import { isTime } from './read-unit.js';
import {
  type Expected,
  inEachForm,
  type Reading,
  readValue,
  SEVERAL,
  type Value,
  withRatiosWorkedOut,
} from './read-value.js';
import { tidy, type Unreadable } from './tidy.js';

export type { Reading } from './read-value.js';

const DENIED = new RegExp(`(?:^|\\b(?:is|does) )${NEGATION} ?[=:≈]|n['’]t ?[=:≈]|=/=`, 'iu');

/** The terms of a label or a chain, such as `P = 80/120 ≈ 0.667`. */
function termsOf(text: string): string[] | Unreadable {
  if (/[<>≤≥≠±]|!=/.test(text.replace(/[-=]>/g, '=')))
    return { reason: 'That is a range or a comparison. Give one number.' };
  if (DENIED.test(text.replace(/^no\b/i, '')))
    return { reason: 'That says what the answer is not. Give one number.' };
  const terms = text.replace(/^(\p{L}[^:=]*):(?!(?<= \d+:)\d\d\b)/u, '$1=').split(/[-=]>|[=≈≃≅~→⇒]/);
  // In "P = 0.6, R = 0.7" the middle term holds one answer and the label of another.
  const holdsTwo = (term: string): boolean =>
    /\d%? ?([,;] ?| (?!x ))\p{L}/u.test(term) && !/, (so|hence|thus) /i.test(term) && !isTime(term);
  return terms.slice(1, -1).some(holdsTwo) || /\d%?,? or /i.test(text)
    ? SEVERAL
    : terms.map((term) => term.trim());
}

function isRounded(coarse: Reading, fine: Reading): boolean {
  const { value, places } = coarse;
  if (places === undefined || isZero(value)) return false;
  const figures = magnitude(value) + 1 + places;
  return figures >= LEAST_FIGURES && round(fine.value, places).equals(value);
}

/** The more exact of two values, if they are one value in two forms. `0.67 or 0.667` is two tries at one form. */
function asOne(first: Value | Unreadable, second: Value | Unreadable): Value | undefined {
  if ('reason' in first || 'reason' in second) return undefined;
  const readings = first.readings.flatMap((a) =>
    second.readings.flatMap((b) => {
      if (a.value.equals(b.value)) return a.takenAs || (b.places ?? 0) > (a.places ?? 0) ? b : a;
      if (first.notation === second.notation) return [];
      return isRounded(a, b) ? b : isRounded(b, a) ? a : [];
    }),
  );
  return readings.length > 0 ? { notation: second.notation, readings } : undefined;
}

/** A chain is read by its last term, unless that only restates a decimal as a percentage, or the reverse. */
function readChain(text: string, expected: Expected): Value | Unreadable {
  const terms = termsOf(text);
  if ('reason' in terms) return terms;
  const last = readValue(terms.at(-1) ?? '', expected);
  if ('reason' in last || last.notation === 'arithmetic' || terms.length === 1) return last;
  const before = readValue(terms.at(-2) ?? '', expected);
  const isRestated = 'notation' in before && ![last.notation, 'arithmetic'].includes(before.notation);
  return (isRestated && asOne(before, last)) || last;
}

const TWO_FORMS = [
  /^(.*\d.*?),? (?:or|i\.?e\.?,?|that is,?|which is|so) (.*\d.*)$/i,
  /^(.*\d.*?) \((?:or |i\.?e\.?,? )?(.*\d.*)\)\.?$/i,
  // A comma alone may be a decimal comma with a stray space: 5, 5.
  /^(.*\p{N}%?)(?:;|,(?=.*[%/])|(?<=[%/].*),) (.*\d.*)$/u,
];
/** `0.85/85%` could be a division, but not if its sides are the same value. */
const SLASHED = /^([\d.,]+) ?\/ ?([\d.,]+ ?%)$|^([\d.,]+ ?%) ?\/ ?([\d.,]+)$/;

function readTwoForms(text: string, pattern: RegExp, expected: Expected): Value | undefined {
  const [first, second] = pattern.exec(text)?.slice(1).filter(Boolean) ?? [];
  return first && second ? asOne(readChain(first, expected), readChain(second, expected)) : undefined;
}

const prepared = (typed: string, expected: Expected): string => withRatiosWorkedOut(tidy(typed), expected);

const PLAIN = /^\d{1,9}\.\d{1,9}$/;
const WHOLE = /^\d{1,9}$/;

/** Every value that the typed answer can fairly mean, the plainest first. */
export function readNumber(typed: string, expected: Expected): readonly Reading[] | Unreadable {
  if (typed.length > LIMITS.answerLength) {
    return { reason: `That is past the limit of ${LIMITS.answerLength} characters. Give just the number.` };
  }
  // Nearly every answer is one of these, for which nothing below changes anything.
  const value =
    ((expected.form !== 'count' && PLAIN.test(typed)) || WHOLE.test(typed)) && parseDecimal(typed);
  if (value) {
    const point = typed.indexOf('.');
    return inEachForm({ value, places: point < 0 ? 0 : typed.length - point - 1 }, expected);
  }
  const text = prepared(typed, expected);
  const read = readTwoForms(text, SLASHED, expected) ?? readChain(text, expected);
  if ('readings' in read) return read.readings;
  const [twice] = TWO_FORMS.flatMap((pattern) => readTwoForms(text, pattern, expected) ?? []);
  return twice?.readings ?? read;
}

/**
 * What the working comes to in `102/(102+101) = 0.520`. Only the last arithmetic before the result counts, so that
 * a chain cannot hold several tries.
 */
export function readWorking(typed: string, expected: Expected): readonly Reading[] {
  const terms = /[=≈≃≅~→⇒>]/.test(tidy(typed)) ? termsOf(prepared(typed, expected)) : [];
  if ('reason' in terms) return [];
  const [result, ...before] = terms.map((term) => readValue(term, expected)).reverse();
  if (!result || 'reason' in result || result.notation === 'arithmetic') return [];
  const working = before.find((each) => 'reason' in each || each.notation === 'arithmetic');
  return working && 'readings' in working ? working.readings : [];
}
