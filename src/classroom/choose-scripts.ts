import { quoted } from '../message/phrase.js';
import type { Sheet, Student } from '../sheets/record.js';
import { isLeftBlank } from './responses/spread.js';
import type { Submission } from './responses/submission.js';
import { isSurelyEarlier } from './responses/timestamp.js';
import type { Query } from './review.js';
import { attributor, type Owner } from './students/attribute.js';
import type { Directory } from './students/directory.js';
import { comparable } from './students/identity.js';

export interface Chosen extends Owner {
  readonly submission: Submission;
}

interface Choice {
  /** By comparable student id, in the order in which students first appear. */
  readonly chosen: Map<string, Chosen>;
  /** Those who have only an untouched row. */
  readonly untouched: readonly Student[];
  readonly queries: Query[];
}

const isEmpty = ({ submission }: Chosen): boolean =>
  submission.answers.every(([, given]) => isLeftBlank(given));

/** Of two submissions by one student, `a` read before `b`: the one that counts, and why. */
function better(a: Chosen, b: Chosen): [Chosen, string] {
  if (!a.submission.isChosen !== !b.submission.isChosen)
    return [a.submission.isChosen ? a : b, 'as you chose it'];
  if (isEmpty(a) !== isEmpty(b)) return [isEmpty(a) ? b : a, 'as this one is blank'];
  if (!a.doubt !== !b.doubt) return [a.doubt ? b : a, 'as that one agrees with the roster'];
  const [first, second] = [a.submission.time, b.submission.time];
  if (isSurelyEarlier(second, first)) return [a, 'as the last by its timestamp'];
  return [b, isSurelyEarlier(first, second) ? 'as the last by its timestamp' : 'as the last to be read'];
}

function superseded(loser: Chosen, winner: Chosen, why: string): Query {
  const { student, sheet, submission } = loser;
  const hint = student.id === sheet.id ? '; if two students share the sheet, add a student column' : '';
  const other =
    sheet === winner.sheet ? '' : ` (this one names sheet ${sheet.id}, that one ${winner.sheet.id})`;
  const [email, otherEmail] = [submission.who.email, winner.submission.who.email];
  const emails =
    email && otherEmail && comparable(email) !== comparable(otherEmail)
      ? ` (this one is from ${quoted(email)}, that one from ${quoted(otherEmail)})`
      : '';
  return {
    place: submission.place,
    student: student.id,
    reason: `not marked: ${quoted(student.id)} submitted more than once, and ${winner.submission.place} counts ${why}${other}${emails}${hint}`,
  };
}

/** Settles which submission counts for each student. Every other one, unless untouched, becomes a query. */
export function chooseScripts(
  submissions: readonly Submission[],
  sheets: readonly Sheet[],
  directory: Directory,
): Choice {
  const ownerOf = attributor(sheets, directory);
  const chosen = new Map<string, Chosen>();
  const blanks = new Map<string, Owner>();
  const losers: [string, Chosen, string][] = [];
  const queries: Query[] = [];

  for (const submission of submissions) {
    const { place, who, fault } = submission;
    const owner = fault === undefined ? ownerOf(submission) : { fault };
    if ('fault' in owner) {
      const student = who.id ?? who.email ?? who.name ?? submission.sheet ?? '';
      queries.push({ place, student, reason: `not marked: ${owner.fault}` });
      continue;
    }
    const key = comparable(owner.student.id);
    if (submission.isUntouched) {
      blanks.set(key, owner);
      if (submission.doubt) queries.push({ place, student: owner.student.id, reason: submission.doubt });
      continue;
    }
    const [earlier, later] = [
      chosen.get(key),
      { student: owner.student, sheet: owner.sheet, doubt: owner.doubt ?? submission.ownerDoubt, submission },
    ];
    const [winner, why] = earlier ? better(earlier, later) : [later, ''];
    chosen.set(key, winner);
    if (earlier) losers.push([key, winner === later ? earlier : later, why]);
  }

  for (const [key, loser, why] of losers) queries.push(superseded(loser, chosen.get(key) ?? loser, why));
  const sat = new Set<string>();
  for (const { student, sheet, doubt, submission } of chosen.values()) {
    sat.add(sheet.id);
    for (const reason of [doubt, submission.doubt])
      if (reason !== undefined) queries.push({ place: submission.place, student: student.id, reason });
  }
  const untouched = [...blanks]
    .filter(
      ([key, { student, sheet }]) => !chosen.has(key) && !(student.id === sheet.id && sat.has(sheet.id)),
    )
    .map(([, { student }]) => student);
  return { chosen, untouched, queries };
}
