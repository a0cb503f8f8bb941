import { emptyRaster, type Raster, shrunk } from './raster.js';

/** Darker than this, out of 255, is ink: pencil passes it, and print showing through from the back does not. */
export const INK = 56;

const CELLS_ALONG = 300;
/** In cells, each about a millimetre: further than the middle of a filled box is from clean paper. */
const REACH = 5;

/** Each cell's greatest or least neighbour within reach. */
function spread(cells: Raster, pick: (a: number, b: number) => number): Raster {
  const { width, height } = cells;
  const along = (source: Uint8Array, step: number, length: number): Uint8Array =>
    source.map((value, at) => {
      const place = Math.floor(at / step) % length;
      const last = Math.min(REACH, length - 1 - place);
      for (let by = -Math.min(REACH, place); by <= last; by++)
        value = pick(value, source[at + by * step] ?? 0);
      return value;
    });
  return { width, height, data: along(along(cells.data, 1, width), width, height) };
}

/**
 * How much darker each pixel is than the paper around it, whatever the light. The paper is what is left when dark
 * things narrower than a centimetre are closed over, which leaves the edge of a shadow where it is.
 */
export function inkOf(grey: Raster): Raster {
  const { width, height, data } = grey;
  const cell = Math.min(width, height, Math.ceil(Math.max(width, height) / CELLS_ALONG));
  const paper = spread(spread(shrunk(grey, cell), Math.max), Math.min);
  const ink = emptyRaster(width, height);
  const columns = Int32Array.from({ length: width }, (_, x) => Math.min(paper.width - 1, x / cell));
  // The dimmest of the cells around, so that a cell which a shadow's edge crosses is not taken for ink.
  const dimmest = paper.data.map((own, at) => {
    const near = [-1, 1, -paper.width, paper.width].map((by) => paper.data[at + by] ?? own);
    return Math.min(own, ...near);
  });
  for (let y = 0; y < height; y++) {
    const row = Math.min(paper.height - 1, Math.floor(y / cell)) * paper.width;
    for (let x = 0, at = y * width; x < width; x++, at++) {
      const light = dimmest[row + (columns[x] ?? 0)] ?? 0;
      const less = light - (data[at] ?? 0);
      if (less > 0) ink.data[at] = (255 * less) / Math.max(light, 40);
    }
  }
  return ink;
}
