import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { handInLine, handInPastedIn } from '../../src/class/intake/responses/hand-in-line.js';
import { handInText, paperNameOf } from '../../src/class/intake/responses/hand-in.js';
import { submissionsInYaml } from '../../src/class/intake/responses/from-yaml.js';
import { markClass } from '../../src/class/mark-class.js';
import { A, gradeYaml, outlineFor, recordOf } from '../support/class.js';

const handInOf = (record, answers = { '1a': '2/3', '1b': '0.800' }) => ({
  format: 1,
  ...paperNameOf(record),
  sheet: A,
  student: '0429',
  answers,
});
const HAND_IN = handInOf(recordOf());
const LINE = handInLine(HAND_IN);
const every = (width, between) => LINE.match(new RegExp(`.{1,${width}}`, 'g')).join(between);

describe('a handed-in file', () => {
  it('is marked with nothing to review', () => {
    expect(gradeYaml(handInText(HAND_IN))).toMatchObject({ totals: { '0429': 3 }, warnings: [] });
  });

  it('is refused by name if it is for another paper, though its sheet id fits', () => {
    const other = { ...recordOf(), heading: { title: 'Week 2' } };
    const { totals, warnings } = gradeYaml(handInText(handInOf(other)));
    expect(totals).toEqual({});
    expect(warnings).toEqual([expect.stringContaining('it is for "Week 2", not "T"')]);
  });

  it('is refused if it is for the same paper with another seed', () => {
    const { warnings } = gradeYaml(handInText(handInOf({ ...recordOf(), seed: 'other' })));
    expect(warnings).toEqual([expect.stringContaining('another issue of "T"')]);
  });

  it('still fits after a late joiner', () => {
    const record = recordOf();
    expect(paperNameOf({ ...record, sheets: record.sheets.slice(1) })).toEqual(paperNameOf(record));
  });

  it.each([
    [{ returnKey: 'secret' }, 'has been changed'],
    [{ format: 3 }, 'later release'],
    [{ answers: ['0.667'] }, 'has been changed'],
    [{ sheet: undefined }, 'has been changed'],
  ])('is refused with %j', (change, fault) => {
    expect(gradeYaml(handInText({ ...HAND_IN, ...change })).warnings).toEqual([
      expect.stringContaining(fault),
    ]);
  });
});

describe('a hand-in in format 2', () => {
  const read = (text, name = 'a.json') => submissionsInYaml(name, text, outlineFor(recordOf()), []);
  const made = (attempt, typed, returnKey = 'a'.repeat(32)) =>
    read(
      handInText({ ...HAND_IN, format: 2, attempt, returnKey, answers: { '1a': typed } }),
      `${attempt}.json`,
    );
  function counted(...files) {
    const { entries, issues } = markClass(recordOf(), files.flat(), []);
    return [
      entries[0].script.marks[0].given,
      ...issues.map(({ code }) => code).filter((code) => code === 'lower-attempt'),
    ];
  }

  it('gives its attempt and its key', () => {
    const text = readFileSync(new URL('../fixtures/format-2/hand-in.json', import.meta.url), 'utf8');
    expect(read(text)).toMatchObject([
      { who: { id: '0429' }, attempt: 2, returnKey: '00123456789012345678901234567e10' },
    ]);
  });

  it('is known to be the later though it is read first, and counts if it is no worse', () => {
    expect(counted(made(10, '2/3'), made(9, '0.1'))).toEqual(['2/3']);
    expect(counted(made(10, '0.1'), made(9, '0.2'))).toEqual(['0.1']);
    expect(counted(made(3, '2/3'), made(1, '2/3'), made(2, '0.1'))).toEqual(['2/3']);
  });

  it('cannot lower a mark by its number alone', () => {
    expect(counted(made(10, '0.1'), made(9, '2/3'))).toEqual(['2/3', 'lower-attempt']);
    expect(counted(made(1, '2/3'), made(2, '0.1', 'b'.repeat(32)))).toEqual(['2/3', 'lower-attempt']);
  });
});

describe('a hand-in as one line', () => {
  it('holds any answers exactly', () => {
    const answers = fc.dictionary(fc.stringMatching(/^\d[a-z]$/), fc.string({ unit: 'grapheme' }));
    fc.assert(
      fc.property(answers, (typed) => {
        const handIn = { ...HAND_IN, answers: { ...typed } };
        expect(handInLine(handIn)).toMatch(/^[A-Z\d-]+$/);
        expect(handInPastedIn(handInLine(handIn))).toEqual(handIn);
      }),
      { seed: 1 },
    );
  });

  it.each([
    ['a mail program', `Here it is:\r\n> ${every(7, '\r\n> ')}\r\nThanks`],
    ['paragraphs', `<p dir="ltr">${every(11, '</p>\n<p style="text-align: left;">')}<br></p>`],
    ['spans and entities', `<div><span lang=EN-GB>${every(5, '&nbsp;<wbr>&#8203;')}</span></div>`],
    ['markup escaped twice', `&lt;p&gt;${every(9, '&amp;nbsp;&lt;br /&gt;')}&lt;/p&gt;`],
    ['other dashes and invisible hyphens', every(13, '\u00AD\u200B').replaceAll('-', '–')],
    ['small letters and Markdown', `**\`${LINE.toLowerCase()}\`**`],
    ['a comparison before it', `since 1 < 2: ${LINE} :->`],
    ['an earlier line before it', `${handInLine({ ...HAND_IN, answers: {} })} Use this: ${LINE}`],
    ['its name after it', `${LINE} is my markscheme hand-in.`],
  ])('survives %s', (_, text) => {
    expect(handInPastedIn(text)).toEqual(HAND_IN);
  });

  it('is refused wherever it is cut, and whichever letter is lost', () => {
    const refused = { fault: expect.stringContaining('cut short') };
    for (let at = 'MARKSCHEME-HAND-IN'.length; at < LINE.length; at++) {
      expect(handInPastedIn(LINE.slice(0, at))).toEqual(refused);
      expect(handInPastedIn(LINE.slice(LINE.length - at))).toEqual(refused);
      if (LINE[at] !== '-') expect(handInPastedIn(LINE.slice(0, at) + LINE.slice(at + 1))).toEqual(refused);
    }
  });

  it('is refused if it unpacks to more than any student writes', () => {
    const huge = handInLine({ ...HAND_IN, answers: { '1a': 'x'.repeat(2_000_000) } });
    expect(handInPastedIn(huge)).toHaveProperty('fault');
  });

  it('is not found in other text', () => {
    expect(handInPastedIn('<p>Sorry, I was ill.</p>')).toBeUndefined();
  });
});
