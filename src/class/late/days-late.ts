import type { Deadline } from './deadline.js';
import { DAY, type Timestamp } from '../intake/responses/timestamp.js';

/** Which of a timestamp's readings is meant: 0 if the day comes first, and 1 if the month does. */
type DateOrder = number;

/** Swapping a date's day and month moves it by four weeks or more, so only one reading can be this near. */
const NEAR = 13 * DAY;

/** The order of one file's dates: the only one that they allow, or else the one that puts them near the deadline. */
export function dateOrderOf(stamps: readonly Timestamp[], { wall }: Deadline): DateOrder | undefined {
  const possible = [0, 1].filter((order) => stamps.every(({ readings }) => !Number.isNaN(readings[order])));
  if (possible.length === 1) return possible[0];
  const ambiguous = stamps.filter(({ readings }) => readings[0] !== readings[1]);
  const isAnyNear = (order: DateOrder): boolean =>
    ambiguous.some(({ readings }) => Math.abs((readings[order] ?? 0) - wall) <= NEAR);
  return possible.find((order) => isAnyNear(order) && !isAnyNear(1 - order));
}

/** Undefined if it depends on how the date is read. Unless both give a zone, they are taken to be in the same one. */
export function daysLate(
  stamp: Timestamp,
  order: DateOrder | undefined,
  deadline: Deadline,
): number | undefined {
  const shift = stamp.zone === undefined || deadline.zone === undefined ? 0 : deadline.zone - stamp.zone;
  const readings = stamp.readings.filter((wall, index) => !Number.isNaN(wall) && index === (order ?? index));
  const [days, other] = new Set(
    readings.map((wall) => Math.max(0, Math.ceil((wall + shift - deadline.wall) / DAY))),
  );
  return other === undefined ? days : undefined;
}
