import { counted } from '../../core/message/phrase.js';
import { isZero, ZERO } from '../../core/number/exact.js';
import { toShortText } from '../../core/number/format.js';
import type { Student } from '../../paper/sheets/record.js';
import type { Source } from '../attempts.js';
import type { SaidTime } from '../decisions/decision.js';
import { groupedBy } from '../grouped-by.js';
import type { Submission } from '../intake/responses/submission.js';
import type { Finding, Untimed } from '../issues/issue.js';
import type { Adjustment, Late } from '../marked.js';
import { dateOrderOf, daysLate } from './days-late.js';
import { type Penalty, penaltyFor } from './penalty.js';
import { deadlineIn, penaltyIn, type ZonedLateRules } from './rules.js';

interface Lateness {
  readonly late?: Late;
  readonly penalty?: Adjustment;
  /** Why the penalty cannot be relied on. */
  readonly untimed?: Finding;
}

export interface Clock {
  readonly zone?: string;
  /** A script is as late as the latest of its `sources`, unless a person has `said` when those came. */
  readonly latenessOf: (student: Student, sources: readonly Source[], said: SaidTime | undefined) => Lateness;
}

function penalised(late: Omit<Late, 'penalty'>, daily: Penalty | undefined): Lateness {
  if (!daily) return { late: { ...late, penalty: '' } };
  const { amount, isPercentage } = penaltyFor(late.days, daily);
  const note = `Handed in ${counted(late.days, 'day')} late, counting each day begun (${late.time}; due ${late.due}).`;
  const text = toShortText(amount, 2);
  return {
    late: { ...late, penalty: isPercentage ? `${text}%` : counted(text, 'mark') },
    penalty: { amount: ZERO.sub(amount), isPercentage, note },
  };
}

const timeOf = ({ time = '', isTimeRecorded }: Submission): string => (isTimeRecorded ? time : '');

function untimedBy(cause: Untimed, source: Submission | undefined): Finding {
  if (cause !== 'no-time') return { code: 'no-time', cause };
  if (source?.uploader?.isLate) return { code: 'flagged-late' };
  const lms = source?.uploader?.lms;
  return {
    code: 'no-time',
    cause: lms === 'Moodle' ? 'moodle-zip' : lms === 'SCORM' ? 'scorm-report' : cause,
  };
}

/** Only a time that an LMS or a form recorded is believed. */
export function clockOf(rules: ZonedLateRules | undefined, submissions: readonly Submission[]): Clock {
  if (rules?.due === undefined) return { latenessOf: () => ({}) };
  const usual = deadlineIn(rules.due, rules.zone);
  const given = rules.latePenalty === undefined ? undefined : penaltyIn(rules.latePenalty);
  const daily = given && !isZero(given.amount) ? given : undefined;
  const byFile = [...groupedBy(submissions, ({ file }) => file)];
  const orders = new Map(byFile.map(([file, rows]) => [file, dateOrderOf(rows.map(timeOf), usual)]));

  function latenessOf(student: Student, sources: readonly Source[], said: SaidTime | undefined): Lateness {
    const extensions = [
      student.needs?.due,
      ...sources.map(({ submission }) => submission.uploader?.extension),
    ];
    // A table with no times, such as a correction, leaves the script's time alone.
    const timed = sources.filter(({ submission }) => timeOf(submission) || submission.uploader?.lms);
    const hasComeSince = said && timed.some(({ id }) => !said.saw.includes(id));
    let late: Omit<Late, 'penalty'> | undefined;
    let untimed = hasComeSince ? untimedBy('came-since', undefined) : undefined;
    for (const source of !said && timed.length > 0
      ? timed.map(({ submission }) => submission)
      : [undefined]) {
      const time = source ? timeOf(source) : (said?.time ?? '');
      const found = daysLate(time, usual, { extensions, order: source && orders.get(source.file), daily });
      if ('fault' in found) {
        untimed = untimedBy(found.fault, source);
        continue;
      }
      const { days, deadline } = found;
      // The upload is no later than a newer worksheet says, but may be later than an older one does.
      if (source?.worksheet === 'older' || (source?.worksheet === 'newer' && days > 0))
        untimed = untimedBy('worksheet-apart', source);
      if (days > (late?.days ?? 0)) late = { time, due: deadline.text, days };
    }
    return { ...(late && penalised(late, daily)), untimed: daily && untimed };
  }
  return { zone: usual.zone, latenessOf };
}
