import { memo } from '../memo.js';
import { isWhole } from '../number/exact.js';
import { isTrue } from '../working/logic.js';
import { literal, picked } from '../working/step.js';
import type { Working } from '../working/working.js';
import { FormulaError } from './formula-error.js';
import { type List, numberValue, type Selection, type Value } from './value.js';

// Which items a list holds, and in what order, can rest on numbers that a student has got wrong. A list remembers
// how it was selected, so that follow-through can select again. None of this is worked out until it does.

type ItemRule = (item: Value) => Value;

const UNDEFINED = literal(undefined);

const workingOf = (value: Value | undefined): Working =>
  value && 'working' in value ? value.working : UNDEFINED;

/** Formulas count from 1. */
function atIndex<Item>(items: readonly Item[], index: Working | undefined): Item | undefined {
  return index?.value && isWhole(index.value) ? items[index.value.valueOf() - 1] : undefined;
}

function selectionOf({ items, selection }: List): Selection {
  return selection?.() ?? { candidates: items, by: [], chosen: () => [...items.keys()] };
}

/** What works on the right numbers need not work on a student's, nor on an item that the right ones leave out. */
function ifPossible<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof FormulaError) return undefined;
    throw error;
  }
}

const tried = (rule: ItemRule, item: Value): Value => ifPossible(() => rule(item)) ?? numberValue(UNDEFINED);

/** `items`, which come from `list` by a working for each item: a truth to keep it by, or a value to sort it by. */
function selected(
  list: List,
  items: readonly Value[],
  workingFor: (item: Value) => Working,
  select: (places: number[], at: (place: number) => Working) => number[],
): List {
  const selection = memo((): Selection => {
    const { candidates, by, chosen } = selectionOf(list);
    return {
      candidates,
      by: [...by, ...candidates.map(workingFor)],
      chosen: (own) =>
        select(chosen(own.slice(0, by.length)), (place) => own[by.length + place] ?? UNDEFINED),
    };
  });
  return { kind: 'list', items, selection };
}

export function filtered(list: List, items: readonly Value[], rule: ItemRule): List {
  const truthFor = (item: Value): Working => workingOf(tried(rule, item));
  return selected(list, items, truthFor, (places, at) => places.filter((place) => isTrue(at(place))));
}

export function sorted(list: List, items: readonly Value[]): List {
  return selected(list, items, workingOf, (places, at) =>
    places.toSorted((a, b) => at(a).value?.compare(at(b).value ?? 0) ?? 0),
  );
}

export function mapped({ selection }: List, items: readonly Value[], rule: ItemRule): List {
  if (!selection) return { kind: 'list', items };
  const candidates = (): Value[] => selection().candidates.map((item) => tried(rule, item));
  return { kind: 'list', items, selection: memo(() => ({ ...selection(), candidates: candidates() })) };
}

/** `result`, which `use` gives for the list's items and the workings `more`. */
function takenFrom(
  list: List,
  more: readonly Working[],
  result: Working,
  use: (items: Working[], more: readonly Working[]) => Working | undefined,
): Working {
  return picked(result, () => {
    const { candidates, by, chosen } = selectionOf(list);
    const items = (own: readonly Working[]): Working[] =>
      chosen(own).map((place) => workingOf(candidates[place]));
    return {
      by: [...more, ...by],
      again: (own) =>
        ifPossible(() => use(items(own.slice(more.length)), own.slice(0, more.length))) ?? UNDEFINED,
    };
  });
}

/** `result`, which `use` gives for all the items: their number, say, or the least of them. */
export function ofWholeList(list: List, result: Working, use: (items: Working[]) => Working): Working {
  return list.selection ? takenFrom(list, [], result, use) : result;
}

/** The selection of a row that is at `index` in a list of rows. The items of every row are its candidates. */
function rowSelection(rows: List, index: Working): Selection {
  const { candidates, by, chosen } = selectionOf(rows);
  const cells: Value[] = [];
  const placesByRow = candidates.map((row) =>
    row.kind === 'list' ? row.items.map((cell) => cells.push(cell) - 1) : [],
  );
  return {
    candidates: cells,
    by: [index, ...by],
    chosen: ([own, ...rest]) =>
      atIndex(
        chosen(rest).map((row) => placesByRow[row]),
        own,
      ) ?? [],
  };
}

/** `item`, which is at `index` in the list. */
export function indexed(list: List, index: Working, item: Value): Value {
  const isFixed = index.kind === 'literal' && !index.picking && !list.selection;
  if (isFixed) return item;
  if (item.kind === 'list' && !item.selection)
    return { ...item, selection: memo(() => rowSelection(list, index)) };
  if (!('working' in item)) return item;
  const working = takenFrom(list, [index], item.working, (items, [own]) => atIndex(items, own));
  return { ...item, working };
}
