import { expect, it } from 'vitest';
import { cutProblem } from '../../../src/core/problem/cut.js';
import { offeredIn } from '../../../src/student/practice/contents.js';
import { scoreOf } from '../../../src/student/practice/score.js';
import { example } from '../../support/problems.js';
import { practiceOf } from '../../web/examples.js';

const whole = example('message-filter');
const cut = (letters, marks) => cutProblem(whole, { parts: letters.split(''), marks });

it.each([
  [[cut('ab'), whole, cut('abcd', { d: 4 })], ['message-filter']],
  [[cut('a'), cut('ab', { b: 3 }), cut('ab')], ['message-filter.ab']],
  [
    [cut('ab'), cut('bc')],
    ['message-filter.ab', 'message-filter.bc'],
  ],
])('offers a cut only if nothing else on the page has all its parts (%#)', (problems, offered) => {
  expect(offeredIn({ problems }).map(({ id }) => id)).toEqual(offered);
});

it('counts work on a cut towards the whole problem, once', () => {
  const practice = practiceOf([whole, cut('ab')]);
  const first = { a: { marks: 1, outOf: 1 }, b: { marks: 1, outOf: 3 } };
  practice.change('message-filter.ab/0000-0000', (attempt) => ({ ...attempt, first }));
  expect(scoreOf(practice)).toBe(50);
});
