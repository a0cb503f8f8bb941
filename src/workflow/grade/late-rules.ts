import { csvText, forExcel } from '../../class/csv.js';
import { checkedLateRules, type LateRules, type ZonedLateRules } from '../../class/late/rules.js';
import type { Late } from '../../class/late/lateness.js';
import type { FromLms } from '../../class/intake/lms/returns.js';
import type { Submission } from '../../class/intake/responses/submission.js';
import { counted, listedBriefly, quoted } from '../../core/message/phrase.js';
import { type Stored, storedText } from '../../paper/sheets/stored-json.js';
import type { Change } from '../folder/change.js';
import type { Folder } from '../folder/folder.js';
import type { ResponseFile } from './response-files.js';
import { readStored } from './stored-file.js';

export const LATE = 'late.csv';
const DEADLINE = 'deadline.json';
const MOST_LISTED = 40;
/** Files that came within this time of each other are taken to have been downloaded together. */
const TOGETHER_MS = 3_600_000;

const isNone = (text: string | undefined): boolean => text?.trim().toLowerCase() === 'none';

/** The deadline and penalty that the folder remembers. A deadline that was stored with no zone takes this computer's. */
export async function readLateRules(folder: Folder, home: string): Promise<ZonedLateRules> {
  const isSound = ({ due, latePenalty = '', zone = '' }: Stored): boolean =>
    typeof due === 'string' && typeof latePenalty === 'string' && typeof zone === 'string';
  const stored = await readStored(folder, DEADLINE, isSound, 'delete it, and give --due again');
  const { due, latePenalty, zone = home } = (stored ?? {}) as Partial<ZonedLateRules>;
  return { due, latePenalty, zone };
}

export async function saveLateRules(folder: Folder, change: Change, rules: ZonedLateRules): Promise<void> {
  if (rules.due !== undefined) await change.save(DEADLINE, storedText(rules));
  else if (await folder.has(DEADLINE)) change.discard(DEADLINE);
}

/** What this run was given, or else what the folder remembers. `none` clears one, and no deadline means no penalty. */
export function lateRulesOf(remembered: ZonedLateRules, given: LateRules, home: string): ZonedLateRules {
  const { due = remembered.due, latePenalty = isNone(due) ? undefined : remembered.latePenalty } = given;
  const rules = {
    due: isNone(due) ? undefined : due,
    latePenalty: isNone(latePenalty) ? undefined : latePenalty,
  };
  return checkedLateRules(rules, given.due === undefined ? remembered.zone : home);
}

/** Says the rules on every run, since they may have been given weeks ago. */
export function lateNotes(
  { due, latePenalty, zone }: ZonedLateRules,
  late: readonly Late[],
  submissions: readonly Submission[],
): string[] {
  if (due === undefined) {
    const flagged = new Set(
      submissions.flatMap(({ uploader, who }) => (uploader?.isLate ? quoted(who.id ?? uploader.shown) : [])),
    );
    return flagged.size > 0 ? [`Canvas marks ${listedBriefly([...flagged])} as late.`] : [];
  }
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
  ];
}

/** Moodle's worksheet has only the time of each student's latest attempt, which may not be the one in the zip. */
export function mismatchedTimeWarnings(
  files: readonly ResponseFile[],
  fromLms: FromLms | undefined,
): string[] {
  const { worksheet, uploads = [] } = fromLms ?? {};
  const timeOfWorksheet = files.find(({ input }) => input.path === worksheet?.path)?.time;
  const zipTimes = files.flatMap(({ input, time }) =>
    uploads.some(({ place }) => place.startsWith(`${input.path}, `)) && input.path !== worksheet?.path
      ? Date.parse(time ?? '')
      : [],
  );
  const gap = Math.abs(Math.max(...zipTimes) - Date.parse(timeOfWorksheet ?? ''));
  if (zipTimes.length === 0 || !(gap > TOGETHER_MS)) return [];
  return [
    `${worksheet?.path} did not come with the latest zip, so its times may be those of other attempts; if anyone handed in between the two, download both again and name them with --add`,
  ];
}

export const lateText = (late: readonly Late[]): string =>
  forExcel(
    csvText([
      ['student', 'handed in', 'due', 'days late', 'penalty'],
      ...late.map(({ student, time, due, days, penalty }) => [student, time, due, String(days), penalty]),
    ]),
  );
