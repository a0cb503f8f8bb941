import type { Scope, Value } from '../formula/value.js';
import { type Exact, HUNDRED, isWhole, isZero, ONE, parseDecimal, placesOf } from '../number/exact.js';
import { toExactText } from '../number/format.js';
import { round } from '../number/round.js';
import { EARLY_PLACES } from '../policy.js';
import type { NumberAnswer } from '../question/question.js';
import { bodyOf, routesOf } from '../working/step.js';
import { nodesOf, operandsOf } from '../working/substitute.js';
import type { Working } from '../working/working.js';
import { calculate } from './calculate.js';
import type { Earlier } from './earlier.js';
import { followNumber } from './follow-through.js';
import { isRight } from './judge-value.js';
import type { Judgement } from './mark.js';
import { miscopiesOf } from './miscopy.js';
import type { Meaning } from './read-number.js';

const NUMERAL = /(?<![a-z\d.])[\d.]+(?:e[+-]?\d+)?/gi;
/** Enough to put any value of a working back into typed arithmetic. */
const PLACES_PUT_IN = 9;

const distinct = (values: readonly Exact[]): Exact[] => [
  ...new Map(values.map((value) => [value.toFraction(), value])).values(),
];
const valuesOf = (nodes: readonly Working[]): Exact[] => distinct(nodes.flatMap(({ value }) => value ?? []));
const byAnyRoute = (working: Working): Working[] => [
  ...nodesOf(working, (node) => (node.kind === 'step' ? routesOf(node) : operandsOf(node))),
];

const divisorsIn = (nodes: readonly Working[]): Working[] =>
  nodes.flatMap((node) =>
    node.kind === 'operation' && node.operator.name === 'divide' ? node.operands.slice(1) : [],
  );

/** The cells and totals of the question's matrices, any of which makes another formula of a right one. */
function cellsIn(values: readonly Value[]): Exact[] {
  return values.flatMap((value) => {
    if (value.kind === 'list') return cellsIn(value.items);
    if (value.kind === 'multiclass') {
      const { cells, classes, total } = value.data;
      return valuesOf([...cells.flat(), ...classes.flatMap((each) => [each.actual, each.predicted]), total]);
    }
    if (value.kind !== 'confusion') return [];
    const { tp, fp, fn, tn, total } = value.data;
    const cells = [tp, fp, fn, tn].flatMap((cell) => cell.value ?? []);
    const pairs = cells.flatMap((a, index) => cells.slice(index + 1).map((b) => a.add(b)));
    return [...cells, ...pairs, ...valuesOf([total])];
  });
}

/** The question's own numbers, and all that is worked out by a right route or by a named mistake. */
function quantitiesOf(answer: NumberAnswer, scope: Scope): Exact[] {
  const workings = [answer.working, ...answer.mistakes().map(({ working }) => working)];
  const variables = [...scope.values()].flatMap((value) => (value.kind === 'number' ? value.working : []));
  const isQuantity = (node: Working): boolean =>
    node.kind === 'operation' ? node.operator.total === true : bodyOf(node).kind !== 'literal';
  return valuesOf([...workings.flatMap(byAnyRoute).filter(isQuantity), ...variables]);
}

/** What the wrong number and one other can make. Arithmetic that comes to no more is only those two, padded out. */
type Operation = (wrong: Exact, other: Exact) => Exact | undefined;
const over: Operation = (a, b) => (isZero(b) ? undefined : a.div(b));
const FRACTIONS: readonly Operation[] = [over, (a, b) => over(b, a)];
const SUMS_AND_PRODUCTS: readonly Operation[] = [(a, b) => a.add(b), (a, b) => a.sub(b), (a, b) => a.mul(b)];

/** Whether two results are alike but for their signs, or one being a percentage. */
const comesTo = (a: Exact, b: Exact | undefined): boolean =>
  b !== undefined && [b, b.mul(HUNDRED), b.div(HUNDRED)].some((each) => each.abs().equals(a.abs()));

/** Whether a numeral is this value: in full, or rounded. */
function spells(numeral: string, value: Exact): boolean {
  const written = parseDecimal(numeral);
  const places = numeral.split('.')[1]?.length ?? 0;
  if (!written) return false;
  const isRounded = places >= EARLY_PLACES && round(value.abs(), places).equals(written);
  return isRounded || value.abs().equals(written);
}

/** The arithmetic with one numeral put right: at each of its places in turn, then at all of them. */
function mendings(arithmetic: string, wrong: string, right: Exact): string[] {
  const text = toExactText(right);
  const places = [...arithmetic.matchAll(NUMERAL)].flatMap((match) =>
    match[0] === wrong ? match.index : [],
  );
  const mendedAt = (chosen: readonly number[]): string =>
    arithmetic.replace(NUMERAL, (numeral, at: number) => (chosen.includes(at) ? `(${text})` : numeral));
  return [...places.map((at) => [at]), ...(places.length > 1 ? [places] : [])].map(mendedAt);
}

/**
 * Judges typed arithmetic that is a right route with one number miscopied. Every other number must belong to the
 * working, and the odd one must be no other quantity of the question, or the formula itself would be wrong.
 */
export function miscopiedNumber(
  answer: NumberAnswer,
  { arithmetic, value }: Meaning,
  earlier: Earlier,
  scope: Scope,
): Judgement | undefined {
  if (arithmetic === undefined) return undefined;
  const asTyped = calculate(arithmetic);
  const written = arithmetic.match(NUMERAL) ?? [];
  if (typeof asTyped !== 'object' || written.length < 2) return undefined;
  const scale = asTyped.equals(value) ? ONE : HUNDRED;

  const nodes = byAnyRoute(answer.working);
  const own = earlier.answers.map((each) => each.value);
  const belonging = [...valuesOf(nodes), ...own, HUNDRED];
  const numerals = [...new Set(written)];
  const strangers = numerals.filter((numeral) => !belonging.some((each) => spells(numeral, each)));
  if (strangers.length > 1) return undefined;

  const cells = [...cellsIn([...scope.values()]), ...own];
  const quantities = quantitiesOf(answer, scope);
  const copyable = [...valuesOf(nodes.filter((node) => node.kind !== 'literal')), ...own];
  // A constant is part of the formula, as the 2 of F1 is, unless it is a rank or a count to divide by.
  const ranks = valuesOf(divisorsIn(nodes).filter((node) => bodyOf(node).kind === 'literal'));
  const numbers = numerals.flatMap((numeral) => parseDecimal(numeral) ?? []);

  for (const wrong of strangers.length > 0 ? strangers : numerals) {
    const isWrong = (each: Exact): boolean => spells(wrong, each);
    const isNear = (right: Exact): boolean => miscopiesOf(right).some(isWrong);
    const number = parseDecimal(wrong);
    if (!number || cells.some(isWrong)) continue;
    const misread = arithmetic.replaceAll(' ', '').includes(`/${wrong}`) ? ranks.filter(isNear) : [];
    // A whole number is no copy of a rate.
    const miscopied = copyable.filter((right) => isWhole(right) || wrong.includes('.'));
    const candidates = distinct([...(quantities.some(isWrong) ? [] : miscopied), ...misread]);
    for (const right of candidates.filter((each) => !each.equals(answer.value))) {
      const putIn = placesOf(right) === undefined ? round(right, PLACES_PUT_IN) : right;
      for (const mended of mendings(arithmetic, wrong, putIn)) {
        const result = calculate(mended);
        if (typeof result !== 'object') continue;
        const sound = soundness(answer, result.div(scale), mended, earlier);
        if (!sound) continue;
        const isOnly = (operations: readonly Operation[]): boolean =>
          operations.some((operation) =>
            numbers.some(
              (other) =>
                comesTo(asTyped, operation(number, other)) && comesTo(result, operation(putIn, other)),
            ),
          );
        if (isOnly(FRACTIONS)) continue;
        // Chance would often mend `1 - 0.3`, a wrong formula in the working's own numbers, or any term made 0.
        const showsLittle =
          strangers.length === 0 || written.length === 2 || isZero(right) || isOnly(SUMS_AND_PRODUCTS);
        if (showsLittle && !isNear(right)) continue;
        const feedback = `Your method is right, but ${wrong} is not the number that belongs there. Check it against the question.`;
        return { verdict: 'method', feedback, origins: sound.origins };
      }
    }
  }
  return undefined;
}

/** Arithmetic in whole numbers has no rounding to allow for, so to come near the answer by it is only chance. */
function soundness(
  answer: NumberAnswer,
  result: Exact,
  mended: string,
  earlier: Earlier,
): Pick<Judgement, 'origins'> | undefined {
  const isSound = (right: Exact | undefined): boolean =>
    right !== undefined && round(right, PLACES_PUT_IN).equals(round(result, PLACES_PUT_IN));
  if (isSound(answer.value) || (mended.includes('.') && isRight(answer, result))) return {};
  const [likeliest] = earlier.redo(answer.working);
  const mayFollow = mended.includes('.') || isSound(likeliest?.working.value);
  return mayFollow ? followNumber(answer, result, earlier) : undefined;
}
