import { describe, expect, it } from 'vitest';
import { marksOf, questionOf } from '../../support/problems.js';

// The costs are 50, 30 and 40. The student makes the first 20, so that it is the cheapest.
const variables = {
  fp: [5, 3, 4],
  costs: 'map(fp, n -> n * 10)',
  names: [101, 102, 103],
  cheapest: 'filter(range(1, 3), i -> costs[i] == min(costs))',
  cheap: 'filter(costs, x -> x < 45)',
  how_many: 'length(cheap)',
};
const counts = (...answers) => answers.map((answer) => ({ answer, as: 'count' }));

describe('follow-through in lists', () => {
  it.each([
    ['names[cheapest[1]]', '101', '103'],
    ['length(cheap)', '3', '1'],
    ['how_many * 5', '15', '5'],
    ['sum(cheap)', '90', '120'],
    ['min(cheap)', '20', '50'],
    ['sum(map(cheap, x -> x + 1))', '93', '91'],
    ['length(filter(cheap, x -> x < 35))', '2', '3'],
    ['sort(costs)[2]', '30', '20'],
  ])('passes through %s', (answer, follows, other) => {
    const question = questionOf({ variables, parts: counts('costs[1]', answer) });
    const verdict = (a, b) => marksOf(question, { a, b }).b.verdict;
    expect([verdict('20', follows), verdict('20', other), verdict('50', follows)]).toEqual([
      'follow-through',
      'incorrect',
      'incorrect',
    ]);
  });

  it('passes through an index that the student got wrong, unless the list has no such item', () => {
    const question = questionOf({ variables: { ...variables, k: 2 }, parts: counts('k', 'costs[k]') });
    const verdict = (a) => marksOf(question, { a, b: '40' }).b.verdict;
    expect(['3', '1', '9'].map(verdict)).toEqual(['follow-through', 'incorrect', 'incorrect']);
  });

  it.each([
    ['rows[cheapest[1]][2]', '2', '6'],
    ['sum(rows[cheapest[1]])', '3', '11'],
  ])('passes through a whole row, as in %s', (answer, follows, other) => {
    const rows = '[[1, 2], [3, 4], [5, 6]]';
    const question = questionOf({ variables: { ...variables, rows }, parts: counts('costs[1]', answer) });
    const verdict = (b) => marksOf(question, { a: '20', b }).b.verdict;
    expect([follows, other].map(verdict)).toEqual(['follow-through', 'incorrect']);
  });

  it('takes an item that was picked for that same item', () => {
    const parts = counts('costs[cheapest[1]]', 'costs[2] + 1');
    expect(marksOf(questionOf({ variables, parts }), { a: '33', b: '34' }).b.verdict).toBe('follow-through');
  });

  it('reaches a choice', () => {
    const options = [1, 2, 3].map((i) => ({ text: `Plan ${i}`, correct: `cheapest[1] == ${i}` }));
    const question = questionOf({ variables, parts: [...counts('costs[1]'), { type: 'choice', options }] });
    const verdict = (b) => marksOf(question, { a: '20', b }).b.verdict;
    expect(['A', 'B', 'C'].map(verdict)).toEqual(['follow-through', 'correct', 'incorrect']);
  });
});
