import { InputError } from '../../core/message/input-error.js';
import { quoted } from '../../core/message/phrase.js';
import { type Deadline, type DeadlineFault, readDeadline } from './deadline.js';
import { type Penalty, readPenalty } from './penalty.js';

/** As the instructor typed them. */
export interface LateRules {
  readonly due?: string;
  /** For each day begun: `10%` or `2 marks`. */
  readonly latePenalty?: string;
}

export interface ZonedLateRules extends LateRules {
  /** The deadline's zone: the one that `due` gives, or else that of the computer on which it was given. */
  readonly zone: string;
}

const MEND = 'write it as 2026-11-02 17:00';
const MEND_ZONE = `${MEND} America/New_York, or with an offset such as -05:00`;

/** Each follows the deadline's text in a message. */
export const DEADLINE_FAULTS: Readonly<Record<DeadlineFault, string>> = {
  'not-a-date': `is not a date and time; ${MEND}`,
  'day-or-month': `could have the day or the month first; ${MEND}`,
  'wrong-weekday': 'names a day of the week that is not that of its date',
  'unread-words': `has words that are not a date, a time or a time zone; ${MEND_ZONE}`,
  'unknown-zone': `is in a time zone that is not known; ${MEND_ZONE}`,
  'unclear-zone': `has an abbreviation that could mean more than one time on that date; ${MEND_ZONE}`,
};

export function penaltyIn(text: string): Penalty {
  const penalty = readPenalty(text);
  if (penalty) return penalty;
  throw new InputError(
    `the late penalty cannot be ${quoted(text)}; give what each day costs, as 10% or "2 marks"; or none`,
  );
}

export function deadlineIn(text: string, home: string): Deadline {
  const deadline = readDeadline(text, home);
  if ('fault' in deadline)
    throw new InputError(`the deadline ${quoted(text)} ${DEADLINE_FAULTS[deadline.fault]}`);
  return deadline;
}

/** Refuses rules that cannot be read, and settles the deadline's zone. */
export function checkedLateRules({ due, latePenalty }: LateRules, home: string): ZonedLateRules {
  const zone = due === undefined ? home : deadlineIn(due, home).zone;
  if (latePenalty !== undefined) penaltyIn(latePenalty);
  if (latePenalty !== undefined && due === undefined)
    throw new InputError('a late penalty needs a deadline; give the time at which the work was due');
  return { due, latePenalty, zone };
}
