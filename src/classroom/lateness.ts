import { InputError } from '../message/input-error.js';
import { counted, listedBriefly, quoted } from '../message/phrase.js';
import { HUNDRED, isZero, least, ZERO } from '../number/exact.js';
import { toShortText } from '../number/format.js';
import { readAdjustment } from './adjustments.js';
import type { Adjustment, Script } from './graded.js';
import { groupedBy } from './grouped-by.js';
import { type Deadline, readDeadline } from './responses/deadline.js';
import type { Submission } from './responses/submission.js';
import { DAY, readTimestamp, type Timestamp } from './responses/timestamp.js';

/** As the instructor typed them. */
export interface LateRules {
  readonly due?: string;
  /** For each day begun: `10%` or `2 marks`. */
  readonly latePenalty?: string;
}

export interface Late {
  readonly student: string;
  /** As the LMS or the form recorded it. */
  readonly time: string;
  readonly due: string;
  /** Days begun. */
  readonly days: number;
  /** `20%`, `4 marks`, or empty. */
  readonly penalty: string;
}

interface Lateness {
  readonly scripts: readonly Script[];
  readonly late: readonly Late[];
  readonly warnings: readonly string[];
}

/** Swapping a date's day and month moves it by four weeks or more, so only one reading can be this near. */
const NEAR = 13 * DAY;

function penaltyIn(text: string): Adjustment {
  const [, amount, unit] = /^-? ?([\d.,]+) ?(%|marks?)$/i.exec(text.trim()) ?? [];
  const penalty = readAdjustment(`-${amount}${unit === '%' ? unit : ''}`, '');
  if (penalty && !(penalty.isPercentage && penalty.amount.abs().gt(HUNDRED))) return penalty;
  throw new InputError(
    `--late-penalty ${quoted(text)}: give what each day costs, as 10% or "2 marks"; or none`,
  );
}

function deadlineIn(text: string): Deadline {
  const deadline = readDeadline(text);
  if ('fault' in deadline) throw new InputError(`--due ${quoted(text)} ${deadline.fault}`);
  return deadline;
}

export function checkLateRules({ due, latePenalty }: LateRules): void {
  if (due !== undefined) deadlineIn(due);
  if (latePenalty === undefined) return;
  penaltyIn(latePenalty);
  if (due === undefined)
    throw new InputError('--late-penalty needs a deadline; add --due "2026-11-02 17:00"');
}

/** Whether one file's dates have the day first (0) or the month (1): as they allow, or else as puts them near the deadline. */
function wayOf(stamps: readonly Timestamp[], { wall }: Deadline): number | undefined {
  const possible = [0, 1].filter((way) => stamps.every(({ ways }) => !Number.isNaN(ways[way])));
  if (possible.length === 1) return possible[0];
  const telling = stamps.filter(({ ways }) => ways[0] !== ways[1]);
  const near = (way: number): number =>
    telling.filter(({ ways }) => Math.abs((ways[way] ?? 0) - wall) <= NEAR).length;
  return possible.find((way) => near(way) > 0 && near(1 - way) === 0);
}

/** Undefined if it depends on how the date is read. Unless both give a zone, they are taken to be in the same one. */
function daysLate(stamp: Timestamp, way: number | undefined, deadline: Deadline): number | undefined {
  const shift = stamp.zone === undefined || deadline.zone === undefined ? 0 : deadline.zone - stamp.zone;
  const readings = stamp.ways.filter((wall, index) => !Number.isNaN(wall) && index === (way ?? index));
  const [days, other] = new Set(
    readings.map((wall) => Math.max(0, Math.ceil((wall + shift - deadline.wall) / DAY))),
  );
  return other === undefined ? days : undefined;
}

/** The latest of the class's deadline, and any extension in the roster or the LMS. */
function deadlineFor(
  due: string,
  { student }: Script,
  { uploader }: Submission,
): Deadline & { readonly text: string } {
  const usual = { ...deadlineIn(due), text: due };
  const moment = ({ wall, zone }: Deadline): number => wall - (usual.zone === undefined ? 0 : (zone ?? 0));
  return [student.needs?.due, uploader?.extension].reduce((best: typeof usual, text = '') => {
    const own = readDeadline(text);
    const extended = 'fault' in own ? best : { ...own, zone: own.zone ?? usual.zone, text };
    return moment(extended) > moment(best) ? extended : best;
  }, usual);
}

function penalised(
  script: Script,
  late: Omit<Late, 'penalty'>,
  daily: Adjustment | undefined,
): [Script, Late] {
  if (!daily || isZero(daily.amount)) return [script, { ...late, penalty: '' }];
  const { isPercentage } = daily;
  const whole = daily.amount.abs().mul(late.days);
  const size = isPercentage ? least(whole, HUNDRED) : whole;
  const note = `Handed in ${counted(late.days, 'day')} late, counting each day begun (${late.time}; due ${late.due}).`;
  const adjustments = [...(script.adjustments ?? []), { amount: ZERO.sub(size), isPercentage, note }];
  const text = toShortText(size, 2);
  return [
    { ...script, adjustments },
    { ...late, penalty: isPercentage ? `${text}%` : counted(text, 'mark') },
  ];
}

/** Finds the late scripts, and takes any penalty. Only a time that an LMS or a form recorded is believed. */
export function applyLateRules(
  scripts: readonly Script[],
  submissions: readonly Submission[],
  rules: LateRules,
): Lateness {
  const { due, latePenalty } = rules;
  if (due === undefined) return { scripts, late: [], warnings: [] };
  const [usual, daily] = [deadlineIn(due), latePenalty === undefined ? undefined : penaltyIn(latePenalty)];
  const sources = new Map(submissions.map((each) => [each.place, each]));
  const stampOf = ({ time, isTimeRecorded }: Submission): Timestamp | undefined =>
    isTimeRecorded ? readTimestamp(time ?? '') : undefined;
  const fileOf = ({ place }: Submission): string => place.replace(/, row \d+$/, '');
  const ways = new Map(
    [...groupedBy(submissions, fileOf)].map(([file, rows]) => [
      file,
      wayOf(
        rows.flatMap((row) => stampOf(row) ?? []),
        usual,
      ),
    ]),
  );

  const late: Late[] = [];
  const remarks: (readonly [remark: Remark, student: string])[] = [];
  const judged = scripts.map((script) => {
    const source = sources.get(script.place ?? '');
    const stamp = source && stampOf(source);
    const remark = (kind: Remark): Script => (remarks.push([kind, quoted(script.student.id)]), script);
    if (!source || !stamp) {
      if (source?.isTimeRecorded && source.time) return remark('unclear');
      return remark(source?.uploader?.isLate ? 'flagged' : (source?.uploader?.lms ?? 'untimed'));
    }
    const deadline = deadlineFor(due, script, source);
    const days = daysLate(stamp, ways.get(fileOf(source)), deadline);
    if (stamp.zone !== undefined && deadline.zone === undefined) remark('zoned');
    if (days === undefined) return remark('unclear');
    if (days === 0) return script;
    const [changed, entry] = penalised(
      script,
      { student: script.student.id, time: source.time ?? '', due: deadline.text, days },
      daily,
    );
    late.push(entry);
    return changed;
  });
  const warnings = [...groupedBy(remarks, ([kind]) => kind).values()].flatMap((group) =>
    group[0] ? REMARKS[group[0][0]](listedBriefly(group.map(([, student]) => student))) : [],
  );
  return { scripts: judged, late, warnings };
}

type Remark = 'untimed' | 'unclear' | 'zoned' | 'flagged' | 'Moodle' | 'Canvas';

const REMARKS: Readonly<Record<Remark, (who: string) => string>> = {
  untimed: (who) => `no form or LMS recorded a time for ${who}, so --due was not applied to them`,
  unclear: (who) =>
    `the time recorded for ${who} cannot be read with certainty, so --due was not applied to them; write it as 2026-11-02 17:00`,
  zoned: (who) =>
    `--due gives no time zone, so it was taken to be in that of the time recorded for ${who}; if it is not, add one, as in "2026-11-02 17:00 +01:00"`,
  Moodle: (who) =>
    `Moodle's zip records no times, so --due was not applied to ${who}; add the assignment's grading worksheet, which does`,
  Canvas: (who) =>
    `Canvas's zip records no times, so --due was not applied to ${who}, whom Canvas does not mark as late`,
  flagged: (who) =>
    `Canvas marks ${who} as late, but its zip records no times, so no penalty was taken; use Canvas's late policy, or a "total" row in overrides.csv`,
};
