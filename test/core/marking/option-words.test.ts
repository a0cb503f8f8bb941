import { expect, it } from 'vitest';
import { questionNamed } from '../../../src/core/marking/check.js';
import { plainMaths } from '../../../src/core/question/maths-text.js';
import { openBank } from '../../../src/node/bank.js';
import { oneSidedWarnings } from '../../../src/paper/validate/options.js';
import { mark, marksOf, problemOf } from '../../support/problems.js';

const choice = (option, more = {}) => ({
  type: 'choice',
  select: 'many',
  options: [{ text: 'Up', ...option }, { text: 'Down' }],
  ...more,
});

it.each([
  [{ correct: '2 > 1', feedback: 'It fell.', 'if-right': 'It rose.' }, 'Correct. It rose.'],
  [{ correct: '1 > 2', feedback: 'It fell.', 'if-right': 'It rose.' }, 'It fell.'],
  [{ correct: '2 > 1', feedback: 'It fell.' }, 'Correct.'],
  [{ correct: true, feedback: 'It always rises.' }, 'Correct. It always rises.'],
])('says only what is true of the option %j', (option, said) => {
  expect(mark(choice(option), 'A').feedback).toBe(said);
});

it('tells a student who names the right band that kappa is within it', () => {
  const question = questionNamed(openBank(), 'annotation-trial-2/AEP8-FTNG');
  expect(marksOf(question, { e: 'B' }).e.feedback).toBe('Correct. Kappa lies within this band.');
});

it.each([
  [{ feedback: 'No.' }, {}, [/only for when it is wrong; add "if-right"/]],
  [{ 'if-right': 'Yes.' }, {}, [/only for when it is right; add "feedback"/]],
  [{ feedback: 'No.', 'if-right': 'Yes.' }, {}, []],
  [{ feedback: 'No.' }, { explain: 'Because.' }, []],
])('finds whether %j has words for both cases, in a part with %j', (words, more, found) => {
  const problem = problemOf({ parts: [choice({ correct: '2 > 1', ...words }, more)] });
  expect(oneSidedWarnings(problem).map(({ message }) => message)).toEqual(
    found.map((each) => expect.stringMatching(each)),
  );
});

it('writes the likelihood ratios without TeX', () => {
  expect(plainMaths('\\text{LR}_+ / \\text{LR}_{-}')).toBe('LR+ / LR-');
});
