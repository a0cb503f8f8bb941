import { listed } from '../message/phrase.js';
import type { Exact } from '../number/exact.js';
import { round } from '../number/round.js';
import type { NumberAnswer } from '../question/question.js';
import { isWithinDrift } from '../tolerance/early-rounding.js';
import { isTrue } from '../working/logic.js';
import type { Redone } from '../working/redo.js';
import type { Working } from '../working/working.js';
import { type FollowThroughBar, refusalOf, type Earlier, type EarlierAnswer, isRepeated } from './earlier.js';
import { leadingTo } from './fits-redone.js';
import type { Judgement } from './mark.js';

type Redoing = Redone<EarlierAnswer>;

const distinct = (labels: readonly string[]): string[] => [...new Set(labels)].sort();
const wrongOf = (used: readonly EarlierAnswer[]): EarlierAnswer[] => used.filter((answer) => !answer.isRight);

/** "(a), (b) and (c)". */
export function bracketed(labels: readonly string[]): string {
  const each = distinct(labels).map((label) => `(${label})`);
  return listed(each, 'and');
}

function yourAnswers(answers: readonly EarlierAnswer[]): string {
  const labels = distinct(answers.map(({ label }) => label));
  return `your ${labels.length > 1 ? 'answers' : 'answer'} to ${bracketed(labels)}`;
}

/** Where the errors in these answers began; undefined if they have none. */
function originsOf(used: readonly EarlierAnswer[]): string[] | undefined {
  const origins = distinct(wrongOf(used).flatMap((answer) => answer.origins));
  return origins.length > 0 ? origins : undefined;
}

/**
 * `then` ends the sentence that says what to mend. The answer to mend is the one where the error began: if (c)
 * follows from (b), and (b) from (a), it is (a).
 */
export function judgementFrom(used: readonly EarlierAnswer[], then: string): Judgement {
  const origins = originsOf(used);
  if (!origins) return { verdict: 'correct', feedback: `Correct, working from ${yourAnswers(used)}.` };
  const wrong = wrongOf(used);
  const isDirect = origins.join() === distinct(wrong.map(({ label }) => label)).join();
  const source = isDirect ? (origins.length > 1 ? 'those' : 'that') : bracketed(origins);
  const feedback = `Your method is right: this follows from ${yourAnswers(wrong)}. Mend ${source}, ${then}.`;
  return { verdict: 'follow-through', feedback, origins };
}

function firstOf(redoings: Iterable<Redoing>, fits: (redone: Redoing) => boolean): Redoing | undefined {
  for (const redone of redoings) if (fits(redone)) return redone;
  return undefined;
}

/** A count that follows need not be whole, so it is judged as it would be written. */
function refusalOfResult(answer: NumberAnswer, typed: Exact, earlier: Earlier): FollowThroughBar | undefined {
  if (isRepeated(typed, earlier)) return 'repeated';
  return refusalOf(answer, answer.form === 'count' ? round(typed, 0) : typed, earlier);
}

export function followNumber(answer: NumberAnswer, typed: Exact, earlier: Earlier): Judgement | undefined {
  const { redo, redoWithRight } = earlier;
  const fits = leadingTo(answer, typed);
  const mayFollow = !redoWithRight || !refusalOfResult(answer, typed, earlier);
  // Right answers are tried alone first, so that a wrong one is not blamed for their rounding.
  const mayBeRight = redoWithRight && (!mayFollow || isWithinDrift(answer.value, typed));
  const fromRight = mayBeRight ? firstOf(redoWithRight(answer.working), fits) : undefined;
  const found = fromRight ?? (mayFollow ? firstOf(redo(answer.working), fits) : undefined);
  return found && judgementFrom(found.used, 'and this comes right too');
}

/** Whether a condition that is false holds on the student's own numbers. Mending those does not make it true. */
export function followJudgement(
  truth: Working,
  { redo, redoWithRight, redoWithAll }: Earlier,
): Judgement | undefined {
  const holds = ({ working }: Redoing): boolean => isTrue(working);
  const found =
    (redoWithRight && firstOf(redoWithRight(truth, true), holds)) ?? firstOf(redo(truth, true), holds);
  if (found) return judgementFrom(found.used, 'then answer this again');
  if (redoWithAll === redo) return undefined;
  // This only explains a verdict, so the likeliest redoing is enough.
  const [likeliest] = redoWithAll(truth, true);
  return likeliest && holds(likeliest) ? refusedJudgement(likeliest) : undefined;
}

/** The working as the student most likely redid it, if that rests on a wrong answer and may lead to this value. */
export function likeliestRedoing(answer: NumberAnswer, typed: Exact, earlier: Earlier): Redoing | undefined {
  if (!earlier.redoWithRight || refusalOfResult(answer, typed, earlier)) return undefined;
  const [likeliest] = earlier.redo(answer.working);
  return likeliest && originsOf(likeliest.used) ? likeliest : undefined;
}

/** For sound work on the student's own numbers that is wrongly rounded as well. */
export function followedButMisrounded({ used }: Redoing, advice: string): Judgement {
  const feedback = `Your method is right: this follows from ${yourAnswers(wrongOf(used))}. ${advice}`;
  return { verdict: 'imprecise', feedback, origins: originsOf(used) };
}

const REFUSALS: Readonly<Record<FollowThroughBar, string>> = {
  impossible: 'a value that is not possible',
  repeated: 'a wrong value that is given in several boxes',
};

/** `own` is why nothing may follow to the answer itself, if there is a reason. */
function refusedJudgement(found: Redoing | undefined, own?: FollowThroughBar): Judgement | undefined {
  const carried = found?.used.find(({ refusal }) => refusal)?.refusal;
  const refusal = carried ?? own;
  if (!found || !refusal) return undefined;
  const why = `no marks follow ${carried ? 'from' : 'to'} ${REFUSALS[refusal]}`;
  return {
    verdict: 'incorrect',
    feedback: `This follows from ${yourAnswers(wrongOf(found.used))}, but ${why}.`,
  };
}

/** For an answer that follows from the student's own but earns nothing. It is no new mistake, so none is named. */
export function followedButRefused(
  answer: NumberAnswer,
  typed: Exact,
  earlier: Earlier,
): Judgement | undefined {
  const own = refusalOfResult(answer, typed, earlier);
  if (!own && earlier.redoWithAll === earlier.redo) return undefined;
  return refusedJudgement(firstOf(earlier.redoWithAll(answer.working), leadingTo(answer, typed)), own);
}
