import { describe, expect, it } from 'vitest';
import { grown } from '../../../../src/class/intake/scan/layout.js';
import { parseStack, stackText } from '../../../../src/class/intake/scan/stack.js';
import { grade } from '../../../../src/workflow/grade/grade.js';
import { degraded, DEVICES, fileFrom, randomFrom } from '../../../support/paper/degrade.js';
import { tools } from '../../../support/paper/exam.js';
import { blot, doubtsOf, issuedQuiz, RIGHT, textsOf } from './quiz.js';

const quiz = await issuedQuiz();
const [one, two] = quiz.sheets.map(({ id }) => id);
const seenBy = (name) => (paper) => fileFrom(degraded(paper, DEVICES[name], randomFrom(1)), DEVICES[name]);
const [inBlackAndWhite, inGrey] = ['black and white, 200 dpi', 'grey scanner, 300 dpi'].map(seenBy);
const PENCIL = 0.3;

/** Each student's status, with the codes of what holds them; the written answer is void, so that it holds nobody. */
async function statuses(here, options = {}) {
  here.write('overrides.csv', 'student,label,marks\n*,1h,void\n');
  const { marked } = await grade(here.folder, tools, { files: [], ...options });
  return Object.fromEntries(
    marked.entries.map(({ student, status, holds }) => [
      student.id,
      [status, ...new Set(holds.map(({ code }) => code))].join(' '),
    ]),
  );
}
const blanksOf = ({ answers }) => answers.flatMap(({ label, blank }) => (blank ? label : []));

describe('pencil that vanishes in black and white', async () => {
  const { '1a': inPencil, '1f': _left, ...inPen } = RIGHT;
  const paper = await quiz.paperWith(inPen, { '1a': inPencil }, PENCIL);
  const page = { 'a.png': inBlackAndWhite(paper) };

  it('holds the script until the blanks that were shown are accepted, but for any that is filled in', async () => {
    const here = quiz.copy();
    const { scripts } = await here.scan(page, { acceptBlanks: true });
    expect(blanksOf(scripts[0])).toEqual(['1a', '1f']);
    expect(here.read('scanned/check.html')).toMatch(/cannot be seen here either[^]*for 1a"[^]*for 1f"/);
    expect((await statuses(here)).s01).toBe('held unchecked-reading');

    here.write('scanned/checks.csv', here.read('scanned/checks.csv').replace(/,1a,.*/, '$&0.667'));
    const after = await here.scan({}, { acceptBlanks: true });
    expect(textsOf(after.scripts[0])).toMatchObject({ '1a': '0.667', '1f': '' });
    expect((await statuses(here)).s01).toBe('settled');
  });

  it('is found by a scan in grey, even after its blank was accepted', async () => {
    const here = quiz.copy();
    await here.scan(page);
    await here.scan({}, { acceptBlanks: true });
    const { pages, scripts } = await here.scan({ 'b.jpg': inGrey(paper) });
    expect([pages[0].status, textsOf(scripts[0])['1a']]).toEqual(['read', '0.667']);
    expect(Object.keys(doubtsOf(scripts[0]))).toEqual(['1a']);
  });

  it('does not make a student absent who wrote in nothing else', async () => {
    const here = quiz.copy();
    const { scripts } = await here.scan({
      'a.png': inBlackAndWhite(await quiz.paperWith({}, RIGHT, PENCIL)),
    });
    expect(blanksOf(scripts[0])).toEqual(Object.keys(RIGHT));
    expect((await statuses(here)).s01).toMatch(/^held/);
    await here.scan({}, { acceptBlanks: true });
    expect((await statuses(here)).s01).toBe('absent');
  });

  it('in a written answer is marked from the words that are typed in for it', async () => {
    const here = quiz.copy();
    await here.scan({ 'a.png': inBlackAndWhite(await quiz.paperWith({}, { '1h': 'words' }, PENCIL)) });
    here.write('scanned/checks.csv', here.read('scanned/checks.csv').replace(/,1h,.*/, '$&It is rare'));
    await grade(here.folder, tools, { files: [] });
    expect(here.read('results/feedback/s01.html')).toContain('It is rare');
  });

  it('is suspected where a sign, a digit or a cross would gain a mark, and nowhere else', async () => {
    const short = { '1b': '0.8', '1c': '0.7', '1d': '000', '1e': '12.5', '1f': 'A', '1g': 'A' };
    const written = await quiz.paperWith({ ...RIGHT, ...short }, {}, PENCIL);
    const doubts = async (file) => doubtsOf((await quiz.copy().scan({ file })).scripts[0]);
    expect(await doubts(inBlackAndWhite(written))).toEqual({
      '1c': expect.stringMatching(/lost pencil: it may be 0\.7\d/),
      '1d': expect.stringContaining('lost pencil: it may be 1000,'),
      '1e': expect.stringContaining('lost pencil: it may be -12.5,'),
      '1g': expect.stringContaining('lost pencil: it may be A, C,'),
    });
    expect(await doubts(inGrey(written))).toEqual({});
  });
});

it('doubts the blanks of a page that was stored with no word of grey, until its file is scanned again', async () => {
  const here = quiz.copy();
  const page = { 'a.png': await quiz.page(0, { ...RIGHT, '1f': '' }) };
  await here.scan(page);
  const stored = parseStack(here.read('scanned/pages.json'), '');
  here.write(
    'scanned/pages.json',
    stackText(stored.map((each) => ({ ...each, isGrey: undefined, code: undefined }))),
  );
  expect(blanksOf((await here.scan()).scripts[0])).toEqual(['1f']);
  expect(doubtsOf((await here.scan(page)).scripts[0])).toEqual({});
});

describe('an unidentified page', async () => {
  const spoilt = await quiz.page(2, RIGHT, {
    more: (_, paper) => blot(paper, grown(quiz.layout.code, -2), 0),
  });
  const first = await quiz.page(0);

  it('holds everyone who lacks a page, and can be moved once it is assigned', async () => {
    const here = quiz.copy();
    const [{ id }] = (await here.scan({ 'c.png': spoilt, 'a.png': first })).pages;
    expect(await statuses(here)).toEqual({ s01: 'settled', s02: 'held stray-page', s03: 'held stray-page' });
    await here.scan({}, { assign: [{ id, sheet: 's02' }] });
    expect(here.read('scanned/check.html')).toMatch(new RegExp(`${id}.*counts as page 1 of sheet .*${two}`));
    const { scripts } = await here.scan({}, { assign: [{ id, sheet: 's03' }] });
    expect(textsOf(scripts[1])).toMatchObject({ ...RIGHT, '1h': expect.stringContaining('handwritten') });
    expect(await statuses(here)).toEqual({ s01: 'settled', s02: 'absent', s03: 'settled' });
  });

  it('is unidentified again if its assignment is undone, or the real page comes', async () => {
    const here = quiz.copy();
    const [{ id }] = (await here.scan({ 'c.png': spoilt, 'a.png': first })).pages;
    await here.scan({}, { assign: [{ id, sheet: 's02' }] });
    const { step } = JSON.parse(here.read('decisions.jsonl').trim().split('\n').at(-1));
    expect((await statuses(here, { undo: [step] })).s02).toBe('held stray-page');

    await here.scan({}, { assign: [{ id, sheet: 's02' }] });
    const { scripts } = await here.scan({ 'b.png': await quiz.page(1, { '1a': '0.5', '1d': '7' }) });
    expect(textsOf(scripts[1])['1d']).toBe('7');
    expect(await statuses(here)).toEqual({ s01: 'settled', s02: 'settled', s03: 'held stray-page' });
  });

  it("that has another's code holds them too, and is never marked against other numbers", async () => {
    const here = quiz.copy();
    const { pages } = await here.scan({
      'a.png': first,
      'b.png': await quiz.page(0, { '1a': '0.5', '1d': '7' }),
    });
    expect(await statuses(here)).toEqual({
      s01: expect.stringMatching(/^held .*stray-page/),
      s02: 'held stray-page',
      s03: 'held stray-page',
    });
    await expect(here.scan({}, { assign: [{ id: pages[1].id, sheet: 's02' }] })).rejects.toThrow(
      `has the code of sheet ${one}`,
    );
  });
});
