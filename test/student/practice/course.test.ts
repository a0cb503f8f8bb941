import { describe, expect, it } from 'vitest';
import { check } from '../../../src/student/practice/attempt.js';
import {
  contentsJson,
  contentsOfBank,
  offeredIn,
  parseContents,
} from '../../../src/student/practice/contents.js';
import { nextProblem, unitsOf } from '../../../src/student/practice/course.js';
import { questionFor } from '../../../src/student/practice/questions.js';
import { reminderOf } from '../../../src/student/practice/reminder.js';
import { SYLLABUS } from '../../../src/student/practice/syllabus.js';
import { blocksHtml } from '../../../src/paper/render/html-blocks.js';
import { bank } from '../../support/bank.js';
import { problemOf } from '../../support/problems.js';
import { CREDITS, practiceOf, shelfOf, typing } from '../../web/examples.js';

const about = (id, topics, more?) =>
  problemOf(
    { topics, variables: { x: 'random(2, 9)' }, parts: [{ answer: 'x' }, { answer: 'x' }], ...more },
    id,
  );
const outline = (units) => units.map(({ id, problems }) => [id, ...problems.map((problem) => problem.id)]);
const DEFINITIONS = SYLLABUS.flatMap(({ definitions }) => definitions);
const wordsOf = (definitions, conventions?) =>
  blocksHtml(reminderOf(definitions, conventions))
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ');

function answer(practice, code, typed) {
  const question = questionFor(practice.contents, code);
  practice.change(code, (attempt) =>
    check({ question, credits: CREDITS }, typing(typed)(attempt), question.parts),
  );
}

describe('the whole bank', () => {
  const contents = contentsOfBank(bank, []);

  it('has a unit for every problem that is offered, and a definition for every topic that is a subject', () => {
    const offered = offeredIn(contents);
    const units = unitsOf(offered);
    expect(units.map(({ id }) => id)).not.toContain('more');
    expect(units.flatMap(({ problems }) => problems)).toHaveLength(offered.length);
    expect(offered.filter(({ replacedBy }) => replacedBy)).toEqual([]);
    const defined = DEFINITIONS.flatMap(({ topics }) => topics);
    expect(new Set(defined).size).toBe(defined.length);
    expect(
      new Set(offered.flatMap(({ topics }) => topics).filter((topic) => !defined.includes(topic))),
    ).toEqual(new Set(['past-paper', 'model-choice']));
  });

  it('reaches the page with every formula as it was read, as do lists and truths that YAML read', () => {
    const own = problemOf(`
title: Lists
scenarios: [{ text: a, formula: b }]
variables:
  pets: [cat, dog]
  sizes:
    - 1
    - 2
parts:
  - { type: choice, prompt: Which?, options: [{ text: This, correct: True }, { text: That }] }
`);
    const formulasIn = (problems) => {
      const found = [];
      JSON.stringify(problems, (key, value) => {
        if (key === 'formula') found.push(JSON.stringify(value));
        return key === 'examples' ? [] : value;
      });
      return found;
    };
    const problems = [own, ...contents.problems];
    expect(formulasIn(parseContents(contentsJson({ ...contents, problems })).problems)).toEqual(
      formulasIn(problems),
    );
  });
});

describe('a page with a few problems', () => {
  const problems = [
    about('own', ['astrology']),
    about('hard', ['recall'], { difficulty: 3 }),
    about('mixed', ['precision', 'kappa', 'astrology']),
    about('easy', ['recall'], { difficulty: 1 }),
  ];

  it('has only their units, each problem where the last of its topics is taught', () => {
    expect(outline(unitsOf(problems))).toEqual([
      ['matrix', 'easy', 'hard'],
      ['classes', 'mixed'],
      ['more', 'own'],
    ]);
  });

  it('has just the definitions that they need, even from a unit that is left out', () => {
    const [{ definitions }] = unitsOf([problems[2]]);
    expect(definitions.map(({ topics }) => topics.at(-1))).toEqual(['precision', 'kappa']);
  });

  it('moves on once every part has been tried, and goes round to what was skipped', () => {
    const practice = practiceOf(problems);
    const next = (from?) => nextProblem(practice.units, practice.finished, from)?.id;
    const code = practice.deal(problems[3]);
    answer(practice, code, { a: '1' });
    expect(next()).toBe('easy');
    answer(practice, code, { b: '1' });
    expect([next(), next(problems[0])]).toEqual(['hard', 'own']);
    answer(practice, practice.deal(problems[0]), { a: '1', b: '1' });
    expect(next(problems[0])).toBe('hard');
  });
});

it('keeps a replaced problem out of the course, opens its codes, and credits its work to the successor', () => {
  const [old, successor] = [about('old', ['recall'], { 'replaced-by': 'new' }), about('new', ['recall'])];
  const shelf = shelfOf();
  const code = practiceOf([old], shelf).deal(old);
  const practice = practiceOf([old, successor], shelf);
  answer(practice, code, { a: '1' });
  expect(practice.resume(successor)).toBe(code);
  answer(practice, code, { b: '1' });
  expect(outline(practice.units)).toEqual([['matrix', 'new']]);
  expect([...practice.finished, practice.history[0].problem]).toEqual([successor, successor]);
  expect(practice.deal(old)).toMatch(/^new\//);
});

it('reminds a course in its own terms, with its matrix its own way round', () => {
  const conventions = { rows: 'predicted', actual: 'Truth', terms: { recall: 'sensitivity' } };
  const words = wordsOf(DEFINITIONS, conventions);
  expect(words).toContain('Sensitivity is the share of the actual positives');
  expect(words).toContain(
    'Truth: Positive Truth: Negative Predicted: Positive TP FP Predicted: Negative FN TN',
  );
  expect(words.replace('precision-recall', '')).not.toMatch(/recall|\$|\\/i);
  expect(wordsOf(DEFINITIONS)).toContain('Actual: Positive TP FN Actual: Negative FP TN');
});
