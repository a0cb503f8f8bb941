import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isSurelyEarlier } from '../../../src/class/intake/responses/timestamp.js';
import { dateOrderOf, daysLate } from '../../../src/class/late/days-late.js';
import { readDeadline } from '../../../src/class/late/deadline.js';
import { penaltyFor, readPenalty } from '../../../src/class/late/penalty.js';

// In 2026, New York's clocks skip 02:00 to 03:00 on 8 March, and repeat 01:00 to 02:00 on 1 November.
const NEW_YORK = 'America/New_York';
const DUE = '2026-11-02 17:00';
function late(time, due = DUE, circumstances = {}) {
  const found = daysLate(time, readDeadline(due, NEW_YORK), circumstances);
  return found.fault ?? found.days;
}

describe('a deadline', () => {
  it.each([
    [DUE, 'Asia/Tokyo'],
    [`${DUE}:00`, 'Asia/Tokyo'],
    [`${DUE} America/New_York`, NEW_YORK],
    ['Monday 2nd Nov 2026 at 5 p.m. (america/new_york)', NEW_YORK],
    [`${DUE} EST`, NEW_YORK],
    [`${DUE} GMT-5`, '-05:00'],
    ['2026-11-02T17:00+0530', '+05:30'],
    ['2026-11-02T17:00Z', 'UTC'],
  ])('%s is in %s', (text, zone) => {
    expect(readDeadline(text, 'Asia/Tokyo')).toEqual({ text, zone, last: '2026-11-02T17:00:59.999' });
  });

  it.each([
    [`${DUE} America/New_Yrok`, 'unknown-zone'],
    [`${DUE} +25:00`, 'unknown-zone'],
    [`${DUE} New York`, 'unread-words'],
    [`${DUE} UTC Europe/Paris`, 'unread-words'],
    [`${DUE} am`, 'unread-words'],
    ['2026-11-02 midnight', 'unread-words'],
    [`${DUE} IST`, 'unclear-zone'],
    ['2026-07-02 17:00 EST', 'unclear-zone'],
    [`Friday ${DUE}`, 'wrong-weekday'],
    ['3/4/2026', 'day-or-month'],
    ['2026-11-02 17:60', 'not-a-date'],
    ['2026-11-02 1700', 'not-a-date'],
    ['2 Nov 17', 'not-a-date'],
  ])('%s is refused', (text, fault) => {
    expect(readDeadline(text, NEW_YORK)).toEqual({ fault });
  });
});

describe('days late', () => {
  it.each([
    ['2026-11-02 21:30:00 UTC', 0],
    ['2026-11-02 22:30:00 UTC', 1],
    ['2026-11-02T22:00:59.900Z', 0],
    ['2026-11-02 17:01', 1],
    ['2026/11/02 5:00:59 PM EST', 0],
    ['2026/11/02 2:01:00 PM PST', 1],
    ['2026/11/02 5:01:00 p. m. GMT-5', 1],
    ['2026/11/03 7:01:00 午後 GMT+9', 1],
    ['Tuesday, 3 November 2026, 5:01 PM', 2],
    ['martes, 3 de noviembre de 2026, 17:00', 1],
    ['02.11.2026 17.01 Uhr', 1],
    ['2026-11-01', 0],
    ['2026-11-02', 'ambiguous-time'],
    ['2026-10-20 12:00 XYZ', 0],
    ['2026-11-02 12:00 XYZ', 'ambiguous-time'],
    ['11/3/26 9:00:00', 'ambiguous-time'],
    ['soon', 'unreadable-time'],
    ['', 'no-time'],
  ])('of %j: %s', (time, expected) => expect(late(time)).toBe(expected));

  it.each([
    ['2026-10-31 17:00', '2026-11-01 22:00 UTC', 1],
    ['2026-03-07 17:00', '2026-03-08 21:01 UTC', 2],
    ['2026-11-01', '2026-11-02 04:59 UTC', 0],
    ['2026-11-01 -04:00', '2026-11-02 04:00 UTC', 1],
    ['2026-10-31', '2026-11-01 01:30', 1],
    ['2026-11-01 01:30', '2026-11-01 01:45 EDT', 0],
    ['2026-11-01 01:30', '2026-11-01 01:45', 'ambiguous-time'],
    ['2026-03-08 02:30', '2026-03-08 03:30', 0],
    ['2026-03-08 03:00', '2026-03-08 02:30', 'ambiguous-time'],
  ])('across a change of clocks, due %s and sent %s: %s', (due, time, expected) => {
    expect(late(time, due)).toBe(expected);
  });

  it('agree with the date and time that Intl gives in the zone', () => {
    const zones = fc.constantFrom(NEW_YORK, 'Europe/London', 'Australia/Lord_Howe', 'Asia/Kathmandu');
    fc.assert(
      fc.property(zones, fc.integer({ min: 0, max: 600_000 }), (timeZone, minutes) => {
        const sent = new Date(Date.UTC(2026, 0, 1, 0, minutes));
        const [date, clock] = sent.toLocaleString('sv', { timeZone }).split(' ');
        const days = (Date.parse(date) - Date.parse('2026-01-10')) / 86_400_000 + Number(clock >= '17:01');
        expect(late(sent.toISOString(), `2026-01-10 17:00 ${timeZone}`)).toBe(Math.max(0, days));
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it("count from the latest extension, which is in the deadline's zone", () => {
    const extensions = ['2026-11-01', undefined, 'Friday, 6 November 2026, 5:00 PM'];
    expect(late('2026-11-06 08:00 UTC', `${DUE} Asia/Tokyo`, { extensions })).toBe(0);
    expect(late('2026-11-06 08:01 UTC', `${DUE} Asia/Tokyo`, { extensions })).toBe(1);
    expect(late('2026-11-03 9:00', DUE, { extensions: ['next week'] })).toBe('unreadable-extension');
    expect(late('2026-11-01 9:00', DUE, { extensions: ['next week'] })).toBe(0);
  });

  it('may be in doubt if the penalty is not', () => {
    expect(late('2026-11-20', DUE, { daily: readPenalty('10%') })).toBe(18);
    expect(late('2026-11-20', DUE, { daily: readPenalty('1%') })).toBe('ambiguous-time');
  });
});

it.each([
  [['11/3/2026', '11/20/2026'], 'month-first'],
  [['3/11/2026'], 'day-first'],
  [['3/4/2026'], undefined],
])('the dates %j are %s', (times, order) => {
  expect(dateOrderOf(times, readDeadline(DUE, NEW_YORK))).toBe(order);
});

it('a penalty grows by the day, to at most 100%', () => {
  const cost = (days, text) => penaltyFor(days, readPenalty(text)).amount.valueOf();
  expect([cost(3, '10%'), cost(11, '10%'), cost(3, '0.5 marks')]).toEqual([30, 100, 1.5]);
  expect(['10', '101%'].map(readPenalty)).toEqual([undefined, undefined]);
});

it.each([
  ['2026-11-02 21:30 UTC', '2026-11-02 17:00', NEW_YORK, true],
  ['2026-11-02 17:00', '2026-11-02 21:30 UTC', undefined, false],
  ['2026-11-01 01:10', '2026-11-01 01:50', NEW_YORK, false],
  ['2026-11-01 01:50 EDT', '2026-11-01 01:10 EST', NEW_YORK, true],
  ['2026-11-02', '2026-11-02 17:00', NEW_YORK, false],
])('%s is surely before %s in %s: %s', (first, second, zone, expected) => {
  expect(isSurelyEarlier(first, second, zone)).toBe(expected);
});
