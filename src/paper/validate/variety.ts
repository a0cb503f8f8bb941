import { namesIn } from '../../core/formula/syntax.js';
import { variablesInUse } from '../../core/problem/contents.js';
import type { ChoicePartDefinition, Problem } from '../../core/problem/problem.js';
import type { Fault } from '../../core/problem/source.js';
import { plainText } from '../../core/question/plain-text.js';
import type { Question } from '../../core/question/question.js';
import { commonest, ENOUGH_TO_JUDGE, outcomesOf } from './outcomes.js';

/** An answer that is the same on this share of sheets can be passed round the class. */
const MOSTLY = 0.9;

/** One option may be right on no greater share of sheets than this. */
const mostOften = ({ options }: ChoicePartDefinition): number => (options.length === 2 ? 0.7 : 0.6);

/** `questions` are distinct variants of one problem. */
export function samenessWarnings(problem: Problem, questions: readonly Question[]): Fault[] {
  if (questions.length < 2) return [];
  return problem.parts.flatMap((part, index) => {
    if (part.type === 'written') return [];
    const { outcome, share } = commonest(outcomesOf(questions, index));
    const found = `it is ${outcome} in ${Math.round(100 * share)}% of variants`;
    if (part.type !== 'choice') {
      const message = `the answer to ${part.label} hardly varies: ${found}; widen the ranges that it depends on`;
      return share < MOSTLY ? [] : [{ at: part.start, message }];
    }
    const fault = share < MOSTLY ? 'can be guessed' : 'hardly varies';
    const message = `the answer to ${part.label} ${fault}: ${found}; draw numbers that make other options right, or shuffle fixed ones`;
    const isGuessable = questions.length >= ENOUGH_TO_JUDGE && share > mostOften(part);
    return share >= MOSTLY || isGuessable ? [{ at: part.start, message }] : [];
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
