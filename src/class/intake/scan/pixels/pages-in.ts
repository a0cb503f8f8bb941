import type { PDFiumDocument, PDFiumLibrary } from '@hyzyla/pdfium';
import { hasPngSignature } from 'fast-png';
import { InputError } from '../../../../core/message/input-error.js';
import { counted } from '../../../../core/message/phrase.js';
import { SCAN_LIMITS } from '../limits.js';
import { asPdf, jpegHeader } from './jpeg.js';
import { greyOfPng } from './png.js';
import { type Raster, shrunk } from './raster.js';

export interface FilePage {
  /** For messages: `scans.pdf, page 3`. */
  readonly place: string;
  /** How many pages the file has. */
  readonly count: number;
  /** Undefined if this one page cannot be drawn. */
  readonly grey: Raster | undefined;
}

/** Pixels along a page's longer side: for A4, 9 to the millimetre. */
const LONGER_SIDE = 2700;
/** PDFium keeps every picture that it has drawn until its document is closed. */
const PAGES_AT_A_TIME = 4;

const damaged = (name: string): InputError =>
  new InputError(`${name}: the file is damaged or cut short; scan or copy it again`);

function checkSize(name: string, width: number, height: number, most: number): void {
  if (width * height === 0) throw damaged(name);
  if (width * height <= most) return;
  throw new InputError(
    `${name}: at ${width} by ${height} it is past the limit of ${counted(most / 1e6, 'megapixel')}; scan it at 150 to 300 dpi`,
  );
}

async function opened(pdfium: PDFiumLibrary, name: string, bytes: Uint8Array): Promise<PDFiumDocument> {
  try {
    return await pdfium.loadDocument(bytes);
  } catch (error) {
    if (!/password|security/i.test(String(error))) throw damaged(name);
    throw new InputError(`${name}: the file is encrypted; save a copy without its password`);
  }
}

async function drawn(pdf: PDFiumDocument, index: number, mostScale: number): Promise<Raster | undefined> {
  const page = pdf.getPage(index);
  const { originalWidth, originalHeight } = page.getOriginalSize();
  const scale = Math.min(mostScale, LONGER_SIDE / Math.max(originalWidth, originalHeight));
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
    if (width && height) checkSize(name, width, height, SCAN_LIMITS.pixels);
  }
}

async function* pdfPages(pdfium: PDFiumLibrary, name: string, bytes: Uint8Array): AsyncGenerator<FilePage> {
  checkPictures(name, bytes);
  for (let index = 0, count = 1; index < count;) {
    const pdf = await opened(pdfium, name, bytes);
    try {
      count = pdf.getPageCount();
      if (count < 1) throw damaged(name);
      if (count > SCAN_LIMITS.pages)
        throw new InputError(
          `${name}: it is past the limit of ${counted(SCAN_LIMITS.pages, 'page')}; split it`,
        );
      for (const end = Math.min(count, index + PAGES_AT_A_TIME); index < end; index++)
        yield { place: `${name}, page ${index + 1}`, count, grey: await drawn(pdf, index, Infinity) };
    } finally {
      pdf.destroy();
    }
  }
}

async function greyOfJpeg(
  pdfium: PDFiumLibrary,
  name: string,
  bytes: Uint8Array,
): Promise<Raster | undefined> {
  const header = jpegHeader(bytes);
  if (!header) throw damaged(name);
  checkSize(name, header.width, header.height, SCAN_LIMITS.pixels);
  const pdf = await opened(pdfium, name, asPdf(bytes, header));
  return drawn(pdf, 0, 1).finally(() => pdf.destroy());
}

function pngPage(name: string, bytes: Uint8Array): Raster {
  // A PNG's first 29 bytes end with its header, which is checked before anything is unpacked.
  if (bytes.length < 29) throw damaged(name);
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const [width, height] = [header.getUint32(16), header.getUint32(20)];
  const [bitsPerSample, isInterlaced] = [header.getUint8(24), header.getUint8(28) === 1];
  checkSize(name, width, height, SCAN_LIMITS.pngPixels);
  // The decoder gets these wrong.
  if (bitsPerSample < 8 && isInterlaced)
    throw new InputError(
      `${name}: an interlaced PNG of so few colours cannot be read; save it without interlacing`,
    );
  const factor = Math.min(width, height, Math.round(Math.max(width, height) / LONGER_SIDE));
  try {
    return shrunk(greyOfPng(bytes), Math.max(1, factor));
  } catch {
    throw damaged(name);
  }
}

/** The pages of a PDF, JPEG or PNG file, whatever it is called, one at a time. */
export async function* pagesIn(
  pdfium: PDFiumLibrary,
  name: string,
  bytes: Uint8Array,
): AsyncGenerator<FilePage> {
  if (hasPngSignature(bytes)) yield { place: name, count: 1, grey: pngPage(name, bytes) };
  else if (bytes[0] === 0xff && bytes[1] === 0xd8)
    yield { place: name, count: 1, grey: await greyOfJpeg(pdfium, name, bytes) };
  else if (new TextDecoder().decode(bytes.subarray(0, 1024)).includes('%PDF-'))
    yield* pdfPages(pdfium, name, bytes);
  else if (bytes.length === 0) throw new InputError(`${name}: the file is empty; scan or copy it again`);
  else throw new InputError(`${name}: it is not a PDF, JPEG or PNG file; save the scan as one of those`);
}
