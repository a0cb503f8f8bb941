import { describe, expect, it } from 'vitest';
import { sumOf } from '../../src/core/number/exact.js';
import { parseCode, questionForCode } from '../../src/core/question/code.js';
import { keyOf } from '../../src/core/question/key.js';
import { answersOf } from '../../src/core/question/question.js';
import { Dealer } from '../../src/core/variants/dealer.js';
import { validate } from '../../src/paper/validate/validate.js';
import { bank, bundledProblems } from '../support/bank.js';
import released from '../fixtures/format-1/codes.json';

const later = import.meta.glob('../fixtures/codes/*.json', { eager: true, import: 'default' });
const golden = Object.assign({}, released, ...Object.values(later));

const all = bank.ids.map((id) => bank.open(id));
const problems = bundledProblems();

describe('the bundled bank', () => {
  it.each(bank.ids)('%s validates, with nothing to warn of', (id) => {
    const { errors, warnings, trials } = validate(bank, bank.open(id).file.path);
    expect([errors, warnings, trials?.waived ?? []]).toEqual([[], [], []]);
    if (bank.open(id).kind === 'problem') expect(trials.distinct).toBeGreaterThanOrEqual(200);
  });

  it.each(problems)('$id has a level, a time, hints, an explanation and an example', (problem) => {
    const { difficulty, minutes, topics, parts, examples } = problem;
    expect([difficulty, minutes, topics[0], examples[0], parts.find((part) => part.explain)]).not.toContain(
      undefined,
    );
    expect(parts.filter((part) => !part.hint)).toEqual([]);
  });

  it('is enough for a term', () => {
    const marksOf = (problem) => sumOf(new Dealer(problem).deal('').parts.map((part) => part.marks));
    expect(problems.length).toBeGreaterThanOrEqual(36);
    expect(all.length - problems.length).toBeGreaterThanOrEqual(4);
    expect(problems.filter((problem) => marksOf(problem).equals(20)).length).toBeGreaterThanOrEqual(6);
  });
});

// Students hold these codes on paper. A problem that needs other numbers needs a new revision, and codes of its own here.
describe('golden codes', () => {
  it('lock every problem', () => {
    expect(new Set(Object.keys(golden).map((code) => parseCode(code).name))).toEqual(
      new Set(problems.map(({ id }) => id)),
    );
  });

  it.each(Object.entries(golden))('%s still gives its answers', (typed, keys) => {
    const code = parseCode(typed);
    expect(
      answersOf(questionForCode(bank.open(code.name), code))
        .map(keyOf)
        .join('|'),
    ).toBe(keys);
  });
});
