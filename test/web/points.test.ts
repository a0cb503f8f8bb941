import { expect, it } from 'vitest';
import { readDrawing } from '../../src/core/marking/read-points.js';
import { placeOf, withDiagonal, withTap } from '../../src/web/views/points.js';

const pointsIn = (text) => readDrawing(text).points.map(({ point }) => placeOf(point));

it.each([
  '(0, 0) (0.2, 0.6)',
  'It goes from (0,0) to (0.2,0.6), then on (and on).',
  '0 0\n0.2\t0.6\n',
  '0, 0\n1 / 5, 3 / 5',
  '(0; 0), (0,2; 0,6)',
  '[0, 0], [20%, 60%], [0.4, ',
  '(0, 0)\n(1, 2, 3)\n.2 .6',
])('finds the same two points in %j', (text) => {
  expect(pointsIn(text)).toEqual([
    [0, 0],
    [0.2, 0.6],
  ]);
});

it('adds a tap at the nearest half square within the axes, and takes it back on a second tap', () => {
  expect(withTap('', [0.34, 1.08])).toBe('(0.35, 1)');
  expect(withTap('(0, 0)\n', [-0.02, 0.61])).toBe('(0, 0) (0, 0.6)');
  expect(withTap('(0, 0) (0, 0.6)', [0.01, 0.59])).toBe('(0, 0)');
});

it('removes any point, typed or tapped, and puts one back in its place', () => {
  expect(withTap('(0, 0) (0, 3/5) (0.2, 0.6)', [0, 0.6])).toBe('(0, 0) (0.2, 0.6)');
  expect(withTap('(0.2, 2/3) (1, 1)', [0.21, 0.68])).toBe('(1, 1)');
  expect(withTap('(0, 0) (0.2, 0.6) (1, 1)', [0, 0.6])).toBe('(0, 0) (0, 0.6) (0.2, 0.6) (1, 1)');
  expect(pointsIn(withTap('0 0\n0.2 0.6', [1, 1]))).toHaveLength(3);
});

it('keeps the diagonal apart from the points', () => {
  const text = withTap(withDiagonal('(0.2, 0.6)', true), [0.5, 0.7]);
  expect(readDrawing(text)).toMatchObject({ hasDiagonal: true, unread: [], hasWords: false });
  expect(withDiagonal(text, false)).toBe('(0.2, 0.6) (0.5, 0.7)');
});
