import type { Box, NumberBox } from './boxes.js';
import { chance, oneOf } from './chance.js';
import type { Figure } from './desk.js';
import { Rational } from './rational.js';
import { type Entry, type Habits, numbers, type Script, type Sitting, writeScript } from './script.js';
import { transposed } from './two-classes.js';

// Students who go wrong somewhere, and then work on soundly from what they wrote.

export const AS_COURSE_NOTES = (places: number) => Math.max(places, 3);

const CARE: Habits[] = [
  { reuses: 'written' },
  { reuses: 'unrounded' },
  { reuses: 'written', digits: AS_COURSE_NOTES },
];

/** `instead` gives the boxes where the student goes wrong. The answers that this changes elsewhere are tested. */
function carried(
  { question, boxes, model, seed }: Sitting,
  note: string,
  instead: Habits['instead'],
): Script {
  const wrong = new Set<Box>();
  const entries = writeScript(question, boxes, {
    seed: seed + note,
    ...oneOf(CARE, `${seed} care ${note}`),
    instead(box, figure) {
      const value = instead(box, figure);
      if (value) wrong.add(box);
      return value;
    },
  });
  const first = entries.findIndex(({ box }) => wrong.has(box));
  // An answer that is left as it was would only flatter the count.
  const isChanged = (entry: Entry, i: number) => entry.typed && entry.typed !== model[i].typed;
  const tested = entries.filter(
    (entry, i) => first >= 0 && i > first && !wrong.has(entry.box) && isChanged(entry, i),
  );
  return { entries, tested, note };
}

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

export function withSlips(slips: readonly Entry[], sitting: Sitting): Script {
  const note = `slip in ${slips.map(({ box }) => box.label).join(' and ')}`;
  return carried(sitting, note, (box) => {
    const slip = slips.find((each) => each.box === box);
    return slip && slipped(slip, sitting.seed + box.label);
  });
}

/** Each number that anything comes after. */
const slipsIn = ({ model }: Sitting) => numbers(model.slice(0, -1)).filter(({ box }) => !box.accepts);

export const slipOnce = (sitting: Sitting) => slipsIn(sitting).map((slip) => withSlips([slip], sitting));

/** Each number takes its turn, with one of those before it. */
export const slipTwice = (sitting: Sitting) =>
  slipsIn(sitting).flatMap((slip, i, all) =>
    i === 0 ? [] : [withSlips([oneOf(all.slice(0, i), `${sitting.seed} pair ${i}`), slip], sitting)],
  );

/** The numbers of each matrix or table, row by row. */
function gridsIn({ question, model }: Sitting, type: 'matrix' | 'table'): Entry[][][] {
  return question.problem.parts.flatMap((part) => {
    if (part.type !== type) return [];
    const cells = model.filter(({ box }) => box.label.startsWith(`${part.label}.`));
    const side = Math.sqrt(cells.length);
    const widths =
      part.type === 'table'
        ? part.rows.map((row) => row.filter((cell) => cell.kind === 'asked').length).filter(Boolean)
        : Array(side).fill(side);
    return [widths.map((width) => cells.splice(0, width))];
  });
}

/** The right numbers, in the wrong boxes. Only numbers that are asked for in one form are mixed up. */
function misplaced(sitting: Sitting, grid: Entry[][], moved: Entry[][], note: string): Script[] {
  const [boxes, from] = [grid.flat().map(({ box }) => box), moved.flat()];
  const isAlike = ({ box }: Entry, i) => box.form === boxes[i].form && box.places === boxes[i].places;
  if (!from.every(isAlike)) return [];
  return [carried(sitting, `${note} ${boxes[0].label[0]}`, (box) => from[boxes.indexOf(box)]?.figure.truth)];
}

const mirrored = (grid: Entry[][]) => grid.map((row) => row.toReversed());

export const transposeMatrices = (sitting: Sitting) =>
  gridsIn(sitting, 'matrix').flatMap((grid) => misplaced(sitting, grid, transposed(grid), 'transposed'));

export const reverseMatrices = (sitting: Sitting) =>
  gridsIn(sitting, 'matrix').flatMap((grid) =>
    misplaced(sitting, grid, mirrored(grid).toReversed(), 'reversed'),
  );

export const swapTables = (sitting: Sitting) =>
  gridsIn(sitting, 'table').flatMap((grid) => [
    ...(grid[0].length > 1 ? misplaced(sitting, grid, mirrored(grid), 'swapped columns') : []),
    ...(grid.length > 1 ? misplaced(sitting, grid, grid.toReversed(), 'swapped rows') : []),
  ]);

/** Takes each stated rate for the other, in the first part that uses them. */
export function swapRates(sitting: Sitting): Script[] {
  const { question, boxes, model } = sitting;
  const { sensitivity, specificity } = question.draws.values;
  if (!sensitivity || !specificity) return [];
  const values = { ...question.draws.values, sensitivity: specificity, specificity: sensitivity };
  const swapped = writeScript({ ...question, draws: { ...question.draws, values } }, boxes);
  const part = swapped.find((entry, i) => entry.typed !== model[i].typed)?.box.label[0];
  const instead = (box: NumberBox) =>
    box.label[0] === part ? swapped[boxes.indexOf(box)].figure.truth : undefined;
  return [carried(sitting, 'swapped rates', instead)];
}

/** What a mistake comes to, on the student's own numbers, if it can be made there and makes a difference. */
function mistaken(figure: Figure, id: string): Rational | undefined {
  const made = figure.mistakes?.[id]?.();
  const isMade = made?.unrounded.isDefined && Math.abs(made.truth.minus(figure.truth).float) > 1e-12;
  return isMade ? made.unrounded : undefined;
}

const mistakesIn = (entries: readonly Entry[]) => [
  ...new Set(entries.flatMap(({ figure }) => Object.keys(figure?.mistakes ?? {}))),
];

/** Each of these mistakes in each part in turn, made in every box of that part. */
export const carryMistakes = (isTheirs: (id: string) => boolean) => (sitting: Sitting) =>
  sitting.question.problem.parts.flatMap(({ label }) =>
    mistakesIn(sitting.model.slice(0, -1).filter(({ box }) => box.label[0] === label))
      .filter(isTheirs)
      .map((id) =>
        carried(sitting, `${id} in ${label}`, (box, figure) =>
          box.label[0] === label ? mistaken(figure, id) : undefined,
        ),
      ),
  );

const TECHNIQUE =
  /strict-threshold|wrong-(log-base|discount|gain)|unsquared-beta|swapped-costs|rectangles|last-strip/;

/** Makes one slip wherever it can be made. Every time but the first is tested. */
export function repeatSlips({ question, boxes, model, seed }: Sitting): Script[] {
  return mistakesIn(model)
    .filter((id) => TECHNIQUE.test(id))
    .map((id) => {
      const entries = writeScript(question, boxes, { seed, instead: (_, figure) => mistaken(figure, id) });
      const made = entries.filter((entry, i) => entry.value && entry.typed !== model[i].typed);
      return { entries, tested: made.slice(1), note: id };
    });
}
