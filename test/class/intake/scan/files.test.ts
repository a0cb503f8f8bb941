import { readdirSync, readFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { pdfOpener } from '../../../../src/class/intake/scan/pixels/open-pdf.js';
import { pageDrawer } from '../../../../src/class/intake/scan/pixels/pages-in.js';
import { picturePdf } from '../../../../src/class/intake/scan/pixels/picture-pdf.js';
import { scanEngines } from '../../../../src/node/scanning.js';
import { inputFile } from '../../../../src/workflow/input.js';
import { pagesOf } from '../../../../src/workflow/scan/pages.js';

/** All were written by libtiff, through Pillow. The small ones show the same squares, 75 pixels by 40. */
const TIFFS = new URL('../../../fixtures/tiff/', import.meta.url);
const tiff = (name) => new Uint8Array(readFileSync(new URL(name, TIFFS)));
const squares = Array.from({ length: 75 * 40 }, (_, at) =>
  (((at % 75) >> 3) + 2 * ((at / 75) >> 3)) % 3 === 0 ? 0 : 255,
);
const pagesIn = pageDrawer(scanEngines().pdfium);

async function opened(named) {
  const [pages, refused] = [[], []];
  const files = Object.entries(named).map(([name, bytes]) => inputFile(name, bytes));
  for await (const page of pagesOf(files, pagesIn, refused)) pages.push(page);
  return { pages, refused };
}

describe('a TIFF', () => {
  const others = ['pile.tif', '600-dpi.tif', 'transparent.tif', 'wide-pixels.tif'];
  it.each(readdirSync(TIFFS).filter((name) => !others.includes(name)))(
    'is drawn as it is: %s',
    async (name) => {
      const { pages, refused } = await opened({ scan: tiff(name) });
      expect(refused).toEqual([]);
      expect(pages.map(({ place, grey }) => [place, grey.width, grey.height])).toEqual([
        ['scan, page 1', 75, 40],
      ]);
      const worst = Math.max(...squares.map((shade, at) => Math.abs(shade - pages[0].grey.data[at])));
      // Repeated rows are blended, and a JPEG is not exact.
      expect(worst).toBeLessThanOrEqual(name.startsWith('tall') ? 64 : name.startsWith('jpeg') ? 16 : 0);
    },
  );

  it('has wide pixels made square', async () => {
    const { pages } = await opened({ scan: tiff('wide-pixels.tif') });
    expect(pages).toMatchObject([{ grey: { width: 150, height: 80 } }]);
  });

  it('is refused by name if it is cut short, goes round in a circle, is huge or is of a rare kind', async () => {
    const changed = (change) => {
      const bytes = tiff('group-4.tif');
      const view = new DataView(bytes.buffer);
      change(view, view.getUint32(4, true));
      return bytes;
    };
    const { pages, refused } = await opened({
      cut: tiff('pile.tif').slice(0, -400),
      circle: changed((view, first) =>
        view.setUint32(first + 2 + 12 * view.getUint16(first, true), first, true),
      ),
      huge: changed((view, first) => [10, 22].forEach((at) => view.setUint16(first + at, 60_000, true))),
      clear: tiff('transparent.tif'),
    });
    expect(pages).toEqual([]);
    expect(refused).toEqual(
      [/^cut: .*damaged/, /^circle: .*damaged/, /^huge: .*52 megapixels/, /^clear: .*transparency/].map(
        (each) => expect.stringMatching(each),
      ),
    );
  });
});

describe('a zip', () => {
  const png = encode({ width: 2, height: 1, channels: 1, data: Uint8Array.of(0, 255) });

  it('is read as a folder is, and one bad file in it stops no other', async () => {
    const zip = zipSync({
      scans: { '10.png': png, '2.tif': tiff('group-4.tif'), '3.txt': png.slice(1), 'Thumbs.db': png },
      '__MACOSX/scans/._10.png': png,
      '.DS_Store': png,
      'more.zip': zipSync({ 'a.png': png }),
    });
    const { pages, refused } = await opened({ 'a.zip': zip, 'b.png': png });
    expect(pages.map(({ place }) => place)).toEqual([
      'a.zip/scans/2.tif, page 1',
      'a.zip/scans/10.png',
      'b.png',
    ]);
    expect(refused).toEqual([
      expect.stringMatching(/^a.zip\/more.zip: a zip inside a zip/),
      expect.stringMatching(/^a.zip\/scans\/3.txt: it is not a PDF/),
    ]);
  });

  it('is refused by name if it is damaged, encrypted, empty or past a limit', async () => {
    const zip = zipSync({ 'a.png': png }, { level: 0 });
    const claiming = (size) => {
      const bytes = zip.slice();
      const view = new DataView(bytes.buffer);
      view.setUint32(view.getUint32(bytes.length - 6, true) + 24, size, true);
      return bytes;
    };
    const { pages, refused } = await opened({
      cut: zip.slice(0, -30),
      locked: zip.with(6, 1),
      empty: zipSync({}),
      many: zipSync(Object.fromEntries(Array.from({ length: 5001 }, (_, at) => [at, png])), { level: 0 }),
      large: claiming(2e8),
      vast: claiming(3e9),
    });
    expect(pages).toEqual([]);
    expect(refused).toEqual(
      [
        /^cut: .*damaged/,
        /^locked: .*encrypted/,
        /^empty: there is no file/,
        /^many: .*5,000 files/,
        /^large\/a.png: .*100 MB/,
        /^vast: .*2 GB/,
      ].map((each) => expect.stringMatching(each)),
    );
  });
});

it('a PNG of A4 at 600 dpi is brought down to 200', async () => {
  const [width, height] = [4961, 7016];
  const data = new Uint8Array(Math.ceil(width / 8) * height).fill(255);
  const { pages } = await opened({ scan: encode({ width, height, channels: 1, depth: 1, data }) });
  expect(pages.map(({ grey }) => [grey.width, grey.height, grey.data[0]])).toEqual([[1653, 2338, 255]]);
});

it('a large PNG in colour is drawn with its shades, and refused if it is cut short', async () => {
  const [width, height] = [4000, 5400];
  const data = new Uint8Array(width * height * 3).fill(200).fill(40, (width * height * 3) / 2);
  const whole = encode({ width, height, channels: 3, data }, { zlib: { level: 0 } });
  const { pages, refused } = await opened({ whole, cut: whole.subarray(0, -20) });
  expect(pages.map(({ grey }) => [grey.width, grey.height, grey.data[0], grey.data.at(-1)])).toEqual([
    [2000, 2700, 200, 40],
  ]);
  expect(refused).toEqual([expect.stringMatching(/^cut: .*damaged/)]);
});

it('opens a PDF without making a copy of it', async () => {
  const open = await pdfOpener(scanEngines().pdfium);
  const bytes = picturePdf(1, [{ entries: '', data: new Uint8Array(50_000_000), height: 1 }]);
  const before = process.memoryUsage().external;
  const { document, close } = open('large.pdf', bytes);
  expect(document.getPageCount()).toBe(1);
  expect(process.memoryUsage().external - before).toBeLessThan(10_000_000);
  close();
});
