import { decode, encode } from 'fast-png';
import { PALEST } from './ink.js';
import { picturePdf } from './picture-pdf.js';
import { emptyRaster, type Raster } from './raster.js';

/**
 * Ink as a small picture, on clean white. With 4 bits a pixel it is true enough to be read again. With 2 it is for
 * people, and the palest trace is darkened so that they can see it.
 */
export function pngOf({ width, height, data }: Raster, depth: 2 | 4): Uint8Array {
  const white = 2 ** depth - 1;
  const shades = Uint8Array.from({ length: 256 }, (_, ink) =>
    depth === 4 ? Math.round(ink / 17) : Math.min(white, Math.max(0, Math.ceil((ink - PALEST) / 70))),
  );
  const rowLength = Math.ceil((width * depth) / 8);
  const packed = new Uint8Array(rowLength * height).fill(255);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const shade = shades[data[y * width + x] ?? 0];
      if (!shade) continue;
      const at = y * rowLength + ((x * depth) >> 3);
      packed[at] = (packed[at] ?? 0) - (shade << (8 - depth - ((x * depth) & 7)));
    }
  }
  return encode({ width, height, channels: 1, depth, data: packed });
}

/** The lightness of a PNG of any kind, laid on white. */
export function greyOfPng(bytes: Uint8Array): Raster {
  const { width, height, data, depth, channels, palette } = decode(bytes);
  if (depth === 8 && channels === 1 && !palette) return { width, height, data: data as Uint8Array };
  const grey = emptyRaster(width, height);
  const most = 2 ** depth - 1;
  const rowLength = depth < 8 ? Math.ceil((width * depth) / 8) : width * channels;
  const onWhite = (light: number, opacity: number): number => 255 - (255 - light) * opacity;
  const luma = (red: number, green: number, blue: number): number => 0.3 * red + 0.59 * green + 0.11 * blue;
  const shades = palette?.map(([r = 0, g = 0, b = 0, a = 255]) => onWhite(luma(r, g, b), a / 255));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = y * rowLength + (depth < 8 ? (x * depth) >> 3 : x * channels);
      const first = depth < 8 ? ((data[at] ?? 0) >> (8 - depth - ((x * depth) & 7))) & most : (data[at] ?? 0);
      const light = channels < 3 ? first : luma(first, data[at + 1] ?? 0, data[at + 2] ?? 0);
      const opacity = channels % 2 === 0 ? (data[at + channels - 1] ?? 0) / most : 1;
      grey.data[y * width + x] = shades ? (shades[first] ?? 0) : onWhite((light * 255) / most, opacity) + 0.5;
    }
  }
  return grey;
}

/** A PNG in 24-bit colour, not interlaced, as a PDF, whose own compression is the same. Undefined if it is cut short. */
export function colourPngAsPdf(png: Uint8Array, width: number, height: number): Uint8Array | undefined {
  const [view, data] = [new DataView(png.buffer, png.byteOffset), new Uint8Array(png.length)];
  const entries = `/Width ${width}/Height ${height}/BitsPerComponent 8/ColorSpace/DeviceRGB/Filter/FlateDecode/DecodeParms<</Predictor 15/Colors 3/Columns ${width}>>`;
  // After the signature, each chunk is its length, its kind, its contents and a checksum.
  for (let at = 8, length = 0; at + 12 <= png.length; at += 12 + view.getUint32(at)) {
    const kind = String.fromCharCode(...png.subarray(at + 4, at + 8));
    if (kind === 'IEND') return picturePdf(width, [{ entries, data: data.subarray(0, length), height }]);
    if (kind !== 'IDAT') continue;
    const contents = png.subarray(at + 8, at + 8 + view.getUint32(at));
    data.set(contents, length);
    length += contents.length;
  }
  return undefined;
}
