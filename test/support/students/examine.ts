import { markQuestion } from '../../../src/marking/mark-question.js';
import { openBank } from '../../../src/node/bank.js';
import type { Problem } from '../../../src/problem/problem.js';
import { Dealer } from '../../../src/sheets/dealer.js';
import { boxesOf } from './boxes.js';
import { Rational } from './rational.js';
import { type Entry, writeScript } from './script.js';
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

function isImpossible({ box, value, figure }: Entry) {
  const [low, high] = figure?.range ?? [box.form === 'count' ? 0 : -Infinity, Infinity];
  return value !== undefined && (value.float < low || value.float > high);
}

/** The answer is, or rests on, an impossible one; or it is within a band's width of 0, 1 or an answer put in. */
function isBarred(entry: Entry, entries: readonly Entry[]) {
  const { box, value, reused = [] } = entry;
  if (entries.slice(0, entries.indexOf(entry) + 1).some(isImpossible)) return true;
  if (!value) return reused.some((x) => x.float === 0 || x.float === 1);
  const width = box.form === 'count' ? 0 : 5.5 / 10 ** box.places;
  return [0, 1, ...reused.map((x) => x.float)].some((x) => Math.abs(x - value.float) <= width);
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
            isBarred: student === 'slip' && isBarred(entry, entries),
            describe: () =>
              `${student} ${note ?? ''}: ${label} is ${mark.verdict} on variant ${question.draws.variant} ` +
              `${JSON.stringify(question.draws.values)}; ${script().join(' ')}`,
          };
        }
      }
    }
  }
}
