import { listed, quoted } from '../../core/message/phrase.js';
import type { Sheet, Student } from '../../paper/sheets/record.js';
import type { Submission } from '../intake/responses/submission.js';
import { type Directory, type Enrolled, withoutZeros } from './directory.js';
import { comparable, type Identity } from './identity.js';
import { type SheetFinder, sheetFinder } from './sheet-finder.js';

/** Whose a submission is, and which numbers to mark it against. */
export interface Owner {
  readonly student: Student;
  readonly sheet: Sheet;
  /** Why that may be wrong. Such a submission never displaces one that is beyond doubt. */
  readonly doubt?: string;
}

interface Unowned {
  readonly fault: string;
}

/** Anyone can type a classmate's id into a form, but the form collects the email itself. */
function emailDoubt({ email }: Identity, student: Student, directory: Directory): string | undefined {
  if (email === undefined || student.email === undefined) return undefined;
  if (comparable(email) === comparable(student.email) || directory.find(email)) return undefined;
  return `it has the id of ${quoted(student.id)} but the email ${quoted(email)}, where the roster has ${quoted(student.email)}; check that it is theirs`;
}

/** Whom a row names. An id that two students could have typed is settled by the rest of the row, if at all. */
function namedIn({ who }: Submission, sheet: Sheet | undefined, directory: Directory): Enrolled[] | Unowned {
  const { id = '' } = who;
  const [holder, other] = [directory.find(id), directory.alsoKnownBy(id)];
  const isTyped = !Object.values(who.details ?? {}).includes(id);
  if (!holder || !other || !isTyped) return directory.named(who);
  const others = directory.named({ ...who, id: undefined });
  const meant = [holder, other].filter((each) => each.sheet === sheet || others.includes(each));
  if (meant.length > 0) return [...new Set([...meant, ...others])];
  return {
    fault: `${quoted(id)} is the id on sheet ${holder.sheet.id}, and also the student number of ${quoted(other.student.id)}; add the sheet id`,
  };
}

function knownStudent(
  { who }: Submission,
  { student, sheet: own }: Enrolled,
  named: Sheet | undefined,
  directory: Directory,
): Owner {
  if (!named || named === own) return { student, sheet: own, doubt: emailDoubt(who, student, directory) };
  const whose = named.student ? `, which was issued to ${quoted(named.student.id)}` : '';
  const doubt = `${quoted(student.id)} was issued sheet ${own.id}, but this names ${named.id}${whose}; it was marked against ${named.id}, so check the script`;
  return { student, sheet: named, doubt };
}

/** The row names nobody on the roster, but does name the sheet of someone who is. */
function bySheetAlone({ who }: Submission, holder: Enrolled, directory: Directory): Owner | Unowned {
  const { student, sheet } = holder;
  const issued = `sheet ${sheet.id} was issued to ${quoted(student.id)}`;
  const marked = (fault: string): Owner => ({
    ...holder,
    doubt: `${fault}, but ${issued}, so it was marked as theirs`,
  });
  if (who.id !== undefined && who.id !== who.email && comparable(who.id) !== comparable(sheet.id)) {
    if (directory.byName(who.id) === holder) return holder;
    const fault = `the student ${quoted(who.id)} is not on the roster`;
    // A spreadsheet drops the zero from 0429 when it opens answers.csv; the sheet id vouches for the rest.
    if (withoutZeros(who.id) === withoutZeros(student.id)) return marked(fault);
    return { fault: `${fault}, and ${issued}; correct the id, or add them to the roster and generate again` };
  }
  const other = who.name === undefined ? undefined : directory.byName(who.name);
  if (other && other !== holder)
    return { fault: `the name is that of ${quoted(other.student.id)}, but ${issued}; add the student's id` };
  return who.email !== undefined && student.email !== undefined
    ? marked(`the email ${quoted(who.email)} is not on the roster`)
    : holder;
}

function notOnRoster({ who }: Submission, directory: Directory): Unowned {
  const typed = who.id ?? who.email;
  if (typed === undefined && who.name === undefined)
    return { fault: 'it names no student and no sheet; fill in one of them' };
  const near = directory.near(who)?.student;
  const fault =
    typed === undefined
      ? `it gives only the name ${quoted(who.name ?? '')}, with no student id or sheet id`
      : `the student ${quoted(typed)} is not on the roster`;
  const mend = near
    ? `did you mean ${quoted(near.id)}${near.name === undefined ? '' : ` (${near.name})`}?`
    : 'give their id as the roster has it, or their sheet id';
  return { fault: `${fault}; ${mend}` };
}

/** With no roster to go by, a student is whoever the row says. */
function strangers(): (submission: Submission, sheet: Sheet) => Owner {
  const sheetOfName = new Map<string, Sheet>();
  return ({ who }, sheet) => {
    const id = who.id ?? who.email;
    if (id !== undefined || who.name === undefined) return { student: { ...who, id: id ?? sheet.id }, sheet };
    // Two students may have one name.
    const first = sheetOfName.get(comparable(who.name)) ?? sheet;
    sheetOfName.set(comparable(who.name), first);
    return { student: { ...who, id: first === sheet ? who.name : `${who.name} (${sheet.id})` }, sheet };
  };
}

/** Finds the owner of each submission from its sheet id, student id or email. It never acts on a near match. */
export function attributor(
  sheets: readonly Sheet[],
  directory: Directory,
): (submission: Submission) => Owner | Unowned {
  const finder: SheetFinder = sheetFinder(sheets);
  const hasRoster = directory.enrolled.length > 0;
  const stranger = strangers();
  return (submission) => {
    const { who, sheet: typed } = submission;
    const known = hasRoster ? namedIn(submission, finder.find(typed ?? ''), directory) : [];
    if ('fault' in known) return known;
    const [enrolled] = known;
    if (known.length > 1) {
      const ids = known.map(({ student }) => quoted(student.id));
      return {
        fault: `its id and email are those of different students, ${listed(ids, 'and')}; correct one`,
      };
    }
    const named = finder.find(typed ?? (enrolled ? '' : (who.id ?? '')));
    if (typed !== undefined && !named) return { fault: finder.explain(typed, enrolled?.sheet) };
    if (enrolled) return knownStudent(submission, enrolled, named, directory);
    if (named?.student)
      return bySheetAlone(
        submission,
        directory.find(named.student.id) ?? { student: named.student, sheet: named },
        directory,
      );
    if (hasRoster && !named) return notOnRoster(submission, directory);

    const isNamed = (who.id ?? who.email ?? who.name) !== undefined;
    const sheet = named ?? (sheets.length === 1 && isNamed ? sheets[0] : undefined);
    if (!sheet)
      return {
        fault: 'it has no sheet id, and the sheets were issued without a roster; fill in the sheet id',
      };
    const owner = stranger(submission, sheet);
    if (!hasRoster || submission.isUntouched) return owner;
    return {
      ...owner,
      doubt: `${quoted(owner.student.id)} is not on the roster; they were marked against the spare sheet ${sheet.id}`,
    };
  };
}
