import { emptyRaster, type Raster, shrunk } from './raster.js';

/** Darker than this, out of 255, is ink: pencil passes it, and print showing through from the back does not. */
export const INK = 56;
/** Anything up to this is the grain of the paper. */
export const PALEST = 15;

/** The light is judged in square cells, so many along the page's longer side. */
const CELLS_ALONG = 300;
/** In cells, each about a millimetre: further than the middle of a filled box is from clean paper. */
const REACH = 5;
/** In deeper shade than this, the camera's noise would be magnified into ink. */
const DIMMEST_PAPER = 40;

/** Each cell's greatest neighbour within reach; or, with a `sign` of -1, its least. */
function spread(cells: Raster, sign: 1 | -1): Raster {
  const { width, height } = cells;
  // Each pass also turns the cells on their side, so two passes go both ways and end upright.
  const pass = (source: Uint8Array, length: number, rows: number): Uint8Array => {
    const turned = new Uint8Array(source.length);
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < length; x++) {
        let most = -255;
        for (let near = Math.max(0, x - REACH); near <= x + REACH && near < length; near++)
          most = Math.max(most, sign * (source[y * length + near] ?? 0));
        turned[x * rows + y] = sign * most;
      }
    }
    return turned;
  };
  return { width, height, data: pass(pass(cells.data, width, height), height, width) };
}

/**
 * How much darker each pixel is than the paper around it, whatever the light. The paper is what is left when dark
 * things narrower than a centimetre are closed over, which leaves the edge of a shadow where it is.
 */
export function inkOf(grey: Raster): Raster {
  const { width, height, data } = grey;
  const cell = Math.min(width, height, Math.ceil(Math.max(width, height) / CELLS_ALONG));
  const paper = spread(spread(shrunk(grey, cell), 1), -1);
  const ink = emptyRaster(width, height);
  const columns = Int32Array.from({ length: width }, (_, x) => Math.min(paper.width - 1, x / cell));
  // The dimmest of the cells around, so that a cell which a shadow's edge crosses is not taken for ink.
  const dimmest = paper.data.map((own, at, all) =>
    [-1, 1, -paper.width, paper.width].reduce((least, by) => Math.min(least, all[at + by] ?? own), own),
  );
  for (let y = 0; y < height; y++) {
    const row = Math.min(paper.height - 1, Math.floor(y / cell)) * paper.width;
    for (let x = 0, at = y * width; x < width; x++, at++) {
      const light = dimmest[row + (columns[x] ?? 0)] ?? 0;
      const darker = light - (data[at] ?? 0);
      // Less than a sixteenth is only the grain of the paper.
      if (darker > light >> 4) ink.data[at] = (255 * darker) / Math.max(light, DIMMEST_PAPER);
    }
  }
  return ink;
}
