import { counted, listedBriefly, quoted } from '../../core/message/phrase.js';
import { isZero, ZERO } from '../../core/number/exact.js';
import { toShortText } from '../../core/number/format.js';
import type { Script } from '../graded.js';
import { groupedBy } from '../grouped-by.js';
import { dateOrderOf, daysLate } from './days-late.js';
import { deadlineIn, penaltyIn, type ZonedLateRules } from './rules.js';
import { type Penalty, penaltyFor } from './penalty.js';
import type { Submission } from '../intake/responses/submission.js';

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

type Remark = 'untimed' | 'unclear' | 'extension' | 'flagged' | 'Moodle' | 'Canvas';

const REMARKS: Readonly<Record<Remark, (who: string) => string>> = {
  untimed: (who) => `no form or LMS recorded a time for ${who}, so --due was not applied to them`,
  unclear: (who) =>
    `the time recorded for ${who} cannot be read with certainty, so --due was not applied to them; write it as 2026-11-02 17:00`,
  extension: (who) =>
    `the extension of ${who} cannot be read, so --due was not applied to them; write it as 2026-11-02 17:00`,
  Moodle: (who) =>
    `Moodle's zip records no times, so --due was not applied to ${who}; add the assignment's grading worksheet, which does`,
  Canvas: (who) =>
    `Canvas's zip records no times, so --due was not applied to ${who}, whom Canvas does not mark as late`,
  flagged: (who) =>
    `Canvas marks ${who} as late, but its zip records no times, so no penalty was taken; use Canvas's late policy, or a "total" row in overrides.csv`,
};

function penalised(script: Script, late: Omit<Late, 'penalty'>, daily: Penalty | undefined): [Script, Late] {
  if (!daily || isZero(daily.amount)) return [script, { ...late, penalty: '' }];
  const { amount: size, isPercentage } = penaltyFor(late.days, daily);
  const note = `Handed in ${counted(late.days, 'day')} late, counting each day begun (${late.time}; due ${late.due}).`;
  const adjustments = [...(script.adjustments ?? []), { amount: ZERO.sub(size), isPercentage, note }];
  const text = toShortText(size, 2);
  return [
    { ...script, adjustments },
    { ...late, penalty: isPercentage ? `${text}%` : counted(text, 'mark') },
  ];
}

const timeOf = (source?: Submission): string => (source?.isTimeRecorded ? (source.time ?? '') : '');

const fileOf = ({ place }: Submission): string => place.replace(/, row \d+$/, '');

function whyUntimed(source: Submission | undefined): Remark {
  if (source?.isTimeRecorded && source.time) return 'unclear';
  return source?.uploader?.isLate ? 'flagged' : (source?.uploader?.lms ?? 'untimed');
}

/** Finds the late scripts, and takes any penalty. Only a time that an LMS or a form recorded is believed. */
export function applyLateRules(
  scripts: readonly Script[],
  submissions: readonly Submission[],
  { due, latePenalty, zone }: ZonedLateRules,
): Lateness {
  if (due === undefined) return { scripts, late: [], warnings: [] };
  const daily = latePenalty === undefined ? undefined : penaltyIn(latePenalty);
  const sources = new Map(submissions.map((each) => [each.place, each]));
  const usual = deadlineIn(due, zone);
  const dateOrders = new Map(
    [...groupedBy(submissions, fileOf)].map(([file, rows]) => [file, dateOrderOf(rows.map(timeOf), usual)]),
  );

  const late: Late[] = [];
  const remarks: { readonly kind: Remark; readonly student: string }[] = [];
  const judged = scripts.map((script) => {
    const student = script.student.id;
    const source = sources.get(script.place ?? '');
    const found = daysLate(timeOf(source), usual, {
      extensions: [script.student.needs?.due, source?.uploader?.extension],
      order: source && dateOrders.get(fileOf(source)),
      daily,
    });
    if ('fault' in found) {
      remarks.push({
        kind: found.fault === 'unreadable-extension' ? 'extension' : whyUntimed(source),
        student,
      });
      return script;
    }
    const { days, deadline } = found;
    if (!days) return script;
    const [changed, entry] = penalised(
      script,
      { student, time: timeOf(source), due: deadline.text, days },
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
