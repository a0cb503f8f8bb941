import { memo } from '../memo.js';
import { type Exact, fromUnits, greatest, isWhole, isZero } from '../number/exact.js';
import type { Interval } from '../number/interval.js';
import { cutOff, placesKeeping, round } from '../number/round.js';
import { EARLY_PLACES, LEAST_DIGITS, LEAST_DRIFT, MOST_DRIFT } from '../policy.js';
import { branchTaken, isDatum, literal, routesOf } from '../working/step.js';
import type { Working } from '../working/working.js';
import type { Precision } from './precision.js';
import { driftOf, isCarriedExactly } from './reach.js';

/** How a student shortens the working. They keep to one way throughout an answer. */
interface RoundingHabit {
  /**
   * Which values are shortened: the result of each operation; each named step; the first results, such as
   * logarithms, after which the calculator does the rest; or the named steps that the last line is made of.
   */
  readonly at: 'operations' | 'steps' | 'first results' | 'last steps';
  readonly shorten: (x: Exact) => Exact;
}

const rounded = (x: Exact): Exact => round(x, EARLY_PLACES);
const cut = (x: Exact): Exact => cutOff(x, EARLY_PLACES);
/** From an earlier answer as it was written down: 0.7246 is 0.725, and so 0.73. */
const roundedTwice = (x: Exact): Exact => rounded(round(x, LEAST_DIGITS));

/** Shares of 0.425 and 0.575 still add up to 1 if one goes up and one down, so that both end even or both odd. */
const halvesTo =
  (ending: 'even' | 'odd') =>
  (x: Exact): Exact => {
    const unit = fromUnits(1, EARLY_PLACES);
    const isHalf = x.sub(cut(x)).abs().mul(2).equals(unit);
    return isHalf && isWhole(cut(x).div(unit).div(2)) === (ending === 'even') ? cut(x) : rounded(x);
  };

const HABITS: readonly RoundingHabit[] = [
  { at: 'first results', shorten: rounded },
  { at: 'last steps', shorten: rounded },
  { at: 'steps', shorten: rounded },
  { at: 'operations', shorten: rounded },
  { at: 'last steps', shorten: roundedTwice },
  { at: 'last steps', shorten: halvesTo('even') },
  { at: 'last steps', shorten: halvesTo('odd') },
  { at: 'first results', shorten: cut },
];

/** Asked for significant figures, a student shortens 0.007155 to 0.0072, not to 0.01. */
const roundedKeepingFigures = (x: Exact): Exact => (isZero(x) ? x : round(x, placesKeeping(x, EARLY_PLACES)));

const HABITS_WITH_FIGURES: readonly RoundingHabit[] = [
  ...HABITS,
  { at: 'first results', shorten: roundedKeepingFigures },
  { at: 'last steps', shorten: roundedKeepingFigures },
  { at: 'operations', shorten: roundedKeepingFigures },
];

/** The route taken at every step with this id. At other steps it is the printed one. */
type Detour = readonly [id: string, route: number];

function detoursIn(working: Working): Detour[] {
  const routes = new Map<string, number>();
  const visit = memo((node: Working): void => {
    if (isCarriedExactly(node)) return;
    if (node.kind === 'operation') node.operands.forEach(visit);
    if (node.kind !== 'step') return;
    routes.set(node.id, Math.max(routes.get(node.id) ?? 0, routesOf(node).length));
    visit(node.body);
  });
  visit(working);
  return [...routes].flatMap(([id, count]) =>
    Array.from({ length: count - 1 }, (_, index): Detour => [id, index + 1]),
  );
}

/** The working's value for one habit and route. The same node comes back if nothing in it was shortened. */
function reached(working: Working, { at, shorten }: RoundingHabit, detour: Detour | undefined): Working {
  function shortened(node: Working): Working {
    const value = node.value && shorten(node.value);
    // Nobody writes down 0.00 and goes on with it.
    return !value || isZero(value) || node.value?.equals(value) ? node : literal(value);
  }

  /** The node's own result is not shortened: at the top, that is the answer. */
  function worked(node: Working): Working {
    if (node.kind === 'step') {
      const route = (node.id === detour?.[0] && routesOf(node)[detour[1]]) || node.body;
      const result = worked(route);
      return result === route ? node : result;
    }
    if (node.kind !== 'operation' || node.operator.name === 'lookup') return node;
    if (node.operator.name === 'if') {
      const branch = branchTaken(node.operands);
      const result = worked(branch);
      return result === branch ? node : result;
    }
    const operands = node.operands.map(putIn);
    const isSame = operands.every((operand, index) => operand === node.operands[index]);
    return isSame ? node : literal(node.operator.apply(operands).value);
  }

  const putIn = memo((node: Working): Working => {
    // What the question states is used as it stands, but an answer of the student's own is a step like any other.
    if (node.kind === 'given' && node.spread) return shortened(node);
    if (isCarriedExactly(node) || isDatum(node)) return node;
    if (at === 'last steps' && node.kind === 'step') return shortened(node);
    const result = worked(node);
    const isDue = at === 'first results' ? result === node : at === 'operations' || node.kind === 'step';
    return isDue ? shortened(result) : result;
  });

  return worked(working);
}

export function isWithinDrift(value: Exact, typed: Exact): boolean {
  return typed
    .sub(value)
    .abs()
    .lte(greatest(value.abs().mul(MOST_DRIFT), LEAST_DRIFT));
}

/** Where every habit stays, if there is a bound. It is quick to find, and rules out most wrong answers. */
export function earlyRoundingBounds(working: Working): Interval | undefined {
  return driftOf(working, fromUnits(1, EARLY_PLACES));
}

/** Each value that sound work reaches when it takes its steps to too few places, before the answer is rounded. */
export function* reachedRoundingEarly(working: Working, { figures }: Precision): Generator<Exact> {
  const habits = figures === undefined ? HABITS : HABITS_WITH_FIGURES;
  for (const detour of [undefined, ...detoursIn(working)]) {
    for (const habit of habits) {
      const result = reached(working, habit, detour);
      if (result !== working && result.value) yield result.value;
    }
  }
}
