const abs = (x: bigint) => (x < 0n ? -x : x);
const ten = (power: number) => 10n ** BigInt(power);

function gcd(a: bigint, b: bigint) {
  while (b) [a, b] = [b, a % b];
  return a;
}

/** The students' own fractions, which share no code with the marker's. 0/0 stands for "undefined", and spreads. */
export class Rational {
  readonly n: bigint;
  readonly d: bigint;

  constructor(n: bigint, d = 1n) {
    const common = d === 1n || d === 0n ? 1n : gcd(abs(n), abs(d)) * (d < 0n ? -1n : 1n);
    this.n = d === 0n ? 0n : n / common;
    this.d = d / common;
  }

  static of(x: number | string): Rational {
    if (Number.isSafeInteger(x)) return new Rational(BigInt(x));
    const parts = /^(-?\d*)\.?(\d*)(?:e([+-]?\d+))?$/i.exec(String(x));
    if (!parts) return new Rational(0n, 0n);
    const digits = BigInt(parts[1] + parts[2]);
    const shift = Number(parts[3] ?? 0) - parts[2].length;
    return shift < 0 ? new Rational(digits, ten(-shift)) : new Rational(digits * ten(shift));
  }

  get isDefined() {
    return this.d !== 0n;
  }

  get float() {
    return Number(this.n) / Number(this.d);
  }

  plus(x: Rational) {
    return new Rational(this.n * x.d + x.n * this.d, this.d * x.d);
  }

  minus(x: Rational) {
    return new Rational(this.n * x.d - x.n * this.d, this.d * x.d);
  }

  times(x: Rational) {
    return new Rational(this.n * x.n, this.d * x.d);
  }

  over(x: Rational) {
    return new Rational(this.n * x.d, this.d * x.n);
  }

  abs() {
    return new Rational(abs(this.n), this.d);
  }

  /** Negative, zero or positive; NaN if either is undefined. */
  compare(x: Rational) {
    return this.d && x.d ? Number(this.n * x.d - x.n * this.d) : NaN;
  }

  equals(x: Rational) {
    return this.compare(x) === 0;
  }

  /** Roots are as good as a calculator's, and exact for a square. */
  power(x: Rational): Rational {
    if (x.d === 1n && x.n >= 0n) return new Rational(this.n ** x.n, this.d ** x.n);
    const [n, d] = [this.n, this.d].map((part) => Rational.of(Number(part) ** x.float));
    return n.over(d);
  }

  floor() {
    return this.d ? new Rational((this.n - (((this.n % this.d) + this.d) % this.d)) / this.d) : this;
  }

  /** Halves go away from zero. */
  round(places: number) {
    if (this.d <= 1n && places >= 0) return this;
    const scale = Rational.of(`1e${places}`);
    const { n, d } = this.times(scale);
    return d ? new Rational(((2n * abs(n) + d) / (2n * d)) * (n < 0n ? -1n : 1n)).over(scale) : this;
  }

  /** To `digits` decimal places or significant figures, whichever keeps more. */
  keep(digits: number) {
    let places = digits;
    for (let n = abs(this.n) * 10n; n > 0n && n < this.d; n *= 10n) places++;
    return this.round(places);
  }

  toFixed(places: number) {
    const { n, d } = this.round(places);
    const digits = String((abs(n) * ten(places)) / d).padStart(places + 1, '0');
    return (n < 0n ? '-' : '') + (places ? `${digits.slice(0, -places)}.${digits.slice(-places)}` : digits);
  }
}
