import type { Box, Point } from '../layout.js';

/** A byte a pixel, row by row: lightness as it comes from a file, or darkness once it is ink. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

export interface Bounds {
  readonly left: number;
  readonly top: number;
  /** One past the last pixel. */
  readonly right: number;
  readonly bottom: number;
}

export const emptyRaster = (width: number, height: number): Raster => ({
  width,
  height,
  data: new Uint8Array(width * height),
});

/** Between pixel centres, the blend of the four around; 0 off the edge. */
export function valueAt({ width, height, data }: Raster, x: number, y: number): number {
  const left = Math.floor(x - 0.5);
  const top = Math.floor(y - 0.5);
  if (!(left >= 0 && top >= 0 && left < width - 1 && top < height - 1)) return 0;
  const across = x - 0.5 - left;
  const down = y - 0.5 - top;
  const at = top * width + left;
  const upper = (data[at] ?? 0) * (1 - across) + (data[at + 1] ?? 0) * across;
  const lower = (data[at + width] ?? 0) * (1 - across) + (data[at + width + 1] ?? 0) * across;
  return upper * (1 - down) + lower * down;
}

export function cropped({ width, data }: Raster, { left, top, right, bottom }: Bounds): Raster {
  const piece = emptyRaster(right - left, bottom - top);
  for (let y = top; y < bottom; y++)
    piece.data.set(data.subarray(y * width + left, y * width + right), (y - top) * piece.width);
  return piece;
}

/** The mean of each square of so many pixels a side. */
export function shrunk(source: Raster, factor: number): Raster {
  if (factor === 1) return source;
  const { width, data } = source;
  const small = emptyRaster(Math.floor(width / factor), Math.floor(source.height / factor));
  for (let y = 0; y < small.height; y++) {
    for (let x = 0; x < small.width; x++) {
      let sum = 0;
      for (let row = 0, at = (y * width + x) * factor; row < factor; row++, at += width)
        for (let column = 0; column < factor; column++) sum += data[at + column] ?? 0;
      small.data[y * small.width + x] = sum / factor ** 2 + 0.5;
    }
  }
  return small;
}

/** A box of the page, seen square on at so many pixels to the millimetre. */
export function straightened(
  source: Raster,
  toPixels: (point: Point) => Point,
  box: Box,
  scale: number,
): Raster {
  const view = emptyRaster(Math.round(box[2] * scale), Math.round(box[3] * scale));
  const { width, height, data } = source;
  // Only every 32nd pixel is mapped exactly. Between those, perspective bends nothing by a tenth of a pixel.
  const run = 32;
  for (let row = 0; row < view.height; row++) {
    const pixelAt = (column: number): Point =>
      toPixels([box[0] + (column + 0.5) / scale, box[1] + (row + 0.5) / scale]);
    for (let start = 0, from = pixelAt(0); start < view.width; start += run) {
      const to = pixelAt(start + run);
      const dx = (to[0] - from[0]) / run;
      const dy = (to[1] - from[1]) / run;
      const end = row * view.width + Math.min(view.width, start + run);
      for (let at = row * view.width + start, x = from[0], y = from[1]; at < end; at++, x += dx, y += dy) {
        if (!(x >= 1 && y >= 1 && x < width - 1 && y < height - 1)) continue;
        // Nearly all of a page is clean paper, which needs no blending.
        const near = ((y - 0.5) | 0) * width + ((x - 0.5) | 0);
        if (data[near] || data[near + 1] || data[near + width] || data[near + width + 1])
          view.data[at] = valueAt(source, x, y);
      }
      from = to;
    }
  }
  return view;
}
