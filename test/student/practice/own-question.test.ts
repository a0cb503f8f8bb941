import { expect, it } from 'vitest';
import { InputError } from '../../../src/core/message/input-error.js';
import { keyOf } from '../../../src/core/question/key.js';
import { questionDocument } from '../../../src/paper/document/question-document.js';
import { lessonOn } from '../../../src/student/practice/lessons.js';
import { OWN_METRICS } from '../../../src/student/practice/own-metrics.js';
import { fieldsIn, ownQuestion } from '../../../src/student/practice/own-question.js';
import { linkTo, routeOf } from '../../../src/web/practice/route.js';

const keyFor = (fields) => keyOf(ownQuestion(fields).question.parts[0].answers[0]);
const THREE = 'matrix=5,1,0;2,6,2;0,1,3';

it.each([
  ['matrix=80,20;40,860&metric=precision', '0.667'], // 80 / 120
  ['matrix=80,20;40,860&rows=predicted&metric=precision', '0.800'], // 80 / 100
  ['matrix=860,40;20,80&positive=2&metric=precision&places=2', '0.67'],
  ['matrix=80,20;40,860&metric=fbeta&beta=2', '0.769'], // 400 / (400 + 80 + 40)
  [`${THREE}&metric=recall&positive=2`, '0.600'], // 6 / 10
  [`${THREE}&rows=predicted&metric=recall&positive=2`, '0.750'], // 6 / 8
  [`${THREE}&metric=macro-recall`, '0.728'], // (5/6 + 6/10 + 3/4) / 3
  ['scores=0.9,0.8,0.6,0.3&classes=1,0,1,0&metric=auc', '0.750'], // 3 of 4 pairs
  ['scores=2,0,-1&classes=1,0,1&metric=precision&threshold=0', '0.500'],
  ['ranks=1,0,1&metric=average-precision&relevant=4', '0.417'], // (1 + 2/3) / 4
  ['ranks=0,3,1&metric=dcg&k=2', '1.893'], // 3 / log2(3)
])('answers %s with %s, and has an address that gives it again', (query, key) => {
  expect(keyFor(fieldsIn(query))).toBe(key);
  const route = routeOf(linkTo({ view: 'own', query: ownQuestion(fieldsIn(query)).query }));
  expect(keyFor(fieldsIn(route.query))).toBe(key);
});

it.each([
  '80 20\n40 860',
  '\n80\t20\r\n\r\n40\t860\r\n',
  '[[80, 20], [40, 860]]',
  '[[ 80  20]\n [ 40 860]]',
  '80;20\n40;860',
  '80 20; 40 860',
  '| 80 | 20 |\n| 40 | 860 |',
])('reads a matrix typed as %j', (matrix) =>
  expect(ownQuestion({ matrix, metric: 'accuracy' }).query).toBe(
    'matrix=80,20;40,860&rows=actual&metric=accuracy',
  ),
);

it.each([
  [{ matrix: '1 2 3\n4 5 6' }, /row 1 has 3 counts; make it square/],
  [{ matrix: '1,200 2\n3 4' }, /comma .* inside a number/],
  [{ matrix: '1 2\n3 -4' }, /row 2 .* whole numbers/],
  [{ matrix: 'cat 2\n3 4' }, /"cat" .* not a number/],
  [{ matrix: '1\n'.repeat(51) }, /limit of 50 classes/],
  [{ matrix: '1 '.repeat(10_001) }, /limit of 20,000 characters/],
  [{ matrix: '0 5\n0 5', metric: 'precision' }, /no precision: .* divide by zero/],
  [{ matrix: '1 2\n3 4', metric: 'precison' }, /did you mean "precision"/],
  [{ scores: '0.1 0.2', classes: '1', metric: 'auc' }, /2 scores but 1 class/],
  [{ scores: '3 0.2', classes: '1 0', metric: 'brier' }, /probabilities from 0 to 1/],
  [{ ranks: '1 '.repeat(101), metric: 'dcg' }, /limit of 100 items/],
  [{ ranks: '1 0', metric: 'precision', k: '3' }, /k must be .* from 1 to 2/],
])('refuses bad data with its cause (%#)', (fields, message) => {
  const make = () => ownQuestion({ metric: 'accuracy', ...fields });
  expect(make).toThrow(InputError);
  expect(make).toThrow(message);
});

it.each(['matrix=80,20;40,860', THREE, 'scores=0.9,0.8,0.8,0.3&classes=1,0,1,0', 'ranks=2,0,1,0,3'])(
  'gives a solution and steps for every metric of %s',
  (query) => {
    for (const { id } of OWN_METRICS[query.split('=')[0]]) {
      const { question } = ownQuestion({ ...fieldsIn(query), metric: id, beta: '2', threshold: '0.5' });
      const [part] = questionDocument(question, { solutions: true, withCode: false }).parts;
      expect(part.solution.length, id).toBeGreaterThan(1);
      expect(lessonOn(question, 'a', []).steps.length, id).toBeGreaterThan(1);
    }
  },
);
