import type { Raster } from './raster.js';

/** How near to pure a shade must be, out of 255. Saving as a JPEG moves it by about this much. */
const SLACK = 3;
/** Darker than this is solid print, such as the code and the corner marks. */
const SOLID = 64;

/**
 * Whether a scanner has forced the page to black and white, which turns pale pencil to paper. Resampling or saving it
 * again puts greys along every edge, but leaves the paper pure white and solid print pure black, as no real ones are.
 */
export function isBlackAndWhite({ data }: Raster): boolean {
  const counts = new Uint32Array(256);
  for (let at = 0; at < data.length; at += 3) counts[data[at] ?? 0] = (counts[data[at] ?? 0] ?? 0) + 1;
  const between = (from: number, to: number): number =>
    counts.subarray(from, to + 1).reduce((sum, count) => sum + count, 0);
  if (counts.filter(Boolean).length <= 2) return true;
  return between(255 - SLACK, 255) > between(128, 255) / 2 && between(0, SLACK) > between(0, SOLID) / 5;
}
