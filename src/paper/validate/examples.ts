import { turnsOnChance } from '../../core/formula/check.js';
import { evaluate } from '../../core/formula/evaluate.js';
import { toSource } from '../../core/formula/value.js';
import { markQuestion } from '../../core/marking/mark-question.js';
import { counted, listed } from '../../core/message/phrase.js';
import { HUNDRED, parseDecimal } from '../../core/number/exact.js';
import { isProse, variablesInUse } from '../../core/problem/contents.js';
import type { Example, Problem } from '../../core/problem/problem.js';
import { type Fault, type Snippet, within } from '../../core/problem/source.js';
import { rebuildQuestion } from '../../core/question/build.js';
import { inFormOf, keyOf } from '../../core/question/key.js';
import type { Answer, Part, Question } from '../../core/question/question.js';

interface ExampleFault extends Fault {
  /** The expected answer would earn full marks, but is not the key. */
  readonly isNear?: boolean;
}

function isKey(answer: Answer, text: string): boolean {
  const value = parseDecimal(text);
  if (answer.kind !== 'number' || answer.accept || !value) return true;
  return inFormOf(answer, answer.form === 'percent' ? value.div(HUNDRED) : value) === keyOf(answer);
}

function exampleQuestion(problem: Problem, example: Example): Question {
  const values = Object.entries(example.given).map(([name, expression]) => [
    name,
    within(problem.file, expression, () => toSource(evaluate(expression.formula, new Map()))),
  ]);
  // An example's letters are those of the options in the file, shuffled or not.
  const orders = problem.parts.flatMap((part) =>
    part.type === 'choice' ? [[part.label, [...part.options.keys()]]] : [],
  );
  const { scenario } = example;
  return rebuildQuestion(problem, {
    variant: 0,
    scenario,
    values: Object.fromEntries(values),
    orders: Object.fromEntries(orders),
  });
}

function partFaults(
  part: Part,
  expected: readonly Snippet[],
  question: Question,
  at: number,
): ExampleFault[] {
  const { label, type } = part.definition;
  if (isProse(part.definition))
    return [{ at, message: `part ${label} is written, so nothing can be expected of it; remove it` }];
  const joined = { start: at, text: expected.map(({ text }) => text).join(', ') || 'none' };
  const typed = type === 'choice' || type === 'written' ? [joined] : expected;
  if (typed.length !== part.answers.length) {
    return [
      {
        at,
        message: `part ${label} has ${counted(part.answers.length, 'answer')}, not ${typed.length}; list them in reading order`,
      },
    ];
  }
  return part.answers.flatMap((answer, index) => {
    const { start, text } = typed[index] ?? joined;
    // Each is marked alone, so that follow-through cannot hide a wrong one.
    const mark = markQuestion(question, (each) => (each === answer.label ? text : '')).find(
      (m) => m.label === answer.label,
    );
    const message = `the example expects ${text} for ${answer.label}, but the answer is ${mark?.expected}; mend the example or the formula`;
    const isNear = mark?.verdict === 'correct';
    return isNear && isKey(answer, text) ? [] : [{ at: start, message, isNear }];
  });
}

/** Each expected answer that is not the key. */
export function exampleFaults(problem: Problem, example: Example): ExampleFault[] {
  const question = exampleQuestion(problem, example);
  const faults = question.parts.flatMap((part) => {
    const expected = example.expect[part.definition.label];
    return expected ? partFaults(part, expected, question, expected[0]?.start ?? example.start) : [];
  });
  const used = variablesInUse(problem);
  const missing = problem.variables.filter(
    ({ name, formula }) => turnsOnChance(formula) && used.has(name) && !Object.hasOwn(example.given, name),
  );
  if (faults.length === 0 || missing.length === 0) return faults;
  const names = listed(
    missing.map(({ name }) => `"${name}"`),
    'and',
  );
  return [
    { at: example.start, message: `the example leaves ${names} to chance; add a value under "given"` },
    ...faults,
  ];
}
