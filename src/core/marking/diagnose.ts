import type { Exact } from '../number/exact.js';
import { round } from '../number/round.js';
import { SLIPS_OF_TECHNIQUE } from '../policy.js';
import type { AnswerMistake, NumberAnswer } from '../question/question.js';
import { formulaOf } from '../solution/line.js';
import type { Working } from '../working/working.js';
import { refusalOf, type Earlier, type EarlierAnswer } from './earlier.js';
import { fitsRedone } from './fits-redone.js';
import { fewestPlaces, isRoundedTo } from './judge-value.js';
import type { Judgement } from './mark.js';
import type { Meaning } from './read-number.js';

function fits(answer: NumberAnswer, working: Working, typed: Exact): boolean {
  if (answer.precision.count)
    return (
      working.value !== undefined && [working.value, round(working.value, 0)].some((v) => v.equals(typed))
    );
  return fitsRedone(answer, working, typed);
}

/** The mistake's value, to fewer places than were asked for but at least two figures. */
function fitsRoughly({ value }: AnswerMistake, meaning: Meaning): boolean {
  const { places } = meaning;
  return (
    places !== undefined &&
    places >= fewestPlaces(value, meaning) &&
    isRoundedTo(places, value, meaning.value)
  );
}

/** Whether the mistake, made with the student's own earlier answers, gives this value. */
function fitsOwnNumbers(
  answer: NumberAnswer,
  mistake: AnswerMistake,
  typed: Exact,
  earlier: Earlier,
): boolean {
  const [likeliest] = earlier.redo(mistake.working);
  // A copy of an earlier answer says nothing of how it was got.
  if (!likeliest || likeliest.used.some(({ value }) => value.equals(typed))) return false;
  return fits(answer, likeliest.working, typed);
}

/** The slips of technique that an answer was charged for. Two mistakes may give one value, though only one is named. */
function slipsIn({ answer, value, mistake: named }: EarlierAnswer): string[] {
  if (named === undefined) return [];
  const slips = answer.mistakes().filter(({ id }) => SLIPS_OF_TECHNIQUE.has(id));
  return slips.filter(({ id, working }) => id === named || fits(answer, working, value)).map(({ id }) => id);
}

/** A slip of technique that an earlier answer was charged for costs nothing more. */
export function repeatedSlip(answer: NumberAnswer, typed: Exact, earlier: Earlier): Judgement | undefined {
  for (const first of earlier.answers) {
    const [{ label }, slips] = [first, slipsIn(first)];
    if (slips.length === 0 || refusalOf(answer, typed, earlier)) continue;
    const isMade = (mistake: AnswerMistake): boolean =>
      slips.includes(mistake.id) &&
      (fits(answer, mistake.working, typed) || fitsOwnNumbers(answer, mistake, typed, earlier));
    if (!answer.mistakes().some(isMade)) continue;
    const feedback = `This has the same slip as (${label}), which is charged only there. Mend it here as well.`;
    return { verdict: 'follow-through', feedback, origins: [label, answer.label] };
  }
  return undefined;
}

/** Names the mistake behind a wrong answer, if it fits one. Credit needs the mistake's own value, in full. */
export function diagnose(answer: NumberAnswer, meaning: Meaning, earlier: Earlier): Judgement | undefined {
  const typed = meaning.value;
  const mistakes = answer.mistakes();
  const exactly = mistakes.find((mistake) => fits(answer, mistake.working, typed));
  const mistake =
    exactly ??
    mistakes.find((each) => fitsRoughly(each, meaning) || fitsOwnNumbers(answer, each, typed, earlier));
  return (
    mistake && {
      verdict: 'incorrect',
      mistake: mistake.id,
      feedback: mistake.feedback(),
      credit: exactly?.credit,
    }
  );
}

/** What to tell a student whose answer fits no named mistake. */
export function generalAdvice(answer: NumberAnswer): Judgement {
  const wrong = (feedback: string, needsVerdict = false): Judgement => ({
    verdict: 'incorrect',
    feedback,
    needsVerdict,
  });
  if (answer.accept)
    return wrong('That does not meet the condition. Put it back into the question to see why.');
  const formula = formulaOf(answer.working);
  if (formula) return wrong(`Use ${formula}, and check each number that you put in.`, true);
  return answer.form === 'count'
    ? wrong('That is not the right count. Check which cases it should include, and count again.')
    : wrong('Check which numbers the question gives, and work through it again.', true);
}
