import { Temporal } from 'temporal-polyfill';
import {
  ANYWHERE,
  likelyZones,
  ZONE_ABBREVIATIONS,
  type ZoneMeaning,
  zoneNamed,
  zonesAbbreviated,
} from '../../late/zones.js';

export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** A date and time, as a form, an LMS or the instructor wrote it. */
export interface Timestamp {
  /** What the clock on the wall showed. They differ only for a date such as 3/4/2026; one may be impossible. */
  readonly walls: Readonly<Record<DateOrder, Temporal.PlainDateTime | undefined>>;
  /** Undefined if it gives no zone, and `ANYWHERE` if it gives one that is not known. */
  readonly zones?: readonly ZoneMeaning[];
  /** The last unit that it gives, all of which it stands for. */
  readonly unit: 'days' | 'minutes' | 'seconds';
  /** 1 for Monday, if it names the day in English. */
  readonly weekday?: number;
  /** In `2 Nov 17`, the last number could be the hour or the year. */
  readonly hasYear: boolean;
  /** The words that were not understood, in lower case. */
  readonly unread: readonly string[];
}

const LONGEST = 100;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
const word = (pattern: string): RegExp => new RegExp(`(?<!\\p{L})(?:${pattern})(?!\\p{L})`, 'u');

/** "Martes" and "mardi" are Tuesday, and "marraskuu" is November. Spanish `mar, 3 nov` has the weekday first. */
const MONTH = word(`(?!mar[drt]|mar\\b.*\\b(?:${MONTHS.join('|')}))(${MONTHS.join('|')})\\p{L}*`);
const WEEKDAY = word(`(${WEEKDAYS.join('|')})(?:s|nes|rs?|ur)?(?:day)?`);
const FILLER = new RegExp(word('at|on|by|of|t|h|hrs|uhr|klo|kl|(?<=\\d)(?:st|nd|rd|th)'), 'gu');
const MORNING = word('a\\.? ?m\\.?|午前|上午|오전');
const AFTERNOON = word('p\\.? ?m\\.?|午後|下午|오후');
const CLOCK = /(?<![\d+])(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?(?!\d)/;
/** `10.29` is a time only after a year, since `02.11` is also how a date begins. */
const DOTTED_CLOCK = /(?<=(?:\d{4}|\d[./-]\d\d?[./-]\d\d?)\D*[ t])(\d\d?)\.(\d\d)(?:\.(\d\d))?(?![.\d])/;
const ZONE_NAME = /(?<![a-z])[a-z]{2,}(?:\/[a-z][\w+-]*)+/;
const OFFSET = /(?:(?:gmt|utc) ?|(?<= |\d[:.]\d\d(?:\.\d+)?|[ap]m))([+-])(\d\d?):?(\d\d)?(?![\d:/.-])/;
const UTC = word('gmt|utc|z');
const ABBREVIATION = word(ZONE_ABBREVIATIONS.join('|'));

/** Finds a pattern in the text, and takes it out. */
type Take = (pattern: RegExp, leaving?: string) => RegExpExecArray | undefined;

function takeZones(take: Take): readonly ZoneMeaning[] | undefined {
  const known = (name: string): readonly ZoneMeaning[] => {
    const zone = zoneNamed(name);
    return zone === undefined ? ANYWHERE : [{ zone }];
  };
  const name = take(ZONE_NAME);
  if (name) return known(name[0]);
  const [, sign, hours = '', minutes = '00'] = take(OFFSET) ?? [];
  if (sign) return Number(hours) > 14 ? ANYWHERE : known(`${sign}${hours.padStart(2, '0')}:${minutes}`);
  if (take(UTC)) return [{ zone: 'UTC' }];
  const abbreviation = take(ABBREVIATION);
  return abbreviation && zonesAbbreviated(abbreviation[0]);
}

type Day = readonly [year: number, month: number, day: number];

/** With the day first and, if it could be, with the month first. `month` is 0 unless it was named. */
function daysIn(text: string, month: number): Day[] {
  const numbers = text.match(/\d+/g) ?? [];
  const [a = 0, b = 0, c = 0] = numbers.map(Number);
  const year = (given: number): number => (given < 100 ? 2000 + given : given);
  if (numbers.length !== (month > 0 ? 2 : 3)) return [];
  if (month > 0) return [a > 31 ? [a, month, b] : [year(b), month, a]];
  if (a > 31) return [[a, b, c]];
  // Wherever dates are written with dots, the day comes first.
  if (/\d\. ?\d+\./.test(text) && b <= 12) return [[year(c), b, a]];
  return [
    [year(c), b, a],
    [year(c), a, b],
  ];
}

function wallOf(day: Day, [hour = 0, minute = 0, second = 0]: number[]): Temporal.PlainDateTime | undefined {
  if (day[0] < 1970 || day[0] > 2999) return undefined;
  try {
    return hour === 24 && minute + second === 0
      ? new Temporal.PlainDateTime(...day).add({ days: 1 })
      : new Temporal.PlainDateTime(...day, hour, minute, second);
  } catch {
    return undefined;
  }
}

/** Left as it is, the 5 of `2 Nov 5pm` would be taken for the year, and `noon` for no time at all. */
const withMinutes = (text: string): string =>
  text
    .replace(/(12(:00)? ?)?\b(noon|midday)\b/, '12:00')
    .replace(/(?<![\d:.])(\d\d?)h(\d\d)\b/, '$1:$2')
    .replace(/(?<![\d:.])(\d\d?)(?= ?[ap]\.? ?m\b|h\b)/, '$1:00');

export function readTimestamp(stamp: string): Timestamp | undefined {
  if (stamp.length > LONGEST) return undefined;
  let text = withMinutes(stamp.toLowerCase().replace(/\s+/g, ' ').replace(/[−–]/g, '-'));
  const take: Take = (pattern, leaving = ' ') => {
    const found = pattern.exec(text) ?? undefined;
    if (found) text = text.replace(pattern, leaving);
    return found;
  };
  const zones = takeZones(take);
  const [clock, hours = 0, minute = 0, second] = take(CLOCK, ' @ ') ?? take(DOTTED_CLOCK, ' @ ') ?? [];
  let hour = Number(hours);
  if (clock && hour > 0 && take(AFTERNOON)) hour = hour < 12 ? hour + 12 : hour;
  else if (clock && hour <= 12 && take(MORNING)) hour %= 12;
  const hasYear = /\d{4}|\d[-/.]\w+[-/.]\d\d/.test(text);
  const weekday = WEEKDAYS.indexOf(take(WEEKDAY)?.[1] ?? '') + 1 || undefined;
  const month = MONTHS.indexOf(take(MONTH)?.[1] ?? '') + 1;
  const walls = daysIn(text, month).map((day) => wallOf(day, [hour, Number(minute), Number(second ?? 0)]));
  if (!walls.some(Boolean)) return undefined;
  const rest = text.replace(FILLER, ' ');
  return {
    walls: { 'day-first': walls[0], 'month-first': walls.at(-1) },
    // Words among the numbers belong to another language's date, but one after the time may be a zone.
    zones: zones ?? (/@[^\d]*\p{L}[^\d]*$/u.test(rest) ? ANYWHERE : undefined),
    unit: clock ? (second ? 'seconds' : 'minutes') : 'days',
    weekday,
    hasYear,
    unread: rest.match(/[^\d\s,./@()[\]-]+/g) ?? [],
  };
}

/** The last millisecond of the day, minute or second that begins at `wall`. */
export const endOf = (wall: Temporal.PlainDateTime, unit: Timestamp['unit']): Temporal.PlainDateTime =>
  wall.add({ [unit]: 1 }).subtract({ milliseconds: 1 });

/**
 * The first and last instants that a timestamp could mean, in milliseconds since 1970; none if its date cannot be
 * in that order. An hour that the clocks repeat or skip could be by the old time or the new.
 */
export function spanOf({ walls, zones, unit }: Timestamp, order: DateOrder, home: string): number[] {
  const wall = walls[order];
  if (!wall) return [];
  const end = endOf(wall, unit);
  const meanings = likelyZones(zones ?? [{ zone: home }], wall, home);
  const instants = meanings.flatMap(({ zone }) => [
    wall.toZonedDateTime(zone, { disambiguation: 'earlier' }).epochMilliseconds,
    end.toZonedDateTime(zone, { disambiguation: 'later' }).epochMilliseconds,
  ]);
  return [Math.min(...instants), Math.max(...instants)];
}

/**
 * Whether the first time is the earlier, whatever each could mean; their dates are taken to be in the same order.
 * `home` is the zone of a time that gives none. Without it, two such times are taken to share a zone.
 */
export function isSurelyEarlier(
  first: string | undefined,
  second: string | undefined,
  home?: string,
): boolean {
  const [a, b] = [readTimestamp(first ?? ''), readTimestamp(second ?? '')];
  if (!a || !b) return false;
  const fallback = home === undefined && (a.zones ?? b.zones) ? ANYWHERE : undefined;
  const span = (stamp: Timestamp, order: DateOrder): number[] =>
    spanOf({ ...stamp, zones: stamp.zones ?? fallback }, order, home ?? 'UTC');
  const verdicts = DATE_ORDERS.flatMap((order) => {
    const [[, end], [start]] = [span(a, order), span(b, order)];
    return end === undefined || start === undefined ? [] : end < start;
  });
  return verdicts.length > 0 && verdicts.every(Boolean);
}
