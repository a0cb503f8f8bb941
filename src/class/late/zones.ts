import { Temporal } from 'temporal-polyfill';

/** A zone that a time may be in. An abbreviation gives both an offset and a region that uses it. */
export interface ZoneMeaning {
  /** A name such as `America/New_York`, or an offset such as `-05:00`. */
  readonly zone: string;
  readonly region?: string;
}

/** The two ends of the world's clocks, for a time whose zone is not known. */
export const ANYWHERE: readonly ZoneMeaning[] = [{ zone: '-12:00' }, { zone: '+14:00' }];

/** No standard defines these, and some stand for several zones. */
const ABBREVIATIONS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  'Pacific/Honolulu': { hst: '-10:00' },
  'America/Anchorage': { akst: '-09:00', akdt: '-08:00' },
  'America/Los_Angeles': { pst: '-08:00', pdt: '-07:00' },
  'America/Denver': { mst: '-07:00', mdt: '-06:00' },
  'America/Chicago': { cst: '-06:00', cdt: '-05:00' },
  'America/New_York': { est: '-05:00', edt: '-04:00' },
  'America/Halifax': { ast: '-04:00', adt: '-03:00' },
  'America/St_Johns': { nst: '-03:30', ndt: '-02:30' },
  'Europe/London': { bst: '+01:00' },
  'Europe/Dublin': { ist: '+01:00' },
  'Europe/Lisbon': { wet: '+00:00', west: '+01:00' },
  'Europe/Berlin': { cet: '+01:00', cest: '+02:00', mez: '+01:00', mesz: '+02:00' },
  'Europe/Athens': { eet: '+02:00', eest: '+03:00' },
  'Europe/Moscow': { msk: '+03:00' },
  'Africa/Johannesburg': { sast: '+02:00' },
  'Asia/Jerusalem': { ist: '+02:00', idt: '+03:00' },
  'Asia/Riyadh': { ast: '+03:00' },
  'Asia/Kolkata': { ist: '+05:30' },
  'Asia/Shanghai': { cst: '+08:00' },
  'Asia/Hong_Kong': { hkt: '+08:00' },
  'Asia/Singapore': { sgt: '+08:00' },
  'Asia/Seoul': { kst: '+09:00' },
  'Asia/Tokyo': { jst: '+09:00' },
  'Australia/Perth': { awst: '+08:00' },
  'Australia/Adelaide': { acst: '+09:30', acdt: '+10:30' },
  'Australia/Sydney': { aest: '+10:00', aedt: '+11:00' },
  'Pacific/Auckland': { nzst: '+12:00', nzdt: '+13:00' },
};

export const ZONE_ABBREVIATIONS = Object.values(ABBREVIATIONS).flatMap((names) => Object.keys(names));

export const zonesAbbreviated = (name: string): ZoneMeaning[] =>
  Object.entries(ABBREVIATIONS).flatMap(([region, { [name]: zone }]) => (zone ? { zone, region } : []));

/** The zone's name as the time zone database spells it, if there is such a zone. */
export function zoneNamed(name: string): string | undefined {
  try {
    return new Temporal.ZonedDateTime(0n, name).timeZoneId;
  } catch {
    return undefined;
  }
}

export const isSameClock = (wall: Temporal.PlainDateTime, zone: string, other: string): boolean =>
  wall.toZonedDateTime(zone).offset === wall.toZonedDateTime(other).offset;

/** Of an abbreviation's meanings, the one that the class's own clocks show; failing that, all of them. */
export function likelyZones(
  meanings: readonly ZoneMeaning[],
  wall: Temporal.PlainDateTime,
  home: string,
): readonly ZoneMeaning[] {
  const own = meanings.filter(({ zone, region }) => region && isSameClock(wall, zone, home));
  return own.length > 0 ? own : meanings;
}
