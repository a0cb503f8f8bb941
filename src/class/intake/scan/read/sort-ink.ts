import { type Blob, blobOf, blobsIn, gapBetween, heightOf, longerSideOf } from '../pixels/blobs.js';
import { INK } from '../pixels/ink.js';
import type { Bounds, Raster } from '../pixels/raster.js';
import { SCALE } from './cut-out.js';

/** In pixels, as are all sizes here: `SCALE` is a millimetre. */
export const SQUARE_MM = SCALE ** 2;
/** Anything both smaller and shorter than these is dust. */
const DUST = { area: 0.5 * SQUARE_MM, length: 1.8 * SCALE };
/** How far a stroke may run out of its box and still be at home in it. */
const OVERRUN = 1.2 * SCALE;
const WELL_INSIDE = 1.5 * SCALE;

interface SortedInk {
  /** What is written in each box. */
  readonly held: readonly (Blob | undefined)[];
  /** A stroke runs from well inside one box to well inside another. */
  readonly isStruck: boolean;
  /** There is ink that no box can be given. */
  readonly hasStray: boolean;
}

const isDust = (blob: Blob): boolean => blob.pixels.length < DUST.area && longerSideOf(blob) < DUST.length;

/** What is left of a printed line that was not quite where it was rubbed out. */
function isLineRemnant(blob: Bounds, box: Bounds): boolean {
  const hugs = (from: number, to: number, line: number): boolean =>
    to - from <= 0.4 * SCALE && Math.max(line - from, to - line) <= 0.9 * SCALE;
  const isLevel = hugs(blob.top, blob.bottom, box.top) || hugs(blob.top, blob.bottom, box.bottom);
  const isUpright = hugs(blob.left, blob.right, box.left) || hugs(blob.left, blob.right, box.right);
  return (isLevel || isUpright) && gapBetween(blob, box) < SCALE;
}

function isNear(piece: Blob, { pixels }: Blob, reach: number, width: number): boolean {
  return pixels.some((at) => {
    const [left, top] = [at % width, Math.floor(at / width)];
    return gapBetween(piece, { left, top, right: left + 1, bottom: top + 1 }) <= reach;
  });
}

/** The pieces that make up one character, without any dust that lies apart from them. */
function gathered(pieces: readonly Blob[], width: number): Blob | undefined {
  const [largest, ...rest] = pieces.toSorted((a, b) => b.pixels.length - a.pixels.length);
  if (!largest) return undefined;
  let whole = largest;
  for (;;) {
    const belongs = (piece: Blob): boolean =>
      !isDust(piece) || isNear(piece, whole, Math.min(0.8 * SCALE, 1 + piece.pixels.length / 3), width);
    const index = rest.findIndex(belongs);
    if (index < 0) return isDust(whole) ? undefined : whole;
    whole = blobOf([...whole.pixels, ...rest.splice(index, 1).flatMap(({ pixels }) => pixels)], width);
  }
}

/** Gives each stroke of handwriting to the box that holds most of it. */
export function sortInk(writing: Raster, boxes: readonly Bounds[]): SortedInk {
  const { width } = writing;
  const within =
    ({ left, top, right, bottom }: Bounds, margin: number) =>
    (at: number): boolean => {
      const x = at % width;
      const y = (at - x) / width;
      return x >= left - margin && x < right + margin && y >= top - margin && y < bottom + margin;
    };
  const pieces = boxes.map((): Blob[] => []);
  let [isStruck, hasStray] = [false, false];
  const remnants: Blob[] = [];
  for (const blob of blobsIn(writing, INK, 2)) {
    if (boxes.some((box) => isLineRemnant(blob, box))) {
      remnants.push(blob);
      continue;
    }
    const near = boxes.filter((box) => gapBetween(blob, box) <= OVERRUN).map((box) => within(box, OVERRUN));
    const stray = blob.pixels.filter((at) => !near.some((holds) => holds(at)));
    hasStray ||= stray.length > 0 && !isDust(blobOf(stray, width));

    const shares = boxes.map((box) => (gapBetween(blob, box) > 0 ? [] : blob.pixels.filter(within(box, 0))));
    const entered = boxes.filter((box, index) => shares[index]?.some(within(box, -WELL_INSIDE)));
    isStruck ||= entered.length > 1;
    // A stroke through several boxes is cut up. Any other goes whole to one box, if over a third of it is there.
    const most = Math.max(...shares.map(({ length }) => length));
    for (const [index, share] of shares.entries()) {
      if (share.length === 0) continue;
      if (entered.length > 1) pieces[index]?.push(blobOf(share, width));
      else if (share.length === most && most > blob.pixels.length / 3) pieces[index]?.push(blob);
    }
  }
  const held = pieces.map((each) => gathered(each, width));
  // A 1 that is written along the side of its box looks like a remnant of that line.
  const mayBeOne = (blob: Blob): boolean =>
    heightOf(blob) > 3 * SCALE &&
    blob.pixels.length > SQUARE_MM / 2 &&
    boxes.some((box, index) => !held[index] && blob.pixels.every(within(box, 0)));
  return { held, isStruck, hasStray: hasStray || remnants.some(mayBeOne) };
}
