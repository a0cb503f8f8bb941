import { expect, it } from 'vitest';
import { issuedClass } from '../support/memory-class.js';

const marksIn = ({ files }, path) =>
  Buffer.from(files.get(path))
    .toString()
    .match(/\uFEFF/g)?.length ?? 0;

it('gives answers.csv one byte-order mark, once it holds more than ASCII, and keeps what was typed', async () => {
  const here = await issuedClass(['a']);
  expect(marksIn(here, 'answers.csv')).toBe(0);
  const typed = here.read('answers.csv').replace(',a,', ',a,0.5');
  here.write('answers.csv', typed);
  await here.issue(['a', 'é']);
  await here.issue(['a', 'é', 'ü']);
  expect(Buffer.from(here.files.get('answers.csv')).toString('hex', 0, 3)).toBe('efbbbf');
  expect(marksIn(here, 'answers.csv')).toBe(1);
  expect(here.read('answers.csv')).toMatch(new RegExp(`^${typed}\\w+,é,,\n\\w+,ü,,\n$`));
  await here.grade({ 'r.csv': 'student,1b\né,Because' });
  expect(marksIn(here, 'results/review.csv')).toBe(1);
});

it('adds no UTF-8 to an answers.csv that was saved in another encoding', async () => {
  const here = await issuedClass(['é']);
  const saved = Buffer.from(here.read('answers.csv'), 'latin1');
  here.files.set('answers.csv', saved);
  const { warnings } = await here.issue(['é', 'ü']);
  expect(here.files.get('answers.csv')).toEqual(saved);
  expect(here.read('answers-added.csv')).toContain(',ü,');
  expect(warnings).toContainEqual(expect.stringContaining('is not UTF-8'));
});
