import { type Exact, HUNDRED, isWhole, ONE } from '../number/exact.js';
import type { NumberForm } from '../problem/problem.js';
import type { Sense } from '../question/sense.js';
import { calculate } from './calculate.js';
import { withoutWords } from './read-sentence.js';
import { withHoursWorkedOut, withoutUnit } from './read-unit.js';
import type { Unreadable } from './tidy.js';

export interface Meaning {
  /** A percentage is held as its proportion. */
  readonly value: Exact;
  /** The decimal places of `value` as written: 3 for `0.810` or `81.0%`. Arithmetic has none. */
  readonly places?: number;
  /** Where it was typed as arithmetic: that, as `calculate` reads it. */
  readonly arithmetic?: string;
  /** Set when the answer was given in the other form from the one asked for. */
  readonly takenAs?: 'percentage' | 'proportion';
}

export interface Expected {
  readonly form: NumberForm;
  readonly isProportion: boolean;
  readonly unit?: string;
  readonly sense?: Sense;
}

/** One value as typed, and all that it can mean, the plainest first. */
export interface TypedNumber {
  readonly notation: 'decimal' | 'percentage' | 'arithmetic';
  readonly meanings: readonly Meaning[];
}

export const SEVERAL: Unreadable = { reason: 'That is more than one answer. Give just one number.' };

const SUPERSCRIPT = /[⁺⁻]?[⁰¹²³⁴-⁹]+/g;
const TIMES_POWER =
  /(?<=\d)(?<!\^[\d.]+) ?(?:[x×*⋅∗·]|\\?times|\\cdot) ?10 ?(?:\^|\*\*) ?(?:[({]([+-]?\d+)[)}]|([+-]?\d+))/gi;

/** `8.5×10⁻¹`, `8.5 x 10^(-1)` and `8.5 e-1` all become `8.5e-1`. */
function withExponents(term: string): string {
  return (
    term
      .replace(SUPERSCRIPT, (raised) => `^${raised.normalize('NFKC').replace('−', '-')}`)
      .replace(/^10\^(?=[({]?-)/, '1*10^')
      // Pasting drops a superscript to the line.
      .replace(/^(-?\d[.,]\d+ ?[x×] ?10)(-\d)$/i, '$1^$2')
      .replace(TIMES_POWER, 'e$1$2')
      .replace(/(?<=\d) ?e ?([+-]?) ?(?=\d)/gi, 'e$1')
  );
}

/** Not the colon of a label, as in `F1: 1` or `class 2: 1`. */
const TO_ONE =
  /(?<=(?:^|[=≈~(] ?|: |\b(?:is|of|or|about|ratio|odds) )[\d.,]+)(?: ?: ?|[ -]to[ -])1(?![\d:]|[.,]\d)/gi;

/** `80 out of 120` is a share. `25:1` is 25, unless a share is wanted, when it may be odds. */
export function withRatiosWorkedOut(text: string, { form, isProportion }: Expected): string {
  if (form === 'count') return text;
  return form === 'percent' || isProportion
    ? text.replace(/(?<=\d) (?:out of|in|over) (?=\d)/gi, '/')
    : text.replace(TO_ONE, '');
}

const PLACES = String.raw`d\.? ?p|decimals?|(?:decimal )?places?`;
const FIGURES = String.raw`s\.? ?f|sig(?:\.|nificant)? ?(?:figs?|figures?|digits?)`;
/** `(3 d.p.)`, or `correct to two significant figures`. */
const ROUNDING_NOTE = new RegExp(
  String.raw`(?<=\d.*)(?:,? \(?|\()(?:(?:correct |rounded )?to )?(?:\d+|one|two|three|four) ?(?:${PLACES}|${FIGURES})\.?\)?\.?$`,
  'i',
);

/** A term with its notes, unit and words taken out, and its signs as `calculate` knows them. */
function bareArithmetic(term: string, { form, unit }: Expected): string {
  const unadorned = term
    .replace(ROUNDING_NOTE, '')
    .replace(/(?<=[^.])([.,;]|\.\.\.|…)$/, '')
    .replace(/ ?(?:per ?cent(?:age(?: points?)?)?|pct)\b/i, '%')
    .replace(/\p{Sc}/gu, '');
  const unitless = withoutUnit(withHoursWorkedOut(withExponents(unadorned), unit), unit);
  return withoutWords(unitless.trim(), form === 'count', Boolean(unit))
    .replace(/(?<![\d.] ?)[¼-¾⅐-⅞]/g, (vulgar) => `(${vulgar.normalize('NFKC')})`)
    .replace(/[×⋅∗]|(?<=[1-9.)] ?|\d0 ?|0 )x(?= ?[\d(.√]| sqrt)/g, '*')
    .replace(/[÷⁄∕]/g, '/')
    .replace(/\*\*/g, '^')
    .replace(/log(?:₂|_2)/g, 'log2')
    .replace(/(?<=\d) ?\. ?(?=\d)/g, '.')
    .replace(/(?<![\d.])\d{1,3}([ '’]\d{3})+(?!\d)|\.(\d{3} )+\d{1,3}(?![\d.])/g, (grouped) =>
      grouped.replace(/[ '’]/g, ''),
    )
    .trim();
}

/** A raised dot is a decimal point in `2·5`, or after a lone 0. In other arithmetic it may as well be times. */
function withoutRaisedDots(text: string): string[] {
  if (!text.includes('·')) return [text];
  const asPoints = text.replace(/(?<=\d) ?· ?(?=\d)/g, '.');
  const isPoint = /^[+-]?\d+·\d+(?:e[+-]?\d+)? ?%?$|(?<![\d.,])0·\d/i.test(text);
  return isPoint ? [asPoints] : [asPoints, text.replaceAll('·', '*')];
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

function placesWritten(text: string): number | undefined {
  const match = /^[+-]? ?\d*(?:\.(\d*))?(?:e([+-]?\d+))? ?(%)?$/i.exec(text);
  if (!match) return undefined;
  const [, decimals = '', exponent = '0', percentSign] = match;
  return decimals.length - Number(exponent) + (percentSign ? 2 : 0);
}

/** What a number with no % sign can mean. */
export function inEachForm(written: Meaning, { form, isProportion }: Expected): Meaning[] {
  const { value, places } = written;
  const isTooLarge = form === 'decimal' && isProportion && value.abs().gt(ONE);
  if (form !== 'percent' && !isTooLarge) return [written];
  const percentage = {
    ...written,
    value: value.div(HUNDRED),
    places: places === undefined ? places : places + 2,
  };
  return isTooLarge
    ? [{ ...percentage, takenAs: 'percentage' }, written]
    : [percentage, { ...written, takenAs: 'proportion' }];
}

function whyUnreadable(text: string, dividesByZero: boolean): Unreadable {
  if (dividesByZero) return { reason: 'That divides by zero. Check the denominator.' };
  if (/^#\w/.test(text))
    return { reason: 'That is a spreadsheet error, not a number. Type the value itself.' };
  if (/^[\d.,%]+(?:[,;]? |;)[\d.,% ;]+$/.test(text)) return SEVERAL;
  return { reason: 'That could not be read as a number. Give the number alone, such as 0.25, 25% or 1/4.' };
}

/** Reads one number or piece of arithmetic, with any unit or words around it. */
export function readValue(term: string, expected: Expected): TypedNumber | Unreadable {
  const text = bareArithmetic(term, expected);
  const isCount = expected.form === 'count';
  const results = withoutRaisedDots(text)
    .flatMap((each) => spellings(each, isCount))
    .map((each) => [calculate(each), each] as const);
  const written = results.flatMap(([value, spelling]): Meaning[] => {
    const places = placesWritten(spelling);
    if (typeof value !== 'object') return [];
    return [places === undefined ? { value, arithmetic: spelling } : { value, places }];
  });
  // For a count, 9.610 can only be 9610, whereas 16.000 is 16.
  const meant =
    isCount && written.length > 1 ? written.filter(({ value }) => isWhole(value)).slice(0, 1) : written;
  const [first] = meant;
  const dividesByZero = results.some(([value]) => value === 'divides by zero');
  if (!first) return whyUnreadable(text, dividesByZero);
  const hasPercentSign = text.includes('%');
  return {
    notation: first.places === undefined ? 'arithmetic' : hasPercentSign ? 'percentage' : 'decimal',
    meanings: hasPercentSign ? meant : meant.flatMap((each) => inEachForm(each, expected)),
  };
}
