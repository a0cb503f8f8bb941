import { describe, expect, it } from 'vitest';
import { rekeyed } from '../../src/class/rekey.js';
import { rebuildQuestion } from '../../src/core/question/build.js';
import { marksOf, problemOf } from '../support/problems.js';

const options = [{ text: 'Low' }, { text: 'High', correct: 'n > 0' }];
const ISSUED = {
  scenarios: [{ rate: 2 }, { rate: 3 }],
  variables: { n: 'random(1, 9)', base: 100 },
  parts: [
    { prompt: 'First?', answer: 'n + scenario.rate', as: 'count' },
    { prompt: 'Second?', answer: 'base - n', as: 'count' },
    { prompt: 'Which?', type: 'choice', options },
  ],
};
const [first, second, choice] = ISSUED.parts;
const edited = (edits) => rekeyed(problemOf(ISSUED), problemOf({ ...ISSUED, ...edits }));

function keys(edits) {
  const question = rebuildQuestion(edited(edits).problem, { variant: 1, scenario: 1, values: { n: '7' } });
  return Object.values(marksOf(question, {})).map(({ expected }) => expected);
}

describe('rekeying', () => {
  it("gives today's answers on the recorded draws", () => {
    const edits = {
      variables: { n: 'random(20, 30)', base: 100 },
      parts: [{ ...first, answer: 'n * scenario.rate' }, second, choice],
    };
    expect(keys(edits)).toEqual(['21', '93', 'B']);
    expect(edited(edits).warnings).toEqual([]);
  });

  it('keeps the recorded scenario and order of options', () => {
    expect(keys({ scenarios: [{ rate: 9 }, { rate: 2 }, { rate: 3 }] })).toEqual(['10', '93', 'B']);
    expect(keys({ scenarios: [{ rate: 9 }] })).toEqual(['10', '93', 'B']);
    expect(edited({ parts: [first, second, { ...choice, shuffle: true }] }).problem.parts[2].shuffle).toBe(
      false,
    );
  });

  it('lets an answer use a field added to the scenarios', () => {
    const scenarios = [
      { rate: 3, fee: 5 },
      { rate: 2, fee: 1 },
    ];
    expect(keys({ scenarios, parts: [{ ...first, answer: 'scenario.fee' }, second, choice] })[0]).toBe('5');
  });

  it.each([
    [{ variables: { n: 'random(1, 9)', base: 200 } }],
    [{ parts: [{ ...first, prompt: 'Something else?' }, second, choice] }],
  ])('warns when the question is no longer what was printed', (edits) => {
    expect(edited(edits).warnings).toEqual([expect.stringContaining('differ from what the sheets printed')]);
  });

  it.each([
    [
      { variables: { n: 'random(1, 9)', base: 'random(90, 99)' } },
      'draws "base", which the sheets never had',
    ],
    [{ parts: [first, second] }, 'has 2 parts, and the sheets had 3'],
    [{ parts: [second, first, choice] }, 'part b is now part a'],
    [{ parts: [first, choice, second] }, 'part b is now of type choice'],
    [
      { parts: [first, second, { ...choice, options: options.toReversed() }] },
      'part c has different options',
    ],
  ])('is refused when answers could not be matched', (edits, message) => {
    expect(() => edited(edits)).toThrow(message);
  });
});
