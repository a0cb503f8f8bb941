import { type Exact, exact, fromUnits, isZero, placesOf } from '../number/exact.js';
import type { NumberAnswer } from '../question/question.js';
import { isRoundedTo } from './judge-value.js';
import type { NumberJudgement } from './mark.js';

/** One whole number over another, or by itself, that is no part of a decimal or of a longer sum. */
const FRACTION =
  /(?<![\d.]|[\d)] ?[-−+] ?|[*×/] ?)(\d+)(?: ?(?:[/⁄∕÷]|over|out of) ?(\d+))?(?!\d|[.,]\d| ?[-−+*×/%])/giu;

interface Written {
  readonly size: Exact;
  readonly isCancelled: boolean;
}

function fractionsIn(typed: string): Written[] {
  const text = typed
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replace(/(?<=\d),(?=\d{3}(?!\d))/g, '');
  return [...text.matchAll(FRACTION)].flatMap(([, top = '0', bottom = '1']) => {
    if (BigInt(bottom) === 0n) return [];
    const size = exact(BigInt(top)).div(exact(BigInt(bottom)));
    return { size, isCancelled: size.d === BigInt(bottom) };
  });
}

/** Whether `typed` is this value, or this value rounded to two figures or more. */
function isWrittenAs(value: Exact, typed: Exact): boolean {
  const places = placesOf(typed);
  return (
    typed.equals(value) ||
    (places !== undefined && [places, places + 1].some((each) => isRoundedTo(each, value, typed)))
  );
}

/** Whether a decimal could be this fraction, rounded or cut off. Only the fraction was asked for, so one place will do. */
function isDecimalOf(fraction: Exact, typed: Exact): boolean {
  const places = placesOf(typed);
  return places ? fraction.sub(typed).abs().lt(fromUnits(1, places)) : isWrittenAs(fraction, typed);
}

const AS_FRACTION = 'Give the exact value as a fraction: one whole number over another.';

/**
 * Where a fraction is asked for, only the exact one is right, and a sound value in another form is imprecise.
 * `judge` marks a text by its value, as for a decimal.
 */
export function judgeFraction(
  answer: NumberAnswer,
  typed: string,
  judge: (typed: string) => NumberJudgement,
): NumberJudgement {
  const judgement = judge(typed);
  const { verdict, value } = judgement;
  if (answer.form !== 'fraction' || !value) return judgement;
  const written = fractionsIn(typed).filter(({ size }) => isDecimalOf(size, value.abs()));
  const last = written.at(-1);
  // A fraction that goes on to its decimal is marked as the fraction.
  const exactly = last && (value.lt(0) ? last.size.neg() : last.size);
  const own = exactly && !exactly.equals(value) ? judge(exactly.toFraction()) : judgement;
  const wanting = (advice: string): NumberJudgement => ({
    ...own,
    verdict: 'imprecise',
    needsVerdict: false,
    feedback: own.verdict === 'follow-through' ? `${own.feedback} ${advice}` : advice,
  });
  const isSound = own.verdict === 'follow-through' || own.verdict === 'correct';
  if (!exactly) {
    const isNear = verdict === 'incorrect' && !judgement.mistake && isWrittenAs(answer.value, value);
    return isSound || isNear || verdict === 'imprecise' ? wanting(AS_FRACTION) : judgement;
  }
  if (!isSound) {
    // Only the fraction before the last counts, so that a chain cannot hold several tries.
    const before = typed.includes('=') ? fractionsIn(typed).at(-2) : undefined;
    const isMiscancelled =
      !own.mistake && value.mul(answer.value).gt(0) && before?.size.equals(answer.value.abs());
    return isMiscancelled ? wanting('Your fraction was right, but you cancelled it wrongly.') : own;
  }
  if (own.verdict === 'correct' && !exactly.equals(answer.value))
    return isZero(exactly)
      ? { ...own, verdict: 'incorrect', needsVerdict: false, feedback: AS_FRACTION }
      : wanting(AS_FRACTION);
  const isCancelled = written.some((each) => each.isCancelled && each.size.equals(exactly.abs()));
  return answer.lowestTerms && !isCancelled ? wanting('Cancel the fraction down to its lowest terms.') : own;
}
