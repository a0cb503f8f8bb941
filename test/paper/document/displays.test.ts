import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { blocksOf } from '../../../src/paper/document/rich-text.js';
import { figureSvg } from '../../../src/paper/render/svg.js';
import { questionOf } from '../../support/problems.js';

const VARIABLES = {
  m: 'confusion(tp=80, fp=40, fn=20, tn=860)',
  k: 'multiclass([[5, 1, 0], [2, 7, 3], [4, 6, 9]])',
  s: 'scored([0, 1, 1, 0], [0.4, 0.9, 0.35, 0.1])',
  tied: 'scored([1, 1, 0, 0], [0.8, 0.5, 0.5, 0.2])',
  xs: [0, 0.2, 1],
  ys: [0, 0.7, 1],
  zs: [0, 0.4, 1],
};

function display(stem, more = {}) {
  const question = questionOf({ variables: { ...VARIABLES, ...more }, stem, parts: [{ answer: 1 }] });
  return blocksOf(question.problem.stem, question);
}

const wordsIn = ({ head, rows }) =>
  [head, ...rows].map((row) => row.map((cell) => cell.content.map((each) => each.text).join('')));
const tables = (stem, more?) => display(stem, more).map(wordsIn);
const figure = (stem, more?) => display(stem, more)[0];
const curves = (stem) => figure(stem).series.filter(({ style }) => style !== 'guide');

describe('a matrix', () => {
  it('labels both axes, whichever way round it is', () => {
    expect(tables('{{matrix m}}')[0]).toEqual([
      ['', 'Predicted: Positive', 'Predicted: Negative'],
      ['Actual: Positive', '80', '20'],
      ['Actual: Negative', '40', '860'],
    ]);
    expect(tables('{{matrix m rows="predicted" positive="Spam" negative="Real"}}')[0]).toEqual([
      ['', 'Actual: Spam', 'Actual: Real'],
      ['Predicted: Spam', '80', '40'],
      ['Predicted: Real', '20', '860'],
    ]);
  });

  it('keeps each rater with their own totals when it is turned round', () => {
    const stem = '{{matrix k rows="predicted" classes="x, y, z" actual="A" predicted="B" totals=true}}';
    expect(tables(stem)[0]).toEqual([
      ['', 'A: x', 'A: y', 'A: z', 'Total'],
      ['B: x', '5', '2', '4', '11'],
      ['B: y', '1', '7', '6', '14'],
      ['B: z', '0', '3', '9', '12'],
      ['Total', '6', '12', '19', '37'],
    ]);
  });

  it('hides the cells named, even beside another of the same count', () => {
    const [table] = tables('{{matrix same hide=" FP, tn "}}', { same: 'confusion(tp=5, fp=5, fn=5, tn=5)' });
    expect(table.slice(1).map((row) => row.slice(1))).toEqual([
      ['5', '5'],
      ['?', '?'],
    ]);
  });

  it.each([
    ['{{matrix k classes="x, y"}}', 'has 3 classes but 2 names'],
    ['{{matrix m hide="total"}}', 'no cell "total" to hide'],
    ['{{matrix k hide="tp"}}', 'of a 2×2 matrix'],
  ])('refuses %s', (stem, message) => expect(() => display(stem)).toThrow(message));
});

describe('a list of scores', () => {
  it('gives every score the same places', () => {
    expect(tables('{{scores s item="Email" positive="Spam" negative="Real"}}')).toEqual([
      [
        ['Email', '1', '2', '3', '4'],
        ['Score', '0.40', '0.90', '0.35', '0.10'],
        ['Actual class', 'Real', 'Spam', 'Spam', 'Real'],
      ],
    ]);
  });

  it('keeps the number and class of each case when it is sorted', () => {
    expect(tables('{{scores s sorted=true}}')[0]).toEqual([
      ['Case', '2', '1', '3', '4'],
      ['Score', '0.90', '0.40', '0.35', '0.10'],
      ['Actual class', '1', '0', '1', '0'],
    ]);
  });

  it('runs down the page when the class names are long', () => {
    const [table] = tables('{{scores s positive="Fraudulent" negative="Honest"}}');
    expect(table.slice(0, 2)).toEqual([
      ['Case', 'Score', 'Actual class'],
      ['1', '0.40', 'Honest'],
    ]);
  });

  it('is cut into strips of at most eight, with no case lost or moved', () => {
    const cases = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 40 });
    fc.assert(
      fc.property(cases, (digits) => {
        const scores = digits.map((digit) => `0.5${digit}`);
        const strips = tables('{{scores many}}', {
          many: `scored([${digits.map((d) => d % 2).join()}], [${scores.join()}])`,
        });
        expect(strips.flatMap((strip) => strip[1].slice(1))).toEqual(scores);
        for (const [head] of strips) expect(head.length - 1).toBeLessThanOrEqual(8);
      }),
      { seed: 1, numRuns: 25 },
    );
  });
});

it('shows a ranking by rank', () => {
  expect(tables('{{ranking r label="Grade"}}', { r: 'ranking([2, 0, 1])' })[0]).toEqual([
    ['Rank', '1', '2', '3'],
    ['Grade', '2', '0', '1'],
  ]);
});

describe('a figure', () => {
  const pointsOf = (stem) => curves(stem).map(({ points }) => points.join(' '));

  it('draws an ROC curve in steps, and a tie as a slope', () => {
    expect(pointsOf('{{roc s other=tied}}')).toEqual(['0,0 0,0.5 0.5,0.5 0.5,1 1,1', '0,0 0,0.5 0.5,1 1,1']);
  });

  it('lists the points of a precision-recall curve in its alt text', () => {
    expect(figure('{{pr s}}').alt).toContain('joins (0, 1), (0.5, 1), (0.5, 0.5), (1, 0.667), (1, 0.5).');
  });

  it('tells two curves apart by name and by line', () => {
    const stem = '{{plot xs ys other_xs=xs other_ys=zs other_name="New" x="FPR" y="TPR" diagonal=true}}';
    expect(figure(stem).series.map(({ name, style }) => [name, style])).toEqual([
      [undefined, 'guide'],
      ['Model A', 'solid'],
      ['New', 'dashed'],
    ]);
    expect(pointsOf(stem)).toEqual(['0,0 0.2,0.7 1,1', '0,0 0.2,0.4 1,1']);
  });

  it('leaves a grid empty', () => {
    expect(figure('{{grid x="Recall" y="Precision"}}')).toMatchObject({ xLabel: 'Recall', series: [] });
  });

  it.each([
    ['{{plot xs two x="x" y="y"}}', 'differ in length'],
    ['{{plot xs ys other_xs=xs x="x" y="y"}}', '"other_xs" and "other_ys" differ in length'],
    ['{{plot two two x="x" y="y"}}', 'outside the axes'],
    ['{{roc alike}}', 'all of one class'],
  ])('refuses %s', (stem, message) => {
    expect(() => display(stem, { two: [0, 2], alike: 'scored([1, 1], [0.2, 0.4])' })).toThrow(message);
  });
});

describe('a figure as SVG', () => {
  it('puts the origin at the bottom left of the frame', () => {
    const svg = figureSvg(figure('{{plot xs ys x="x" y="y"}}'));
    const [x, y, side] = /<rect x="(\d+)" y="(\d+)" width="(\d+)"/.exec(svg).slice(1).map(Number);
    expect(svg).toContain(
      `points="${x},${y + side} ${x + side / 5},${y + (3 * side) / 10} ${x + side},${y}"`,
    );
  });

  it("keeps an author's words as text, and uses no colour", () => {
    const svg = figureSvg(figure('{{plot xs ys x=words y=words name=words}}', { words: '"<b>R&D</b>"' }));
    expect(svg).not.toContain('<b>');
    expect(svg.match(/>&lt;b&gt;R&amp;D&lt;\/b&gt;<\/text>/g)).toHaveLength(3);
    expect(new Set(svg.match(/(?<=(fill|stroke)=")[^"]+/g))).toEqual(new Set(['currentColor', 'none']));
  });

  it('leaves the markers off a curve of many points', () => {
    const markers = (count) =>
      figureSvg(figure('{{plot p p x="x" y="y"}}', { p: `map(range(1, ${count}), i -> i / 100)` })).split(
        '<circle',
      ).length - 1;
    expect([markers(10), markers(100)]).toEqual([10, 0]);
  });
});
