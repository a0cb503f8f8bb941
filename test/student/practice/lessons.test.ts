import { describe, expect, it } from 'vitest';
import { markQuestion } from '../../../src/core/marking/mark-question.js';
import { USUAL_CREDITS } from '../../../src/core/problem/paper.js';
import { keyOf } from '../../../src/core/question/key.js';
import { answersOf } from '../../../src/core/question/question.js';
import { markStep } from '../../../src/core/tutor/mark-step.js';
import { partingOf } from '../../../src/core/tutor/parting.js';
import { Dealer } from '../../../src/core/variants/dealer.js';
import { beginSteps, check } from '../../../src/student/practice/attempt.js';
import { lessonOn, lessonsIn, passedOverIn } from '../../../src/student/practice/lessons.js';
import { UNTOUCHED } from '../../../src/student/practice/saved.js';
import { bundledProblems } from '../../support/bank.js';
import { questionOf } from '../../support/problems.js';

const question = questionOf({
  variables: { m: 'confusion(tp=80, fp=40, fn=20, tn=860)' },
  stem: '{{matrix m}}',
  parts: ['precision(m)', 'recall(m)', 'f1(m)', 'mcc(m)'].map((answer) => ({ answer })),
});
const asked = ({ steps }) =>
  steps.map(({ boxes }) => boxes.map(({ answer }) => `${answer.label} ${keyOf(answer)}`).join(', '));
const marksFor = (typed) => markQuestion(question, (label) => typed[label]);

describe('the steps of an answer', () => {
  const f1 = lessonOn(question, 'c', []);

  it('are its cells, then each value on the way, then the answer', () => {
    expect(asked(f1)).toEqual(['TP 80, FP 40, FN 20', 'precision 0.667', 'recall 0.800', 'F1 0.727']);
  });

  it('pass over what a right answer has shown, and nothing that a wrong one has', () => {
    const [lesson] = lessonsIn(question, question.parts[2], marksFor({ a: '2/3', b: '0.3' }));
    expect(asked(lesson)).toEqual(['FN 20', 'recall 0.800', 'F1 0.727']);
    expect(passedOverIn(lesson)).toContain('precision ≈ 0.66667');
  });

  it('split a fraction that has much on each side', () => {
    // 80 × 860 − 40 × 20, and √(120 × 100 × 900 × 880).
    expect(asked(lessonOn(question, 'd', [])).slice(1)).toEqual([
      'numerator 68000',
      'denominator 97488.5',
      'MCC 0.698',
    ]);
  });

  it('make a long sum one table, with a box in every row even where two terms are equal', () => {
    const ranked = questionOf({ parts: [{ answer: 'interpolated_average_precision(ranking([1, 0, 1]))' }] });
    const [{ table }] = lessonOn(ranked, 'a', []).steps;
    expect(table.rows.map(([, box]) => keyOf(box.answer))).toEqual([
      ...Array(6).fill('1.000'),
      ...Array(5).fill('0.667'),
    ]);
  });

  it('say whose each value is, in the terms that the question uses', () => {
    const groups = questionOf({
      variables: { x: 'confusion(tp=8, fp=2, fn=3, tn=9)', y: 'confusion(tp=6, fp=4, fn=1, tn=7)' },
      labels: { x: 'group X', y: 'group Y' },
      parts: [{ prompt: 'Find the gap in PPV.', answer: 'precision(x) - precision(y)' }],
    });
    expect(asked(lessonOn(groups, 'a', []))).toEqual([
      'TP (group X) 8, FP (group X) 2, TP (group Y) 6, FP (group Y) 4',
      'PPV (group X) 0.800',
      'PPV (group Y) 0.600',
      'the answer 0.200',
    ]);
  });

  it('name the earlier steps that an answer was worked from, and advise in the terms of the question', () => {
    const ratio = questionOf({
      variables: { m: 'confusion(tp=2, fp=1, fn=1, tn=80)' },
      parts: [{ prompt: 'Find LR+ from the sensitivity.', answer: 'lr_positive(m)' }],
    });
    const lesson = lessonOn(ratio, 'a', []);
    // It is (2/3) / (1/81) = 54, but the steps' keys give 0.667 / 0.0123 = 54.228.
    const [mark] = markStep(lesson, 3, () => '54.228');
    expect(mark.feedback).toBe('Correct, working from your answers to sensitivity and FPR.');
    expect(markStep(lesson, 1, () => '0.9')[0].feedback).toContain('Use sensitivity = TP / (TP + FN)');
  });

  it('are marked as parts are, with named mistakes', () => {
    expect(markStep(f1, 0, (label) => ({ TP: '80', FP: '20' })[label])).toMatchObject([
      { verdict: 'correct' },
      { verdict: 'incorrect', mistake: 'transposed-matrix' },
      { verdict: 'blank' },
    ]);
    expect(markStep(f1, 1, () => '80/120')).toMatchObject([{ verdict: 'correct' }]);
    expect(markStep(f1, 1, () => '0.8')).toMatchObject([{ mistake: 'swapped-precision-recall' }]);
  });

  describe('say where a first answer parted from the working', () => {
    const parting = (typed, tries = []) => partingOf(f1, marksFor({ c: typed })[2], tries);

    it('at a slip that the student makes again', () => {
      // With FP = 55: 160 / (160 + 55 + 20).
      const slip = markStep(f1, 0, (label) => ({ TP: '80', FP: '55', FN: '20' })[label]);
      expect(parting('0.681', [slip])).toMatch(/step 1: .* FP as 55 rather than 40/);
    });

    it('at a named mistake in a step', () => {
      // With 1/3 for the precision: 2 × (1/3) × 0.8 / (1/3 + 0.8).
      expect(parting('0.471')).toMatch(/step 2: .* precision as 0.333 rather than 0.667/);
    });

    it('where they stopped short', () => {
      expect(parting('0.800')).toMatch(/is the value of recall, at step 3/);
    });

    it('and nothing if it was right, or blank, or cannot be explained', () => {
      expect(['0.727', '', '0.123'].map((typed) => parting(typed))).toEqual([
        undefined,
        undefined,
        undefined,
      ]);
    });
  });
});

it('counts a part done in steps as helped, and what the steps give away not at all', () => {
  const task = { question, credits: USUAL_CREDITS };
  const begun = beginSteps(task, UNTOUCHED, question.parts[2]);
  const after = check(task, { ...begun, typed: { a: '0.667', c: '0.727' } }, [question.parts[2]]);
  expect(after).toMatchObject({
    solutions: [],
    first: { a: { outOf: 0 }, c: { marks: 0, outOf: 1 } },
  });
});

it('takes every number of every bundled problem through its steps to the key', () => {
  const problems = bundledProblems();
  expect(problems.length).toBeGreaterThan(70);
  for (const problem of problems) {
    const dealt = new Dealer(problem).deal('steps');
    for (const answer of answersOf(dealt).filter(({ kind }) => kind === 'number')) {
      const lesson = lessonOn(dealt, answer.label, []);
      const where = `${problem.id} (${answer.label})`;
      expect(keyOf(lesson.steps.at(-1).boxes[0].answer), where).toBe(keyOf(answer));
      for (const [index, { boxes }] of lesson.steps.entries()) {
        const keys = new Map(boxes.map((box) => [box.answer.label, keyOf(box.answer)]));
        const verdicts = markStep(lesson, index, (label) => keys.get(label)).map(({ verdict }) => verdict);
        expect(verdicts, where).toEqual(boxes.map(() => 'correct'));
      }
    }
  }
});
