import { readTimestamp } from '../intake/responses/timestamp.js';

export interface Deadline {
  /** The last moment that is on time, by the clock on the wall: 17:00 lasts until 17:01, and a date all day. */
  readonly wall: number;
  /** Milliseconds ahead of UTC, if it says. */
  readonly zone?: number;
}

const MEND = 'write it as 2026-11-02 17:00';

/** Reads `--due`, or a roster's `due`. The fault follows the text in a message. */
export function readDeadline(text: string): Deadline | { readonly fault: string } {
  const stamp = readTimestamp(text);
  // In `2 Nov 17`, the last number could be the hour or the year.
  const hasYear = /\d{4}|\d[-/.]\w+[-/.]\d\d/.test(text);
  if (!stamp || !hasYear) return { fault: `is not a date and time; ${MEND}` };
  const [wall = 0, other] = new Set(stamp.readings.filter((each) => !Number.isNaN(each)));
  if (other !== undefined) return { fault: `could have the day or the month first; ${MEND}` };
  return { wall: wall + stamp.precision - 1, zone: stamp.zone };
}
