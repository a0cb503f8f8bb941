import { type Exact, HUNDRED, isZero, placesOf } from '../number/exact.js';
import { toExactText, toFixed } from '../number/format.js';
import { placesKeeping, round } from '../number/round.js';
import { operate } from '../working/arithmetic.js';
import { bodyOf, branchTaken, literal, namesOf, words } from '../working/step.js';
import type { Label, Step, StepName, Working } from '../working/working.js';
import { numeral, write } from './notation.js';

/** One link in a line of working. The first link of a line has no relation. */
export interface Link extends Label {
  readonly relation: '' | '=' | '≈';
  /** Whether it is the formula in words, before any number is put in. */
  readonly isFormula?: boolean;
}

/** A name that the problem's author chose for the solution. */
export interface ChosenName extends StepName {
  readonly isChosen: true;
}

/** How the last line is to give its result. */
export interface Rounding {
  /** Of the value itself: 3 for a percentage to 1 decimal. */
  readonly places: number;
  /** Where those places show so many significant figures. */
  readonly figures?: number;
  readonly percent: boolean;
  /** Whether it is an exact fraction, so that nothing is rounded on the way either. */
  readonly fraction?: boolean;
}

/** Places added in search of a true line before fractions are put in instead. */
const MOST_ADDED = 6;

/** Longer than this, the numbers of a stated formula would run off the page, and are left to its table. */
const LONGEST_SUM = 90;

interface ShownNumber {
  readonly text: string;
  readonly value: Exact;
  readonly isExact: boolean;
}

export function shownNumber(node: Working, value: Exact, digits: number): ShownNumber {
  if (digits === Infinity && node.exact) return { text: toExactText(value), value, isExact: true };
  const full = node.exact || isZero(value) ? placesOf(value) : undefined;
  const places = placesKeeping(value, digits === Infinity ? MOST_ADDED : digits);
  const isDatum = node.kind !== 'operation' && node.depth <= 1;
  if (full !== undefined && (full <= places || isDatum)) {
    return { text: toExactText(value), value, isExact: true };
  }
  return { text: toFixed(value, places), value: round(value, places), isExact: false };
}

/** Whether a line shows this node as one number, rather than opening it up. */
export function isLeaf(node: Working): boolean {
  return node.kind !== 'operation' || node.operator.name === 'lookup';
}

/** Its name in a formula. One whose label is empty has its number there instead. */
const nameIn = (leaf: Working): Label | undefined =>
  leaf.kind === 'step' && leaf.label.text !== '' ? leaf.label : undefined;

export function leavesOf(node: Working, leaves: Working[] = []): Working[] {
  if (isLeaf(node) || node.kind !== 'operation') leaves.push(node);
  else if (node.operator.name === 'if') leavesOf(branchTaken(node.operands), leaves);
  else for (const operand of node.operands) leavesOf(operand, leaves);
  return leaves;
}

function withNumbers(node: Working, numbers: ReadonlyMap<Working, ShownNumber>): Working {
  if (isLeaf(node) || node.kind !== 'operation') return literal(numbers.get(node)?.value);
  if (node.operator.name === 'if') return withNumbers(branchTaken(node.operands), numbers);
  return operate(
    node.operator,
    node.operands.map((operand) => withNumbers(operand, numbers)),
  );
}

/** The numbers to put in, with as many places as it takes for a calculator to give the printed result. */
function numbersFor(
  body: Working,
  digits: number,
  gives: (value: Exact) => boolean,
): Map<Working, ShownNumber> {
  const leaves = leavesOf(body);
  const at = (kept: (leaf: Working) => number): Map<Working, ShownNumber> => {
    const numbers = new Map<Working, ShownNumber>();
    for (const leaf of leaves) if (leaf.value) numbers.set(leaf, shownNumber(leaf, leaf.value, kept(leaf)));
    return numbers;
  };
  for (let added = 0; added <= MOST_ADDED; added++) {
    const numbers = at(() => digits + added);
    if ([...numbers.values()].every((number) => number.isExact)) return numbers;
    const { value } = withNumbers(body, numbers);
    if (value && gives(value)) return numbers;
  }
  return at((leaf) => (leaf.exact ? Infinity : digits + 2 * MOST_ADDED));
}

function linked({ text, tex }: Label, relation: Link['relation'], isFormula?: true): Link {
  return { text, tex, relation, isFormula };
}

const UNDEFINED: Link = linked(words('undefined'), '=');

function resultLink(node: Working, value: Exact, digits: number, result: Rounding | undefined): Link {
  if (!result) {
    const along = shownNumber(node, value, digits);
    return linked(numeral(along.text), along.isExact ? '=' : '≈');
  }
  if (result.fraction) return linked(numeral(value.toFraction()), '=');
  const relation = node.exact && round(value, result.places).equals(value) ? '=' : '≈';
  if (!result.percent) return linked(numeral(toFixed(value, result.places)), relation);
  const percentage = toFixed(value.mul(HUNDRED), result.places - 2);
  return linked({ text: `${percentage}%`, tex: `${percentage}\\%` }, relation);
}

export function withoutRepeats(links: readonly Link[]): Link[] {
  return links.filter((link, index) => index === 0 || link.text !== links[index - 1]?.text);
}

export const ownerOf = (node: Working): Label | undefined =>
  namesOf(node).findLast(({ owner }) => owner)?.owner;

/** A metric or one of its own steps, as opposed to an author's variable. */
const isOfMetric = (name: Step | undefined): boolean => Boolean(name?.range ?? name?.owner);

/** A metric's own steps have its owner. What an author's variable is made from may be shared. */
export const ownerBelow = (node: Working, owner: Label | undefined): Label | undefined =>
  isOfMetric(namesOf(node).at(-1)) ? owner : undefined;

/** `recall (group X)`. A name that the author gave a variable says whose it is already. */
function withOwner(name: Step, owner: Label | undefined): Label {
  const { label } = name;
  if (!owner || !isOfMetric(name)) return label;
  return { text: `${label.text} (${owner.text})`, tex: `${label.tex}\\text{ (}${owner.tex}\\text{)}` };
}

/** One line of working: the name, the formula in words, the formula with its numbers, and the value. */
export function lineFor(
  node: Working,
  body: Working,
  digits: number,
  result?: Rounding,
  owner?: Label,
): Link[] {
  const names = namesOf(node);
  // A metric's own name is better than that of the variable which holds it, unless the author has chosen one.
  const worded = names.filter(nameIn);
  const named =
    worded.find(({ label }) => 'isChosen' in label) ?? worded.find((name) => name.range) ?? worded[0];
  const links: Link[] = named ? [linked(withOwner(named, owner), '=')] : [];
  const { value } = node;
  const stated = names.find((name) => name.formula)?.formula;
  if (stated) links.push(linked(stated, '=', true));

  let isRounded = false;
  if (!isLeaf(body)) {
    const places = result?.places ?? (value && digits !== Infinity ? placesKeeping(value, digits) : 0);
    const numbers = numbersFor(body, digits, (x) => !value || round(x, places).equals(round(value, places)));
    const number = (leaf: Working): Label | undefined =>
      isLeaf(leaf) ? numeral(numbers.get(leaf)?.text ?? 'undefined') : undefined;
    const leaves = [...numbers];
    isRounded = leaves.some(([, each]) => !each.isExact);
    // A formula that is mostly numbers already would only be said twice.
    const inWords = leaves.filter(([leaf]) => nameIn(leaf)).length;
    if (!stated && inWords > 0 && 2 * inWords >= leaves.filter(([leaf]) => leaf.kind !== 'literal').length) {
      const hasRounded = leaves.some(([leaf, each]) => !nameIn(leaf) && !each.isExact);
      const isMixed = new Set(leaves.flatMap(([leaf]) => ownerOf(leaf)?.text ?? [])).size > 1;
      const name = (leaf: Working): Label | undefined =>
        isMixed && leaf.kind === 'step' && nameIn(leaf) ? withOwner(leaf, ownerOf(leaf)) : nameIn(leaf);
      const formula = write(body, (leaf) => name(leaf) ?? number(leaf));
      links.push(linked(formula, hasRounded ? '≈' : '=', true));
    }
    const written = write(body, number);
    if (stated && written.text.length > LONGEST_SUM) isRounded = false;
    else links.push(linked(written, isRounded ? '≈' : '='));
  }
  const ending = value ? resultLink(node, value, digits, result) : UNDEFINED;
  links.push(isRounded ? linked(ending, '≈') : ending);
  return withoutRepeats(links).map((link, i) => (i === 0 ? linked(link, '') : link));
}

/** A link's TeX, its relation included. */
export function linkTex({ relation, tex }: Link): string {
  return relation === '' ? tex : `${relation === '≈' ? '\\approx' : '='} ${tex}`;
}

export function lineText(links: readonly Link[]): string {
  return links.map(({ relation, text }) => (relation ? `${relation} ${text}` : text)).join(' ');
}

/** Longer than this, a formula is no help in a sentence. */
const LONGEST_FORMULA = 80;

/** The last step in words, with no numbers put in: `precision = TP / (TP + FP)`. */
export function formulaOf(working: Working): string | undefined {
  const names = namesOf(working);
  const body = bodyOf(working);
  const stated = names.find((name) => name.formula)?.formula;
  const leaves = isLeaf(body) ? [] : leavesOf(body);
  const isInWords =
    leaves.some(({ kind }) => kind === 'step') &&
    leaves.every((leaf) => nameIn(leaf) ?? leaf.kind === 'literal');
  if (!stated && !isInWords) return undefined;
  const nameOrConstant = (leaf: Working): Label | undefined => {
    if (leaf.kind === 'step') return leaf.label;
    return leaf.kind === 'literal' && leaf.value ? numeral(toExactText(leaf.value)) : undefined;
  };
  const { text } = stated ?? write(body, nameOrConstant);
  if (text.length > LONGEST_FORMULA) return undefined;
  const name = names.find((each) => each.range)?.label.text;
  return name ? `${name} = ${text}` : text;
}
