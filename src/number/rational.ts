/** A plain number here must be whole. */
type Operand = Rational | number;

const SMALL = 2n ** 31n;

function gcd(x: bigint, y: bigint): bigint {
  let [a, b] = [x, y];
  while (b >= SMALL || (a >= SMALL && b !== 0n)) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  if (b === 0n) return a;
  let [p, q] = [Number(a) | 0, Number(b) | 0];
  while (q !== 0) {
    const rest = p % q;
    p = q;
    q = rest;
  }
  return p === 1 ? 1n : BigInt(p);
}

const of = (x: Operand): Rational => (typeof x === 'number' ? Rational.of(BigInt(x), 1n) : x);

/**
 * `s` × `n` / `d`, in lowest terms. Nearly every value here is a count or a short decimal, and a general
 * library spends a sixth of a marking run reducing those in big integers; this reduces them in small ones.
 */
export class Rational {
  private constructor(
    /** 1 or -1; zero is positive. */
    readonly s: bigint,
    readonly n: bigint,
    readonly d: bigint,
  ) {}

  static of(numerator: bigint, denominator: bigint): Rational {
    if (denominator === 0n) throw new RangeError('division by zero');
    if (denominator < 0n) return Rational.of(-numerator, -denominator);
    const s = numerator < 0n ? -1n : 1n;
    const n = numerator < 0n ? -numerator : numerator;
    const common = denominator === 1n ? 1n : gcd(n, denominator);
    return common === 1n
      ? new Rational(s, n, denominator)
      : new Rational(s, n / common, denominator / common);
  }

  /** The numerator with its sign. */
  get signed(): bigint {
    return this.s < 0n ? -this.n : this.n;
  }

  add(other: Operand): Rational {
    const { signed, d } = of(other);
    if (d === this.d) return Rational.of(this.signed + signed, d);
    return Rational.of(this.signed * d + signed * this.d, this.d * d);
  }

  sub(other: Operand): Rational {
    return this.add(of(other).neg());
  }

  mul(other: Operand): Rational {
    const { signed, d } = of(other);
    return Rational.of(this.signed * signed, this.d * d);
  }

  div(other: Operand): Rational {
    const { signed, d } = of(other);
    return Rational.of(this.signed * d, this.d * signed);
  }

  neg(): Rational {
    return this.n === 0n ? this : new Rational(this.s < 0n ? 1n : -1n, this.n, this.d);
  }

  abs(): Rational {
    return this.s < 0n ? this.neg() : this;
  }

  floor(): Rational {
    return this.d === 1n ? this : Rational.of(this.signed / this.d - (this.s < 0n ? 1n : 0n), 1n);
  }

  ceil(): Rational {
    return this.neg().floor().neg();
  }

  compare(other: Operand): number {
    const { signed, d } = of(other);
    const left = d === this.d ? this.signed : this.signed * d;
    const right = d === this.d ? signed : signed * this.d;
    return left < right ? -1 : left > right ? 1 : 0;
  }

  equals(other: Operand): boolean {
    const { s, n, d } = of(other);
    return n === this.n && d === this.d && s === this.s;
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
    return Number(this.signed) / Number(this.d);
  }

  /** `-2/3`, or `5`. */
  toFraction(): string {
    return this.d === 1n ? String(this.signed) : `${this.signed}/${this.d}`;
  }

  toString(): string {
    return this.toFraction();
  }
}
