import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { withoutEmoticons } from '../../../src/paper/export/emoticons.js';
import { problemOf } from '../../support/problems.js';
import { exported } from './read-back.js';
import { lengthsInCanvas, readCanvas } from './read-canvas.js';
import { EMOTICONS, emoticonsIn, readMoodle } from './read-moodle.js';

describe("Canvas's limits on length", () => {
  const toCanvas = (source) => exported(problemOf(source), 'canvas').bytes;

  it('takes a text of just the limit, and names the part that is one over', () => {
    const withStem = (length) => toCanvas({ stem: 'x'.repeat(length), parts: [{ answer: 1 }] });
    const room = 16_384 - lengthsInCanvas(withStem(1))[0].text + 1;
    expect(lengthsInCanvas(withStem(room))[0].text).toBe(16_384);
    expect(() => withStem(room + 1)).toThrow(/p \(a\): its text comes to 16,385 .* 16,384; shorten the stem/);
  });

  it("names a part whose author's own words are too long", () => {
    const words = 'word '.repeat(4000);
    expect(() => toCanvas({ parts: [{ answer: 1, explain: words }] })).toThrow(
      /p \(a\): its solution .* 5,120/,
    );
    const options = [
      { text: 'x', correct: true },
      { text: 'y', feedback: words },
    ];
    expect(() => toCanvas({ parts: [{ type: 'choice', options }] })).toThrow(
      /p \(a\): its feedback on an option/,
    );
  });

  it('leaves out long working, says so, and keeps the answer and explanation', () => {
    const ranks = Array.from({ length: 200 }, (_, rank) => rank);
    // Every positive outranks every negative.
    const s = `scored([${ranks.map((rank) => Number(rank >= 100)).join()}], [${ranks.map((rank) => rank / 200).join()}])`;
    const bytes = toCanvas({
      variables: { s },
      parts: [{ answer: 'average_precision(s)', explain: 'It is perfect.' }],
    });
    expect(lengthsInCanvas(bytes)[0].solution).toBeLessThanOrEqual(5_120);
    expect(readCanvas(bytes)[0].solution).toMatch(/working is left out.*Answer: 1\.000.*It is perfect/s);
  });

  it("works out only the cell that is asked for, when a table's solution is too long", () => {
    const rows = Array.from({ length: 40 }, (_, row) => [
      { answer: `precision(confusion(tp=${101 + row}, fp=7, fn=1, tn=1))` },
    ]);
    const { solution } = readCanvas(toCanvas({ parts: [{ type: 'table', columns: ['P'], rows }] }))[39];
    expect(solution).toContain('{140}{140 + 7}');
    expect(solution).not.toMatch(/\{101\}|left out/);
  });
});

describe("Moodle's emoticon filter", () => {
  it('finds nothing in any text, label or maths, and they read as before', () => {
    const words = EMOTICONS.join(' and ');
    const said = '{{scenario.words}}';
    const { bytes } = exported(
      problemOf({
        title: words,
        scenarios: [{ words }],
        stem: `${said} $P(y) + \\text{f(n)}$ \`len(y)\``,
        parts: [
          { type: 'choice', options: [{ text: said, correct: true, feedback: said }, { text: '$f(n)$' }] },
          ...Array.from({ length: 13 }, () => ({
            answer: 1,
            mistakes: [{ id: 'two', answer: 2, feedback: said }],
          })),
          { type: 'written', prompt: said, model: said },
        ],
      }),
      'moodle',
    );
    expect(emoticonsIn(bytes)).toEqual([]);
    const [{ text, html, fields }] = readMoodle(bytes);
    for (const each of [words, '(h)', '(n) Do it', 'len(y)']) expect(text).toContain(each);
    expect(html).toContain('\\(P(y ) + \\text{f(n\u2060)}\\)');
    expect(fields[0].mark('A').share).toBe(1);
    expect(fields[1].mark('2').feedback.replaceAll('\u2060', '')).toContain(words);
  });

  it('finds none where they overlap, in text or in an attribute', () => {
    const run = fc
      .array(fc.constantFrom(...EMOTICONS, ...':-()8{ '.split('')), { maxLength: 8 })
      .map((each) => each.join(''));
    fc.assert(
      fc.property(run, (text) => {
        const html = `<p>${text}</p><img alt="${text}"/>`;
        const safe = withoutEmoticons(html);
        expect(EMOTICONS.filter((each) => safe.includes(each))).toEqual([]);
        expect(safe.replace(/<\/?span>|\u2060/g, '')).toBe(html);
        expect(safe).not.toMatch(/alt="[^"]*</);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
