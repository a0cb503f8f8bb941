const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
/** "Martes" and "mardi" are Tuesday, and "marraskuu" is November. */
const MONTH = new RegExp(`(?<!\\p{L})(?!mar[drt])(${MONTHS.join('|')})`, 'u');
const HALF_AND_ZONE = String.raw` ?(?:(?<half>[ap])\.?m\b\.?)? ?(?<utc>gmt|utc|z\b)?(?:(?<sign>[+-])(?<hours>\d\d?):?(?<minutes>\d\d)?)?`;
const CLOCK = new RegExp(
  String.raw`(?<hour>\d{1,2}):(?<minute>\d\d)(?::(?<second>\d\d)(?:\.\d+)?)?${HALF_AND_ZONE}`,
);
/** `10.29` is a time only after a year, since `02.11` is also how a date begins. */
const DOTTED_CLOCK = new RegExp(
  String.raw`(?<=(?:\d{4}|\d[./-]\d\d?[./-]\d\d?)\D*[ t])(?<hour>\d{1,2})\.(?<minute>\d\d)(?:\.(?<second>\d\d))?(?![.\d])${HALF_AND_ZONE}`,
);

type Day = readonly [year: number, month: number, day: number];

/** A date and time, as a form, an LMS or the instructor wrote it. */
export interface Timestamp {
  /**
   * What the clock on the wall showed, in milliseconds, if the day comes before the month and if it comes after.
   * They differ only for a date such as 3/4/2026. A reading that is impossible gives NaN.
   */
  readonly readings: readonly number[];
  /** Milliseconds ahead of UTC, if it says. */
  readonly zone?: number;
  /** The length of the last unit that it gives: a day, a minute or a second. */
  readonly precision: number;
}

const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

function daysIn(text: string): Day[] {
  const numbers = text.match(/\d+/g) ?? [];
  const [a = 0, b = 0, c = 0] = numbers.map(Number);
  const month = MONTHS.indexOf(MONTH.exec(text)?.[1] ?? '') + 1;
  const both = (day: Day): Day[] => [day, day];
  const year = (given: number): number => (given < 100 ? 2000 + given : given);
  if (month > 0) return numbers.length === 2 ? both(a > 31 ? [a, month, b] : [year(b), month, a]) : [];
  if (numbers.length !== 3) return [];
  if (a > 31) return both([a, b, c]);
  // Wherever dates are written with dots, the day comes first.
  if (/\d\. ?\d+\./.test(text) && b <= 12) return both([year(c), b, a]);
  return [
    [year(c), b, a],
    [year(c), a, b],
  ];
}

function midnightOf([year, month, day]: Day): number {
  const moment = Date.UTC(year, month - 1, day);
  return new Date(moment).getUTCMonth() === month - 1 ? moment : NaN;
}

/** Left as it is, the 5 of `2 Nov 5pm` would be taken for the year, and `noon` for no time at all. */
const withMinutes = (text: string): string =>
  text
    .replace(/(12(:00)? ?)?\b(noon|midday)\b/, '12:00')
    .replace(/(?<![\d:.])(\d\d?)(?= ?[ap]\.?m\b|h\b)/, '$1:00');

export function readTimestamp(stamp: string): Timestamp | undefined {
  const text = withMinutes(stamp.slice(0, 100).toLowerCase().replace(/\s+/g, ' '));
  const clock = CLOCK.exec(text) ?? DOTTED_CLOCK.exec(text);
  const { hour = 0, minute = 0, second, half, utc, sign, hours = 0, minutes = 0 } = clock?.groups ?? {};
  const fullHour = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
  const time = (fullHour * 60 + Number(minute)) * MINUTE + Number(second ?? 0) * 1000;
  const readings = daysIn(text.replace(clock?.[0] ?? '', ' ')).map((day) => midnightOf(day) + time);
  if (readings.every(Number.isNaN) || time > DAY || Number(minute) > 59) return undefined;
  const ahead = (Number(hours) * 60 + Number(minutes)) * MINUTE;
  return {
    readings,
    zone: sign === '-' ? -ahead : (sign ?? utc) ? ahead : undefined,
    precision: clock ? (second ? 1000 : MINUTE) : DAY,
  };
}

function momentsIn(stamp: string | undefined): number[] {
  const { readings = [], zone = 0 } = readTimestamp(stamp ?? '') ?? {};
  return readings.map((wall) => wall - zone);
}

/** Whether the first timestamp is the earlier however its date is read. */
export function isSurelyEarlier(first: string | undefined, second: string | undefined): boolean {
  const others = momentsIn(second);
  const gaps = momentsIn(first)
    .map((moment, order) => (others[order] ?? NaN) - moment)
    .filter((gap) => !Number.isNaN(gap));
  return gaps.length > 0 && gaps.every((gap) => gap > 0);
}
