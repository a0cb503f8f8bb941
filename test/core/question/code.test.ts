import { describe, expect, it } from 'vitest';
import { drawQuestion } from '../../../src/core/question/build.js';
import { codeOf, parseCode, questionForCode } from '../../../src/core/question/code.js';
import { LETTERS } from '../../../src/core/question/letters.js';
import { problemOf } from '../../support/problems.js';

const source = { variables: { x: 'random(1, 1000)' }, stem: 'Take {{x}}.', parts: [{ answer: 'x / 7' }] };
const problem = problemOf(source);
const code = codeOf(drawQuestion(problem, 123456));
const letters = code.slice(2).replace('-', '');
const open = (typed, from = problem) => questionForCode(from, parseCode(typed)).draws.variant;

describe('a question code', () => {
  it('leads back to its variant', () => {
    expect(code).toMatch(/^p\/[0-9A-HJKMNP-TV-Z]{4}-[0-9A-HJKMNP-TV-Z]{4}$/);
    expect(open(code)).toBe(123456);
  });

  it.each([
    `Question code: ${code}`,
    `Question code: ${code}   [Total for question 1: 8 marks]`,
    `[Total for question 1: 8 marks] Question code: ${code}`,
    ` QUESTION CODE:${code}\n`,
    `Question code: [${code}](practice.html#${code})`,
  ])('is found in the pasted line %j', (line) => {
    expect(parseCode(line)).toMatchObject({ name: 'p', variant: 123456 });
  });

  it('survives handwriting', () => {
    const first = codeOf(drawQuestion(problem, 4));
    expect(first).toMatch(/^p\/8001/);
    expect(open(` ${first.toLowerCase().replace('8001', '8oOl').replace('-', ' – ')} `)).toBe(4);
  });

  it('is refused with any one letter wrong, or any two swapped', () => {
    const slips = [];
    for (let i = 0; i < 8; i++) {
      for (const other of LETTERS) slips.push(letters.split('').with(i, other).join(''));
      for (let j = 0; j < i; j++)
        slips.push(letters.split('').with(i, letters[j]).with(j, letters[i]).join(''));
    }
    for (const slip of slips.filter((each) => each !== letters))
      expect(() => open(`p/${slip}`)).toThrow(/mistyped/);
  });

  it('outlives rewording and an unused variable', () => {
    const reworded = { ...source, stem: 'Now {{x}}!', variables: { y: 'random(1, 9)', ...source.variables } };
    expect(open(code, problemOf(reworded))).toBe(123456);
  });

  it.each([{ variables: { x: 'random(1, 999)' } }, { parts: [{ answer: 'x / 8' }] }, { require: ['x < 0'] }])(
    'is refused once the problem has changed to %j',
    (change) => {
      expect(() => open(code, problemOf({ ...source, ...change }))).toThrow(/the problem has changed/);
    },
  );

  it.each(['', 'p', 'p/7K2M', '7K2M-9QXA'])('explains the shape to someone who types %j', (typed) => {
    expect(() => parseCode(typed)).toThrow(/is not a question code/);
  });
});
