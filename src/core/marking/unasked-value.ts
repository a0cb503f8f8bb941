import { memo } from '../memo.js';
import { type Exact, exact, HALF, isWhole, isZero } from '../number/exact.js';
import { around, holds } from '../number/interval.js';
import { round, roundToFigures } from '../number/round.js';
import { MOST_TIMES_OUT } from '../policy.js';
import type { NumberAnswer } from '../question/question.js';
import type { OwnAnswer } from '../working/own-answers.js';
import { quantityOf } from '../working/quantity.js';
import { bodyOf, given, inRange, isDatum, rangeOf } from '../working/step.js';
import { nodesOf, operandsOf, substituted } from '../working/substitute.js';
import type { Working } from '../working/working.js';
import { type Earlier, type EarlierAnswer, refusalOf } from './earlier.js';
import { leadingTo } from './fits-redone.js';
import { misrounding } from './judge-value.js';
import type { Judgement } from './mark.js';
import { miscopiesOf } from './miscopy.js';

/** A working as the student had it before them: with their own answers in it, and some values left to find. */
interface OwnWorking {
  /** The steps, totals and data that no answer of theirs shows, by quantity. */
  readonly unasked: ReadonlyMap<number, Working>;
  readonly redoneWith: (guess: OwnAnswer) => Working;
}

function ownWorking(working: Working, answers: readonly EarlierAnswer[]): OwnWorking {
  const own = new Map<number, Working>();
  for (const { label, working: asked, value, spread, refusal } of answers) {
    if (!refusal && bodyOf(asked).kind !== 'literal')
      own.set(quantityOf(asked), given(`answer ${label}`, value, spread));
  }
  const unasked = new Map<number, Working>();
  for (const node of nodesOf(working, (each) => (own.has(quantityOf(each)) ? [] : operandsOf(each)))) {
    const quantity = quantityOf(node);
    const isWritten = node.kind === 'operation' ? node.operator.total : node.kind !== 'literal';
    if (isWritten && !own.has(quantity) && !unasked.has(quantity)) unasked.set(quantity, node);
  }
  unasked.delete(quantityOf(working));
  return {
    unasked,
    redoneWith({ working: step, value, spread }) {
      const guess = given('unasked value', value, spread);
      return substituted(working, (node) =>
        quantityOf(node) === quantityOf(step) ? guess : own.get(quantityOf(node)),
      );
    },
  };
}

const SECANTS = 8;
const FIGURES = 7;

/** Where `f` comes to `target`, by secants from `start`, and its slope there. A count stays whole on the way. */
function solved(
  f: (x: Exact) => Exact | undefined,
  target: Exact,
  start: Exact,
): { readonly x: Exact; readonly slope: Exact } | undefined {
  const furthest = start.abs().add(1).mul(MOST_TIMES_OUT);
  const written = (x: Exact): Exact =>
    isWhole(start) || isZero(x) ? round(x, 0) : roundToFigures(x, FIGURES);
  let [before, x] = [start, isWhole(start) ? start.add(1) : written(start.mul(exact(99, 100)))];
  let atBefore = f(before);
  for (let tries = 1; ; tries++) {
    const atX = f(x);
    if (!atX || !atBefore || atX.equals(atBefore)) return undefined;
    const slope = atX.sub(atBefore).div(x.sub(before));
    const next = written(x.add(target.sub(atX).div(slope)));
    if (next.abs().gt(furthest)) return undefined;
    if (next.equals(x) || tries === SECANTS) return { x: next, slope };
    [before, atBefore, x] = [x, atX, next];
  }
}

/**
 * The wrong values of one step that would lead to an earlier answer. Something worked out, such as a margin, may
 * have come to anything. A count or a printed number can only have been miscopied, and is not what went wrong if a
 * named mistake fits.
 */
function valuesBehind(first: EarlierAnswer, own: OwnWorking, step: Working): OwnAnswer[] {
  const right = step.value;
  if (!right) return [];
  const isCopied = isWhole(right) || isDatum(step);
  if (isCopied && first.mistake !== undefined) return [];
  const at = (value: Exact): Exact | undefined => own.redoneWith({ working: step, value }).value;
  const rounding = first.spread ?? HALF;
  const fits = (value: Exact): boolean => at(value)?.sub(first.value).abs().lte(rounding) ?? false;
  const found = solved(at, first.value, right);
  // If the right value fits too, the earlier answer is explained without this step, or says too little about it.
  if (!found || !fits(found.x) || fits(right)) return [];
  const spread = rounding.div(found.slope.abs());
  const near = around(found.x, spread.add(HALF));
  const values = isCopied ? miscopiesOf(right).filter((x) => holds(near, x) && fits(x)) : [found.x];
  return values
    .filter((value) => inRange(rangeOf(step), value))
    .map((value) => ({ working: step, value, spread: isCopied ? undefined : spread }));
}

/** Whether an answer went wrong in its own working, and not only in how it was rounded. */
function showsNewError({ label, answer, value, origins, isRight, refusal }: EarlierAnswer): boolean {
  if (isRight || refusal || origins.join() !== label) return false;
  return misrounding(answer, answer.value, value, -Infinity) === undefined;
}

/** For each quantity, the wrong values of it that explain an answer. */
function explanationsOf(first: EarlierAnswer): (quantity: number) => readonly OwnAnswer[] {
  const own = ownWorking(first.working, first.before);
  const behind = memo((step: Working) => valuesBehind(first, own, step));
  return (quantity) => {
    const step = own.unasked.get(quantity);
    return step ? behind(step) : [];
  };
}

/**
 * A student who counts seven positives for six gets every recall wrong. No box asks for that total, but the first
 * wrong recall shows what they took it to be, so the later ones cost nothing more.
 */
export function followUnaskedValue(
  answer: NumberAnswer,
  typed: Exact,
  earlier: Earlier,
): Judgement | undefined {
  // A copy of an earlier answer says nothing of how it was got.
  const sources = earlier.answers.filter((first) => !first.value.equals(typed) && showsNewError(first));
  if (sources.length === 0 || refusalOf(answer, typed, earlier)) return undefined;
  const own = ownWorking(answer.working, earlier.answers);
  const leads = leadingTo(answer, typed);
  for (const first of sources) {
    const guesses = [...own.unasked.keys()].flatMap((first.explanations ??= explanationsOf(first)));
    if (!guesses.some((guess) => leads({ working: own.redoneWith(guess), used: [guess] }))) continue;
    const feedback = `One wrong value in your working would explain both this and (${first.label}), so it is charged only there. Check what the two have in common, and mend both.`;
    return { verdict: 'follow-through', feedback, origins: [first.label, answer.label] };
  }
  return undefined;
}
