import { LIMITS } from '../message/limits.js';
import { type Exact, HUNDRED, isWhole, ONE, parseDecimal } from '../number/exact.js';
import type { NumberForm } from '../problem/problem.js';
import { calculate } from './calculate.js';
import { tidy, type Unreadable } from './tidy.js';

export interface Reading {
  /** A percentage is held as its proportion. */
  readonly value: Exact;
  /** Set when the answer was given in the other form from the one asked for. */
  readonly takenAs?: 'percentage' | 'proportion';
}

interface Expected {
  readonly form: NumberForm;
  readonly isProportion: boolean;
  readonly unit?: string;
}

const SEVERAL: Unreadable = { reason: 'That is more than one answer. Give just one number.' };

/** A label or a chain, `P = 80/120 ≈ 0.667`, is read by its last term. */
function lastTerm(text: string): string | Unreadable {
  if (/[<>≤≥≠±]|!=/.test(text.replace(/[-=]>/g, '=')))
    return { reason: 'That is a range or a comparison. Give one number.' };
  const terms = text.replace(/^(\p{L}[^:=]*):/u, '$1=').split(/[-=]>|[=≈≃≅~→⇒]/);
  // In "P = 0.6, R = 0.7" the middle term holds one answer and the label of another.
  const holdsTwo = terms
    .slice(1, -1)
    .some((term) => /\d%? ?([,;] ?| (?!x ))\p{L}/u.test(term) && !/, (so|hence|thus) /i.test(term));
  return holdsTwo || /\d%?,? or /i.test(text) ? SEVERAL : (terms.at(-1) ?? '').trim();
}

function withoutUnit(term: string, unit: string | undefined): string {
  const spellings = unit ? [unit, unit.replace(/s$/, '')].map((each) => each.toLowerCase()) : [];
  const found = spellings.find((each) => each !== '' && term.toLowerCase().endsWith(each));
  return found ? term.slice(0, -found.length) : term;
}

function bareArithmetic(term: string, unit: string | undefined): string {
  const trimmed = term.replace(/ ?\(?(to )?\d+ ?(d\.? ?p|s\.? ?f|decimal places?)\.?\)?$/i, (note) =>
    /^[ (]/.test(note) ? '' : note,
  );
  return withoutUnit(trimmed.replace(/(?<=[^.])(\.|\.\.\.|…)$/, ''), unit)
    .replace(/\p{Sc}/gu, '')
    .replace(/ ?per ?cent$/i, '%')
    .replace(/(?<![\d.] ?)[¼-¾⅐-⅞]/g, (vulgar) => `(${vulgar.normalize('NFKC')})`)
    .replace(/[×⋅∗]|(?<=[1-9.)] ?|\d0 ?|0 )x(?= ?[\d(.])/g, '*')
    .replace(/[÷⁄∕]/g, '/')
    .replace(/(?<=\d) ?[.·] ?(?=\d)/g, '.')
    .replace(/(?<![\d.])\d{1,3}([ '’]\d{3})+(?!\d)|\.(\d{3} )+\d{1,3}(?![\d.])/g, (grouped) =>
      grouped.replace(/[ '’]/g, ''),
    )
    .trim();
}

const NUMERAL = /[\d.,]+/g;
const COMMA_GROUPS = /^[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d*)?$/;
const POINT_GROUPS = /^[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/;

/** The text with decimal points only, in each way that its commas can be meant. */
function spellings(text: string, isCount: boolean): string[] {
  const numerals = text.match(NUMERAL) ?? [];
  const withCommas = numerals.filter((numeral) => numeral.includes(','));
  const pointsAsGroups = (): string =>
    text.replace(NUMERAL, (n) => (POINT_GROUPS.test(n) ? n.replaceAll('.', '') : n).replace(',', '.'));
  if (withCommas.length === 0) return isCount && POINT_GROUPS.test(text) ? [text, pointsAsGroups()] : [text];
  if (!withCommas.every((numeral) => COMMA_GROUPS.test(numeral))) return [pointsAsGroups()];
  const couldBeDecimal = !isCount && !text.includes('/');
  return [text.replaceAll(',', ''), ...(couldBeDecimal ? [text.replaceAll(',', '.')] : [])];
}

function inEachForm(value: Exact, hasPercentSign: boolean, { form, isProportion }: Expected): Reading[] {
  if (hasPercentSign) return [{ value }];
  if (form === 'percent') return [{ value: value.div(HUNDRED) }, { value, takenAs: 'proportion' }];
  const isTooLarge = form === 'decimal' && isProportion && value.abs().gt(ONE);
  return isTooLarge ? [{ value: value.div(HUNDRED), takenAs: 'percentage' }, { value }] : [{ value }];
}

const PLAIN = /^\d{1,9}\.\d{1,9}$/;

/** Every value that the typed answer can fairly mean, the plainest first. */
export function readNumber(typed: string, expected: Expected): readonly Reading[] | Unreadable {
  if (typed.length > LIMITS.answerLength) {
    return { reason: `That is past the limit of ${LIMITS.answerLength} characters. Give just the number.` };
  }
  // Nearly every answer is one of these, for which nothing below changes anything.
  const plain = expected.form !== 'count' && !expected.unit && PLAIN.test(typed) && parseDecimal(typed);
  if (plain) return inEachForm(plain, false, expected);
  const term = lastTerm(tidy(typed));
  if (typeof term !== 'string') return term;
  const text = bareArithmetic(term, expected.unit);
  const results = spellings(text, expected.form === 'count').map(calculate);
  const values = results.filter((result) => typeof result === 'object');
  // For a count, 9.610 can only be 9610, whereas 16.000 is 16.
  const meant = expected.form === 'count' && values.length > 1 ? values.filter(isWhole).slice(0, 1) : values;
  if (meant.length > 0) return meant.flatMap((value) => inEachForm(value, text.includes('%'), expected));

  if (results.includes('undefined')) return { reason: 'That divides by zero. Check the denominator.' };
  if (/^#\w/.test(text))
    return { reason: 'That is a spreadsheet error, not a number. Type the value itself.' };
  if (/^[\d.,%]+(?:[,;]? |;)[\d.,% ;]+$/.test(text)) return SEVERAL;
  return { reason: 'That could not be read as a number. Give the number alone, such as 0.25, 25% or 1/4.' };
}
