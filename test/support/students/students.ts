import type { Question } from '../../../src/question/question.js';
import type { Box, NumberBox } from './boxes.js';
import { chance, oneOf } from './chance.js';
import { Desk } from './desk.js';
import { workerAt } from './evaluate.js';
import { Rational } from './rational.js';
import { choiceEntry, type Entry, type Habits, isImpossible, numberEntry, writeScript } from './script.js';

interface Sitting {
  readonly question: Question;
  readonly boxes: readonly Box[];
  /** The script of a student who neither rounds nor slips. */
  readonly model: readonly Entry[];
  readonly seed: string;
}

interface Script {
  readonly entries: readonly Entry[];
  /** The answers that are being examined. */
  readonly tested: readonly Entry[];
  readonly note?: string;
}

interface Student {
  readonly name: string;
  /** Whether the answers tested deserve full marks, or none. */
  readonly isRight: boolean;
  readonly sit: (sitting: Sitting) => Script[];
}

const AS_COURSE_NOTES = (places: number) => Math.max(places, 3);
const numbers = (entries: readonly Entry[]) => entries.filter((entry) => entry.value);
const whole = (entries: Entry[]): Script[] => [{ entries, tested: entries.filter((entry) => entry.typed) }];
const working =
  (habits: (seed: string) => Habits) =>
  ({ question, boxes, seed }: Sitting) =>
    whole(writeScript(question, boxes, { seed, ...habits(seed) }));

/** A miscount, or a slip of the finger: from 3% to 30% out, or more if that would hardly show, but not so far as to be impossible. */
function slipped({ box, value, figure }: Entry, seed: string): Rational {
  const size = Math.max(
    Math.abs(value.float) * (0.03 + 0.27 * chance(`${seed} size`)),
    (box.places < 2 ? 1 : 12) / 10 ** box.places,
  );
  const [low, high] = figure.range ?? [0, value.float <= 1 && box.form !== 'count' ? 1 : Infinity];
  const possible = [value.float - size, value.float + size].filter((x) => x >= low && x <= high);
  const wrong = Rational.of(oneOf(possible, `${seed} way`) ?? value.float + size);
  return value.equals(figure.truth) ? wrong.round(box.places) : wrong;
}

const CARE: Habits[] = [
  { reuses: 'written' },
  { reuses: 'unrounded' },
  { reuses: 'written', digits: AS_COURSE_NOTES },
];

function slipIn(slip: Entry, { question, boxes, model, seed }: Sitting): Script {
  const { label } = slip.box;
  const entries = writeScript(question, boxes, {
    seed: seed + label,
    ...oneOf(CARE, `${seed} care ${label}`),
    instead: (box) => (box === slip.box ? slipped(slip, seed + label) : undefined),
  });
  // An answer that the slip leaves as it was would only flatter the count.
  const tested = entries.filter(
    (entry, i) => i > model.indexOf(slip) && entry.typed && entry.typed !== model[i].typed,
  );
  return { entries, tested, note: `slip in ${label}` };
}

/** A script for each number that anything comes after, with the slip there. */
const slipOnce = (sitting: Sitting) =>
  numbers(sitting.model.slice(0, -1)).flatMap((slip) => (slip.box.accepts ? [] : [slipIn(slip, sitting)]));

/** Each mistake in turn, after right answers to everything before it; half of them also round along the way. */
function makeMistakes({ question, model, seed }: Sitting): Script[] {
  const desk = new Desk(seed);
  const work = workerAt(desk, question);
  return numbers(model).flatMap((right) => {
    const box = right.box as NumberBox;
    desk.digits = oneOf([undefined, AS_COURSE_NOTES(box.places)], `${seed} ${box.label}`);
    const { mistakes } = box.work(work, desk);
    return Object.entries(mistakes).flatMap(([id, mistake]) => {
      const figure = mistake?.();
      // With no tied scores, say, a mistake about ties is not made at all.
      if (!figure?.value.isDefined || Math.abs(figure.truth.minus(right.figure.truth).float) < 1e-12)
        return [];
      const entry = numberEntry(box, figure.unrounded);
      return [{ entries: [...model.slice(0, model.indexOf(right)), entry], tested: [entry], note: id }];
    });
  });
}

/** A value from 0 to 1 for a proportion, and otherwise from 0 to twice the answer. */
function guess({ box, figure }: Entry, seed: string): Entry {
  const luck = `${seed} guess ${box.label}`;
  if (box.kind === 'choice') {
    return choiceEntry(
      box,
      box.select === 'one'
        ? [oneOf(box.letters, luck)]
        : box.letters.filter((letter) => chance(luck + letter) < 0.5),
    );
  }
  return numberEntry(box, Rational.of(chance(luck) * (figure.range?.[1] === 1 ? 1 : 2 * figure.truth.float)));
}

/** Of a script that shows no working, the numbers that are not right by luck. */
const unlucky = (entries: Entry[], model: readonly Entry[], note?: string): Script => ({
  entries,
  tested: entries.filter((entry, i) => entry.value && entry.typed !== model[i].typed),
  note,
});

/** Scripts that need no working, in the hope that each answer will seem to follow from those before it. */
function farm({ model }: Sitting): Script[] {
  const first = model.find(({ box }) => box.form === 'count')?.value.float ?? 10;
  const plans = {
    zeros: [0, 0],
    ones: [1, 1],
    halves: [10, 0.5],
    'one figure': [7, 0.7],
    'one right count': [first, 0.5],
  };
  return Object.entries(plans).map(([note, [count, other]]) => {
    const fill = ({ box }: Entry) =>
      box.kind === 'number'
        ? numberEntry(box, Rational.of(box.form === 'count' ? count : other))
        : { box, typed: '' };
    return unlucky(model.map(fill), model, note);
  });
}

/** Picks an option that fits neither the question's numbers nor the student's own, with and without a slip. */
function misjudge(sitting: Sitting): Script[] {
  const { question, boxes, model, seed } = sitting;
  const choices = model.filter(({ box }) => box.kind === 'choice');
  const slip = choices.length > 0 && oneOf(numbers(model), `${seed} misjudged`);
  const scripts = [model, ...(slip ? [slipIn(slip, sitting).entries] : [])];
  return scripts
    .filter((entries) => !entries.some(isImpossible))
    .flatMap((entries) => {
      const instead = (box: Box) => entries[boxes.indexOf(box)].value;
      // One script can bear out two options, as a total is re-summed or taken from the question.
      const readings = [1, 2, 3, 4, 5, 6].map((n) =>
        writeScript(question, boxes, { seed: seed + n, reuses: 'written', instead }),
      );
      return choices.flatMap((right) => {
        const [i, entry] = [model.indexOf(right), guess(right, seed)];
        if ([model, entries, ...readings].some((script) => script[i].typed === entry.typed)) return [];
        return [
          {
            entries: [...entries.slice(0, i), entry],
            tested: [entry],
            note: entries === model ? 'no slip' : 'slip',
          },
        ];
      });
    });
}

export const STUDENTS = {
  exact: { name: 'Exact', isRight: true, sit: working(() => ({})) },
  notes: {
    name: 'Rounds as course notes do',
    isRight: true,
    sit: working((seed) => ({
      digits: AS_COURSE_NOTES,
      reuses: oneOf(['written', undefined], `${seed} reuse`),
    })),
  },
  careful: {
    name: 'Keeps two more places',
    isRight: true,
    sit: working(() => ({ digits: (places) => places + 2, roundsTwice: true })),
  },
  slip: { name: 'Carries one slip through', isRight: true, sit: slipOnce },
  mistaken: { name: 'Makes a named mistake', isRight: false, sit: makeMistakes },
  guesser: {
    name: 'Guesses',
    isRight: false,
    sit: ({ model, seed }) => [
      unlucky(
        model.map((entry) => guess(entry, seed)),
        model,
      ),
    ],
  },
  farmer: { name: 'Farms follow-through', isRight: false, sit: farm },
  misjudger: { name: 'Chooses against their own numbers', isRight: false, sit: misjudge },
} satisfies Record<string, Student>;
