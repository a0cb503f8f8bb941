import { type Budget, evaluate, freshBudget } from '../formula/evaluate.js';
import { quoted } from '../message/phrase.js';
import type { Exact } from '../number/exact.js';
import type { Axis } from '../problem/conventions.js';
import type {
  ChoicePartDefinition,
  MatrixPartDefinition,
  PartDefinition,
  Problem,
} from '../problem/problem.js';
import { within } from '../problem/source.js';
import { isTrue } from '../working/logic.js';
import { literal, rangeOf } from '../working/step.js';
import { curveOf } from './curve.js';
import { cellsToFill, type Grid, gridOf, usualClassNames } from './matrix-cells.js';
import { decimal, invalid, numberAnswer, type VariantScope, workingOf } from './number-answer.js';
import type { Answer, ChoiceAnswer, Draws, Question } from './question.js';
import { drawVariables, type SomeDraws } from './variables.js';

function choiceAnswer(
  part: ChoicePartDefinition,
  marks: Exact,
  draws: Draws,
  setting: VariantScope,
): ChoiceAnswer {
  const order = draws.orders?.[part.label];
  const definitions = order ? order.flatMap((place) => part.options[place] ?? []) : part.options;
  const options = definitions.map((definition, index) => {
    const truth = definition.correct ? workingOf(definition.correct, 'truth', setting) : literal(0);
    if (!truth.value) {
      throw invalid(
        setting,
        definition.correct?.start ?? 0,
        'this condition is undefined; look for a division by zero',
      );
    }
    return { letter: String.fromCharCode(65 + index), definition, truth };
  });
  const right = options.filter((option) => isTrue(option.truth)).length;
  if (part.select === 'one' && right !== 1) {
    const mend = right === 0 ? 'make one "correct"' : 'make just one "correct", or use "select: many"';
    throw invalid(setting, part.start, `part ${part.label} has ${right || 'no'} right options; ${mend}`);
  }
  return { kind: 'choice', label: part.label, marks, select: part.select, options };
}

export function matrixOf(
  part: MatrixPartDefinition,
  { problem, scope, budget }: VariantScope,
): { readonly grid: Grid; readonly rows: Axis; readonly usual: readonly string[] } {
  const rows = problem.conventions?.rows ?? part.rows;
  return within(problem.file, part.answer, () => {
    const value = evaluate(part.answer.formula, scope, budget);
    return { grid: gridOf(value, rows, 0), rows, usual: usualClassNames(value) };
  });
}

function answersFor(part: PartDefinition, marks: Exact, draws: Draws, setting: VariantScope): Answer[] {
  const { label } = part;
  const cell = (index: number, of: number): Pick<Answer, 'label' | 'marks'> => ({
    label: `${label}.${index + 1}`,
    marks: marks.div(of),
  });
  switch (part.type) {
    case 'number':
      return [numberAnswer({ label, marks }, part, setting)];
    case 'table': {
      const asked = part.rows.flat().filter((each) => each.kind === 'asked');
      return asked.map((each, index) => numberAnswer(cell(index, asked.length), each, setting));
    }
    case 'matrix':
      return cellsToFill(matrixOf(part, setting).grid).map((working, index, all) => {
        const form = rangeOf(working)?.whole
          ? ({ form: 'count', decimals: 0 } as const)
          : ({ form: 'decimal', decimals: part.decimals } as const);
        return numberAnswer(
          cell(index, all.length),
          { answer: part.answer, mistakes: [], ...form },
          setting,
          working,
        );
      });
    case 'choice':
      return [choiceAnswer(part, marks, draws, setting)];
    case 'written':
      return [{ kind: 'written', label, marks, curve: curveOf(part, setting) }];
  }
}

function build(
  problem: Problem,
  made: SomeDraws,
  require: Problem['require'],
  budget: Budget = freshBudget(),
): Question {
  const { scope, draws } = drawVariables(problem, made, budget);
  const setting = { problem, scope, budget };
  for (const condition of require) {
    if (isTrue(workingOf(condition, 'truth', setting))) continue;
    throw invalid(
      setting,
      condition.start,
      `${quoted(condition.text)} does not hold; loosen it, or change the ranges drawn`,
    );
  }
  const parts = problem.parts.map((definition) => {
    const marks = decimal(definition.marks);
    return { definition, marks, answers: answersFor(definition, marks, draws, setting) };
  });
  return { problem, draws, scope, parts };
}

/** The question for a variant number. An invalid variant throws a `FileError` that `dependsOnDraw`. */
export function drawQuestion(problem: Problem, variant: number, budget?: Budget): Question {
  return build(problem, { variant }, problem.require, budget);
}

/** The question for draws already made, as in a record or an example. `require` is not asked again. */
export function rebuildQuestion(problem: Problem, draws: SomeDraws): Question {
  return build(problem, draws, []);
}
