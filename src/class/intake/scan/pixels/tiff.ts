import { hex } from '@scure/base';
import { InputError } from '../../../../core/message/input-error.js';
import { counted } from '../../../../core/message/phrase.js';
import { SCAN_LIMITS } from '../limits.js';
import { picturePdf } from './picture-pdf.js';
import { checkSize, damaged, pastLimit } from './refusals.js';

const TAGS = {
  subfileType: 254,
  width: 256,
  height: 257,
  bitsPerSample: 258,
  compression: 259,
  photometric: 262,
  fillOrder: 266,
  stripOffsets: 273,
  samples: 277,
  rowsPerStrip: 278,
  stripLengths: 279,
  xResolution: 282,
  yResolution: 283,
  planes: 284,
  faxOptions: 292,
  predictor: 317,
  palette: 320,
  tileWidth: 322,
  jpegTables: 347,
} as const;
/** The bytes in a value of each type. Type 5 is a fraction. */
const SIZES: Readonly<Record<number, number>> = { 1: 1, 3: 2, 4: 4, 5: 8, 7: 1 };
/** More than a page has rows, so more than it has strips. */
const MOST_VALUES = 65_536;
const PHOTOMETRIC = { whiteIsZero: 0, blackIsZero: 1, rgb: 2, palette: 3, yCbCr: 6 } as const;
const JPEG = 7;
const REVERSED = Uint8Array.from({ length: 256 }, (_, byte) =>
  [0, 1, 2, 3, 4, 5, 6, 7].reduce((bits, at) => (bits << 1) | ((byte >> at) & 1), 0),
);

/** The values of one page's tag; none if it is left out. */
type Tags = (name: keyof typeof TAGS) => number[];

export const isTiff = (bytes: Uint8Array): boolean =>
  ['49492a00', '4d4d002a'].includes(hex.encode(bytes.subarray(0, 4)));

/** A TIFF is a chain of directories, one for each page, of 12 bytes a tag. */
function directoriesIn(name: string, bytes: Uint8Array): Tags[] {
  function numberAt(at: number, size: number): number {
    if (size === 8) return numberAt(at, 4) / numberAt(at + 4, 4);
    if (at + size > bytes.length) throw damaged(name);
    const [digits, next] = [bytes.subarray(at, at + size), (sum: number, byte: number) => sum * 256 + byte];
    return bytes[0] === 0x49 ? digits.reduceRight(next, 0) : digits.reduce(next, 0);
  }
  function valuesOf(directory: number, tag: number): number[] {
    for (let index = 0, at = directory + 2; index < numberAt(directory, 2); index++, at += 12) {
      if (numberAt(at, 2) !== tag) continue;
      const [size, length] = [SIZES[numberAt(at + 2, 2)], numberAt(at + 4, 4)];
      if (!size || length > MOST_VALUES) throw damaged(name);
      const first = size * length > 4 ? numberAt(at + 8, 4) : at + 8;
      return Array.from({ length }, (_, each) => numberAt(first + each * size, size));
    }
    return [];
  }
  const starts = new Set<number>();
  for (let at = numberAt(4, 4); at !== 0; at = numberAt(at + 2 + 12 * numberAt(at, 2), 4)) {
    if (starts.has(at)) throw damaged(name);
    if (starts.add(at).size > SCAN_LIMITS.pages) throw pastLimit(name, counted(SCAN_LIMITS.pages, 'page'));
  }
  return Array.from(starts, (at) => (tag) => valuesOf(at, TAGS[tag]));
}

/** How PDF says what a page's tags say of its pixels; undefined if it cannot. */
function encodingOf(tags: Tags, width: number): string | undefined {
  const [[bits = 1], [samples = 1], [compression = 1], [photometric = 0], [predictor = 1]] = [
    tags('bitsPerSample'),
    tags('samples'),
    tags('compression'),
    tags('photometric'),
    tags('predictor'),
  ];
  const fax = (options: string): string =>
    `/Filter/CCITTFaxDecode/DecodeParms<<${options}/Columns ${width}/BlackIs1 true>>`;
  const predicted = `/DecodeParms<</Predictor ${predictor}/Colors ${samples}/BitsPerComponent ${bits}/Columns ${width}>>`;
  const filters: Readonly<Record<number, string>> = {
    1: '',
    2: fax('/K 0/EncodedByteAlign true'),
    3: fax(`/K ${(tags('faxOptions')[0] ?? 0) & 1}`),
    4: fax('/K -1'),
    5: `/Filter/LZWDecode${predicted}`,
    [JPEG]: `/Filter/DCTDecode/DecodeParms<</ColorTransform ${Number(photometric === PHOTOMETRIC.yCbCr)}>>`,
    8: `/Filter/FlateDecode${predicted}`,
    32773: '/Filter/RunLengthDecode',
    32946: `/Filter/FlateDecode${predicted}`,
  };
  // All the reds come first, then the greens, then the blues, in 16 bits each.
  const palette = new Uint8Array(tags('palette').length);
  for (const [at, value] of tags('palette').entries())
    palette[(at % 2 ** bits) * 3 + (at >> bits)] = value >> 8;
  const colours: Readonly<Record<number, string | false>> = {
    [PHOTOMETRIC.whiteIsZero]: samples === 1 && '/DeviceGray/Decode[1 0]',
    [PHOTOMETRIC.blackIsZero]: samples === 1 && '/DeviceGray',
    [PHOTOMETRIC.rgb]: samples === 3 && '/DeviceRGB',
    [PHOTOMETRIC.palette]: samples === 1 && `[/Indexed/DeviceRGB ${2 ** bits - 1}<${hex.encode(palette)}>]`,
    [PHOTOMETRIC.yCbCr]: samples === 3 && compression === JPEG && '/DeviceRGB',
  };
  const [filter, colour] = [filters[compression], colours[photometric]];
  const isInRows = tags('tileWidth').length === 0 && (samples === 1 || tags('planes')[0] !== 2);
  if (filter === undefined || !colour || bits > 8 || !isInRows) return undefined;
  return `/BitsPerComponent ${bits}/ColorSpace${colour}${filter}`;
}

function pageOf(name: string, bytes: Uint8Array, tags: Tags): () => Uint8Array {
  const [[width = 0], [height = 0]] = [tags('width'), tags('height')];
  const [rows = height] = tags('rowsPerStrip');
  checkSize(name, width, height);
  const encoding = encodingOf(tags, width);
  if (!encoding)
    throw new InputError(
      `${name}: a TIFF with tiles, transparency, CMYK, 16 bits or a rare compression cannot be read; save the scan as a PDF`,
    );
  // A fax's pixels are up to twice as high as they are wide. Rows are only repeated, so that strips meet exactly.
  const [[across = 0], [down = 0]] = [tags('xResolution'), tags('yResolution')];
  const tallness = across > 0 && down > 0 ? across / down : 1;
  const repeats = Math.max(1, Math.round(tallness));
  const drawnWidth = Math.round((width * repeats) / tallness);
  checkSize(name, drawnWidth, height * repeats);

  function stripsIn(): Uint8Array[] {
    const lengths = tags('stripLengths');
    return tags('stripOffsets').map((start, at) => bytes.subarray(start, start + (lengths[at] ?? 0)));
  }
  const [found, lengths] = [stripsIn(), tags('stripLengths')];
  const isWhole = found.every(({ length }, at) => length > 0 && length === lengths[at]);
  const size = lengths.reduce((sum, length) => sum + length, 0);
  if (!isWhole || size > bytes.length || found.length !== Math.ceil(height / rows)) throw damaged(name);

  return () => {
    const [tables, isReversed] = [tags('jpegTables'), tags('fillOrder')[0] === 2];
    function dataOf(strip: Uint8Array): Uint8Array {
      if (tables.length <= 4) return isReversed ? strip.map((byte) => REVERSED[byte] ?? 0) : strip;
      // The tables that the strips share are a JPEG with no picture. Its end mark goes, and the strip's start mark.
      const jpeg = new Uint8Array(tables.length + strip.length - 4);
      jpeg.set(strip, tables.length - 4);
      jpeg.set(tables.slice(0, -2));
      return jpeg;
    }
    const strips = stripsIn().map((strip, at) => {
      const own = Math.min(rows, height - at * rows);
      return {
        entries: `/Width ${width}/Height ${own}${encoding}`,
        data: dataOf(strip),
        height: own * repeats,
      };
    });
    return picturePdf(drawnWidth, strips);
  };
}

/** For each page but thumbnails, a function that gives it as a PDF with square pixels. All are checked first. */
export function tiffPages(name: string, bytes: Uint8Array): (() => Uint8Array)[] {
  const pages = directoriesIn(name, bytes).filter((tags) => ((tags('subfileType')[0] ?? 0) & 1) === 0);
  if (pages.length === 0) throw damaged(name);
  return pages.map((tags) => pageOf(name, bytes, tags));
}
