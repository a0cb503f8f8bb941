const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const CLOCK =
  /(\d{1,2}):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?(?:([ap])\.?m\b\.?)? ?(?:(?:gmt|utc)?([+-])(\d\d?):?(\d\d)?)?/;

type Day = readonly [year: number, month: number, day: number];

/** The day if the month comes second, and if it comes first. They differ only for a date such as 3/4/2026. */
function daysIn(text: string): [Day, Day] | undefined {
  const numbers = text.match(/\d+/g) ?? [];
  const [a = 0, b = 0, c = 0] = numbers.map(Number);
  const month = MONTHS.findIndex((name) => text.includes(name)) + 1;
  const both = (day: Day): [Day, Day] => [day, day];
  const year = (given: number): number => (given < 100 ? 2000 + given : given);
  if (month > 0) return numbers.length === 2 ? both(a > 31 ? [a, month, b] : [year(b), month, a]) : undefined;
  if (numbers.length !== 3) return undefined;
  if (a > 31) return both([a, b, c]);
  return [
    [year(c), b, a],
    [year(c), a, b],
  ];
}

/** The moment under each way of reading the date; NaN where that way is impossible. */
function momentsIn(stamp: string): number[] {
  const text = stamp.toLowerCase().replace(/\s+/g, ' ');
  const [clock = '', hour = 0, minute = 0, second = 0, half, sign, zoneHours = 0, zoneMinutes = 0] =
    CLOCK.exec(text) ?? [];
  const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
  const zone = (sign === '-' ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  return (daysIn(text.replace(clock, '')) ?? []).map(([year, month, day]) =>
    month > 12 || day > 31
      ? NaN
      : Date.UTC(year, month - 1, day, hours, Number(minute) - zone, Number(second)),
  );
}

/** Whether the first timestamp is the earlier however its date is read. */
export function isSurelyEarlier(first: string | undefined, second: string | undefined): boolean {
  const seconds = momentsIn(second ?? '');
  const gaps = momentsIn(first ?? '')
    .map((moment, way) => (seconds[way] ?? NaN) - moment)
    .filter((gap) => !Number.isNaN(gap));
  return gaps.length > 0 && gaps.every((gap) => gap > 0);
}
