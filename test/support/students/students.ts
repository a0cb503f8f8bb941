import type { Box, NumberBox } from './boxes.js';
import { chance, oneOf } from './chance.js';
import { Desk } from './desk.js';
import { workerAt } from './evaluate.js';
import {
  AS_COURSE_NOTES,
  carryMistakes,
  repeatSlips,
  reverseMatrices,
  slipOnce,
  slipTwice,
  swapRates,
  swapTables,
  transposeMatrices,
  withSlips,
} from './misconceptions.js';
import { Rational } from './rational.js';
import {
  choiceEntry,
  type Entry,
  type Habits,
  isImpossible,
  numberEntry,
  numbers,
  type Script,
  type Sitting,
  writeScript,
} from './script.js';

interface Student {
  readonly name: string;
  /** What the answers tested deserve: full marks, at least half, or none. */
  readonly deserves: 'full' | 'some' | 'none';
  readonly sit: (sitting: Sitting) => Script[];
}

const whole = (entries: Entry[]): Script[] => [{ entries, tested: entries.filter((entry) => entry.typed) }];
const working =
  (habits: (seed: string) => Habits) =>
  ({ question, boxes, seed }: Sitting) =>
    whole(writeScript(question, boxes, { seed, ...habits(seed) }));

const DENOMINATORS = /denominator|swapped-precision-recall/;

/**
 * Each number is worked afresh and marked alone, so that none earns follow-through. One that comes to the right
 * value to 2 places, with zeros after it, is left out: written so, it is wrong by rule.
 */
function roundEarly({ question, boxes, model, seed }: Sitting): Script[] {
  const entries = writeScript(question, boxes, { seed, places: 2 });
  const isMoved = ({ box, typed, value }: Entry, i) =>
    value &&
    box.form !== 'count' &&
    typed !== model[i].typed &&
    !value.equals(model[i].figure.truth.round(2));
  return entries.filter(isMoved).map((entry) => ({ entries: [entry], tested: [entry] }));
}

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
  const scripts = [model, ...(slip ? [withSlips([slip], sitting).entries] : [])];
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

/** Those who go wrong and then work on soundly. */
export const CARRIERS =
  'slip twoSlips swapsRates transposes reverses swapsTable denominator otherMistake technique'.split(' ');
/** Those who never go wrong. */
export const SOUND = ['exact', 'notes', 'careful'];

export const STUDENTS = {
  exact: { name: 'Exact', deserves: 'full', sit: working(() => ({})) },
  notes: {
    name: 'Rounds as course notes do',
    deserves: 'full',
    sit: working((seed) => ({
      digits: AS_COURSE_NOTES,
      reuses: oneOf(['written', undefined], `${seed} reuse`),
    })),
  },
  careful: {
    name: 'Keeps two more places',
    deserves: 'full',
    sit: working(() => ({ digits: (places) => places + 2, roundsTwice: true })),
  },
  slip: { name: 'Carries one slip through', deserves: 'full', sit: slipOnce },
  twoSlips: { name: 'Carries two slips through', deserves: 'full', sit: slipTwice },
  swapsRates: { name: 'Swaps sensitivity and specificity', deserves: 'full', sit: swapRates },
  transposes: { name: 'Transposes a matrix', deserves: 'full', sit: transposeMatrices },
  reverses: { name: 'Reads a matrix backwards', deserves: 'full', sit: reverseMatrices },
  swapsTable: { name: 'Swaps the rows or columns of a table', deserves: 'full', sit: swapTables },
  denominator: {
    name: 'Carries a wrong denominator through',
    deserves: 'full',
    sit: carryMistakes((id) => DENOMINATORS.test(id)),
  },
  otherMistake: {
    name: 'Carries another named mistake through',
    deserves: 'full',
    sit: carryMistakes((id) => !DENOMINATORS.test(id)),
  },
  technique: { name: 'Repeats a slip of technique', deserves: 'full', sit: repeatSlips },
  early: { name: 'Takes each step to 2 places', deserves: 'some', sit: roundEarly },
  mistaken: { name: 'Makes a named mistake', deserves: 'none', sit: makeMistakes },
  guesser: {
    name: 'Guesses',
    deserves: 'none',
    sit: ({ model, seed }) => [
      unlucky(
        model.map((entry) => guess(entry, seed)),
        model,
      ),
    ],
  },
  farmer: { name: 'Farms follow-through', deserves: 'none', sit: farm },
  misjudger: { name: 'Chooses against their own numbers', deserves: 'none', sit: misjudge },
} satisfies Record<string, Student>;
