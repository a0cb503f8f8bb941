import { namesIn } from '../formula/syntax.js';
import { variablesInUse } from '../problem/contents.js';
import type { Problem } from '../problem/problem.js';
import type { Fault } from '../problem/source.js';
import { keyOf } from '../question/key.js';
import { plainText } from '../question/plain-text.js';
import type { Answer, Question } from '../question/question.js';
import { isTrue } from '../working/logic.js';

/** An answer that is the same on this share of sheets can be passed round the class. */
const MOSTLY = 0.9;

/** What a student could learn from a neighbour: the key, or the options that the numbers make right. */
function outcomeOf(answer: Answer): string {
  if (answer.kind !== 'choice') return keyOf(answer);
  const isComputed = answer.options.some(
    ({ definition }) => definition.correct && definition.correct.formula.kind !== 'truth',
  );
  const right = answer.options.filter((option) => isTrue(option.truth));
  return isComputed
    ? right
        .map(({ definition }) => `"${definition.text.text.trim()}"`)
        .sort()
        .join(' and ') || 'none'
    : keyOf(answer);
}

/** `questions` are distinct variants of one problem. */
export function samenessWarnings(problem: Problem, questions: readonly Question[]): Fault[] {
  if (questions.length < 2) return [];
  return problem.parts.flatMap((part, index) => {
    const outcomes = new Map<string, number>();
    for (const { parts } of questions) {
      const outcome = (parts[index]?.answers ?? []).map(outcomeOf).join('; ');
      outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + 1);
    }
    const [outcome, count] = [...outcomes].reduce((a, b) => (b[1] > a[1] ? b : a));
    if (part.type === 'written' || count < MOSTLY * questions.length) return [];
    const share = Math.round((100 * count) / questions.length);
    const mend =
      part.type === 'choice'
        ? 'draw numbers that make other options right, or shuffle fixed ones'
        : 'widen the ranges that it depends on';
    return [
      {
        at: part.start,
        message: `the answer to ${part.label} hardly varies: it is ${outcome} in ${share}% of variants; ${mend}`,
      },
    ];
  });
}

export function unusedWarnings(problem: Problem): Fault[] {
  const used = variablesInUse(
    problem,
    problem.require.flatMap(({ formula }) => namesIn(formula)),
  );
  return problem.variables
    .filter(({ name }) => !used.has(name))
    .map(({ name, start }) => ({
      at: start,
      message: `the variable "${name}" is unused; remove it, or use it`,
    }));
}

/** A student who picks the twin of the right option would lose the mark. */
export function twinOptionFaults(question: Question): Fault[] {
  return question.parts.flatMap(({ definition }) => {
    if (definition.type !== 'choice') return [];
    const texts = definition.options.map((option) => plainText(option.text, question));
    const twin = texts.find((text, index) => texts.indexOf(text) < index);
    const message = `two options of part ${definition.label} can read the same; rule that out under "require"`;
    return twin === undefined ? [] : [{ at: definition.start, message }];
  });
}
