import type { Point } from '../layout.js';

export type Mapping = (point: Point) => Point;

const dot = (a: readonly number[], b: readonly number[]): number =>
  a.reduce((sum, each, index) => sum + each * (b[index] ?? 0), 0);

/** By Gauss-Jordan elimination of the normal equations. Each row ends with the value that it should come to. */
function leastSquares(rows: readonly (readonly number[])[]): number[] {
  const columns = (rows[0] ?? []).map((_, index) => rows.map((row) => row[index] ?? 0));
  let system = columns.slice(0, -1).map((a) => columns.map((b) => dot(a, b)));
  for (let index = 0; index < system.length; index++) {
    const pivot = (system[index] ?? []).map((value, _, row) => value / (row[index] ?? 1));
    system = system.map((row, at) =>
      at === index ? pivot : row.map((value, column) => value - (row[index] ?? 0) * (pivot[column] ?? 0)),
    );
  }
  return system.map((row) => row.at(-1) ?? 0);
}

/** The mapping of a flat page that best takes each first point to its second. Perspective needs four pairs, not three. */
export function mappingOf(
  pairs: readonly (readonly [Point, Point])[],
  hasPerspective: boolean = true,
): Mapping {
  const rows = pairs.flatMap(([[x, y], [u, v]]) => [
    [x, y, 1, 0, 0, 0, ...(hasPerspective ? [-u * x, -u * y] : []), u],
    [0, 0, 0, x, y, 1, ...(hasPerspective ? [-v * x, -v * y] : []), v],
  ]);
  const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0] = leastSquares(rows);
  return ([x, y]) => {
    const depth = g * x + h * y + 1;
    return [(a * x + b * y + c) / depth, (d * x + e * y + f) / depth];
  };
}

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
