import { encode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { grown } from '../../../../src/class/intake/scan/layout.js';
import { blobOf } from '../../../../src/class/intake/scan/pixels/blobs.js';
import { greyOfPng, pngOf } from '../../../../src/class/intake/scan/pixels/png.js';
import { readDigit } from '../../../../src/class/intake/scan/read/read-digit.js';
import { degraded, DEVICES, fileFrom, randomFrom } from '../../../support/paper/degrade.js';
import { mnistDigits } from '../../../support/paper/digits.js';
import { blot, doubtsOf, hand, issuedQuiz, RIGHT, textsOf } from './quiz.js';

const quiz = await issuedQuiz();
const [first] = quiz.sheets;
const READ = { ...RIGHT, '1h': `(handwritten on sheet ${first.id})` };
const scriptIn = async (bytes) => (await quiz.copy().scan({ page: bytes })).scripts[0];

describe('the digit reader', () => {
  it('reads nearly all of 300 digits that it was not trained on', () => {
    const misread = mnistDigits(300)
      .flat()
      .filter(({ label, size, ink }) => {
        const data = Uint8Array.from(ink, (value) => value * 255);
        const blob = blobOf(
          [...data.keys()].filter((at) => data[at] > 56),
          size,
        );
        return readDigit({ width: size, height: size, data }, blob).indexOf(0) !== label;
      });
    expect(misread.length).toBeLessThanOrEqual(6);
  });
});

describe('a page', () => {
  it.each([
    ['grey scanner, 150 dpi, fit to page', 180],
    ['black and white, 200 dpi', 90],
    ['phone', 270],
  ])('is read from a %s, turned by %i degrees', async (name, turn) => {
    const random = randomFrom(turn);
    const { paper } = await first.filled(1, RIGHT, hand, random, 0.7);
    const script = await scriptIn(fileFrom(degraded(paper, DEVICES[name], random, turn), DEVICES[name]));
    expect(script.sheet.id).toBe(first.id);
    expect(textsOf(script)).toEqual(READ);
    expect(doubtsOf(script)).toEqual({});
  });

  it('is read with a corner torn off', async () => {
    const script = await scriptIn(
      await quiz.page(0, RIGHT, { more: (_, paper) => blot(paper, [0, 0, 22, 22]) }),
    );
    expect(textsOf(script)).toEqual(READ);
  });

  it('is read as it would be typed, wherever a whole number starts and however few its decimals', async () => {
    const more = (pen) => [9, 4].forEach((digit, at) => pen.digit(quiz.place('1d').whole[at], hand(digit)));
    const script = await scriptIn(
      await quiz.page(0, { '1a': '.667', '1b': '0.8', '1e': '-3', '1g': 'none' }, { more }),
    );
    expect(textsOf(script)).toEqual({
      '1a': '0.667',
      '1b': '0.8',
      '1c': '',
      '1d': '94',
      '1e': '-3',
      '1f': '',
      '1g': 'none',
      '1h': '',
    });
  });
});

describe('an answer needs a check, though its digits are right,', () => {
  it('when it is struck out, corrected, scribbled on or overflows, or several boxes are crossed', async () => {
    const more = (pen) => {
      const [x, y] = quiz.place('1a').whole.at(-1);
      pen.line([x, y + 5], [x + 31, y + 4]);
      pen.digit(quiz.place('1b').correction, hand(5));
      pen.digit([quiz.place('1c').decimals[2][0] + 8, quiz.place('1c').minus[1], 7, 9], hand(3));
      const [left, top] = quiz.place('1d').whole.at(-1);
      pen.line(...Array.from({ length: 11 }, (_, at) => [left + 1 + (at % 2) * 5, top + 1.5 + at * 0.6]));
      pen.cross(quiz.place('1f').options[0]);
      const [u, v] = quiz.place('1g').options[0];
      pen.line(...Array.from({ length: 20 }, (_, at) => [u + (at % 2) * 5.5, v + at * 0.28]));
    };
    expect(doubtsOf(await scriptIn(await quiz.page(0, RIGHT, { more })))).toEqual({
      '1a': 'it may be crossed out',
      '1b': 'there is writing under Correction',
      '1c': 'there is writing outside its boxes',
      '1d': 'a box holds something that is not clearly one digit',
      '1f': 'more than one box is marked',
      '1g': 'it may be crossed out',
    });
  });

  it('when it ignores the printed point, has a hole, has a ringed letter, or is hidden', async () => {
    const more = (pen, paper) => {
      blot(paper, grown(quiz.place('1b').decimals[1], -0.5));
      blot(paper, grown(quiz.place('1e').area, -0.5));
      const [x, y] = quiz.place('1f').letters[1];
      pen.line(
        ...Array.from({ length: 17 }, (_, at) => [
          x + 2 + 2.6 * Math.cos(at * 0.4),
          y + 2 + 3.2 * Math.sin(at * 0.4),
        ]),
      );
    };
    const answers = { ...RIGHT, '1a': '0667', '1f': '' };
    expect(doubtsOf(await scriptIn(await quiz.page(0, answers, { more })))).toEqual({
      '1a': 'its digits are not where the boxes ask for them',
      '1b': 'its digits are not where the boxes ask for them',
      '1e': 'its boxes could not be found',
      '1f': 'there is writing outside its boxes',
    });
  });

  it('when one digit has a line through it, or a 1 lies along the side of its box; but not for a large cross', async () => {
    const more = (pen) => {
      const [x, y] = quiz.place('1a').decimals[2];
      pen.line([x + 0.2, y + 4.5], [x + 6.8, y + 4.5]);
      const [u, v] = quiz.place('1d').whole[1];
      pen.line([u + 0.4, v + 2], [u + 0.4, v + 7]);
      pen.cross(grown(quiz.place('1f').options[1], 0.9));
    };
    const script = await scriptIn(await quiz.page(0, { ...RIGHT, '1d': '500', '1f': '' }, { more }));
    expect(Object.keys(doubtsOf(script))).toEqual(['1a', '1d']);
  });

  it('when it is too faint to read, rather than being taken for a blank', async () => {
    const random = randomFrom(1);
    const { paper } = await first.filled(1, { '1a': '0.667' }, hand, random, 0.18);
    const script = await scriptIn(fileFrom(degraded(paper, { dpi: 150 }, random), { file: 'png' }));
    expect(doubtsOf(script)).toEqual({ '1a': 'the writing is faint' });
  });
});

it.each([{ '1a': '0.667' }, {}])(
  'a written answer in pale pencil, beside %j, is left to a person rather than being taken for a blank',
  async (others) => {
    const random = randomFrom(1);
    const { paper } = await first.filled(1, { ...others, '1h': 'words' }, hand, random, 0.18);
    const script = await scriptIn(fileFrom(degraded(paper, { dpi: 150 }, random), { file: 'png' }));
    expect(textsOf(script)['1h']).toBe(READ['1h']);
  },
);

it.each(['grey scanner, 150 dpi, fit to page', 'black and white, 200 dpi', 'phone'])(
  'an empty frame stays a blank through the noise of a %s',
  async (name) => {
    const random = randomFrom(2);
    const { paper } = await first.filled(1, { '1a': '0.667' }, hand, random);
    const script = await scriptIn(fileFrom(degraded(paper, DEVICES[name], random), DEVICES[name]));
    expect(textsOf(script)).toMatchObject({ '1a': '0.667', '1h': '' });
  },
);

describe('a PNG', () => {
  const image = { width: 2, height: 1 };
  it.each([
    ['1 bit', { depth: 1, channels: 1, data: Uint8Array.of(0b01000000) }],
    ['16 bits', { depth: 16, channels: 1, data: Uint16Array.of(0, 65535) }],
    ['colour', { channels: 3, data: Uint8Array.of(0, 0, 0, 255, 255, 255) }],
    ['clear black', { channels: 4, data: Uint8Array.of(0, 0, 0, 255, 0, 0, 0, 0) }],
    [
      'a palette',
      {
        channels: 1,
        palette: [
          [255, 255, 255],
          [0, 0, 0],
        ],
        data: Uint8Array.of(1, 0),
      },
    ],
  ])('of %s is read as black, then white', (_, kind) => {
    expect([...greyOfPng(encode({ ...image, ...kind })).data]).toEqual([0, 255]);
  });

  it.each([2, 4])('of ours, with %i bits a pixel, shows ink as black', (depth) => {
    const ink = { width: 3, height: 2, data: Uint8Array.of(255, 0, 255, 0, 0, 255) };
    expect([...greyOfPng(pngOf(ink, depth)).data]).toEqual([0, 255, 0, 255, 255, 0]);
  });
});
