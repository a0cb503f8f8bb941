import type { Verdict } from '../../core/marking/mark.js';
import { counted, countText } from '../../core/message/phrase.js';
import type { PartAnalysis } from './parts.js';
import { percentText, statisticText } from './statistics.js';

/** With fewer scripts, any pattern could be chance. */
export const FEWEST_SCRIPTS = 5;
const LOW_FACILITY = 0.2;
/** Standard errors below 0: a part that tells nobody apart falls this far about one time in 40. */
const CLEARLY_NEGATIVE = -1.96;

/** By Fisher's transformation, so that a small class needs a stronger correlation than a large one. */
function isBackwards(discrimination: number, scripts: number): boolean {
  return Math.atanh(discrimination) * Math.sqrt(scripts - 3) < CLEARLY_NEGATIVE;
}

/** Why a part looks faulty, and what to check: a sentence or two for each reason. Empty if it looks sound. */
export function doubtsAbout(part: PartAnalysis): string[] {
  const { marked, facility, discrimination, verdicts, mistakes } = part;
  if (marked < FEWEST_SCRIPTS || facility === undefined) return [];
  const count = (verdict: Verdict): number => verdicts.get(verdict) ?? 0;
  const among = (students: number): string => `${countText(students)} of ${counted(marked, 'student')}`;
  const isMostlyBlank = count('blank') > marked / 2;
  const [commonest] = mistakes;
  // A person may already have dealt with a popular mistake, by giving it some of the marks.
  const mistaken = Math.min(commonest?.students ?? 0, count('incorrect'));
  return [
    isMostlyBlank &&
      `${among(count('blank'))} left it blank. Check that the form asked for it, and that its column was read.`,
    !isMostlyBlank &&
      facility < LOW_FACILITY &&
      `The class earned only ${percentText(facility)} of its marks. Check its key and its wording.`,
    mistaken > marked / 2 &&
      `${among(mistaken)} made the same mistake, ${commonest?.id}. Check that the wording does not ask for that.`,
    count('unreadable') >= Math.max(3, marked / 5) &&
      `${among(count('unreadable'))} gave an answer that could not be read. Look at theirs in review.csv.`,
    count('imprecise') >= Math.max(3, marked / 3) &&
      `${among(count('imprecise'))} lost marks for rounding. Check that the form asked for as many places as the sheet.`,
    discrimination !== undefined &&
      isBackwards(discrimination, marked) &&
      `Students who did better on the rest did worse on this (discrimination ${statisticText(discrimination, 2)}). Check its key, and look for a second reading of the question.`,
  ].filter((doubt) => doubt !== false);
}
