import { endOf, readTimestamp, type Timestamp } from '../intake/responses/timestamp.js';
import { ANYWHERE, isSameClock, likelyZones, zoneNamed } from './zones.js';

export interface Deadline {
  /** As it was written. */
  readonly text: string;
  /** The last moment on time by the zone's clocks, such as `2026-11-02T17:00:59.999` for 17:00. */
  readonly last: string;
  /** A name such as `America/New_York`, or an offset such as `-05:00`. */
  readonly zone: string;
}

export type DeadlineFault =
  'not-a-date' | 'day-or-month' | 'wrong-weekday' | 'unread-words' | 'unknown-zone' | 'unclear-zone';

type DeadlineReading = Deadline | { readonly fault: DeadlineFault };

function deadlineOf(text: string, stamp: Timestamp | undefined, home: string): DeadlineReading {
  const [wall, other] = Object.values(stamp?.walls ?? {}).filter((each) => each !== undefined);
  if (!stamp?.hasYear || !wall) return { fault: 'not-a-date' };
  if (other && !other.equals(wall)) return { fault: 'day-or-month' };
  if ((stamp.weekday ?? wall.dayOfWeek) !== wall.dayOfWeek) return { fault: 'wrong-weekday' };
  if (stamp.zones === ANYWHERE || zoneNamed(home) === undefined) return { fault: 'unknown-zone' };
  const [meaning, another] = likelyZones(stamp.zones ?? [{ zone: home }], wall, home);
  if (!meaning || another) return { fault: 'unclear-zone' };
  // An abbreviation becomes a zone whose clocks can change. `EST` in July could be meant as New York's time, or not.
  const zone = meaning.region
    ? [home, meaning.region].find((each) => isSameClock(wall, each, meaning.zone))
    : meaning.zone;
  if (zone === undefined) return { fault: 'unclear-zone' };
  // A spreadsheet turns 17:00 into 17:00:00.
  const unit = stamp.unit === 'seconds' && wall.second === 0 ? 'minutes' : stamp.unit;
  return { text, last: endOf(wall, unit).toString(), zone };
}

/** Reads `--due`, or a roster's `due`, all of which must be understood. `home` is its zone unless it gives one. */
export function readDeadline(text: string, home: string): DeadlineReading {
  const stamp = readTimestamp(text);
  return stamp?.unread.length ? { fault: 'unread-words' } : deadlineOf(text, stamp, home);
}

/** Reads an extension that an LMS wrote or a record holds, where other words may stand among the numbers. */
export const readExtension = (text: string, { zone }: Deadline): DeadlineReading =>
  deadlineOf(text, readTimestamp(text), zone);
