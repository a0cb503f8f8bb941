import { readNumber } from '../../marking/read-number.js';
import { type NumberFormat, unroundedInFormOf } from '../../question/key.js';

/**
 * The plainest reading of a typed number, or undefined if it has none. The marker's choice among several
 * readings would hint at the key.
 */
export function plainReading(typed: string, format: NumberFormat, isProportion = false): string | undefined {
  const readings = readNumber(typed, { ...format, isProportion });
  const [plainest] = 'reason' in readings ? [] : readings;
  return plainest && unroundedInFormOf(format, plainest.value);
}
