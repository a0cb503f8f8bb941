import { type Box, grown, type Point } from '../layout.js';
import type { Bounds } from '../pixels/blobs.js';
import { INK } from '../pixels/ink.js';
import type { Mapping } from '../pixels/perspective.js';
import { type Raster, straightened } from '../pixels/raster.js';

/** Pixels to the millimetre, in all that is cut out. */
export const SCALE = 8;
/** In pixels: how far paper that is not quite flat may have moved some boxes, and then one line of them. */
const MOST_SHIFT = 16;
const LINE_REACH = 6;

/** A piece of the page, straightened, with its printed boxes where the layout has them. */
export interface Cutting {
  readonly ink: Raster;
  readonly boundsOf: (box: Box) => Bounds;
}

/** The side of a box, as a walk through a raster's data. */
interface Side {
  readonly start: number;
  readonly length: number;
  readonly along: number;
  readonly across: number;
}

function boundsIn(area: Box, [x, y, width, height]: Box): Bounds {
  const [left, top] = [(x - area[0]) * SCALE, (y - area[1]) * SCALE];
  const { round } = Math;
  return {
    left: round(left),
    top: round(top),
    right: round(left + width * SCALE),
    bottom: round(top + height * SCALE),
  };
}

function sidesOf({ left, top, right, bottom }: Bounds, width: number): Side[] {
  return [
    ...[top, bottom].map((y) => ({ start: y * width + left, length: right - left, along: 1, across: width })),
    ...[left, right].map((x) => ({ start: top * width + x, length: bottom - top, along: width, across: 1 })),
  ];
}

/** How far these boxes are from where the view puts them, in millimetres, and the share of their sides found there. */
export function fitOf(
  page: Raster,
  view: Mapping,
  area: Box,
  boxes: readonly Box[],
): { shift: Point; found: number } {
  const around = grown(area, MOST_SHIFT / SCALE);
  const { width, data } = straightened(page, view, around, SCALE);
  const sides = boxes.flatMap((box) => sidesOf(boundsIn(around, box), width));
  const darkness = ({ start, length, along, across }: Side, shift: number): number => {
    let sum = 0;
    for (let step = 2, at = start + shift + 2 * along; step < length; step += 4, at += 4 * along)
      sum += (data[at] ?? 0) + (data[at - across] ?? 0);
    return (2 * sum) / length;
  };
  const best = (step: number, other: number, counted: readonly Side[]): number => {
    const shifts = Array.from({ length: 2 * MOST_SHIFT + 1 }, (_, index) => index - MOST_SHIFT);
    const scores = shifts.map((by) =>
      counted.reduce((sum, side) => sum + darkness(side, by * step + other), 0),
    );
    return shifts[scores.indexOf(Math.max(...scores))] ?? 0;
  };
  const down = best(
    width,
    0,
    sides.filter(({ along }) => along === 1),
  );
  const right = best(
    1,
    down * width,
    sides.filter(({ across }) => across === 1),
  );
  const isThere = (side: Side): boolean =>
    [-4, -2, 0, 2, 4].some((by) => darkness(side, down * width + right + by * side.across) > INK * 0.7);
  return { shift: [right / SCALE, down / SCALE], found: sides.filter(isThere).length / sides.length };
}

export function cutOut(page: Raster, view: Mapping, area: Box, [right, down]: Point): Cutting {
  const ink = straightened(page, view, [area[0] + right, area[1] + down, area[2], area[3]], SCALE);
  return { ink, boundsOf: (box) => boundsIn(area, box) };
}

/** The offsets across a side that its printed line covers: those that are dark along nearly all of it. */
function lineOf({ data }: Raster, { start, length, along, across }: Side): [from: number, to: number] {
  const offsets = Array.from({ length: 2 * LINE_REACH }, (_, index) => index - LINE_REACH);
  const levels = offsets.map((by) => {
    const values = Uint8Array.from({ length }, (_, step) => data[start + by * across + step * along] ?? 0);
    return values.sort()[Math.floor(length / 5)] ?? 0;
  });
  const darkest = Math.max(...levels);
  if (darkest < INK / 3) return [-2, 1];
  const middle = levels.indexOf(darkest);
  let [from, to] = [middle, middle];
  while (middle - from < 4 && (levels[from - 1] ?? 0) > INK / 2) from--;
  while (to - middle < 4 && (levels[to + 1] ?? 0) > INK / 2) to++;
  return [from - LINE_REACH - 1, to - LINE_REACH + 1];
}

/** The handwriting alone: the boxes' outlines are rubbed out, but for where a stroke crosses them, and so is `print`. */
export function withoutPrint(
  { ink, boundsOf }: Cutting,
  boxes: readonly Box[],
  print: readonly Box[],
): Raster {
  const { width, height } = ink;
  const data = ink.data.slice();
  const lines = boxes
    .flatMap((box) => sidesOf(boundsOf(box), width))
    .map((side) => ({ ...side, span: lineOf(ink, side) }));
  for (const { start, length, along, across, span } of lines)
    for (let step = -3; step < length + 3; step++)
      for (let by = span[0]; by <= span[1]; by++) data[start + step * along + by * across] = 0;
  const rubbed = data.slice();
  for (const { start, length, along, across, span } of lines) {
    for (let at = start; at < start + length * along; at += along) {
      const beside = (by: number): number =>
        Math.max(
          rubbed[at + by * across - along] ?? 0,
          rubbed[at + by * across] ?? 0,
          rubbed[at + by * across + along] ?? 0,
        );
      const stroke = Math.min(beside(span[0] - 1), beside(span[1] + 1));
      if (stroke > INK) for (let by = span[0]; by <= span[1]; by++) data[at + by * across] = stroke;
    }
  }
  for (const { left, top, right, bottom } of print.map(boundsOf))
    for (let y = top; y < bottom; y++) data.fill(0, y * width + left, y * width + right);
  return { width, height, data };
}
