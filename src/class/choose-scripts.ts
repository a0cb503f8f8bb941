import { listedBriefly, quoted } from '../core/message/phrase.js';
import type { Sheet, Student } from '../paper/sheets/record.js';
import { answeredIn, answeredOnlyIn, askDifferentThings, asOneScript } from './intake/responses/partial.js';
import type { Submission } from './intake/responses/submission.js';
import { isSurelyEarlier } from './intake/responses/timestamp.js';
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

const isEmpty = ({ submission }: Chosen): boolean => answeredIn(submission).length === 0;

/** Whether only one of two submissions by a student can count. If not, they are pieces of one script. */
function areRivals(a: Chosen, b: Chosen): boolean {
  const areSound = a.sheet === b.sheet && [a, b].every((each) => !each.doubt && !isEmpty(each));
  return !(areSound && askDifferentThings(a.submission, b.submission));
}

/** Of two submissions by one student, `a` read before `b`: the one that counts, and why. */
function better(a: Chosen, b: Chosen): { winner: Chosen; why: string } {
  if (!a.submission.isChosen !== !b.submission.isChosen)
    return { winner: a.submission.isChosen ? a : b, why: 'as you chose it' };
  if (isEmpty(a) !== isEmpty(b)) return { winner: isEmpty(a) ? b : a, why: 'as this one is blank' };
  if (!a.doubt !== !b.doubt) return { winner: a.doubt ? b : a, why: 'as that one agrees with the roster' };
  const [first, second] = [a.submission.time, b.submission.time];
  if (isSurelyEarlier(second, first)) return { winner: a, why: 'as the last by its timestamp' };
  return {
    winner: b,
    why: isSurelyEarlier(first, second) ? 'as the last by its timestamp' : 'as the last to be read',
  };
}

function superseded(loser: Chosen, counting: readonly Chosen[], why: string): Query {
  const winner = counting.find((each) => areRivals(each, loser)) ?? counting[0] ?? loser;
  const { student, sheet, submission } = loser;
  const hint = student.id === sheet.id ? '; if two students share the sheet, add a student column' : '';
  const other =
    sheet === winner.sheet ? '' : ` (this one names sheet ${sheet.id}, that one ${winner.sheet.id})`;
  const [email, otherEmail] = [submission.who.email, winner.submission.who.email];
  const emails =
    email && otherEmail && comparable(email) !== comparable(otherEmail)
      ? ` (this one is from ${quoted(email)}, that one from ${quoted(otherEmail)})`
      : '';
  const unmarked = answeredOnlyIn(
    submission,
    counting.map((each) => each.submission),
  );
  const loss =
    unmarked.length > 0 && !loser.doubt && !winner.submission.isChosen
      ? `; so ${listedBriefly(unmarked)}, answered only in this one, will earn nothing; if both should count, put all the answers in one row or file`
      : '';
  return {
    place: submission.place,
    student: student.id,
    reason: `not marked: ${quoted(student.id)} submitted more than once, and ${winner.submission.place} counts ${why}${other}${emails}${loss}${hint}`,
  };
}

/** Settles which submissions count for each student. Every other one, unless untouched, becomes a query. */
export function chooseScripts(
  submissions: readonly Submission[],
  sheets: readonly Sheet[],
  directory: Directory,
): Choice {
  const ownerOf = attributor(sheets, directory);
  const counting = new Map<string, Chosen[]>();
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
    const { student, sheet, doubt = submission.ownerDoubt } = owner;
    const [earlier, later] = [counting.get(key) ?? [], { student, sheet, doubt, submission }];
    const contests = earlier
      .filter((each) => areRivals(each, later))
      .map((rival) => ({ rival, ...better(rival, later) }));
    const lost = contests.find(({ winner }) => winner !== later);
    if (lost) losers.push([key, later, lost.why]);
    else {
      for (const { rival, why } of contests) losers.push([key, rival, why]);
      counting.set(key, [...earlier.filter((each) => !areRivals(each, later)), later]);
    }
  }

  for (const [key, loser, why] of losers) queries.push(superseded(loser, counting.get(key) ?? [], why));
  const chosen = new Map<string, Chosen>();
  for (const [key, pieces] of counting) {
    for (const { student, doubt, submission } of pieces)
      for (const reason of [doubt, submission.doubt])
        if (reason !== undefined) queries.push({ place: submission.place, student: student.id, reason });
    chosen.set(
      key,
      pieces.reduce((a, b) => ({ ...b, submission: asOneScript(a.submission, b.submission) })),
    );
  }
  const sat = new Set(Array.from(chosen.values(), ({ sheet }) => sheet.id));
  const untouched = [...blanks]
    .filter(
      ([key, { student, sheet }]) => !chosen.has(key) && !(student.id === sheet.id && sat.has(sheet.id)),
    )
    .map(([, { student }]) => student);
  return { chosen, untouched, queries };
}
