import { counted, listedBriefly, quoted } from '../../core/message/phrase.js';
import { HUNDRED, isZero, least, ZERO } from '../../core/number/exact.js';
import { toShortText } from '../../core/number/format.js';
import type { Adjustment, Script } from '../graded.js';
import { groupedBy } from '../grouped-by.js';
import { dateOrderOf, daysLate } from './days-late.js';
import { deadlineIn, type LateRules, penaltyIn } from './rules.js';
import { type Deadline, readDeadline } from './deadline.js';
import type { Submission } from '../intake/responses/submission.js';
import { readTimestamp, type Timestamp } from '../intake/responses/timestamp.js';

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

const stampOf = ({ time, isTimeRecorded }: Submission): Timestamp | undefined =>
  isTimeRecorded ? readTimestamp(time ?? '') : undefined;

const fileOf = ({ place }: Submission): string => place.replace(/, row \d+$/, '');

function whyUntimed(source: Submission | undefined): Remark {
  if (source?.isTimeRecorded && source.time) return 'unclear';
  return source?.uploader?.isLate ? 'flagged' : (source?.uploader?.lms ?? 'untimed');
}

/** Finds the late scripts, and takes any penalty. Only a time that an LMS or a form recorded is believed. */
export function applyLateRules(
  scripts: readonly Script[],
  submissions: readonly Submission[],
  { due, latePenalty }: LateRules,
): Lateness {
  if (due === undefined) return { scripts, late: [], warnings: [] };
  const daily = latePenalty === undefined ? undefined : penaltyIn(latePenalty);
  const sources = new Map(submissions.map((each) => [each.place, each]));
  const dateOrders = new Map<string, number | undefined>();
  for (const [file, rows] of groupedBy(submissions, fileOf)) {
    const stamps = rows.flatMap((row) => stampOf(row) ?? []);
    dateOrders.set(file, dateOrderOf(stamps, deadlineIn(due)));
  }

  const late: Late[] = [];
  const remarks: { readonly kind: Remark; readonly student: string }[] = [];
  const judged = scripts.map((script) => {
    const student = script.student.id;
    const source = sources.get(script.place ?? '');
    const stamp = source && stampOf(source);
    if (!source || !stamp) {
      remarks.push({ kind: whyUntimed(source), student });
      return script;
    }
    const deadline = deadlineFor(due, script, source);
    const days = daysLate(stamp, dateOrders.get(fileOf(source)), deadline);
    if (stamp.zone !== undefined && deadline.zone === undefined) remarks.push({ kind: 'zoned', student });
    if (days === undefined) remarks.push({ kind: 'unclear', student });
    if (!days) return script;
    const [changed, entry] = penalised(
      script,
      { student, time: source.time ?? '', due: deadline.text, days },
      daily,
    );
    late.push(entry);
    return changed;
  });
  const warnings = [...groupedBy(remarks, ({ kind }) => kind)].map(([kind, group]) =>
    REMARKS[kind](listedBriefly(group.map(({ student }) => quoted(student)))),
  );
  return { scripts: judged, late, warnings };
}
