import type { Mark } from '../marking/mark.js';
import { listed } from '../message/phrase.js';
import { inFormOf, keyOf } from '../question/key.js';
import type { Lesson } from './lesson.js';
import { type Entry, isRight, isWrong, markAfter } from './mark-step.js';

/** Each guess is one more marking, and among many, one would fit by chance. */
const MOST_GUESSES = 60;

/** Wrong values for one step, and what to say if they explain the first answer. */
interface Suspect {
  readonly step: number;
  readonly entries: readonly Entry[];
  readonly mistake?: string;
  readonly advice?: () => string;
}

/**
 * Where a first answer parted from the working, or undefined if that cannot be told. A wrong step explains it if the
 * grader finds that it follows through from that step. `tries` holds the marks of the first try at each step.
 */
export function partingOf(
  lesson: Lesson,
  first: Mark | undefined,
  tries: readonly (readonly Mark[])[],
): string | undefined {
  if (!first || !isWrong(first)) return undefined;
  const opening = `Your first answer, ${first.given.trim()},`;
  const steps = lesson.steps.slice(0, -1);
  const answers = steps.flatMap(({ boxes }, step) => boxes.map(({ answer }) => ({ step, answer })));

  function explanation(suspects: readonly Suspect[], given: string): string | undefined {
    const found = suspects
      .slice(0, MOST_GUESSES)
      .find(({ entries }) => markAfter(lesson, entries, [lesson.answer, given]).verdict === 'follow-through');
    if (!found) return undefined;
    const values = found.entries.map(
      ([answer, typed]) => `${answer.label} as ${typed.trim()} rather than ${keyOf(answer)}`,
    );
    const where = `${opening} parted from the working at step ${found.step + 1}: it is what comes of taking ${listed(values, 'and')}.`;
    return found.advice ? `${where} ${found.advice()}` : where;
  }

  const own = steps.flatMap(({ boxes }, step): Suspect[] => {
    const entries = boxes.flatMap(({ answer }): Entry[] => {
      const mark = tries[step]?.find(({ label }) => label === answer.label);
      return mark && isWrong(mark) ? [[answer, mark.given]] : [];
    });
    return entries.length > 0 ? [{ step, entries }] : [];
  });
  const usual = answers.flatMap(({ step, answer }) =>
    answer.mistakes().map(({ id, value, feedback }): Suspect => ({
      step,
      entries: [[answer, inFormOf(answer, value)]],
      mistake: id,
      advice: feedback,
    })),
  );

  const byOwnSlip = first.verdict === 'imprecise' ? undefined : explanation(own, first.given);
  if (byOwnSlip) return byOwnSlip;
  // The grader has already said what is amiss with these.
  if (first.verdict !== 'incorrect') return `${opening} went by the right route. ${first.feedback}`;
  if (first.mistake !== undefined) {
    const alike = usual.filter(({ mistake }) => mistake === first.mistake);
    return explanation(alike, first.given) ?? `${opening} fits a known mistake. ${first.feedback}`;
  }
  const stopped = answers.findLast(
    ({ answer }) => answer.form !== 'count' && isRight(markAfter(lesson, [], [answer, first.given])),
  );
  if (!stopped) return explanation(usual, first.given);
  return `${opening} is the value of ${stopped.answer.label}, at step ${stopped.step + 1}. The working goes on from there.`;
}
