import { readBarcodes } from 'zxing-wasm/reader';
import type { Point } from '../layout.js';
import { type PageCode, parseCode } from '../page-code.js';
import { INK } from '../pixels/ink.js';
import type { Raster } from '../pixels/raster.js';

interface FoundCode extends PageCode {
  /** In pixels, clockwise from the code's own top left. */
  readonly corners: readonly Point[];
}

/** Every one of our QR codes that can be read in this ink. */
export async function codesIn({ width, height, data }: Raster): Promise<FoundCode[]> {
  const pixels = new Uint32Array(data.length);
  // Opaque grey, with all that is paler than ink made one shade: else a code on the back of the page would be read.
  for (let at = 0; at < data.length; at++) pixels[at] = ~(Math.max(INK, data[at] ?? 0) * 0x010101);
  const image: ImageData = { width, height, data: new Uint8ClampedArray(pixels.buffer), colorSpace: 'srgb' };
  const found = await readBarcodes(image, { formats: ['QRCode'], tryInvert: false, maxNumberOfSymbols: 4 });
  return found.flatMap(({ text, position: { topLeft, topRight, bottomRight, bottomLeft } }) => {
    const code = parseCode(text);
    const corners = [topLeft, topRight, bottomRight, bottomLeft].map(({ x, y }): Point => [x, y]);
    return code ? [{ ...code, corners }] : [];
  });
}
