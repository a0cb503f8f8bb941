interface Summary {
  readonly mean: number;
  readonly median: number;
  /** Of a sample, dividing by n − 1; undefined for a single value. */
  readonly deviation?: number;
  readonly lowest: number;
  readonly highest: number;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function meanOf(values: readonly number[]): number | undefined {
  return values.length === 0 ? undefined : sum(values) / values.length;
}

function centred(values: readonly number[]): number[] {
  const mean = meanOf(values) ?? 0;
  return values.map((value) => value - mean);
}

const dot = (a: readonly number[], b: readonly number[]): number =>
  sum(a.map((value, index) => value * (b[index] ?? 0)));

export function summaryOf(values: readonly number[]): Summary | undefined {
  const mean = meanOf(values);
  if (mean === undefined) return undefined;
  const sorted = values.toSorted((a, b) => a - b);
  const at = (index: number): number => sorted[index] ?? mean;
  const last = sorted.length - 1;
  const offsets = centred(values);
  return {
    mean,
    median: (at(Math.floor(last / 2)) + at(Math.ceil(last / 2))) / 2,
    deviation: last > 0 ? Math.sqrt(dot(offsets, offsets) / last) : undefined,
    lowest: at(0),
    highest: at(last),
  };
}

/** Pearson's. Undefined if either side never varies, or for two pairs, which always lie on a line. */
export function correlationOf(pairs: readonly (readonly [number, number])[]): number | undefined {
  const [xs, ys] = [pairs.map(([x]) => x), pairs.map(([, y]) => y)];
  // Asked of the values, since the mean of equal thirds is not quite a third and would leave a false spread.
  const varies = (values: readonly number[]): boolean => values.some((value) => value !== values[0]);
  if (pairs.length < 3 || !varies(xs) || !varies(ys)) return undefined;
  const [x, y] = [centred(xs), centred(ys)];
  return Math.max(-1, Math.min(1, dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y))));
}

/** To exactly `places` decimals, with a true minus sign and never a negative zero. */
export function statisticText(value: number, places: number): string {
  const options = { minimumFractionDigits: places, maximumFractionDigits: places };
  return value.toLocaleString('en', { ...options, signDisplay: 'negative' }).replace('-', '−');
}

export const percentText = (share: number): string => `${statisticText(100 * share, 0)}%`;
