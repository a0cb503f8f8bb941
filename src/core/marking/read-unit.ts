import { literally } from '../message/phrase.js';

const HOURS = 'hours?|hrs?|h';
const MINUTES = 'minutes?|mins?|m';
const MONEY = ['£|pounds?(?: sterling)?|gbp|quid', '\\$|dollars?|usd', '€|euros?|eur'];
const TIMES = 'times(?: as \\p{L}+)?|-?fold|x|×';
const OTHERS = [HOURS, MINUTES, 'seconds?|secs?|s', TIMES];
/** `25 times` is a plain number, so it needs no printed unit. */
const ENDS_IN_TIMES = new RegExp(`(?<=\\d) ?(?:${TIMES})$`, 'iu');

const isNamedBy = (names: string, unit: string): boolean => new RegExp(`^(?:${names})$`, 'iu').test(unit);

/** A pattern for every name of a unit. Where none is printed, a sum of money may still name its currency. */
function namesOf(unit: string | undefined): string {
  if (!unit) return MONEY.join('|');
  const known = [...MONEY, ...OTHERS].find((names) => isNamedBy(names, unit));
  return known ?? `${literally(unit.replace(/(?<=.)s$/i, ''))}s?`;
}

/** Takes out the part's own unit, under any of its names. Another unit stays, and so is not read. */
export function withoutUnit(term: string, unit: string | undefined): string {
  if (!/[^\d .,%/()*+-]/.test(term)) return term;
  const afterValue = new RegExp(`(?<=[\\d)¼-¾]) ?(?:${namesOf(unit)})(?:\\.?$|(?=[ ,/] ?[\\p{L}(]))`, 'iu');
  const bare = term.replace(afterValue, '').replace(/\b(?:gbp|usd|eur) ?(?=\d)/i, '');
  return unit ? bare : bare.replace(ENDS_IN_TIMES, '');
}

const HOURS_AND_MINUTES = new RegExp(
  `(?<![\\d.,:/*+-] ?)(\\d+)(?: ?(?:${HOURS})\\.?,? ?(?:and )?([0-5]?\\d(?:\\.\\d+)?) ?(?:${MINUTES})\\b|(?: ?(?:${HOURS}) ?|:)([0-5]\\d)(?![\\d:]))`,
  'i',
);

/** `5 h 50 min`, `5 hours 50` and `5:50`, as arithmetic in the part's own unit. */
export function withHoursWorkedOut(term: string, unit: string = ''): string {
  const match = HOURS_AND_MINUTES.exec(term);
  if (!match) return term;
  const [time, hours, named, unnamed] = match;
  const minutes = `${hours}*60+${named ?? unnamed}`;
  if (isNamedBy(HOURS, unit)) return term.replace(time, `((${minutes})/60)`);
  // Among minutes, 5:50 may be minutes and seconds.
  return isNamedBy(MINUTES, unit) && !time.includes(':') ? term.replace(time, `(${minutes})`) : term;
}

/** Whether a term is only a length of time, as in the middle of `70 × 5 = 350 min = 5.8 hours`. */
export const isTime = (term: string): boolean =>
  new RegExp(`^(?: ?[\\d.,]+ ?(?:${HOURS}|${MINUTES}))+ ?$`, 'i').test(term);
