import { quoted } from '../../core/message/phrase.js';
import type { Problem } from '../../core/problem/problem.js';
import type { Fault } from '../../core/problem/source.js';
import { answersOf, type Question } from '../../core/question/question.js';
import { isTrue } from '../../core/working/logic.js';
import { ENOUGH_TO_JUDGE, isComputed } from './outcomes.js';

/** Beside options that the numbers make right, one that never is must stand for a misconception. */
export function idleOptionWarnings(problem: Problem, questions: readonly Question[]): Fault[] {
  if (questions.length < ENOUGH_TO_JUDGE) return [];
  const everRight = new Set(
    questions
      .flatMap(answersOf)
      .flatMap((answer) => (answer.kind === 'choice' ? answer.options : []))
      .filter(({ truth }) => isTrue(truth))
      .map(({ definition }) => definition),
  );
  return problem.parts.flatMap((part) => {
    if (part.type !== 'choice' || !part.options.some(isComputed)) return [];
    return part.options
      .filter((option) => !everRight.has(option) && (isComputed(option) || !option.feedback))
      .map((option) => {
        const mend = isComputed(option)
          ? 'draw numbers that make it right, or remove it'
          : 'remove it or, if students do believe it, give it "feedback" that says why they should not';
        const message = `the option ${quoted(option.text.text.trim())} of part ${part.label} is never right; ${mend}`;
        return { at: option.text.start, message };
      });
  });
}

/** An option that can be right or wrong needs words for each. The part's own explanation says why it is right. */
export function oneSidedWarnings({ parts }: Problem): Fault[] {
  return parts.flatMap((part) => {
    if (part.type !== 'choice') return [];
    const isExplained = Boolean(part.explain ?? part.working);
    return part.options.filter(isComputed).flatMap(({ text, feedback, ifRight }) => {
      const said = `the option ${quoted(text.text.trim())} of part ${part.label} can be right or wrong, but has words only for when it is`;
      if (feedback && !ifRight && !isExplained)
        return { at: text.start, message: `${said} wrong; add "if-right", or give the part an "explain"` };
      return ifRight && !feedback ? { at: text.start, message: `${said} right; add "feedback"` } : [];
    });
  });
}

/** A student who writes B may mean "Model B", wherever the shuffle has put it. */
export function letterWarnings({ parts }: Problem): Fault[] {
  return parts.flatMap((part) => {
    if (part.type !== 'choice' || !part.shuffle) return [];
    const named = part.options.filter(({ text }) => /^(\w+ )?[A-E]\.?$/.test(text.text.trim()));
    const message = `the options of part ${part.label} are named by letters, which a shuffle gives to others; remove "shuffle", or rename them`;
    return named.length > 1 ? [{ at: part.start, message }] : [];
  });
}
