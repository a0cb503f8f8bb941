import { csvText, forExcel } from '../../class/csv.js';
import type { Decision, Line } from '../../class/decisions/decision.js';
import { standing } from '../../class/decisions/log.js';
import { checkedLateRules, type LateRules, type ZonedLateRules } from '../../class/late/rules.js';
import type { Late, Script } from '../../class/marked.js';
import { counted, listedBriefly, quoted } from '../../core/message/phrase.js';

export const LATE = 'late.csv';
const MOST_LISTED = 40;

const isNone = (text: string | undefined): boolean => text?.trim().toLowerCase() === 'none';

export const lateRulesIn = (log: readonly Line[]): ZonedLateRules | undefined =>
  standing(log, 'deadline')[0]?.value;

/** What is not given stays as it is. `none` clears one, and no deadline means no penalty. */
export function settingDeadline(
  before: ZonedLateRules | undefined,
  given: LateRules,
  home: string,
): Decision[] {
  const { due = before?.due, latePenalty = isNone(due) ? undefined : before?.latePenalty } = given;
  const rules = checkedLateRules(
    { due: isNone(due) ? undefined : due, latePenalty: isNone(latePenalty) ? undefined : latePenalty },
    before && given.due === undefined ? before.zone : home,
  );
  if (
    rules.due === before?.due &&
    rules.latePenalty === before?.latePenalty &&
    (!before || rules.zone === before.zone)
  )
    return [];
  return [{ kind: 'deadline', value: rules.due === undefined ? null : rules }];
}

export const lateIn = (scripts: readonly Script[]): (Late & { readonly student: string })[] =>
  scripts.flatMap(({ student, late }) => (late ? { ...late, student: student.id } : []));

/** Says the rules on every run, since they may have been given weeks ago. */
export function lateNotes(rules: ZonedLateRules | undefined, scripts: readonly Script[]): string[] {
  const flagged = scripts.flatMap(({ student, isFlaggedLate }) => (isFlaggedLate ? quoted(student.id) : []));
  const byCanvas = flagged.length > 0 ? [`Canvas marks ${listedBriefly(flagged)} as late.`] : [];
  if (rules?.due === undefined) return byCanvas;
  const { due, latePenalty, zone } = rules;
  const late = lateIn(scripts);
  const rule = `Due ${due}${due.includes(zone) ? '' : ` (${zone})`}${latePenalty === undefined ? '' : `, less ${latePenalty} for each day begun`}`;
  const lines = late
    .slice(0, MOST_LISTED)
    .map(
      ({ student, time, days, penalty }) =>
        `  ${quoted(student)}: ${time}, ${counted(days, 'day')} late${penalty && `, less ${penalty}`}`,
    );
  const rest =
    late.length > MOST_LISTED ? [`  and ${late.length - MOST_LISTED} more, in results/${LATE}`] : [];
  return [
    `${rule}. By the times recorded, ${counted(late.length, 'script is', 'scripts are')} late.`,
    ...lines,
    ...rest,
    ...byCanvas,
  ];
}

export const lateText = (scripts: readonly Script[]): string =>
  forExcel(
    csvText([
      ['student', 'handed in', 'due', 'days late', 'penalty'],
      ...lateIn(scripts).map(({ student, time, due, days, penalty }) => [
        student,
        time,
        due,
        String(days),
        penalty,
      ]),
    ]),
  );
