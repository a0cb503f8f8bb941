import { InputError } from '../../core/message/input-error.js';
import { quoted } from '../../core/message/phrase.js';
import type { Sheet, SheetRecord, Student } from '../../paper/sheets/record.js';
import type { Line, Ownership } from '../decisions/decision.js';
import { standing } from '../decisions/log.js';
import { groupedBy } from '../grouped-by.js';
import { otherPaper, paperNameOf } from '../intake/responses/hand-in.js';
import { senderKey, type Submission, submissionId, type Uploader } from '../intake/responses/submission.js';
import type { Finding } from '../issues/issue.js';
import { claimReader, type NotSure, type Owner, twoStudents, unknownSender } from './claims.js';
import { type Directory, directoryOf, withoutZeros } from './directory.js';
import { comparable } from './identity.js';
import { isLongerForm, isSurelyAnother, recogniser } from './recognise.js';
import { sheetFinder } from './sheet-finder.js';

// The one place that says who a student is: "this student", or "not sure, and why".

type NotOwned = Omit<NotSure, 'why'> & { readonly why: Finding };

export interface Identified {
  readonly id: string;
  readonly submission: Submission;
  readonly whose: Owner | NotOwned;
  /** A person has said whose it is. */
  readonly isDecided: boolean;
}

export const isSure = (whose: Owner | NotOwned): whose is Owner => !('why' in whose);

export const possibleOwners = (whose: Owner | NotOwned): readonly Student[] =>
  isSure(whose) ? [whose.student] : whose.may;

/** Whether the roster has anything to set against what is known of a sender. */
const canBeChecked = ({ who }: Uploader, { name, email }: Student): boolean =>
  who.id !== undefined ||
  (who.email !== undefined && email !== undefined) ||
  (who.name !== undefined && name !== undefined && !isLongerForm(who.name, name));

/** What the LMS or the form says of the sender must agree with what the hand-in says. */
function senderChecker(
  sheets: readonly Sheet[],
  directory: Directory,
): (each: Submission) => Owner | NotSure {
  const finder = sheetFinder(sheets);
  const [claimOf, recognise] = [claimReader(sheets, directory, finder), recogniser(directory)];
  const hasRoster = directory.enrolled.length > 0;
  return (submission) => {
    const { uploader, who, sheet } = submission;
    if (!uploader) return claimOf(submission);
    const senders = recognise(uploader).map(({ student }) => student);
    const [sender] = senders;
    if (sender && senders.length === 1) {
      const named = [...directory.named(who), finder.find(sheet ?? '')].map((each) => each?.student);
      const other = named.find((each) => each && each !== sender);
      if (!other) return claimOf({ who: { id: sender.id }, sheet });
      return twoStudents([
        ['the sender', sender],
        ['the hand-in', other],
      ]);
    }
    const isNameless = !hasRoster && (who.id ?? who.email ?? who.name) === undefined;
    const claim = claimOf({ who: isNameless ? uploader.who : who, sheet });
    if (!isSure(claim)) return { ...claim, may: [...claim.may, ...senders] };
    if (isNameless && claim.student.id !== claim.sheet.id) return claim;
    const { student } = claim;
    if (isSurelyAnother(uploader, student) || (sender && !senders.includes(student)))
      return { ...unknownSender(uploader.shown, claim), may: [student, ...senders], likely: undefined };
    return sender || (hasRoster && canBeChecked(uploader, student))
      ? unknownSender(uploader.shown, claim)
      : { why: { code: 'unchecked-sender' }, may: [student], likely: claim };
  };
}

/** Whose each submission is. One that comes again counts once, in its first place; those left out are not given. */
export function identify(
  record: SheetRecord,
  submissions: readonly Submission[],
  log: readonly Line[],
): Identified[] {
  const directory = directoryOf(record.sheets);
  const [check, finder, paper] = [
    senderChecker(record.sheets, directory),
    sheetFinder(record.sheets),
    paperNameOf(record),
  ];
  const decided = new Map(standing(log, 'owner').map(({ id, value }) => [id, value]));
  const seen = new Set<string>();

  const all = submissions.flatMap((submission): Identified[] => {
    const id = submissionId(submission);
    const said = decided.get(id);
    // Nothing tells one unreadable file from another of its name, so each is given.
    const copy = submission.fault && !submission.uploader ? submission.place : id;
    if (said === 'nobody' || seen.has(copy)) return [];
    seen.add(copy);
    const other = submission.paper && otherPaper(submission.paper, paper);
    const fault = other ? `${other}; ask for the right one` : submission.fault;
    const sheet = said && finder.find(said.sheet);
    if (said && sheet && (fault === undefined || said.isTyped)) {
      const named =
        said.student ?? sheet.student?.id ?? submission.who.id ?? submission.who.email ?? sheet.id;
      const student = directory.find(named)?.student ?? { id: named };
      const emptied = { ...submission, answers: [], doubt: undefined, askedLabels: undefined };
      return [
        { id, submission: said.isTyped ? emptied : submission, whose: { student, sheet }, isDecided: true },
      ];
    }
    const whose = check(submission);
    if (fault === undefined) return [{ id, submission, whose, isDecided: false }];
    const why: Finding = submission.page ? { code: 'stray-page' } : { code: 'unreadable-file', why: fault };
    const may = submission.mayBe ?? possibleOwners(whose);
    return [
      { id, submission, whose: { why, may, likely: isSure(whose) ? whose : undefined }, isDecided: false },
    ];
  });
  return withAccountsCompared(all, standing(log, 'ids').length > 0);
}

/**
 * A student has one account in an LMS. So an id is believed only if one sender alone claims it, and what comes from
 * another account than a student's own cannot hold them.
 */
function withAccountsCompared(all: readonly Identified[], believesIds: boolean): Identified[] {
  const claims = all.flatMap(({ submission: { uploader }, whose }) => {
    const owner = isSure(whose) ? whose : whose.why.code === 'unchecked-sender' && whose.likely;
    return uploader && owner
      ? { uploader, student: comparable(owner.student.id), isSure: isSure(whose) }
      : [];
  });
  const byStudent = groupedBy(claims, ({ student }) => student);
  return all.map((each) => {
    const { whose, submission } = each;
    const { uploader } = submission;
    if (!uploader || isSure(whose)) return each;
    const rivalsOf = ({ id }: Student): typeof claims =>
      (byStudent.get(comparable(id)) ?? []).filter(
        ({ uploader: other }) => other.lms === uploader.lms && senderKey(other) !== senderKey(uploader),
      );
    const may = whose.may.filter((student) => !uploader.lms || !rivalsOf(student).some((own) => own.isSure));
    const { likely } = whose;
    if (likely && rivalsOf(likely.student).length > 0) {
      const { why } = whose.why.code === 'unchecked-sender' ? unknownSender(uploader.shown, likely) : whose;
      return { ...each, whose: { why, may } };
    }
    const isBelieved = believesIds && whose.why.code === 'unchecked-sender';
    return { ...each, whose: isBelieved && likely ? likely : { ...whose, may } };
  });
}

/**
 * Finds the student whom a person names: by id, by email, or by a sheet that only they sat. An id that has lost its
 * zero needs its `sheet` beside it.
 */
export function studentFinder(
  sitters: readonly Owner[],
  directory: Directory,
): (typed: string, sheet?: string) => Student | { readonly near: Student | undefined } {
  const byId = new Map(sitters.map(({ student }) => [comparable(student.id), student]));
  const unpadded = new Map(sitters.map((each) => [withoutZeros(each.student.id), each]));
  const aliases = new Map<string, Student | undefined>();
  for (const { student, sheet } of sitters)
    for (const alias of [sheet.id, student.email ?? sheet.id].map(comparable))
      aliases.set(alias, aliases.has(alias) && aliases.get(alias)?.id !== student.id ? undefined : student);
  return (typed, sheet) => {
    const found = byId.get(comparable(typed)) ?? directory.find(typed)?.student;
    if (found) return found;
    const padded = unpadded.get(withoutZeros(typed));
    if (padded && padded.sheet.id === sheet) return padded.student;
    return aliases.get(comparable(typed)) ?? { near: (padded ?? directory.near({ id: typed }))?.student };
  };
}

/** Who sat a sheet, as a person says: the student whose id they typed, or else the one to whom it was issued. */
export function sitterOf(sheet: Sheet, typed: string, directory: Directory): Student {
  const id = typed.trim();
  if (id === '') return sheet.student ?? { id: sheet.id };
  const found = directory.find(id)?.student;
  if (found || !sheet.student) return found ?? { id };
  throw new InputError(`the student ${quoted(id)} is not on the roster; give their id as the roster has it`);
}

/** Reads `STUDENT`, `SHEET` or `STUDENT:SHEET`. `named` is the sheet that the submission itself gives. */
export function ownershipIn(text: string, named: string | undefined, sheets: readonly Sheet[]): Ownership {
  const [directory, finder] = [directoryOf(sheets), sheetFinder(sheets)];
  const enrolled = directory.find(text);
  const alone = enrolled ? undefined : finder.find(text);
  if (alone) return { sheet: alone.id };
  const [, student = text, typed] = (enrolled ? undefined : /^(.+):(\w+)$/.exec(text)) ?? [];
  const sheet = finder.find(typed ?? named ?? '') ?? (typed === undefined ? enrolled?.sheet : undefined);
  if (sheet) return { student: sitterOf(sheet, student, directory).id, sheet: sheet.id };
  throw new InputError(
    typed === undefined
      ? `${quoted(text)} is neither a student on the roster nor a sheet; give an id, or STUDENT:SHEET`
      : finder.explain(typed),
  );
}
