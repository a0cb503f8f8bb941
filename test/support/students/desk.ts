import { chance, oneOf } from './chance.js';
import { Rational } from './rational.js';

/** A number in a student's working. */
export interface Figure {
  readonly value: Rational;
  /** Before the step that gave it was rounded. */
  readonly unrounded: Rational;
  /** What it would be with no rounding and no slip. */
  readonly truth: Rational;
  /**
   * The same sum done on made-up data. Two figures with one shadow are one quantity, however each was reached,
   * which is how a student knows that they have worked it out already.
   */
  readonly shadow: number;
  /** The least and greatest values that make sense. */
  readonly range?: readonly [number, number];
  readonly mistakes?: Mistakes;
}

export type Mistakes = Record<string, (() => Figure) | undefined>;
type Term = Figure | number;

export function constant(x: number | string | Rational): Figure {
  const value = x instanceof Rational ? x : Rational.of(x);
  return { value, unrounded: value, truth: value, shadow: value.float };
}

const figureOf = (term: Term) => (typeof term === 'number' ? constant(term) : term);
const keyOf = ({ shadow }: Figure) => Math.round(Math.log(Math.abs(shadow)) * 1e9) + (shadow < 0 ? 0.5 : 0);
export const shadowOf = (name: string) => 1 + chance(name) + chance(`${name}'`) / 2 ** 32;

/** One student's calculator and rough paper, for one question. */
export class Desk {
  /** The places and significant figures kept at each step; undefined keeps everything. */
  digits: number | undefined;
  /** The places kept at each step by one who does not count figures, unless that would leave nothing. */
  places: number | undefined;
  /** The labels of the earlier answers that went into the answer in hand. */
  reused = new Set<string>();
  private readonly written = new Map<number, { label: string; value: Rational }>();

  /** The seed settles which routes this student takes; with none, it is always the first. */
  constructor(private readonly seed?: string) {}

  /** Notes an answer, to be used wherever that quantity comes up again. */
  remember(label: string, figure: Figure, value: Rational) {
    const isConstant = Math.abs(figure.shadow - figure.truth.float) < 1e-9;
    if (!isConstant && Number.isFinite(figure.shadow)) this.written.set(keyOf(figure), { label, value });
  }

  recall(figure: Figure): Figure {
    const own = this.written.size > 0 && this.written.get(keyOf(figure));
    if (!own) return figure;
    this.reused.add(own.label);
    return { ...figure, value: own.value, unrounded: own.value };
  }

  route<T>(name: string, ...routes: (() => T)[]): T {
    return (this.seed === undefined ? routes[0] : oneOf(routes, `${this.seed} ${name}`))();
  }

  /** Something read or counted off the sheet. */
  read(x: number | Rational, shadow: number) {
    return this.recall({ ...constant(x), shadow });
  }

  private kept(x: Rational) {
    if (this.places !== undefined) return x.round(this.places).n === 0n ? x : x.round(this.places);
    return this.digits === undefined ? x : x.keep(this.digits);
  }

  step(terms: Term[], exactly: (...xs: Rational[]) => Rational, roughly: (...xs: number[]) => number) {
    const figures = terms.map(figureOf);
    const unrounded = exactly(...figures.map((x) => x.value));
    const isTrue = figures.every((x) => x.value === x.truth);
    return this.recall({
      value: this.kept(unrounded),
      unrounded,
      truth: isTrue ? unrounded : exactly(...figures.map((x) => x.truth)),
      shadow: roughly(...figures.map((x) => x.shadow)),
    });
  }

  add = (...terms: Term[]): Figure =>
    terms.length === 1
      ? figureOf(terms[0])
      : this.step(
          [0, ...terms],
          (...xs) => xs.reduce((a, b) => a.plus(b)),
          (...xs) => xs.reduce((a, b) => a + b),
        );

  sub = (a: Term, b: Term) =>
    this.step(
      [a, b],
      (x, y) => x.minus(y),
      (x, y) => x - y,
    );
  mul = (a: Term, b: Term) =>
    this.step(
      [a, b],
      (x, y) => x.times(y),
      (x, y) => x * y,
    );
  div = (a: Term, b: Term) =>
    this.step(
      [a, b],
      (x, y) => x.over(y),
      (x, y) => x / y,
    );
  // On made-up data 1 − p may be negative, and its root or logarithm must still have a shadow.
  pow = (a: Term, b: Term) =>
    this.step(
      [a, b],
      (x, y) => x.power(y),
      (x, y) => (Number.isInteger(y) ? x : Math.abs(x)) ** y,
    );
  log = (a: Term, log = Math.log2) =>
    this.step(
      [a],
      (x) => Rational.of(log(x.float)),
      (x) => log(Math.abs(x)),
    );
  mean = (terms: Term[]) => this.div(this.add(...terms), terms.length);

  /** A row, a column or the whole of a matrix: summed from the student's own cells, or taken from the question. */
  total = (...cells: Figure[]): Figure => {
    const sum = this.add(...cells);
    if (cells.length === 1 || sum.truth.d !== 1n) return sum;
    return this.route(
      `total ${keyOf(sum)}`,
      () => sum,
      () => this.read(sum.truth, sum.shadow),
    );
  };
}

export const share = (figure: Figure, mistakes?: Mistakes): Figure => ({
  ...figure,
  range: [0, 1],
  mistakes,
});
export const coefficient = (figure: Figure, mistakes?: Mistakes): Figure => ({
  ...figure,
  range: [-1, 1],
  mistakes,
});
export const amount = (figure: Figure, mistakes?: Mistakes): Figure => ({
  ...figure,
  range: [0, Infinity],
  mistakes,
});
