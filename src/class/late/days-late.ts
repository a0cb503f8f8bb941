import { Temporal } from 'temporal-polyfill';
import { DATE_ORDERS, type DateOrder, readTimestamp, spanOf } from '../intake/responses/timestamp.js';
import type { TimeFault } from '../issues/issue.js';
import { type Deadline, readExtension } from './deadline.js';
import { type Penalty, penaltyFor } from './penalty.js';

/** Swapping a date's day and month moves it by four weeks or more, so only one reading can be this near. */
const NEAR_DAYS = 13;

/** The order of one file's dates: the only one that they allow, or else the one that puts them near the deadline. */
export function dateOrderOf(times: readonly string[], { last }: Deadline): DateOrder | undefined {
  const dates = times.flatMap((time) => readTimestamp(time)?.walls ?? []);
  const possible = DATE_ORDERS.filter((order) => dates.every((walls) => walls[order]));
  if (possible.length === 1) return possible[0];
  const near = possible.filter((order) =>
    dates.some(({ 'day-first': a, 'month-first': b, [order]: wall }) => {
      return a && b && wall && a !== b && !a.equals(b) && Math.abs(wall.until(last).days) <= NEAR_DAYS;
    }),
  );
  return near.length === 1 ? near[0] : undefined;
}

/** Each day ends when the zone's clocks show the deadline's time. If they repeat or skip it, the later counts. */
const endOfDay = ({ last, zone }: Deadline, days: number): number =>
  Temporal.PlainDateTime.from(last).add({ days }).toZonedDateTime(zone, { disambiguation: 'later' })
    .epochMilliseconds;

function daysBegun(instant: number, deadline: Deadline): number {
  if (instant <= endOfDay(deadline, 0)) return 0;
  const date = Temporal.Instant.fromEpochMilliseconds(instant)
    .toZonedDateTimeISO(deadline.zone)
    .toPlainDate();
  let days = Math.max(1, date.since(deadline.last).days - 1);
  while (instant > endOfDay(deadline, days)) days += 1;
  return days;
}

export type DaysLate =
  /** `days` are days begun, 0 if on time. `deadline` is the class's, or the extension that applied. */
  { readonly days: number; readonly deadline: Deadline } | { readonly fault: TimeFault };

export interface Circumstances {
  /** The student's own deadlines, as the roster or the LMS wrote them. The latest applies. */
  readonly extensions?: readonly (string | undefined)[];
  /** From `dateOrderOf`, for the file that the time is in. */
  readonly order?: DateOrder;
  /** With this, a time is usable if all that it could mean costs the same; the fewest days are given. */
  readonly daily?: Penalty;
}

/** How late a recorded time is. One that gives no zone is in the class's deadline's. */
export function daysLate(
  time: string | undefined,
  usual: Deadline,
  { extensions = [], order, daily }: Circumstances = {},
): DaysLate {
  if (!time?.trim()) return { fault: 'no-time' };
  const stamp = readTimestamp(time);
  const orders = order ? [order] : DATE_ORDERS;
  const instants = stamp ? orders.flatMap((each) => spanOf(stamp, each, usual.zone)) : [];
  if (instants.length === 0) return { fault: 'unreadable-time' };
  const granted = extensions.flatMap((text) => (text ? readExtension(text, usual) : []));
  const deadline = granted.reduce<Deadline>(
    (latest, each) => ('fault' in each || endOfDay(each, 0) <= endOfDay(latest, 0) ? latest : each),
    usual,
  );
  const most = daysBegun(Math.max(...instants), deadline);
  if (most === 0) return { days: 0, deadline };
  if (granted.some((each) => 'fault' in each)) return { fault: 'unreadable-extension' };
  const days = daysBegun(Math.min(...instants), deadline);
  const isSure =
    days === most || (daily && penaltyFor(days, daily).amount.equals(penaltyFor(most, daily).amount));
  return isSure ? { days, deadline } : { fault: 'ambiguous-time' };
}
