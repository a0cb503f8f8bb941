import type { Identify } from '../working/identity.js';
import { bodyOf, isDatum, literal, namesOf } from '../working/step.js';
import type { Label, Step, Working, WorkingTable } from '../working/working.js';
import { withoutDoubleComplements } from './complements.js';
import {
  isLeaf,
  leavesOf,
  lineFor,
  type Link,
  ownerBelow,
  ownerOf,
  type Rounding,
  shownNumber,
} from './line.js';

export type SolutionItem =
  | { readonly kind: 'line'; readonly links: readonly Link[]; readonly isResult: boolean }
  | {
      readonly kind: 'table';
      readonly caption: string;
      readonly columns: WorkingTable['columns'];
      readonly rows: readonly (readonly string[])[];
    };

/** What the reader has already seen. Each solution adds the steps and tables that it shows. */
export interface AlreadyShown {
  readonly identify: Identify;
  readonly ids: Set<number>;
  /** Each table by its function, and by its text, since two functions may give the same one. */
  readonly tables: Set<Step['table'] | string>;
  /** The values that the question prints. */
  readonly given: Set<number>;
  /** The formulas that have been given in words. */
  readonly formulas: Set<string>;
}

export function nothingSeen(identify: Identify): AlreadyShown {
  return { identify, ids: new Set(), tables: new Set(), given: new Set(), formulas: new Set() };
}

/** Notes a quantity that the question prints, so that no solution derives it. */
export function addGiven(seen: AlreadyShown, working: Working): void {
  seen.ids.add(seen.identify(working));
  if (working.value) seen.given.add(working.value.valueOf());
}

/** Whether the reader has this very quantity. A question may give the number of cases, which a matrix knows only as a sum. */
export function isPrinted(node: Working, { ids, given, identify }: AlreadyShown): boolean {
  return (
    ids.has(identify(node)) || (node.kind === 'step' && node.id === 'N' && given.has(Number(node.value)))
  );
}

/** Places beyond the result's that are shown along the way, as the sheet advises. */
const EXTRA_PLACES = 2;

/** The worked solution: each named step that the reader has not seen, then the result, rounded if one is asked for. */
export function solutionOf(
  working: Working,
  result: Rounding | undefined,
  seen: AlreadyShown,
): SolutionItem[] {
  const digits = result?.fraction
    ? Infinity
    : Math.max((result?.figures ?? result?.places ?? 2) + EXTRA_PLACES, 3);
  const items: SolutionItem[] = [];
  const isKnown = (node: Working): boolean => seen.ids.has(seen.identify(node));

  function cellText(cell: string | Working): string {
    if (typeof cell === 'string') return cell;
    // A step that has a cell of a table needs no line as well.
    if (cell.kind === 'step') seen.ids.add(seen.identify(cell));
    return cell.value ? shownNumber(cell, cell.value, digits).text : 'undefined';
  }

  function addTables(node: Working, owner: Label | undefined): void {
    for (const { table } of namesOf(node)) {
      if (!table || seen.tables.has(table)) continue;
      seen.tables.add(table);
      const { caption: usual, columns, rows } = table();
      const caption = owner ? `${usual} (${owner.text})` : usual;
      const worked = rows
        .flat()
        .filter(
          (cell): cell is Working => typeof cell !== 'string' && cell.kind === 'step' && !isDatum(cell),
        );
      if (worked.length > 0 && worked.every((cell) => seen.ids.has(seen.identify(cell)))) continue;
      const item = { kind: 'table', caption, columns, rows: rows.map((row) => row.map(cellText)) } as const;
      const text = JSON.stringify(item);
      if (!seen.tables.has(text)) items.push(item);
      seen.tables.add(text);
    }
  }

  function explain(node: Working, isResult: boolean, within?: Label): void {
    const id = seen.identify(node);
    const wasSeen = isResult ? seen.ids.has(id) : isPrinted(node, seen);
    if (wasSeen && !isResult) return;
    seen.ids.add(id);
    // A count that is printed in the question is read off, not worked out.
    const body =
      wasSeen && namesOf(node).some((name) => name.range?.whole)
        ? literal(node.value)
        : bodyOf(withoutDoubleComplements(bodyOf(node), isKnown));
    const owner = ownerOf(node) ?? within;

    addTables(node, owner);
    if (!isLeaf(body))
      for (const leaf of leavesOf(body))
        if (leaf.kind === 'step') explain(leaf, false, ownerBelow(node, owner));
    if (isResult || body.kind === 'operation') {
      items.push({
        kind: 'line',
        links: lineFor(node, body, digits, isResult ? result : undefined, owner),
        isResult,
      });
    }
  }

  explain(working, true);
  return items;
}
