import type { Mark } from '../../../src/marking/mark.js';
import { markQuestion } from '../../../src/marking/mark-question.js';
import { openBank } from '../../../src/node/bank.js';
import type { Problem } from '../../../src/problem/problem.js';
import { Dealer } from '../../../src/variants/dealer.js';
import { boxesOf } from './boxes.js';
import { Rational } from './rational.js';
import { type Entry, isImpossible, writeScript } from './script.js';
import { STUDENTS } from './students.js';

/** What became of one answer. */
export interface Outcome {
  readonly student: keyof typeof STUDENTS;
  readonly isNumber: boolean;
  readonly verdict: string;
  readonly credit: 'full' | 'some' | 'none';
  /** Whether each of `TOLERANCES` accepts it. */
  readonly tolerated: readonly boolean[];
  /** Whether a stated rule against farming forbids follow-through here. */
  readonly isBarred: boolean;
  /** The mistake made, and the one that the marker named. */
  readonly note?: string;
  readonly named?: string;
  readonly label: string;
  /** Enough to do it again by hand. */
  readonly describe: () => string;
}

export const TOLERANCES = {
  '±0.001': () => Rational.of('0.001'),
  '±0.01': () => Rational.of('0.01'),
  '1%': (truth: Rational) => truth.abs().times(Rational.of('0.01')),
};

/** The key always passes, so that no tolerance is blamed for an answer asked to fewer places than it has. */
function tolerated({ value }: Entry, right: Entry): boolean[] {
  if (!value) return [];
  const { truth } = right.figure;
  return Object.values(TOLERANCES).map(
    (radius) => value.equals(right.value) || value.minus(truth).abs().compare(radius(truth)) <= 0,
  );
}

/** Whether one of the stated rules against farming forbids follow-through to this answer. */
function isBarred(entry: Entry, entries: readonly Entry[], marks: readonly Mark[]) {
  // A table with no right cell is saved only if every cell after the first can follow through.
  const showsNoMethod = ({ box: { label } }: Entry) => {
    const table = marks.filter((mark) => mark.label.startsWith(`${label[0]}.`));
    const cells = entries.filter(({ box }) => box.label.startsWith(`${label[0]}.`));
    return (
      table.length > 1 &&
      table.every((mark) => mark.verdict === 'incorrect') &&
      (label[0] !== entry.box.label[0] || cells.some((cell) => isGiveaway(cell, entries, marks)))
    );
  };
  const used = entries.filter((each) => entry.reused.includes(each.box.label));
  return isGiveaway(entry, entries, marks) || [entry, ...used].some(showsNoMethod);
}

/** Whether an answer is impossible, rests on one that is, or could be written down with no working. */
function isGiveaway(entry: Entry, entries: readonly Entry[], marks: readonly Mark[]) {
  const { box, value } = entry;
  const used = entries.filter((each) => entry.reused.includes(each.box.label));
  if ([entry, ...used].some(isImpossible)) return true;
  const putIn = used.map((each) => each.value.float);
  if (box.kind === 'choice') return putIn.includes(0) || putIn.includes(1);
  const isLarge = Number(marks.find((mark) => mark.label === box.label).expected) > 12;
  if (box.form === 'count') return [...putIn, ...(isLarge ? [0, 1] : [])].includes(value.float);
  const isRepeat = (one: Entry) => entries.some((other) => other !== one && other.value?.equals(one.value));
  // No band is wider than five units either side of its key.
  return [0, 1, ...putIn, ...(used.some(isRepeat) ? [0.5] : [])].some(
    (x) => Math.abs(x - value.float) <= 5.5 / 10 ** box.places,
  );
}

export function bundledProblems(): Problem[] {
  const bank = openBank();
  return bank.ids.map((id) => bank.open(id)).filter((each) => each.kind === 'problem');
}

/** Every student sits `sheets` fair variants of a problem. */
export function* examine(problem: Problem, sheets: number): Generator<Outcome> {
  const dealer = new Dealer(problem);
  for (let sheet = 0; sheet < sheets; sheet++) {
    const seed = `${problem.id} ${sheet}`;
    const question = dealer.deal(seed);
    const boxes = boxesOf(question);
    const model = writeScript(question, boxes);
    for (const [student, { sit }] of Object.entries(STUDENTS)) {
      for (const { entries, tested, note } of sit({ question, boxes, model, seed })) {
        if (tested.length === 0) continue;
        const typed = Object.fromEntries(entries.map((entry) => [entry.box.label, entry.typed]));
        const marks = markQuestion(question, (label) => typed[label]);
        for (const entry of tested) {
          const { label } = entry.box;
          const mark = marks.find((each) => each.label === label);
          const share = mark.marks.valueOf() / mark.outOf.valueOf();
          const script = () =>
            entries.map(
              ({ box, typed: text }, i) =>
                `${box.label}=${text}${text === model[i].typed ? '' : ` (${model[i].typed})`}`,
            );
          yield {
            student,
            label,
            note,
            named: mark.mistake,
            isNumber: entry.box.kind === 'number',
            verdict: mark.verdict,
            credit: share === 1 ? 'full' : share > 0 && mark.verdict !== 'incorrect' ? 'some' : 'none',
            tolerated: tolerated(entry, model[boxes.indexOf(entry.box)]),
            isBarred: student === 'slip' && isBarred(entry, entries, marks),
            describe: () =>
              `${student} ${note ?? ''}: ${label} is ${mark.verdict} on variant ${question.draws.variant} ` +
              `${JSON.stringify(question.draws.values)}; ${script().join(' ')}`,
          };
        }
      }
    }
  }
}
