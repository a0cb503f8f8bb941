import { lettersOf } from '../question/key.js';
import { wordsOn } from '../question/option-words.js';
import { plainText } from '../question/plain-text.js';
import type { ChoiceAnswer, Option, Question } from '../question/question.js';
import { all, isTrue, not } from '../working/logic.js';
import type { Earlier } from './earlier.js';
import { followJudgement } from './follow-through.js';
import type { Judgement } from './mark.js';
import { readChoice } from './read-choice.js';
import { withoutKeys } from './without-keys.js';

export function judgeChoice(
  answer: ChoiceAnswer,
  typed: string,
  earlier: Earlier,
  question: Question,
): Judgement {
  const chosen = readChoice(typed, answer, (option) => plainText(option.definition.text, question));
  if ('reason' in chosen) return { verdict: 'unreadable', feedback: chosen.reason };
  const read = lettersOf(chosen);
  const feedbackOn = (options: readonly Option[]): string[] =>
    options
      .map(wordsOn)
      .flatMap((words) => (words && withoutKeys(plainText(words, question), question, earlier)) || []);

  const agrees = all(
    answer.options.map((option) => (chosen.includes(option) ? option.truth : not(option.truth))),
  );
  if (isTrue(agrees))
    return { verdict: 'correct', feedback: feedbackOn(chosen).join(' '), needsVerdict: true, read };

  const followed = followJudgement(agrees, earlier);
  if (followed) return { ...followed, read };

  const wrong = chosen.filter((option) => !isTrue(option.truth));
  const advice =
    wrong.length === 0
      ? 'You have left out something that is also true. Test each remaining option in turn.'
      : 'Test each option against the numbers in the question.';
  const own = feedbackOn(wrong).join(' ');
  return { verdict: 'incorrect', feedback: own || advice, needsVerdict: !own && wrong.length > 0, read };
}
