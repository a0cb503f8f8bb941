import type { NumberDefinition } from '../../../src/core/problem/problem.js';
import type { Question } from '../../../src/core/question/question.js';
import { constant, Desk, type Figure } from './desk.js';
import { workerAt } from './evaluate.js';
import { cellOf } from './functions.js';
import type { Rational } from './rational.js';
import { transposed } from './two-classes.js';

type Work = ReturnType<typeof workerAt>;

/** A place on the sheet for a number. */
export interface NumberBox {
  readonly kind: 'number';
  readonly label: string;
  readonly form: NumberDefinition['form'];
  /** Of the proportion, for a percentage; or the significant figures, if `countsFigures`. */
  readonly places: number;
  readonly countsFigures?: boolean;
  readonly work: (work: Work, desk: Desk) => Figure;
  /** Where many answers are right. */
  readonly accepts?: (work: Work, response: Rational) => boolean;
}

interface ChoiceBox {
  readonly kind: 'choice';
  readonly label: string;
  readonly select: 'one' | 'many';
  readonly letters: string[];
  /** The letters of the options that hold. */
  readonly work: (work: Work) => string[];
}

export type Box = NumberBox | ChoiceBox;

function numberBox(label: string, definition: NumberDefinition): NumberBox {
  const { answer, form, decimals, figures, mistakes, accept } = definition;
  return {
    kind: 'number',
    label,
    form,
    places: figures ?? (form === 'count' ? 0 : decimals + (form === 'percent' ? 2 : 0)),
    countsFigures: figures !== undefined,
    work(work) {
      const figure = work(answer.formula);
      const authors = mistakes.map((mistake) => [mistake.id, () => work(mistake.answer.formula)]);
      return { ...figure, mistakes: { ...figure.mistakes, ...Object.fromEntries(authors) } };
    },
    accepts: accept && ((work, response) => work(accept.formula, { response: constant(response) })),
  };
}

function matrixBoxes(part, question: Question): NumberBox[] {
  const { rows, stated } = workerAt(new Desk(), question)(part.answer.formula);
  const isCounts = !stated && rows.flat().every((cell) => cell.value.d === 1n);
  const byActual = rows.map((row, i) => row.map((_, j) => [i, j]));
  const last = rows.length - 1;
  return (part.rows === 'actual' ? byActual : transposed(byActual)).flat().map(([i, j], index) => ({
    kind: 'number',
    label: `${part.label}.${index + 1}`,
    form: isCounts ? 'count' : 'decimal',
    places: isCounts ? 0 : part.decimals,
    work(work, desk) {
      const m = work(part.answer.formula);
      const cell = cellOf(m, i, j);
      // The last cell of a row, of a column or of the whole may be what the others leave.
      const groups = [
        j === last && m.rows[i],
        i === last && transposed(m.rows)[j],
        i === last && j === last && m.rows.flat(),
      ];
      const leftOver = (isCounts ? groups.filter(Boolean) : []).map((group) => () => {
        const whole = desk.add(...group);
        const rest = desk.sub({ ...whole, value: whole.truth }, desk.add(...group.slice(0, -1)));
        return { ...cell, value: rest.value, unrounded: rest.unrounded };
      });
      return desk.route(`cell ${index}`, () => cell, ...leftOver);
    },
  }));
}

/** Every number and choice that a question asks for, in order, taken from the problem file alone. */
export function boxesOf(question: Question): Box[] {
  return question.problem.parts.flatMap((part): Box[] => {
    const { label } = part;
    if (part.type === 'number') return [numberBox(label, part)];
    if (part.type === 'matrix') return matrixBoxes(part, question);
    if (part.type === 'written') return [];
    if (part.type === 'table') {
      const asked = part.rows.flat().filter((cell) => cell.kind === 'asked');
      return asked.map((cell, index) => numberBox(`${label}.${index + 1}`, cell));
    }
    const options = question.draws.orders?.[label]?.map((place) => part.options[place]) ?? part.options;
    const letters = options.map((_, index) => String.fromCharCode(65 + index));
    const holding = (work: Work) =>
      letters.filter((_, i) => options[i].correct && work(options[i].correct.formula));
    return [{ kind: 'choice', label, select: part.select, letters, work: holding }];
  });
}
