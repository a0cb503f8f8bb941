import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { USUAL_CREDITS } from '../../../../src/core/problem/paper.js';
import { checkedText } from '../../../../src/class/intake/scan/checks.js';
import { doubtsIn, PLAUSIBLE } from '../../../../src/class/intake/scan/doubts.js';
import { misreadings } from '../../../../src/class/intake/scan/misreadings.js';
import { readAs } from '../../../../src/class/intake/scan/reading.js';
import { questionOf } from '../../../support/problems.js';

// Precision is 0.667, recall 0.800 and F1 0.727.
const question = questionOf({
  variables: { m: 'confusion(tp=80, fp=40, fn=20, tn=860)' },
  parts: [{ answer: 'precision(m)' }, { answer: 'recall(m)' }, { answer: 'f1(m)' }],
});

/** A sure reading, but that its character at `at` may be `other`, at these odds against. */
const reading = (text, at = -1, other = '', against = 0) => ({
  kind: 'number',
  boxes: text.split('').map((each, index) => ({ [each]: 0, ...(index === at && { [other]: against }) })),
});

function doubts(readings) {
  const all = new Map(
    Object.entries({ '1a': reading('0.667'), '1b': reading('0.800'), '1c': reading('0.727'), ...readings }),
  );
  const texts = new Map([...all].map(([label, each]) => [label, readAs(each)]));
  return Object.fromEntries(doubtsIn(question, '1', texts, all, USUAL_CREDITS));
}

describe('a reading', () => {
  it('that is wrong needs a check if it may be the right answer, even at long odds', () => {
    expect(doubts({ '1c': reading('0.127', 2, '7', PLAUSIBLE.gain) })).toEqual({
      '1c': { why: 'it may be 0.727, which would change the marks for 1c', bearsOn: ['1c'] },
    });
    expect(doubts({ '1c': reading('0.127', 2, '7', PLAUSIBLE.gain + 0.1) })).toEqual({});
  });

  it('that is right needs one only at short odds', () => {
    expect(Object.keys(doubts({ '1c': reading('0.727', 2, '1', PLAUSIBLE.loss) }))).toEqual(['1c']);
    expect(doubts({ '1c': reading('0.727', 2, '1', PLAUSIBLE.loss + 0.1) })).toEqual({});
  });

  it('needs none when either reading is wrong, or either is inside the band', () => {
    expect(doubts({ '1c': reading('0.412', 3, '7', 0.1) })).toEqual({});
    expect(doubts({ '1c': reading('0.727', 4, '8', 0.1) })).toEqual({});
  });

  it('needs one when it is wrong either way, but a later answer may follow from it', () => {
    // 2 × 0.4 × 0.8 / 1.2 = 0.533.
    expect(doubts({ '1a': reading('0.900', 2, '4', 5), '1c': reading('0.533') })).toEqual({
      '1a': { why: 'it may be 0.400, which would change the marks for 1c', bearsOn: ['1a', '1c'] },
    });
  });

  it('needs one when it may follow from an earlier wrong answer', () => {
    expect(Object.keys(doubts({ '1a': reading('0.400'), '1c': reading('0.333', 2, '5', 5) }))).toEqual([
      '1c',
    ]);
  });
});

it('lists every misreading within the odds, the likeliest first', () => {
  const box = fc
    .dictionary(fc.constantFrom('2', '3', '4'), fc.integer({ min: 1, max: 9 }))
    .map((others) => ({ 1: 0, ...others }));
  fc.assert(
    fc.property(fc.tuple(box, box, box), fc.integer({ min: 0, max: 15 }), (boxes, limit) => {
      const expected = [];
      for (let number = 112; number <= 444; number++) {
        const against = String(number)
          .split('')
          .reduce((sum, digit, at) => sum + boxes[at][digit], 0);
        if (against <= limit) expected.push({ text: String(number), against });
      }
      const found = misreadings({ kind: 'number', boxes }, limit);
      expect(found.toSorted((a, b) => a.text - b.text)).toEqual(expected);
      expect(found).toEqual(found.toSorted((a, b) => a.against - b.against));
    }),
    { seed: 1, numRuns: 50 },
  );
});

it.each([
  ['OK', '0.810', '0.810'],
  ['ok', '0,81', '0.810'],
  ['ok', '0.870', undefined],
  ['Blank', '0.810', ''],
  ['0.816', '0.870', '0.816'],
])('takes %s, said of %s, to make a reading of 0.810 %s', (checked, read, text) => {
  expect(checkedText({ checked, read }, '0.810')).toBe(text);
});
