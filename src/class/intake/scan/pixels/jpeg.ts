import { picturePdf } from './picture-pdf.js';

interface JpegHeader {
  readonly width: number;
  readonly height: number;
  readonly channels: number;
}

// A JPEG is a series of segments. Each begins with 0xff and a byte for its kind, and then gives its length.
const END_OF_IMAGE = 0xd9;
const START_OF_SCAN = 0xda;
/** The segments that give the picture's size: baseline, extended and progressive. */
const FRAMES = [0xc0, 0xc1, 0xc2];

/** Undefined if the file is damaged or cut short, which the decoder would pass over in silence. */
export function jpegHeader(bytes: Uint8Array): JpegHeader | undefined {
  const word = (at: number): number => (bytes[at] ?? 0) * 256 + (bytes[at + 1] ?? 0);
  let header: JpegHeader | undefined;
  let at = 2;
  while (bytes[at] === 0xff && bytes[at + 1] !== START_OF_SCAN) {
    if (FRAMES.includes(bytes[at + 1] ?? 0))
      header = { height: word(at + 5), width: word(at + 7), channels: bytes[at + 9] ?? 0 };
    at += bytes[at + 1] === 0xff ? 1 : 2 + word(at + 2);
  }
  if (bytes[at] !== 0xff) return undefined;
  while (at >= 0 && bytes[at + 1] !== END_OF_IMAGE) at = bytes.indexOf(0xff, at + 1);
  return at < 0 ? undefined : header;
}

export function asPdf(jpeg: Uint8Array, { width, height, channels }: JpegHeader): Uint8Array {
  const colours = channels === 1 ? 'Gray' : channels === 3 ? 'RGB' : 'CMYK/Decode[1 0 1 0 1 0 1 0]';
  const entries = `/Width ${width}/Height ${height}/BitsPerComponent 8/ColorSpace/Device${colours}/Filter/DCTDecode`;
  return picturePdf(width, [{ entries, data: jpeg, height }]);
}
