import type { Sheet, Student } from '../../paper/sheets/record.js';
import type { Submission } from '../intake/responses/submission.js';
import type { Unsure } from '../issues/issue.js';
import { type Directory, type Enrolled, withoutZeros } from './directory.js';
import { comparable, type Identity } from './identity.js';
import type { SheetFinder } from './sheet-finder.js';

// Whose a submission says that it is. Only identify.ts acts on that.

/** Whose a submission is, and which numbers to mark it against. */
export interface Owner {
  readonly student: Student;
  readonly sheet: Sheet;
}

export interface NotSure {
  readonly why: Unsure;
  /** Whose total it could change. */
  readonly may: readonly Student[];
  readonly likely?: Owner;
}

type Sign = readonly [what: string, student: Student];

export const twoStudents = (signs: readonly Sign[], likely?: Owner): NotSure => ({
  why: { code: 'two-students', signs: signs.map(([what, { id }]) => [what, id]) },
  may: signs.map(([, student]) => student),
  likely,
});

export const unknownSender = (sender: string, owner: Owner): NotSure => ({
  why: { code: 'unknown-sender', sender, claimed: owner.student.id },
  may: [owner.student],
  likely: owner,
});

/** Whom a row names. An id that two students could have typed is settled by the rest of the row, if at all. */
function namedIn(who: Identity, sheet: Sheet | undefined, directory: Directory): Enrolled[] {
  const { id = '' } = who;
  const [holder, other] = [directory.find(id), directory.alsoKnownBy(id)];
  const isTyped = !Object.values(who.details ?? {}).includes(id);
  if (!holder || !other || !isTyped) return directory.named(who);
  const others = directory.named({ ...who, id: undefined });
  const meant = [holder, other].filter((each) => each.sheet === sheet || others.includes(each));
  return meant.length > 0 ? [...new Set([...meant, ...others])] : [holder, other];
}

/** Anyone can type a classmate's id into a form, but the form collects the email itself. */
function withEmailChecked({ email }: Identity, owner: Owner, directory: Directory): Owner | NotSure {
  const own = owner.student.email;
  if (email === undefined || own === undefined) return owner;
  return comparable(email) === comparable(own) || directory.find(email) ? owner : unknownSender(email, owner);
}

/** The row names nobody on the roster, but does name the sheet of someone who is. */
function bySheetAlone(who: Identity, holder: Owner, directory: Directory): Owner | NotSure {
  const { student, sheet } = holder;
  const { id = sheet.id, name } = who;
  // A spreadsheet drops the zero from 0429 when it opens answers.csv; the sheet id vouches for the rest.
  const isTheirs =
    id === who.email ||
    comparable(id) === comparable(sheet.id) ||
    withoutZeros(id) === withoutZeros(student.id) ||
    directory.byName(id)?.student === student;
  if (!isTheirs) {
    const why = { code: 'unknown-student', typed: id, sheet: sheet.id, holder: student.id } as const;
    return { why, may: [student, directory.near(who)?.student ?? student], likely: holder };
  }
  const other = name === undefined ? undefined : directory.byName(name)?.student;
  return other && other !== student
    ? twoStudents([
        ['the name', other],
        ['the sheet', student],
      ])
    : withEmailChecked(who, holder, directory);
}

/** Reads each submission's sheet id, student id and email, which must all agree. It never acts on a near match. */
export function claimReader(
  sheets: readonly Sheet[],
  directory: Directory,
  finder: SheetFinder,
): (submission: Pick<Submission, 'who' | 'sheet'>) => Owner | NotSure {
  const hasRoster = directory.enrolled.length > 0;
  const sheetOfName = new Map<string, Sheet>();
  /** With no roster to go by, a student is whoever the row says. */
  function stranger(who: Identity, sheet: Sheet): Owner {
    const id = who.id ?? who.email;
    if (id !== undefined || who.name === undefined) return { student: { ...who, id: id ?? sheet.id }, sheet };
    // Two students may have one name.
    const first = sheetOfName.get(comparable(who.name)) ?? sheet;
    sheetOfName.set(comparable(who.name), first);
    return { student: { ...who, id: first === sheet ? who.name : `${who.name} (${sheet.id})` }, sheet };
  }

  return ({ who, sheet: typedSheet }) => {
    const typed = who.id ?? who.email ?? who.name;
    const known = namedIn(who, finder.find(typedSheet ?? ''), directory);
    const [enrolled] = known;
    if (known.length > 1) {
      const what = ({ email = '' }: Student): string =>
        who.email !== undefined && comparable(who.email) === comparable(email) ? 'the email' : 'the id';
      return twoStudents(known.map(({ student }) => [what(student), student]));
    }
    const named = finder.find(typedSheet ?? (enrolled ? '' : (who.id ?? '')));
    if (typedSheet !== undefined && !named) {
      const why = { code: 'unknown-sheet', why: finder.explain(typedSheet, enrolled?.sheet) } as const;
      const near = finder.near(typedSheet).map((sheet) => sheet.student ?? stranger(who, sheet).student);
      return { why, may: enrolled ? [enrolled.student] : near, likely: enrolled };
    }
    if (enrolled) {
      const owner = { student: enrolled.student, sheet: named ?? enrolled.sheet };
      if (owner.sheet === enrolled.sheet || !owner.sheet.student)
        return withEmailChecked(who, owner, directory);
      const signs: Sign[] = [
        ['the id', owner.student],
        ['the sheet', owner.sheet.student],
      ];
      return twoStudents(signs, owner);
    }
    if (named?.student) return bySheetAlone(who, { student: named.student, sheet: named }, directory);
    if (hasRoster) {
      const near = directory.near(who)?.student;
      const why = {
        code: 'unknown-student',
        typed: typed ?? named?.id,
        sheet: named?.id,
        near: near?.id,
      } as const;
      return { why, may: near ? [near] : [], likely: named && stranger(who, named) };
    }
    const sheet = named ?? (sheets.length === 1 && typed !== undefined ? sheets[0] : undefined);
    const id = who.id ?? who.email;
    return sheet ? stranger(who, sheet) : { why: { code: 'no-sheet' }, may: id ? [{ ...who, id }] : [] };
  };
}
