import { describe, expect, it } from 'vitest';
import { markSheet } from '../../../src/class/mark-script.js';
import { onPaper } from '../../../src/class/decisions/by-hand/typed-scripts.js';
import { USUAL_CREDITS } from '../../../src/core/problem/paper.js';
import { drawQuestion } from '../../../src/core/question/build.js';
import { Dealer } from '../../../src/core/variants/dealer.js';
import { bank } from '../../support/bank.js';
import { marksOf, problemOf, withValues } from '../../support/problems.js';

const scored = (question, answers, credits?) => {
  const { verdict, marks } = marksOf(question, answers, credits).b;
  return [verdict, marks.valueOf()];
};

// Down the scores the classes are 1 1 0 1 0 1 0 1 0 0, so the curve has nine ends and corners.
const roc = withValues(bank.open('roc-from-scores'), {
  top: [1, 1, 0, 1],
  bottom: [0, 1, 0, 1, 0, 0],
  scores: [0.95, 0.85, 0.8, 0.65, 0.55, 0.45, 0.35, 0.2, 0.1, 0.05],
  t_high: 0.65,
  t_middle: 0.45,
  t_low: 0.2,
  rival: 0.7,
});
const ROC = '(0,0) (0,0.4) (0.2,0.4) (0.2,0.6) (0.4,0.6) (0.4,0.8) (0.6,0.8) (0.6,1) (1,1)';

describe('an ROC curve', () => {
  it.each([
    ['its corners', ROC, 'correct', 3],
    ['every point, and the chance line', `${ROC} (0, 1/5) (80%, 100%) diagonal`, 'correct', 3],
    ['its corners backwards', ROC.split(' ').reverse().join(', '), 'correct', 3],
    ['its corners in a sentence', `My curve joins ${ROC}.`, 'correct', 3],
    ['a corner left out', ROC.replace('(0.4,0.6)', ''), 'incorrect', 2.5],
    ['a corner misplaced', ROC.replace('(0.4,0.6)', '(0.4,0.4)'), 'incorrect', 2.5],
    ['the two ends', '(0,0) (1,1)', 'incorrect', 0.5],
    ['the axes swapped', ROC.replace(/([\d.]+),([\d.]+)/g, '$2,$1'), 'incorrect', 0.5],
    ['a point off the grid', `${ROC} (2, 3)`, 'unreadable', 0],
    ['a description', 'From (0,0) to (1,1), up for each positive', 'unmarked', 0],
  ])('given as %s', (_, b, verdict, marks) => expect(scored(roc, { b })).toEqual([verdict, marks]));

  it('pays little for every crossing of the grid', () => {
    const b = Array.from({ length: 36 }, (_, i) => `(${i % 6}/5, ${Math.floor(i / 6)}/5)`).join(' ');
    expect(scored(roc, { b })).toEqual(['incorrect', 0.5]);
  });

  it('names what is off the curve or unread, but not what is missing', () => {
    expect(marksOf(roc, { b: ROC.replace('(0.4,0.6)', '(0.4,0.4)') }).b.feedback).toBe(
      '(0.4, 0.4) is not on the curve. It lacks 1 point where the curve turns or ends.',
    );
    expect(marksOf(roc, { b: '(0,0) (0.2.0.4)' }).b.feedback).toContain('"(0.2.0.4)"');
  });

  it('follows through from the table, and takes the right curve whatever the table says', () => {
    const table = { 'a.1': '0.2', 'a.2': '0.8', 'a.3': '0.4', 'a.4': '0.8', 'a.5': '0.6', 'a.6': '1' };
    const b = ROC.replace('(0.2,0.6)', '(0.2,0.8)');
    expect(scored(roc, { ...table, b })).toEqual(['follow-through', 3]);
    expect(scored(roc, { ...table, b: ROC })).toEqual(['correct', 3]);
    expect(scored(roc, { b })).toEqual(['incorrect', 2.5]);
    expect(scored(roc, { ...table, b }, { ...USUAL_CREDITS, followThrough: '0' })).toEqual([
      'incorrect',
      2.5,
    ]);
  });

  it.each(['', '(handwritten on sheet 001)', onPaper('001', '0.5'), onPaper('1', '1'), 'see my script', '2'])(
    'is held for a person when it is %j',
    (text) => {
      const marks = markSheet([roc], new Map([['1b', { text }]]), USUAL_CREDITS);
      expect(marks.find(({ label }) => label === '1b').verdict).toBe('unmarked');
    },
  );
});

describe('a reliability diagram', () => {
  // The shares are 0.2, 0.45, 0.52 and 0.8.
  const question = withValues(bank.open('reliability-table'), {
    cases: [200, 100, 50, 50],
    scores: [0.15, 0.4, 0.62, 0.85],
    positives: [40, 45, 26, 40],
    lean: [1, 1, -1, -1],
  });
  const POINTS = '(0.15, 0.2) (0.4, 0.45) (0.62, 0.52) (0.85, 0.8)';

  it.each([
    [{ b: `${POINTS} diagonal` }, 'correct', 2],
    [{ b: `${POINTS} (0, 0) (1, 1)` }, 'correct', 2],
    [{ b: '(0.15, 0.2) (0.4, 0.45) (0.6, 0.5) (0.85, 0.8) diagonal' }, 'correct', 2],
    [{ b: POINTS }, 'incorrect', 1],
    [{ b: '(0, 0) (1, 1)' }, 'incorrect', 1],
    [{ b: '(0.15, 0.15) (0.4, 0.4) (0.62, 0.62) (0.85, 0.85)' }, 'incorrect', 0],
    [{ 'a.3': '0.26', b: `${POINTS.replace('0.52', '0.26')} diagonal` }, 'follow-through', 2],
  ])('%j is %s', (answers, verdict, marks) => expect(scored(question, answers)).toEqual([verdict, marks]));
});

it.each(['roc-from-scores', 'precision-recall-curve', 'precision-recall-curve-2'])(
  'never refuses the curve of %s, typed exactly, to two places or tapped',
  (id) => {
    const dealer = new Dealer(bank.open(id));
    for (const seed of 'abcdefgh') {
      const question = dealer.deal(seed);
      const labels = ['top', 'bottom'].flatMap((name) => JSON.parse(question.draws.values[name]));
      const isRoc = id.startsWith('roc');
      let [tp, fp] = [0, 0];
      const points = (isRoc ? labels : [...labels, 0]).map((label) => {
        [tp, fp] = [tp + label, fp + 1 - label];
        return isRoc ? [fp / 5, tp / 5] : [tp / 5, tp / (tp + fp)];
      });
      for (const stops of [1e6, 100, 20]) {
        const pairs = [[0, isRoc ? 0 : 1], ...points].map((each) =>
          each.map((x) => Math.round(x * stops) / stops),
        );
        expect(scored(question, { b: pairs.map((each) => `(${each.join(', ')})`).join(' ') })).toEqual([
          'correct',
          3,
        ]);
      }
    }
  },
);

it.each([
  [{ prompt: 'Draw.', points: '[[0, 0]]' }, /needs axes/],
  [{ points: '[0, 1]' }, /list of points/],
  [{ points: '[[0, 2]]' }, /outside the axes/],
])('tells the author what is wrong with %j', (part, message) => {
  const parts = [{ type: 'curve', prompt: '{{grid x="x" y="y"}}', ...part }];
  expect(() => drawQuestion(problemOf({ parts }), 0)).toThrow(message);
});
