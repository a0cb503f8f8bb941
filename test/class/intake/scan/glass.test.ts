import { describe, expect, it } from 'vitest';
import { degraded, pngFile, randomFrom } from '../../../support/paper/degrade.js';
import { blot, doubtsOf, hand, issuedQuiz, RIGHT, textsOf } from './quiz.js';

const quiz = await issuedQuiz();
const [first] = quiz.sheets;
const LETTER = 279.4;

/** The first so many millimetres of an A4 scan. */
async function scanned(length, { device = {}, turn = 0, more = (_paper) => {} } = {}) {
  const random = randomFrom(3);
  const { paper } = await first.filled(1, RIGHT, hand, random);
  more(paper);
  const { width, data } = degraded(paper, { dpi: 150, skew: 0.5, noise: 3, ...device }, random, turn);
  const height = Math.round((length * 150) / 25.4);
  return quiz.copy().scan({ page: pngFile({ width, height, data: data.slice(0, width * height) }) });
}

describe('A4 on Letter glass, with only two corner marks,', () => {
  it.each([0, 180])('is read, turned by %i degrees', async (turn) => {
    const { scripts } = await scanned(LETTER, { turn });
    expect(textsOf(scripts[0])).toEqual({ ...RIGHT, '1h': `(handwritten on sheet ${first.id})` });
    expect(doubtsOf(scripts[0])).toEqual({});
  });

  it.each([
    ['an answer is cut off', quiz.place('1h').frame[1] + 20, {}],
    ['the room under its answers is cut off', 260, {}],
    ['one answer cannot be found', LETTER, { more: (paper) => blot(paper, quiz.place('1e').area) }],
    ['it is seen at a slant', 275, { device: { tilt: 0.3 } }],
  ])('is left to a person if %s', async (_, length, how) => {
    const { pages, scripts } = await scanned(length, how);
    expect(pages).toMatchObject([{ status: 'unidentified', code: first.id }]);
    expect(scripts).toEqual([]);
  });
});
