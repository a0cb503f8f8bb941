import { type Exact, isWhole, parseDecimal, placesOf } from '../number/exact.js';
import { toFixed } from '../number/format.js';
import { NEAR_COUNT } from '../policy.js';

const DIGITS = '0123456789'.split('');

/** What a number is easily mistaken for: one digit is changed, two are swapped, or a count is a little out. */
export function miscopiesOf(right: Exact): Exact[] {
  const places = placesOf(right);
  if (places === undefined) return [];
  const text = toFixed(right, places);
  const texts = [...text.matchAll(/\d/g)].flatMap(({ 0: digit, index }) => {
    const [before, after] = [text.slice(0, index), text.slice(index + 1)];
    const swapped = /^\d/.test(after) ? [before + after.slice(0, 1) + digit + after.slice(1)] : [];
    return [...DIGITS.map((other) => before + other + after), ...swapped];
  });
  const miscounts = isWhole(right)
    ? Array.from({ length: 2 * NEAR_COUNT + 1 }, (_, index) => right.add(index - NEAR_COUNT))
    : [];
  const all = [...texts.flatMap((each) => parseDecimal(each) ?? []), ...miscounts];
  return all.filter((each) => !each.equals(right));
}
