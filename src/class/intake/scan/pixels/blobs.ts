import type { Bounds, Raster } from './raster.js';

/** Some pixels of a raster, such as a stroke of the pen, by their places in its data. */
export interface Blob extends Bounds {
  readonly pixels: readonly number[];
}

export const widthOf = ({ left, right }: Bounds): number => right - left;
export const heightOf = ({ top, bottom }: Bounds): number => bottom - top;
export const longerSideOf = (bounds: Bounds): number => Math.max(widthOf(bounds), heightOf(bounds));

export function blobOf(pixels: readonly number[], width: number): Blob {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const at of pixels) {
    const x = at % width;
    const y = (at - x) / width;
    left = Math.min(left, x);
    right = Math.max(right, x + 1);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y + 1);
  }
  return { pixels, left, top, right, bottom };
}

/** Each patch of touching pixels that are darker than `level`, leaving out any with fewer than `fewest`. */
export function blobsIn({ width, data }: Raster, level: number, fewest: number = 1): Blob[] {
  const untaken = data.slice();
  const blobs: Blob[] = [];
  for (let start = 0; start < data.length; start++) {
    if ((untaken[start] ?? 0) <= level) continue;
    untaken[start] = 0;
    const pixels = [start];
    // A flood fill: the list grows by each pixel's eight neighbours as it is walked.
    for (const at of pixels) {
      const x = at % width;
      for (let row = at - width; row <= at + width; row += width) {
        for (let next = x > 0 ? row - 1 : row; next <= (x < width - 1 ? row + 1 : row); next++) {
          if (next < 0 || next >= data.length || (untaken[next] ?? 0) <= level) continue;
          untaken[next] = 0;
          pixels.push(next);
        }
      }
    }
    if (pixels.length >= fewest) blobs.push(blobOf(pixels, width));
  }
  return blobs;
}

/** The clear space between two bounds; 0 if they touch or overlap. */
export function gapBetween(a: Bounds, b: Bounds): number {
  return Math.max(0, a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
}
