import fc from 'fast-check';
import { expect, it } from 'vitest';
import { codeIn, linkTo, routeOf } from '../../src/web/practice/route.js';
import { clockText, nameOf, percentText } from '../../src/web/views/wording.js';

const CODE = 'message-filter/7K2M-9QXA';

it.each([`#${CODE}`, '#message-filter%2F7K2M-9QXA'])('reads %s as a question code', (fragment) => {
  expect(routeOf(fragment)).toEqual({ view: 'question', name: CODE });
});

it('takes a broken escape as it stands', () => {
  expect(routeOf('#100%/x')).toEqual({ view: 'question', name: '100%/x' });
});

it.each([
  ` ${CODE} `,
  `#${CODE}`,
  `https://example.org/w1/#${CODE}`,
  `practice.html#${CODE}`,
  `Question code: ${CODE}`,
])('finds the code in %j', (typed) => {
  expect(codeIn(typed)).toBe(CODE);
});

it('reads back any link that it writes', () => {
  const route = fc.record({
    view: fc.constantFrom('unit', 'topic', 'problem', 'paper', 'sitting', 'question'),
    name: fc.string({ unit: 'grapheme' }).map((name) => `x${name}`),
  });
  fc.assert(
    fc.property(route, (each) => {
      expect(routeOf(linkTo(each))).toEqual(each);
    }),
    { seed: 5 },
  );
});

it('words ids, times and shares', () => {
  expect(['roc-auc', 'f-beta', 'ndcg', 'base-rate-neglect'].map(nameOf)).toEqual([
    'ROC AUC',
    'F-beta',
    'NDCG',
    'Base rate neglect',
  ]);
  expect([-5, 5000, 600_000, 3_845_000].map(clockText)).toEqual(['0:00', '0:05', '10:00', '1:04:05']);
  expect([0.999, 1].map(percentText)).toEqual(['99%', '100%']);
});
