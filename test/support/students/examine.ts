import type { Mark } from '../../../src/core/marking/mark.js';
import { markQuestion } from '../../../src/core/marking/mark-question.js';
import type { Problem } from '../../../src/core/problem/problem.js';
import { codeOf } from '../../../src/core/question/code.js';
import { Dealer } from '../../../src/core/variants/dealer.js';
import { boxesOf } from './boxes.js';
import { Rational } from './rational.js';
import { type Entry, isImpossible, type Script, type Sitting, writeScript } from './script.js';
import { STUDENTS } from './students.js';

/** What became of one answer. */
export interface Outcome {
  readonly student: keyof typeof STUDENTS;
  readonly isNumber: boolean;
  readonly verdict: string;
  readonly credit: 'full' | 'some' | 'none';
  /** Whether `RIVAL` accepts it. */
  readonly isTolerated: boolean;
  /** Whether it, or an answer put into it, is a value that cannot be, such as a negative count. */
  readonly isImpossible: boolean;
  /** The mistake made, and the one that the marker named. */
  readonly note?: string;
  readonly named?: string;
  /** Enough to do it again by hand. */
  readonly describe: () => string;
}

/** What became of one student's answers to one question. */
export interface MarkedScript {
  readonly student: keyof typeof STUDENTS;
  /** Whether any answer is not the model's. */
  readonly goesWrong: boolean;
  /** Whether it is put before the instructor as doubtful. */
  readonly isListed: boolean;
  readonly outcomes: readonly Outcome[];
  readonly describe: () => string;
}

export const RIVAL = 'Within 1%';

/** The key always passes, so that the rival is not blamed for an answer asked to fewer places than it has. */
function isTolerated({ typed, value }: Entry, right: Entry): boolean {
  if (typed === right.typed || !value) return typed === right.typed;
  const { truth } = right.figure;
  return (
    value
      .minus(truth)
      .abs()
      .compare(truth.abs().times(Rational.of('0.01'))) <= 0
  );
}

function creditOf({ marks, outOf }: Mark): Outcome['credit'] {
  return marks.equals(outOf) ? 'full' : marks.equals(0) ? 'none' : 'some';
}

function marked(
  student,
  { entries, tested, note }: Script,
  { question, boxes, model }: Sitting,
): MarkedScript {
  const typed = Object.fromEntries(entries.map((entry) => [entry.box.label, entry.typed]));
  const marks = markQuestion(question, (label) => typed[label]);
  const modelOf = ({ box }: Entry) => model[boxes.indexOf(box)];
  const isModel = (entry: Entry) => entry.typed === modelOf(entry).typed;
  const written = (entry: Entry) =>
    `${entry.box.label}=${entry.typed}${isModel(entry) ? '' : ` (${modelOf(entry).typed})`}`;
  const describe = () => `${student} ${note ?? ''} on ${codeOf(question)}: ${entries.map(written).join(' ')}`;
  const outcomes = tested.map((entry): Outcome => {
    const mark = marks.find((each) => each.label === entry.box.label);
    const used = entries.filter((each) => entry.reused?.includes(each.box.label));
    return {
      student,
      note,
      named: mark.mistake,
      isNumber: entry.box.kind === 'number',
      verdict: mark.verdict,
      credit: creditOf(mark),
      isTolerated: isTolerated(entry, modelOf(entry)),
      isImpossible: [entry, ...used].some(isImpossible),
      describe: () => `${mark.label} is ${mark.mistake ?? mark.verdict} for ${describe()}`,
    };
  });
  const isListed = marks.some((mark) => mark.doubt !== undefined);
  return { student, goesWrong: !entries.every(isModel), isListed, outcomes, describe };
}

/** Every student sits `sheets` fair variants of a problem. */
export function* examine(problem: Problem, sheets: number): Generator<MarkedScript> {
  const dealer = new Dealer(problem);
  for (let sheet = 0; sheet < sheets; sheet++) {
    const seed = `${problem.id} ${sheet}`;
    const question = dealer.deal(seed);
    const boxes = boxesOf(question);
    const sitting = { question, boxes, model: writeScript(question, boxes), seed };
    for (const [student, { sit }] of Object.entries(STUDENTS))
      for (const script of sit(sitting)) yield marked(student, script, sitting);
  }
}
