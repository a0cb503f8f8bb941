import { PDFiumLibrary } from '@hyzyla/pdfium';
import { base64 } from '@scure/base';
import { prepareZXingModule } from 'zxing-wasm/reader';
import type { Question } from '../../../core/question/question.js';
import type { Sheet } from '../../../paper/sheets/record.js';
import { answersByLabel, type AskedOnPage } from './asked.js';
import type { Layout } from './layout.js';
import { QUESTION_PAGE } from './page-code.js';
import { inkOf } from './pixels/ink.js';
import { type FilePage, pagesIn } from './pixels/pages-in.js';
import { greyOfPng, pngOf } from './pixels/png.js';
import type { Raster } from './pixels/raster.js';
import { isBlackAndWhite } from './pixels/shades.js';
import { marksIn } from './read/find-page.js';
import { identify, isBlank } from './read/identify.js';
import { type PageReading, readPage, unseenPage } from './read/read-page.js';
import { type PageName, type ReadPage, type ScannedPage, unread, type UnreadPage } from './stack.js';

/** The bytes of `pdfium.wasm` and `zxing_reader.wasm`. */
export interface ScanEngines {
  readonly pdfium: ArrayBuffer;
  readonly zxing: ArrayBuffer;
}

/** The answer sheets of one class. */
export interface Printed {
  readonly layout: Layout;
  readonly sheets: readonly Sheet[];
  readonly questionsOf: (sheet: Sheet) => readonly Question[];
}

/** What came of looking at one page. */
export interface Seen {
  readonly page: ScannedPage;
  /** A PNG of all of it: straightened if it was read, or else as it came, and fine enough to read later. */
  readonly whole?: () => Uint8Array;
  /** A PNG of each answer, as a `data:` address. */
  readonly pictures?: () => Record<string, string>;
}

export interface Reader {
  /** Throws an InputError if the file cannot be opened. */
  readonly pagesIn: (name: string, bytes: Uint8Array) => AsyncIterable<FilePage>;
  readonly idOf: (page: FilePage) => string;
  readonly see: (named: PageName, grey: Raster | undefined) => Promise<Seen>;
  /** Reads the `whole` of a page as the page that a person says it is. */
  readonly seeAs: (named: PageName, png: Uint8Array, sheet: Sheet, page: number) => Promise<Seen>;
}

/** FNV-1a of every third pixel, with a running sum beside it, since 32 bits are too few for a class's pages. */
function idOf({ grey, place }: FilePage): string {
  const data = grey?.data ?? new TextEncoder().encode(place);
  let [a, b] = [0x811c9dc5, data.length];
  for (let at = 0; at < data.length; at += 3) {
    a = Math.imul(a ^ (data[at] ?? 0), 0x01000193);
    b = (b + (a >>> 11)) | 0;
  }
  // A letter first, so that a spreadsheet leaves it alone.
  return `p${((a >>> 0) * 0x10000 + (b & 0xffff)).toString(36).padStart(10, '0')}`;
}

const dataAddress = (ink: Raster): string => `data:image/png;base64,${base64.encode(pngOf(ink, 2))}`;

function seenAs(
  named: PageName & Pick<ReadPage, 'isAssigned'>,
  sheet: Sheet,
  page: number,
  reading: PageReading,
): Seen {
  const { readings, pictures, whole, hasNotes } = reading;
  const found = { readings: Object.fromEntries(readings), hasNotes: hasNotes || undefined };
  return {
    page: { ...named, status: 'read', sheet: sheet.id, page, ...found },
    whole: whole && (() => pngOf(whole, 4)),
    pictures: () => Object.fromEntries(Array.from(pictures, ([label, ink]) => [label, dataAddress(ink)])),
  };
}

/** Finds the page, straightens it, cuts out the boxes and reads them. It fetches nothing. */
export async function openReader(
  engines: ScanEngines,
  { layout, sheets, questionsOf }: Printed,
): Promise<Reader> {
  const pdfium = await PDFiumLibrary.init({ wasmBinary: engines.pdfium });
  await prepareZXingModule({ overrides: { wasmBinary: engines.zxing }, fireImmediately: true });
  const askedOn = (sheet: Sheet, page: number): AskedOnPage => ({
    page,
    answers: answersByLabel(questionsOf(sheet)),
    needsStudent: !sheet.student,
  });

  async function see(name: PageName, grey: Raster | undefined): Promise<Seen> {
    if (!grey) return { page: unread(name, 'unidentified', 'it is damaged, and cannot be drawn') };
    const named = { ...name, isGrey: !isBlackAndWhite(grey) };
    const ink = inkOf(grey);
    const passedOver = (status: UnreadPage['status'], why?: string): Seen => ({
      page: unread(named, status, why),
    });
    const unidentified = (why: string): Seen => ({
      ...passedOver('unidentified', why),
      whole: () => pngOf(ink, 4),
    });
    const marks = marksIn(ink);
    if (marks.length === 0 && isBlank(grey, ink)) return passedOver('blank');
    const { codes, views } = await identify(ink, marks, layout);
    const [code] = codes;
    if (!code)
      return unidentified(
        views.length > 0 ? 'its QR code cannot be read' : 'it has no QR code that can be read',
      );
    if (codes.length > 1) return unidentified('it shows more than one answer sheet');
    const sheet = sheets.find(({ id }) => id === code.sheet);
    if (code.issue !== layout.issue || !sheet || code.page > layout.pages)
      return passedOver(
        'other-paper',
        `it is sheet ${code.sheet} of another paper, or of another issue of this one`,
      );
    if (code.page === QUESTION_PAGE) return passedOver('questions');
    const reading = readPage(ink, views, layout, askedOn(sheet, code.page));
    const coded = { ...named, code: sheet.id };
    if (reading) return seenAs(coded, sheet, code.page, reading);
    const why = `it is page ${code.page} of sheet ${sheet.id}, but its corner marks or boxes cannot be found`;
    return { ...unidentified(why), page: unread(coded, 'unidentified', why) };
  }

  async function seeAs(named: PageName, png: Uint8Array, sheet: Sheet, page: number): Promise<Seen> {
    const ink = inkOf(greyOfPng(png));
    const asked = askedOn(sheet, page);
    const reading = readPage(ink, (await identify(ink, marksIn(ink), layout)).views, layout, asked);
    const { readings, pictures, hasNotes } = reading ?? unseenPage(layout, asked);
    // The picture is kept as it came, so that the page can be read again if it proves to be someone else's.
    return seenAs({ ...named, isAssigned: true }, sheet, page, { readings, pictures, hasNotes });
  }

  return { pagesIn: (name, bytes) => pagesIn(pdfium, name, bytes), idOf, see, seeAs };
}
