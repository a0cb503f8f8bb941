import { type Box, grown, type Point } from '../layout.js';
import { INK } from '../pixels/ink.js';
import { type Bounds, cropped, type Raster } from '../pixels/raster.js';

/** Pixels to the millimetre, in all that is cut out. */
export const SCALE = 8;
/** In pixels: how far paper that is not quite flat may have moved an answer's boxes. */
const MOST_SHIFT = 20;
/** And how far one of their lines may still be from its place, once they are found. */
const LINE_REACH = 6;
/** The share of some boxes' sides that must be seen for them to count as found. */
const ENOUGH_SIDES = 0.8;

/** A piece of the page, straightened, with its printed boxes where the layout has them. */
export interface Cutting {
  readonly ink: Raster;
  readonly boundsOf: (box: Box) => Bounds;
  /** With a little more around it, for people. */
  readonly shown: Raster;
  readonly isFound: boolean;
}

/** The side of a box. `along` and `across` are the steps through a raster's data: 1 for right, its width for down. */
interface Side {
  readonly start: number;
  readonly length: number;
  readonly along: number;
  readonly across: number;
}

export function onPage([x, y, width, height]: Box): Bounds {
  const pixels = (millimetres: number): number => Math.round(millimetres * SCALE);
  return { left: pixels(x), top: pixels(y), right: pixels(x + width), bottom: pixels(y + height) };
}

function sidesOf({ left, top, right, bottom }: Bounds, width: number): Side[] {
  return [
    ...[top, bottom].map((y) => ({ start: y * width + left, length: right - left, along: 1, across: width })),
    ...[left, right].map((x) => ({ start: top * width + x, length: bottom - top, along: width, across: 1 })),
  ];
}

const moved = ({ left, top, right, bottom }: Bounds, [x, y]: Point): Bounds => ({
  left: left + x,
  top: top + y,
  right: right + x,
  bottom: bottom + y,
});

/** The mean ink along a side, two pixels thick and sampled at every fourth, once it is moved by `shift` in the data. */
function darkness(data: Uint8Array, { start, length, along, across }: Side, shift: number): number {
  let sum = 0;
  for (let step = 2, at = start + shift + 2 * along; step < length; step += 4, at += 4 * along)
    sum += (data[at] ?? 0) + (data[at - across] ?? 0);
  return (2 * sum) / length;
}

/** The shift, in pixels, that best lays these boxes on their printed outlines. */
function shiftOf({ width, data }: Raster, boxes: readonly Bounds[]): Point {
  const sides = boxes.flatMap((box) => sidesOf(box, width));
  // 0, -1, 1, -2, 2 and so on, so that the least shift wins a tie.
  const shifts = Array.from({ length: 2 * MOST_SHIFT + 1 }, (_, at) => (at % 2 === 0 ? at : -at - 1) / 2);
  const bestShift = (step: number, already: number): number => {
    const facing = sides.filter(({ across }) => across === step);
    const scores = shifts.map((by) =>
      facing.reduce((sum, side) => sum + darkness(data, side, by * step + already), 0),
    );
    return shifts[scores.indexOf(Math.max(...scores))] ?? 0;
  };
  const down = bestShift(width, 0);
  return [bestShift(1, down * width), down];
}

/**
 * Cuts an area out of a straightened page, from wherever its boxes are found to be. The `correction` box is far
 * from the rest, and bent paper moves it differently, so its end of the area is found by itself.
 */
export function cutOut(page: Raster, area: Box, boxes: readonly Box[], correction?: Box): Cutting {
  const bounds = onPage(area);
  const shift = shiftOf(page, boxes.filter((box) => box !== correction).map(onPage));
  const ink = cropped(page, moved(bounds, shift));
  if (correction) {
    const box = onPage(correction);
    const end = cropped(page, moved({ ...bounds, left: box.left - 2 * SCALE }, shiftOf(page, [box])));
    for (let y = 0; y < end.height; y++)
      ink.data.set(end.data.subarray(y * end.width, (y + 1) * end.width), (y + 1) * ink.width - end.width);
  }
  const boundsOf = (box: Box): Bounds => moved(onPage(box), [-bounds.left, -bounds.top]);
  const sides = boxes.flatMap((box) => sidesOf(boundsOf(box), ink.width));
  const isThere = (side: Side): boolean =>
    [-4, -2, 0, 2, 4].some((by) => darkness(ink.data, side, by * side.across) > INK * 0.7);
  const shown = cropped(page, moved(onPage(grown(area, 0.5)), shift));
  return { ink, boundsOf, shown, isFound: sides.filter(isThere).length >= ENOUGH_SIDES * sides.length };
}

/** The offsets across a side that its printed line covers: those that are dark along nearly all of it. */
function spanOf({ data }: Raster, { start, length, along, across }: Side): [from: number, to: number] {
  const offsets = Array.from({ length: 2 * LINE_REACH }, (_, index) => index - LINE_REACH);
  const values = new Uint8Array(25);
  // Four fifths of the samples at an offset are as dark as its level, so a stroke that crosses it does not count.
  const levels = offsets.map((by) => {
    for (let at = 0; at < values.length; at++)
      values[at] = data[start + by * across + Math.floor(((at + 0.5) * length) / values.length) * along] ?? 0;
    return values.sort()[values.length / 5] ?? 0;
  });
  const darkest = Math.max(...levels);
  // A line that cannot be seen is taken to be where the layout has it.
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
    .map((side) => ({ ...side, span: spanOf(ink, side) }));
  for (const { start, length, along, across, span } of lines)
    for (let step = -3; step < length + 3; step++)
      for (let by = span[0]; by <= span[1]; by++) data[start + step * along + by * across] = 0;
  // Where there is ink on both sides of a line, a stroke crossed it, and is drawn back in.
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
