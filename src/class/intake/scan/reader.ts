import { base64 } from '@scure/base';
import { prepareZXingModule } from 'zxing-wasm/reader';
import type { Asked } from './asked.js';
import type { Layout } from './layout.js';
import { QUESTION_PAGE } from './page-code.js';
import { inkOf } from './pixels/ink.js';
import { greyOfPng, pngOf } from './pixels/png.js';
import type { Raster } from './pixels/raster.js';
import { isBlackAndWhite } from './pixels/shades.js';
import { marksIn } from './read/find-page.js';
import { identify, isBlank } from './read/identify.js';
import { type PageReading, readPage, unseenPage } from './read/read-page.js';
import { type PageName, type ReadPage, type ScannedPage, unread, type UnreadPage } from './stack.js';

/** What it takes to read the answer sheets of one class. */
interface ReaderSetup {
  /** The bytes of `zxing_reader.wasm`. */
  readonly zxing: ArrayBuffer;
  readonly layout: Layout;
  /** Undefined if no sheet has this id. */
  readonly askedOf: (sheet: string) => Asked | undefined;
  readonly keepsPictures: boolean;
}

/** What came of looking at one page. */
export interface Seen {
  readonly page: ScannedPage;
  /** A PNG of all of it: straightened if it was read, or else as it came, and fine enough to read later. */
  readonly whole?: Uint8Array;
  /** A PNG of each answer, as a `data:` address. */
  readonly pictures?: Readonly<Record<string, string>>;
}

export interface Reader {
  readonly see: (named: PageName, grey: Raster | undefined) => Promise<Seen>;
  /** Reads the `whole` of a page as the page that a person says it is. */
  readonly seeAs: (named: PageName, png: Uint8Array, sheet: string, page: number) => Promise<Seen>;
}

const dataAddress = (ink: Raster): string => `data:image/png;base64,${base64.encode(pngOf(ink, 2))}`;

/** Finds the page, straightens it, cuts out the boxes and reads them. It fetches nothing. */
export async function openReader({ zxing, layout, askedOf, keepsPictures }: ReaderSetup): Promise<Reader> {
  await prepareZXingModule({ overrides: { wasmBinary: zxing }, fireImmediately: true });

  function seenAs(
    named: PageName & Pick<ReadPage, 'isAssigned'>,
    sheet: string,
    page: number,
    reading: PageReading,
  ): Seen {
    const { readings, pictures, whole, hasNotes } = reading;
    const found = { readings: Object.fromEntries(readings), hasNotes: hasNotes || undefined };
    const read: ReadPage = { ...named, status: 'read', sheet, page, ...found };
    if (!keepsPictures) return { page: read };
    return {
      page: read,
      whole: whole && pngOf(whole, 4),
      pictures: Object.fromEntries(Array.from(pictures, ([label, ink]) => [label, dataAddress(ink)])),
    };
  }

  async function see(name: PageName, grey: Raster | undefined): Promise<Seen> {
    if (!grey) return { page: unread(name, 'unidentified', 'it is damaged, and cannot be drawn') };
    const named = { ...name, isGrey: !isBlackAndWhite(grey) };
    const ink = inkOf(grey);
    const passedOver = (status: UnreadPage['status'], why?: string): Seen => ({
      page: unread(named, status, why),
    });
    const unidentified = (why: string): Seen => ({
      ...passedOver('unidentified', why),
      whole: keepsPictures ? pngOf(ink, 4) : undefined,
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
    const asked = askedOf(code.sheet);
    if (code.issue !== layout.issue || !asked || code.page > layout.pages)
      return passedOver(
        'other-paper',
        `it is sheet ${code.sheet} of another paper, or of another issue of this one`,
      );
    if (code.page === QUESTION_PAGE) return passedOver('questions');
    const reading = readPage(ink, views, layout, asked, code.page);
    const coded = { ...named, code: code.sheet };
    if (reading) return seenAs(coded, code.sheet, code.page, reading);
    const why = `it is page ${code.page} of sheet ${code.sheet}, but its corner marks or boxes cannot be found`;
    return { ...unidentified(why), page: unread(coded, 'unidentified', why) };
  }

  async function seeAs(named: PageName, png: Uint8Array, sheet: string, page: number): Promise<Seen> {
    const ink = inkOf(greyOfPng(png));
    const asked = askedOf(sheet);
    if (!asked) throw new Error(`there is no sheet ${sheet}`);
    const reading = readPage(ink, (await identify(ink, marksIn(ink), layout)).views, layout, asked, page);
    const { readings, pictures, hasNotes } = reading ?? unseenPage(layout, asked, page);
    // The picture is kept as it came, so that the page can be read again if it proves to be someone else's.
    return seenAs({ ...named, isAssigned: true }, sheet, page, { readings, pictures, hasNotes });
  }

  return { see, seeAs };
}
