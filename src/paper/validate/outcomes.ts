import type { OptionDefinition } from '../../core/problem/problem.js';
import { keyOf } from '../../core/question/key.js';
import type { Answer, Question } from '../../core/question/question.js';
import { isTrue } from '../../core/working/logic.js';

/** With fewer variants than this, a lopsided choice may be chance. */
export const ENOUGH_TO_JUDGE = 40;

/** Whether the numbers decide if an option is right. */
export const isComputed = ({ correct }: OptionDefinition): boolean =>
  correct !== undefined && correct.formula.kind !== 'truth';

export const isAlwaysRight = ({ correct }: OptionDefinition): boolean =>
  correct?.formula.kind === 'truth' && correct.formula.truth;

/** What a student could learn from a neighbour: the key, or the options that the numbers make right. */
function outcomeOf(answer: Answer): string {
  if (answer.kind !== 'choice' || !answer.options.some(({ definition }) => isComputed(definition)))
    return keyOf(answer);
  const right = answer.options.filter((option) => isTrue(option.truth));
  return (
    right
      .map(({ definition }) => `"${definition.text.text.trim()}"`)
      .sort()
      .join(' and ') || 'none'
  );
}

/** That of one part, in each of the variants. */
export function outcomesOf(questions: readonly Question[], part: number): string[] {
  return questions.map(({ parts }) => (parts[part]?.answers ?? []).map(outcomeOf).join('; '));
}

export function commonest(outcomes: readonly string[]): { readonly outcome: string; readonly share: number } {
  const counts = new Map<string, number>();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  const [outcome, count] = [...counts].reduce((a, b) => (b[1] > a[1] ? b : a));
  return { outcome, share: count / outcomes.length };
}
