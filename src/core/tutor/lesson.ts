import { type Exact, HUNDRED, isWhole, isZero, ONE, placesOf } from '../number/exact.js';
import { placesKeeping } from '../number/round.js';
import type { Terms } from '../problem/conventions.js';
import type { Expression, NumberDefinition } from '../problem/problem.js';
import { inTerms } from '../problem/terms.js';
import { askedTerms } from '../question/asked-terms.js';
import { roundingOf } from '../question/key.js';
import { numberAnswer } from '../question/number-answer.js';
import type { NumberAnswer, Part, Question } from '../question/question.js';
import { lineFor, type Link, type Rounding, shownNumber } from '../solution/line.js';
import { type AlreadyShown, isPrinted } from '../solution/solution.js';
import { literal, namesOf, rangeOf, words } from '../working/step.js';
import type { Label, Working, WorkingTable } from '../working/working.js';
import { arithmeticOf, asCell, type Planned, planOf } from './plan.js';

/** One number that a step asks for. Its answer's label is its name, in the course's terms, and is unique in its step. */
export interface Box {
  readonly name: Label;
  readonly answer: NumberAnswer;
  /** What the name means. A metric has none here, since knowing its formula is part of the question. */
  readonly meaning?: Label;
  /** Its line of the solution. */
  readonly line: readonly Link[];
}

export interface TutorStep {
  readonly kind: Planned['kind'] | 'answer';
  readonly boxes: readonly Box[];
  /** The quantity that it is a piece of, with its formula. */
  readonly towards?: readonly Link[];
  readonly table?: {
    readonly caption: string;
    readonly columns: WorkingTable['columns'];
    readonly rows: readonly (readonly (string | Box)[])[];
  };
}

/** One answer of a question, as steps. The last is the answer itself. */
export interface Lesson {
  readonly question: Question;
  readonly part: Part;
  readonly answer: NumberAnswer;
  readonly steps: readonly TutorStep[];
  /** The words in which to put its names, formulas and tables. */
  readonly terms: Terms | undefined;
  /** The name and value of each quantity that is not asked for, since the student already has it right. */
  readonly passedOver: readonly (readonly Link[])[];
}

const FEWEST_PLACES = 3;
/** Shown along the way, as in a solution. */
const DIGITS = 5;
/** A value with no name is called by its formula, if that has no more characters than this. */
const LONGEST_NAME = 48;

/** A step's working is at hand already, so its formula is never read. */
const NO_FORMULA: Expression = { start: 0, text: '', formula: { kind: 'number', digits: '0', at: 0 } };

const isNamed = (node: Working): boolean => namesOf(node).some(({ label }) => label.text !== '');
const formulaIn = (line: readonly Link[]): Link | undefined => line.find(({ isFormula }) => isFormula);

const isWholeNumber = (node: Working): boolean =>
  node.exact && node.value !== undefined && isWhole(node.value) && !rangeOf(node)?.high;

/** A whole number is wanted exactly, but is called a count only if it is one. */
function formFor(node: Working, places: number): Pick<NumberDefinition, 'form' | 'decimals' | 'tolerance'> {
  if (isWholeNumber(node) && rangeOf(node)?.whole && node.value?.gte(0))
    return { form: 'count', decimals: 0 };
  const tolerance = places === 0 ? ({ kind: 'absolute', size: '0.05' } as const) : undefined;
  return { form: 'decimal', decimals: places, tolerance };
}

/** As many as the answer has; more where a small value would lose its figures, and fewer for a large one. */
function placesFor(value: Exact | undefined, { precision, form }: NumberAnswer): number {
  // The places of a fraction only serve to read a decimal.
  const usual = Math.max(FEWEST_PLACES, form === 'fraction' ? 0 : (precision.figures ?? precision.places));
  if (!value || isZero(value)) return usual;
  if (value.abs().gte(HUNDRED)) return 1;
  return Math.max(usual, Math.min(placesKeeping(value, FEWEST_PLACES), placesOf(value) ?? Infinity));
}

/** What to call a value, and what that means: by its name, or else by its formula if that is short. */
function naming(node: Working, line: readonly Link[], otherwise: string): Pick<Box, 'name' | 'meaning'> {
  const [first] = line;
  if (first && isNamed(node)) {
    const isMetric =
      !asCell(node) &&
      namesOf(node).some(
        ({ mistakes, range, label }) =>
          mistakes && range && !range.whole && first.text.startsWith(label.text),
      );
    const meaning = formulaIn(line) ?? (line.length > 2 ? line[1] : undefined);
    return { name: first, meaning: isMetric ? undefined : meaning };
  }
  const written = line.length > 1 ? first : undefined;
  return written && written.text.length <= LONGEST_NAME
    ? { name: written }
    : { name: words(otherwise), meaning: written };
}

/**
 * The steps to one answer, each asked as a part is. `printed` holds what the question gives, and `known` what the
 * student has right elsewhere.
 */
export function lessonFor(
  { question, part, answer }: Pick<Lesson, 'question' | 'part' | 'answer'>,
  printed: AlreadyShown,
  known: readonly Working[],
): Lesson {
  const terms = askedTerms(question.problem, part.definition.label);
  const plan = planOf(answer.working, printed, known);
  const readOff = (node: Working): Link[] =>
    lineFor(node, literal(node.value), DIGITS, undefined, plan.owners.get(node));
  const lineOf = (node: Working, rounding?: Rounding): Link[] =>
    lineFor(
      node,
      arithmeticOf(node),
      rounding?.fraction ? Infinity : DIGITS,
      rounding,
      plan.owners.get(node),
    );

  function boxesOf({ kind, nodes }: Planned): Box[] {
    const places = Math.max(
      0,
      ...nodes.map((node) => (isWholeNumber(node) ? 0 : placesFor(node.value, answer))),
    );
    const labels = new Set<string>();
    return nodes.map((node, index) => {
      const form = formFor(node, places);
      const line =
        kind === 'counts' ? readOff(node) : lineOf(node, { places: form.decimals, percent: false });
      const isSide = kind === 'numerator' || kind === 'denominator';
      const { name, meaning } = isSide
        ? { name: words(kind), meaning: undefined }
        : naming(node, line, kind === 'terms' ? `term ${index + 1}` : 'this value');
      const text = inTerms(name.text, terms);
      const label = labels.has(text) ? `${text} (${index + 1})` : text;
      labels.add(label);
      const definition = { answer: NO_FORMULA, ...form, places: 'own', mistakes: [] } as const;
      const asked = numberAnswer({ label: answer.label, marks: ONE }, definition, question, node);
      return { name, meaning, line, answer: { ...asked, label } };
    });
  }

  function stepOf(planned: Planned): TutorStep {
    const boxes = boxesOf(planned);
    if (!('of' in planned)) return { kind: planned.kind, boxes };
    const line = lineOf(planned.of);
    const name = isNamed(planned.of) ? line.slice(0, 1) : [];
    const formula = formulaIn(line) ?? line[name.length];
    const towards = formula && !name.includes(formula) ? [...name, formula] : name;
    if (planned.kind !== 'terms' || !planned.table) return { kind: planned.kind, boxes, towards };
    const unplaced = new Map(boxes.map((box) => [box.answer.working, box]));
    const withheld = new Set([...planned.nodes, planned.of, answer.working].map(printed.identify));
    const cellOf = (cell: string | Working): string | Box => {
      if (typeof cell === 'string') return cell;
      const box = unplaced.get(cell);
      unplaced.delete(cell);
      if (cell.kind === 'step' && withheld.has(printed.identify(cell))) return box ?? '';
      return cell.value ? shownNumber(cell, cell.value, DIGITS).text : 'undefined';
    };
    const owner = plan.owners.get(planned.of);
    const caption = planned.table.caption + (owner ? ` (${owner.text})` : '');
    const rows = planned.table.rows.map((row) => row.map(cellOf));
    return { kind: 'terms', boxes, towards, table: { ...planned.table, caption, rows } };
  }

  function lastStep(): TutorStep {
    const { working } = answer;
    const isReadOff = isPrinted(working, printed) && rangeOf(working)?.whole;
    const line = isReadOff ? readOff(working) : lineOf(working, roundingOf(answer));
    const { name, meaning } = isNamed(working)
      ? naming(working, line, '')
      : { name: words('the answer'), meaning: line.length > 1 ? line[0] : undefined };
    return {
      kind: 'answer',
      boxes: [{ name, meaning, line, answer: { ...answer, label: inTerms(name.text, terms) } }],
    };
  }

  const passedOver = plan.passedOver
    .filter(isNamed)
    .map((node) => readOff(node).filter(({ isFormula }) => !isFormula));
  return { question, part, answer, steps: [...plan.steps.map(stepOf), lastStep()], terms, passedOver };
}
