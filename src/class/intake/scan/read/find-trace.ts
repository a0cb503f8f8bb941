import { type Box, grown } from '../layout.js';
import { type Blob, blobOf, blobsIn, gapBetween, longerSideOf } from '../pixels/blobs.js';
import { INK, PALEST } from '../pixels/ink.js';
import type { Bounds, Raster } from '../pixels/raster.js';
import { type Cutting, SCALE } from './cut-out.js';
import { SQUARE_MM } from './sort-ink.js';

/** Beside writing that was read, anything paler is taken for print that shows through from the back. */
const FAINT = INK * 0.45;
/** In pixels: anything smaller is dust on the glass, or noise. */
const SMALLEST_BIT = 10;
/** In pixels: how far a blurred stroke spreads. */
const HALO = 3;
/** Bits that lie within `gap` of each other are a trace once they are as large as a short, thin minus sign. */
const TRACE = { gap: 1.5 * SCALE, area: 0.5 * SQUARE_MM, length: 1.5 * SCALE };

/** What is left once the print, and the writing that was read, are wiped away with their blur. */
function leftOver(
  { ink, boundsOf }: Cutting,
  boxes: readonly Box[],
  print: readonly Box[],
  read: readonly Blob[],
): Raster {
  const { width, height } = ink;
  const data = ink.data.slice();
  function wipe({ left, top, right, bottom }: Bounds): void {
    for (let y = Math.max(0, top); y < bottom; y++)
      data.fill(0, y * width + Math.max(0, left), y * width + Math.min(width, right));
  }
  const lines = boxes.flatMap(([x, y, wide, high]): Box[] => [
    [x, y, wide, 0],
    [x, y + high, wide, 0],
    [x, y, 0, high],
    [x + wide, y, 0, high],
  ]);
  for (const box of [...lines, ...print]) wipe(boundsOf(grown(box, 1)));
  for (const at of read.flatMap(({ pixels }) => pixels)) {
    const [x, y] = [at % width, Math.floor(at / width)];
    wipe({ left: x - HALO, top: y - HALO, right: x + HALO + 1, bottom: y + HALO + 1 });
  }
  return { width, height, data };
}

/** Whether an answer's room holds more than was `read`: pale strokes, or ones that a scanner has broken to bits. */
export function hasTrace(
  cutting: Cutting,
  boxes: readonly Box[],
  print: readonly Box[],
  read: readonly Blob[],
): boolean {
  const bits = blobsIn(leftOver(cutting, boxes, print, read), read.length > 0 ? FAINT : PALEST, SMALLEST_BIT);
  return bits.some((bit) => {
    const pixels = bits.flatMap((other) => (gapBetween(bit, other) <= TRACE.gap ? other.pixels : []));
    return pixels.length >= TRACE.area && longerSideOf(blobOf(pixels, cutting.ink.width)) >= TRACE.length;
  });
}
