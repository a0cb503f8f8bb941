import { encode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { grown } from '../../../../src/class/intake/scan/layout.js';
import { greyOfPng } from '../../../../src/class/intake/scan/pixels/png.js';
import { picturesOf } from '../../../../src/workflow/scan/scans.js';
import {
  degraded,
  DEVICES,
  fileFrom,
  jpegFile,
  pngFile,
  randomFrom,
} from '../../../support/paper/degrade.js';
import { pdfOf } from '../../../support/paper/exam.js';
import { blot, doubtsOf, hand, issuedQuiz } from './quiz.js';

const quiz = await issuedQuiz();
const BLACK_AND_WHITE = DEVICES['black and white, 200 dpi'];
const GREY = DEVICES['grey scanner, 150 dpi, fit to page'];

const { paperWith } = quiz;
const through = (paper, device) => degraded(paper, device, randomFrom(1));

function oneBitPng({ width, height, data }) {
  const row = Math.ceil(width / 8);
  const packed = new Uint8Array(row * height);
  data.forEach((light, at) => {
    const x = at % width;
    if (light) packed[Math.floor(at / width) * row + (x >> 3)] |= 128 >> (x & 7);
  });
  return encode({ width, height, channels: 1, depth: 1, data: packed });
}

describe('a page in black and white', async () => {
  const page = through(await paperWith({ '1b': '0.800' }, { '1a': '0.667' }, 0.3), BLACK_AND_WHITE);
  it.each([
    ['a PNG of 1 bit', () => oneBitPng(page)],
    ['a PNG of two greys', () => pngFile({ ...page, data: page.data.map((light) => (light ? 240 : 30)) })],
    ['a JPEG', () => jpegFile(page)],
    ['a picture in a PDF', () => pdfOf([oneBitPng(page)])],
    ['a JPEG in a PDF', () => pdfOf([jpegFile(page)])],
  ])('is known for one as %s', async (_, file) => {
    expect((await quiz.copy().scan({ page: file() })).pages).toMatchObject([
      { status: 'read', isGrey: false },
    ]);
  });
});

describe('pale pencil in grey', () => {
  it.each([
    ['grey scanner', GREY],
    ['phone', DEVICES.phone],
  ])('is faint through a %s, where empty boxes are not, and shows in its picture', async (_, device) => {
    const paper = await paperWith({ '1b': '0.800' }, { '1a': '0.667', '1f': 'B', '1h': 'words' }, 0.1);
    const here = quiz.copy();
    const { pages, scripts } = await here.scan({ page: fileFrom(through(paper, device), device) });
    const flawed = Object.entries(pages[0].readings).flatMap(([label, { flaw }]) =>
      flaw ? `${label} ${flaw}` : [],
    );
    expect([pages[0].isGrey, flawed]).toEqual([true, ['1a faint', '1f faint', '1h faint']]);

    // 1a and 1c have the same boxes. Four digits cover well over 6 mm², which is 100 pixels of a picture.
    const pictures = await picturesOf(here.folder, scripts[0]);
    const inked = (label) =>
      greyOfPng(Buffer.from(pictures.get(label).split(',')[1], 'base64')).data.filter((light) => light < 255)
        .length;
    expect(inked('1a') - inked('1c')).toBeGreaterThan(100);
  });

  it('is faint beside pen: a minus, a last digit, a second cross or a correction', async () => {
    const inPen = { '1a': '0.66', '1b': '0.800', '1d': '100', '1e': '12.5', '1g': 'A' };
    const paper = await paperWith(inPen, { '1e': '-', '1g': 'C' }, 0.18, (pencil) => {
      pencil.digit(quiz.place('1a').decimals[2], hand(7));
      pencil.digit(quiz.place('1d').correction, hand(1));
    });
    const { scripts } = await quiz.copy().scan({ page: fileFrom(through(paper, GREY), GREY) });
    const faint = 'the writing is faint';
    expect(doubtsOf(scripts[0])).toEqual({ '1a': faint, '1d': faint, '1e': faint, '1g': faint });
  });

  it('is still there when an unidentified page is assigned', async () => {
    const paper = await paperWith({ '1b': '0.800' }, { '1a': '0.667' }, 0.1);
    blot(paper, grown(quiz.layout.code, -2), 0);
    const here = quiz.copy();
    const { pages } = await here.scan({ page: fileFrom(through(paper, GREY), GREY) });
    const { scripts } = await here.scan({}, { assign: [{ id: pages[0].id, sheet: 's01' }] });
    expect(doubtsOf(scripts[0])).toEqual({ '1a': 'the writing is faint' });
  });
});
