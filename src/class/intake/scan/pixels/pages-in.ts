import type { PDFiumDocument } from '@hyzyla/pdfium';
import { hasPngSignature } from 'fast-png';
import { memo } from '../../../../core/memo.js';
import { InputError } from '../../../../core/message/input-error.js';
import { counted } from '../../../../core/message/phrase.js';
import { SCAN_LIMITS } from '../limits.js';
import { asPdf, jpegHeader } from './jpeg.js';
import { type OpenPdf, pdfOpener } from './open-pdf.js';
import { colourPngAsPdf, greyOfPng } from './png.js';
import { type Raster, shrunk } from './raster.js';
import { checkSize, damaged, pastLimit } from './refusals.js';
import { isTiff, tiffPages } from './tiff.js';

export interface FilePage {
  /** For messages: `scans.pdf, page 3`. */
  readonly place: string;
  /** How many pages follow it. */
  readonly left: number;
  /** Undefined if this one page cannot be drawn. */
  readonly grey: Raster | undefined;
}

/** Throws an InputError if the file cannot be opened. */
export type PagesIn = (name: string, bytes: Uint8Array) => AsyncIterable<FilePage>;

/** Pixels along a page's longer side: for A4, 9 to the millimetre. */
const LONGER_SIDE = 2700;
/** PDFium keeps every picture that it has drawn until its document is closed. */
const PAGES_AT_A_TIME = 4;

/** Past this, PDFium draws one in colour, since the PNG decoder would hold three copies of it. */
const LARGE_PNG_PIXELS = 20_000_000;
/** By the kind of colour that a PNG's header gives. */
const PNG_CHANNELS: Readonly<Record<number, number>> = { 2: 3, 4: 2, 6: 4 };

function toReadingSize(grey: Raster): Raster {
  const { width, height } = grey;
  return shrunk(
    grey,
    Math.max(1, Math.min(width, height, Math.round(Math.max(width, height) / LONGER_SIDE))),
  );
}

async function drawn(
  pdf: PDFiumDocument,
  index: number,
  scaleFor: (longerSide: number) => number,
): Promise<Raster | undefined> {
  const page = pdf.getPage(index);
  const { originalWidth, originalHeight } = page.getOriginalSize();
  const scale = scaleFor(Math.max(originalWidth, originalHeight));
  if (!(Math.min(originalWidth, originalHeight) * scale >= 1)) return undefined;
  return page.render({ scale, colorSpace: 'Gray', render: 'bitmap' }).catch(() => undefined);
}

/** PDFium would unpack a picture of any size. Its /Width and /Height are never compressed, so they can be seen first. */
function checkPictures(name: string, bytes: Uint8Array): void {
  const [key, decoder] = [new TextEncoder().encode('Width'), new TextDecoder()];
  for (let at = bytes.indexOf(key[0] ?? 0); at >= 0; at = bytes.indexOf(key[0] ?? 0, at + 1)) {
    if (!key.every((byte, index) => bytes[at + index] === byte)) continue;
    const entry = decoder.decode(bytes.subarray(Math.max(0, at - 200), at + 200));
    const [width, height] = [/\/Width\s+(\d+)/, /\/Height\s+(\d+)/].map((size) =>
      Number(size.exec(entry)?.[1]),
    );
    if (width && height) checkSize(name, width, height);
  }
}

async function* pdfPages(open: OpenPdf, name: string, bytes: Uint8Array): AsyncGenerator<FilePage> {
  checkPictures(name, bytes);
  for (let index = 0, count = 1; index < count;) {
    const { document, close } = open(name, bytes);
    try {
      count = document.getPageCount();
      if (count < 1) throw damaged(name);
      if (count > SCAN_LIMITS.pages) throw pastLimit(name, counted(SCAN_LIMITS.pages, 'page'));
      for (const end = Math.min(count, index + PAGES_AT_A_TIME); index < end; index++)
        yield {
          place: `${name}, page ${index + 1}`,
          left: count - index - 1,
          grey: await drawn(document, index, (side) => LONGER_SIDE / side),
        };
    } finally {
      close();
    }
  }
}

/** Draws a picture that has been made into a PDF, unless it was too damaged for that. */
async function greyOfPicture(
  open: OpenPdf,
  name: string,
  pdf: Uint8Array | undefined,
): Promise<Raster | undefined> {
  if (!pdf) throw damaged(name);
  const { document, close } = open(name, pdf);
  return drawn(document, 0, (side) => Math.min(1, LONGER_SIDE / side)).finally(close);
}

function jpegPage(open: OpenPdf, name: string, bytes: Uint8Array): Promise<Raster | undefined> {
  const header = jpegHeader(bytes);
  if (header) checkSize(name, header.width, header.height);
  return greyOfPicture(open, name, header && asPdf(bytes, header));
}

async function* pagesInTiff(open: OpenPdf, name: string, bytes: Uint8Array): AsyncGenerator<FilePage> {
  async function greyOf(page: Uint8Array): Promise<Raster | undefined> {
    const { document, close } = open(name, page);
    // At any other scale there would be seams between its strips.
    const grey = await drawn(document, 0, () => 1).finally(close);
    return grey && toReadingSize(grey);
  }
  const pages = tiffPages(name, bytes);
  for (const [index, page] of pages.entries())
    yield { place: `${name}, page ${index + 1}`, left: pages.length - index - 1, grey: await greyOf(page()) };
}

async function pngPage(
  opener: () => Promise<OpenPdf>,
  name: string,
  bytes: Uint8Array,
): Promise<Raster | undefined> {
  // A PNG's first 29 bytes end with its header, which is checked before anything is unpacked.
  if (bytes.length < 29) throw damaged(name);
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const [width, height] = [header.getUint32(16), header.getUint32(20)];
  const [bitsPerSample, isInterlaced] = [header.getUint8(24), header.getUint8(28) === 1];
  const bytesPerPixel = ((PNG_CHANNELS[header.getUint8(25)] ?? 1) * bitsPerSample) / 8;
  checkSize(name, width, height, Math.min(SCAN_LIMITS.pixels, SCAN_LIMITS.pngBytes / bytesPerPixel));
  if (bytesPerPixel === 3 && !isInterlaced && width * height > LARGE_PNG_PIXELS)
    return greyOfPicture(await opener(), name, colourPngAsPdf(bytes, width, height));
  // The decoder gets these wrong.
  if (bitsPerSample < 8 && isInterlaced)
    throw new InputError(
      `${name}: an interlaced PNG of so few colours cannot be read; save it without interlacing`,
    );
  try {
    return toReadingSize(greyOfPng(bytes));
  } catch {
    throw damaged(name);
  }
}

/** Draws the pages of a PDF, TIFF, JPEG or PNG file, whatever it is called, one at a time. */
export function pageDrawer(wasmBinary: ArrayBuffer): PagesIn {
  const opener = memo(() => pdfOpener(wasmBinary));
  return async function* (name, bytes) {
    if (hasPngSignature(bytes)) yield { place: name, left: 0, grey: await pngPage(opener, name, bytes) };
    else if (bytes[0] === 0xff && bytes[1] === 0xd8)
      yield { place: name, left: 0, grey: await jpegPage(await opener(), name, bytes) };
    else if (isTiff(bytes)) yield* pagesInTiff(await opener(), name, bytes);
    else if (new TextDecoder().decode(bytes.subarray(0, 1024)).includes('%PDF-'))
      yield* pdfPages(await opener(), name, bytes);
    else if (bytes.length === 0) throw new InputError(`${name}: the file is empty; scan or copy it again`);
    else
      throw new InputError(`${name}: it is not a PDF, TIFF, JPEG or PNG file; save the scan as one of those`);
  };
}

/** FNV-1a of every third pixel, with a running sum beside it, since 32 bits are too few for a class's pages. */
export function idOf({ grey, place }: FilePage): string {
  const data = grey?.data ?? new TextEncoder().encode(place);
  let [a, b] = [0x811c9dc5, data.length];
  for (let at = 0; at < data.length; at += 3) {
    a = Math.imul(a ^ (data[at] ?? 0), 0x01000193);
    b = (b + (a >>> 11)) | 0;
  }
  // A letter first, so that a spreadsheet leaves it alone.
  return `p${((a >>> 0) * 0x10000 + (b & 0xffff)).toString(36).padStart(10, '0')}`;
}
