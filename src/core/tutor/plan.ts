import { withoutDoubleComplements } from '../solution/complements.js';
import { isLeaf, leavesOf, ownerBelow, ownerOf } from '../solution/line.js';
import { type AlreadyShown, isPrinted } from '../solution/solution.js';
import { quantityOf } from '../working/quantity.js';
import { bodyOf, isDatum, namesOf, rangeOf } from '../working/step.js';
import type { Label, Working, WorkingTable } from '../working/working.js';

/** What one step asks for, before it is put into words. */
export type Planned =
  /** Numbers that are read off the question, or counted in it. */
  | { readonly kind: 'counts'; readonly nodes: readonly Working[] }
  /** The terms of a long sum, in the solution's own table if it has one. */
  | {
      readonly kind: 'terms';
      readonly nodes: readonly Working[];
      readonly of: Working;
      readonly table?: WorkingTable;
    }
  | { readonly kind: 'numerator' | 'denominator'; readonly nodes: readonly [Working]; readonly of: Working }
  | { readonly kind: 'value'; readonly nodes: readonly [Working] };

export interface Plan {
  /** All but the answer itself. */
  readonly steps: readonly Planned[];
  /** What is needed, but is not asked because the student has shown that they know it. */
  readonly passedOver: readonly Working[];
  /** The group, model or query that each value belongs to, where the question names one. */
  readonly owners: ReadonlyMap<Working, Label | undefined>;
}

/** This many like terms are asked as a table, and a numerator or denominator of this many numbers as its own step. */
const MANY = 3;

const CELLS = ['TP', 'FP', 'FN', 'TN'];

/** A value under its name as a cell of a matrix, if it is one. */
export const asCell = (node: Working): Working | undefined =>
  namesOf(node).find(({ id }) => CELLS.includes(id));

/** How a value is worked out, as a solution prints it. */
export const arithmeticOf = (node: Working): Working =>
  bodyOf(withoutDoubleComplements(bodyOf(node), () => false));

const stepsIn = (node: Working): Working[] => {
  const body = arithmeticOf(node);
  return isLeaf(body) ? [] : leavesOf(body).filter(({ kind }) => kind === 'step');
};

/** Whoever has a value right has shown that they know all that goes into it. */
function quantitiesIn(known: readonly Working[]): Set<number> {
  const found = new Set<number>();
  function add(node: Working): void {
    if (bodyOf(node).kind === 'literal' || found.has(quantityOf(node))) return;
    found.add(quantityOf(node));
    stepsIn(node).forEach(add);
  }
  known.forEach(add);
  return found;
}

/** The terms of the outermost sum that has many, each with arithmetic of its own but no name. */
function unnamedTerms(node: Working): readonly Working[] {
  if (node.kind !== 'operation' || isLeaf(node) || node.operator.name === 'if') return [];
  const terms = node.operands.filter((each) => !isLeaf(each) && each.value);
  if (node.operator.name === 'add' && terms.length >= MANY) return terms;
  return node.operands.map(unnamedTerms).find((found) => found.length > 0) ?? [];
}

/** The steps to a value, in the order of its solution: the counts first, then each quantity before any that uses it. */
export function planOf(working: Working, printed: AlreadyShown, known: readonly Working[]): Plan {
  const { identify } = printed;
  const knownQuantities = quantitiesIn(known);
  const met = new Set([identify(working)]);
  const counts: Working[] = [];
  const steps: Planned[] = [];
  const passedOver: Working[] = [];
  const owners = new Map([[working, ownerOf(working)]]);
  const isGiven = (node: Working): boolean => isDatum(node) || isPrinted(node, printed);
  const isNew = (node: Working): boolean =>
    node.value !== undefined && !met.has(identify(node)) && !knownQuantities.has(quantityOf(node));

  function addTerms(node: Working): boolean {
    const needed = [...new Map(stepsIn(node).map((each) => [identify(each), each])).values()].filter(
      (each) => isNew(each) && !isGiven(each),
    );
    const table = namesOf(node)
      .find((name) => name.table)
      ?.table?.();
    const cells = table?.rows.flat().filter((cell) => typeof cell !== 'string') ?? [];
    const wanted = new Set(needed.map(identify));
    const inTable = [...new Set(cells)].filter((cell) => cell.kind === 'step' && wanted.has(identify(cell)));
    const idOf = (each: Working): string | undefined =>
      each.kind === 'step' && each.subscript ? each.id : undefined;
    const alike = needed.filter(
      (each) => idOf(each) && needed.filter((other) => idOf(other) === idOf(each)).length >= MANY,
    );
    const isTabled = inTable.length > 1;
    const nodes = isTabled ? inTable : alike;
    if (nodes.length === 0) return false;
    for (const each of isTabled ? cells : nodes) met.add(identify(each));
    steps.push({ kind: 'terms', nodes, of: node, table: isTabled ? table : undefined });
    return true;
  }

  function addPieces(node: Working, hasTable: boolean): void {
    const body = arithmeticOf(node);
    const terms = hasTable ? [] : unnamedTerms(body);
    if (terms.length > 0) steps.push({ kind: 'terms', nodes: terms, of: node });
    if (terms.length > 0 || body.kind !== 'operation' || body.operator.name !== 'divide') return;
    // A mean, or a half, is too little work to split.
    if (body.operands.some(({ kind }) => kind === 'literal')) return;
    body.operands.forEach((side, index) => {
      const numbers = new Set(
        leavesOf(side)
          .filter(({ kind }) => kind !== 'literal')
          .map(identify),
      );
      if (numbers.size < MANY || !isNew(side)) return;
      met.add(identify(side));
      steps.push({ kind: index === 0 ? 'numerator' : 'denominator', nodes: [side], of: node });
    });
  }

  function addStepsTo(node: Working): void {
    const within = ownerBelow(node, owners.get(node));
    for (const each of stepsIn(node))
      owners.set(each, ownerOf(each) ?? within).set(asCell(each) ?? each, ownerOf(each) ?? within);
    const hasTable = addTerms(node);
    stepsIn(node).forEach(visit);
    addPieces(node, hasTable);
  }

  function visit(node: Working): void {
    if (!node.value || met.has(identify(node))) return;
    const isKnown = !isNew(node);
    met.add(identify(node));
    if (isGiven(node) && !asCell(node)) return;
    if (isKnown) passedOver.push(node);
    else if (isGiven(node) || (isLeaf(bodyOf(node)) && rangeOf(node)?.whole))
      counts.push(asCell(node) ?? node);
    else {
      addStepsTo(node);
      steps.push({ kind: 'value', nodes: [node] });
    }
  }

  if (!(isPrinted(working, printed) && rangeOf(working)?.whole)) addStepsTo(working);
  return {
    steps: counts.length > 0 ? [{ kind: 'counts', nodes: counts }, ...steps] : steps,
    passedOver,
    owners,
  };
}
