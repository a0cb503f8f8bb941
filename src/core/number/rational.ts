import { absolute, gcd, negative, product, quotient, sum, tenTo, type Whole, whole } from './whole.js';

/** A plain number here must be whole. */
type Operand = Rational | number;

const of = (x: Operand): Rational => (typeof x === 'number' ? Rational.of(whole(x), 1) : x);

const FLOAT_FIGURES = 20;

/** `n` / `d` in lowest terms, with `d` positive. A general library, all in big integers, is far slower. */
export class Rational {
  private constructor(
    readonly n: Whole,
    readonly d: Whole,
  ) {}

  static of(n: Whole, d: Whole): Rational {
    if (d === 1) return new Rational(n, d);
    if (d === 0) throw new RangeError('division by zero');
    if (d < 0) return Rational.of(negative(n), negative(d));
    const common = gcd(absolute(n), d);
    return common === 1 ? new Rational(n, d) : new Rational(quotient(n, common), quotient(d, common));
  }

  add(other: Operand): Rational {
    const { n, d } = of(other);
    if (d === this.d) return Rational.of(sum(this.n, n), d);
    return Rational.of(sum(product(this.n, d), product(n, this.d)), product(this.d, d));
  }

  sub(other: Operand): Rational {
    return this.add(of(other).neg());
  }

  mul(other: Operand): Rational {
    const { n, d } = of(other);
    return Rational.of(product(this.n, n), product(this.d, d));
  }

  div(other: Operand): Rational {
    const { n, d } = of(other);
    return Rational.of(product(this.n, d), product(this.d, n));
  }

  neg(): Rational {
    return new Rational(negative(this.n), this.d);
  }

  abs(): Rational {
    return this.n < 0 ? this.neg() : this;
  }

  floor(): Rational {
    return this.d === 1 ? this : new Rational(sum(quotient(this.n, this.d), this.n < 0 ? -1 : 0), 1);
  }

  ceil(): Rational {
    return this.d === 1 ? this : new Rational(sum(quotient(this.n, this.d), this.n > 0 ? 1 : 0), 1);
  }

  compare(other: Operand): number {
    const { n, d } = of(other);
    const left = d === this.d ? this.n : product(this.n, d);
    const right = d === this.d ? n : product(n, this.d);
    return left < right ? -1 : left > right ? 1 : 0;
  }

  equals(other: Operand): boolean {
    const { n, d } = of(other);
    return n === this.n && d === this.d;
  }

  lt(other: Operand): boolean {
    return this.compare(other) < 0;
  }

  lte(other: Operand): boolean {
    return this.compare(other) <= 0;
  }

  gt(other: Operand): boolean {
    return this.compare(other) > 0;
  }

  gte(other: Operand): boolean {
    return this.compare(other) >= 0;
  }

  /** The nearest float, for output and statistics. */
  valueOf(): number {
    const [n, d] = [Number(this.n), Number(this.d)];
    if (Number.isFinite(n) && Number.isFinite(d)) return n / d;
    // Either part of a long fraction can overflow a float, though their ratio does not.
    const places = FLOAT_FIGURES + String(this.d).length - String(this.n).length;
    const top = product(this.n, tenTo(Math.max(places, 0)));
    return Number(`${quotient(top, product(this.d, tenTo(Math.max(-places, 0))))}e${-places}`);
  }

  /** `-2/3`, or `5`. */
  toFraction(): string {
    return this.d === 1 ? String(this.n) : `${this.n}/${this.d}`;
  }

  toString(): string {
    return this.toFraction();
  }
}
