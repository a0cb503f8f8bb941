import { describe, expect, it } from 'vitest';
import { keyOf } from '../../../src/core/question/key.js';
import { answersOf } from '../../../src/core/question/question.js';
import { mark, questionOf, verdictsOf } from '../../support/problems.js';

const cellsOf = (m) =>
  answersOf(questionOf({ variables: { m }, parts: [{ type: 'matrix', answer: 'm' }] })).map(
    (cell) => +keyOf(cell),
  );
const PETS = '["cat", "ant", "cat", "cat", "ant", "bird"], ["ant", "ant", "cat", "cat", "ant", "cat"]';

describe('a matrix from two lists of labels', () => {
  it.each([
    ['[1, 1, 1, 0, 0, 0, 0], [1, 0, 0, 1, 0, 0, 0]', [1, 2, 1, 3]],
    ['[1, 1, 1, 0, 0, 0, 0], [1, 0, 0, 1, 0, 0, 0], positive=0', [3, 1, 2, 1]],
    [`${PETS}, positive="ant"`, [2, 0, 1, 3]],
    [`${PETS}, classes=["ant", "bird", "cat"]`, [2, 0, 0, 0, 0, 1, 1, 0, 2]],
    ['[2, 0, 2, 2, 0, 1], [0, 0, 2, 2, 0, 2], classes=[2, 1, 0]', [2, 0, 1, 1, 0, 0, 0, 0, 2]],
  ])('counts %s', (args, cells) => {
    expect(cellsOf(`confusion_matrix(${args})`)).toEqual(cells);
  });

  it.each([
    ['[1, 0], [1]', /2 actual labels and 1 predicted/],
    ['[1, 2], [1, 0]', /has the label "2"; use 1 and 0/],
    ['["a", "b"], [1, 0], positive="a"', /give it text/],
    [`${PETS}, positive="Cat"`, /no case .* has the label "Cat"/],
    [`${PETS}, classes=["ant", "cat"]`, /"bird"; add it to "classes"/],
  ])('refuses %s', (args, message) => {
    expect(() => cellsOf(`confusion_matrix(${args})`)).toThrow(message);
  });

  it('follows a miscount through', () => {
    const variables = { m: 'confusion_matrix([1, 1, 1, 0, 0, 0, 0], [1, 0, 0, 1, 0, 0, 0])' };
    const question = questionOf({
      variables,
      parts: [{ answer: 'm.fn', as: 'count' }, { answer: 'recall(m)' }],
    });
    expect(verdictsOf(question, { a: '3', b: '0.25' })).toEqual({ a: 'incorrect', b: 'follow-through' });
  });
});

it('a variance divides by n − 1, and names the usual mistakes', () => {
  // The squared deviations from 5 add up to 32.
  const part = { answer: 'variance(2, 4, 4, 4, 5, 5, 7, 9)' };
  expect(
    ['4.571', '4', '2.138'].map((typed) => mark(part, typed)).map((m) => m.mistake ?? m.verdict),
  ).toEqual(['correct', 'population-variance', 'extra-square-root']);
});
