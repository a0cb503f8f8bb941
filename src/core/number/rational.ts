import Fraction from 'fraction.js';
import { tenTo } from './whole.js';

const FLOAT_FIGURES = 20;

/**
 * `n` / `d` in lowest terms, with the sign on `n`. fraction.js does the arithmetic. This keeps out what of it would
 * give a wrong value unnoticed: it takes floats, holds the sign apart, and has no float for a very long fraction.
 * A plain number as an operand must be whole. Comparing is done here too, since the library parses every operand.
 */
export class Rational {
  readonly n: bigint;
  readonly d: bigint;

  private constructor(private readonly fraction: Fraction) {
    this.n = fraction.s * fraction.n;
    this.d = fraction.d;
  }

  static of(n: bigint, d: bigint): Rational {
    return new Rational(new Fraction(n, d));
  }

  private static operand(x: Rational | number): Fraction | bigint {
    return typeof x === 'number' ? BigInt(x) : x.fraction;
  }

  add(other: Rational | number): Rational {
    return new Rational(this.fraction.add(Rational.operand(other)));
  }

  sub(other: Rational | number): Rational {
    return new Rational(this.fraction.sub(Rational.operand(other)));
  }

  mul(other: Rational | number): Rational {
    return new Rational(this.fraction.mul(Rational.operand(other)));
  }

  div(other: Rational | number): Rational {
    return new Rational(this.fraction.div(Rational.operand(other)));
  }

  neg(): Rational {
    return new Rational(this.fraction.neg());
  }

  abs(): Rational {
    return this.n < 0n ? this.neg() : this;
  }

  floor(): Rational {
    return new Rational(this.fraction.floor());
  }

  ceil(): Rational {
    return new Rational(this.fraction.ceil());
  }

  compare(other: Rational | number): number {
    const gap =
      typeof other === 'number' ? this.n - BigInt(other) * this.d : this.n * other.d - other.n * this.d;
    return gap < 0n ? -1 : gap > 0n ? 1 : 0;
  }

  equals(other: Rational | number): boolean {
    return typeof other === 'number' ? this.compare(other) === 0 : this.n === other.n && this.d === other.d;
  }

  lt(other: Rational | number): boolean {
    return this.compare(other) < 0;
  }

  lte(other: Rational | number): boolean {
    return this.compare(other) <= 0;
  }

  gt(other: Rational | number): boolean {
    return this.compare(other) > 0;
  }

  gte(other: Rational | number): boolean {
    return this.compare(other) >= 0;
  }

  /** The nearest float, for output and statistics. */
  valueOf(): number {
    const [n, d] = [Number(this.n), Number(this.d)];
    if (Number.isFinite(n) && Number.isFinite(d)) return n / d;
    // Either part of a long fraction can overflow a float, though their ratio does not.
    const places = FLOAT_FIGURES + String(this.d).length - String(this.n).length;
    const top = this.n * tenTo(Math.max(places, 0));
    return Number(`${top / (this.d * tenTo(Math.max(-places, 0)))}e${-places}`);
  }

  /** `-2/3`, or `5`. */
  toFraction(): string {
    return this.fraction.toFraction();
  }

  toString(): string {
    return this.toFraction();
  }
}
