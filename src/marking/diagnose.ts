import { type Exact, placesOf } from '../number/exact.js';
import { round } from '../number/round.js';
import type { AnswerMistake, NumberAnswer } from '../question/question.js';
import { formulaOf } from '../solution/line.js';
import type { Working } from '../working/working.js';
import { type Earlier, fitsRedone } from './follow-through.js';
import { isRoundedTo } from './judge-value.js';
import type { Judgement } from './mark.js';

function fits(answer: NumberAnswer, working: Working, typed: Exact): boolean {
  if (answer.precision.count)
    return (
      working.value !== undefined && [working.value, round(working.value, 0)].some((v) => v.equals(typed))
    );
  return fitsRedone(answer, working, typed);
}

/** The mistake's value, to fewer places than were asked for but at least two figures. */
function fitsRoughly({ value }: AnswerMistake, typed: Exact): boolean {
  const places = placesOf(typed);
  return places !== undefined && isRoundedTo(places, value, typed);
}

/** Names the mistake behind a wrong answer, if it fits one. Credit needs the mistake's own value, in full. */
export function diagnose(answer: NumberAnswer, typed: Exact, earlier: Earlier): Judgement | undefined {
  const mistakes = answer.mistakes();
  const exactly = mistakes.find((mistake) => fits(answer, mistake.working, typed));
  const mistake =
    exactly ??
    mistakes.find((each) => {
      if (fitsRoughly(each, typed)) return true;
      const [likeliest] = earlier.redo(each.working);
      // A copy of an earlier answer says nothing of how it was got.
      const isWorked = likeliest && !likeliest.used.some(({ value }) => value.equals(typed));
      return isWorked && fits(answer, likeliest.working, typed);
    });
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
export function generalAdvice(answer: NumberAnswer): string {
  if (answer.accept) return 'That does not meet the condition. Put it back into the question to see why.';
  const formula = formulaOf(answer.working);
  if (formula) return `That is not right. Use ${formula}, and check each number that you put in.`;
  return answer.form === 'count'
    ? 'That is not the right count. Check which cases it should include, and count again.'
    : 'That is not right. Check which numbers the question gives, and work through it again.';
}
