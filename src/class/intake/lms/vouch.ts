import { counted, listed, quoted } from '../../../core/message/phrase.js';
import type { SheetRecord, Student } from '../../../paper/sheets/record.js';
import { groupedBy } from '../../grouped-by.js';
import { refusingOtherPapers } from '../responses/hand-in.js';
import type { Submission, Uploader } from '../responses/submission.js';
import { attributor, type Owner } from '../../students/attribute.js';
import { directoryOf, type Enrolled } from '../../students/directory.js';
import { comparable } from '../../students/identity.js';
import { isLongerForm, isSurelyAnother, recogniser } from './recognise.js';

// The LMS or the form knows who sent a hand-in, which outranks what the hand-in says.

interface Vouched {
  readonly submission: Submission;
  /** The student whom it claims to be from, where the roster cannot show that it is. */
  readonly claimed?: string;
}

const sentBy = ({ lms, shown }: Uploader): string => `${lms ?? 'the form'} has it from ${quoted(shown)}`;

const TO_ACCEPT =
  'ask for their own; or, to mark it for them, put their id in a copy of the file and grade that with --add';

function refused(submission: Submission, id: string, fault: string): Vouched {
  return { submission: { ...submission, who: { id }, paper: undefined, fault } };
}

function fromStudent(
  submission: Submission,
  uploader: Uploader,
  sender: Enrolled,
  other: Student | undefined,
): Vouched {
  const { id } = sender.student;
  if (!other) return { submission: { ...submission, who: { id } } };
  return refused(
    submission,
    id,
    `${sentBy(uploader)}, who is ${quoted(id)}, but it is the hand-in of ${quoted(other.id)}; ${TO_ACCEPT}`,
  );
}

function fromStranger(
  submission: Submission,
  uploader: Uploader,
  { student }: Owner,
  namesakes: readonly Enrolled[],
): Vouched {
  const { name, email } = uploader.who;
  const whose = `it is the hand-in of ${quoted(student.id)}`;
  const isNamesake = namesakes.some((each) => each.student === student);
  if (isSurelyAnother(uploader, student) || (namesakes.length > 0 && !isNamesake))
    return refused(submission, uploader.shown, `${sentBy(uploader)}, but ${whose}; ${TO_ACCEPT}`);
  const isUnlike =
    (email !== undefined && student.email !== undefined) ||
    uploader.who.id !== undefined ||
    (name !== undefined && student.name !== undefined && !isLongerForm(name, student.name));
  const why = isNamesake ? 'which may be more than one student' : 'whom the roster does not know';
  const ownerDoubt =
    isUnlike || isNamesake
      ? `${sentBy(uploader)}, ${why}; ${whose}, and was marked as theirs, so check that it is`
      : undefined;
  return { submission: { ...submission, ownerDoubt }, claimed: comparable(student.id) };
}

/** Of several senders who claim to be one student, only one whom the roster knows can be believed. */
function refusingRivals(all: readonly Vouched[]): Submission[] {
  const sent = all.filter(({ submission }) => submission.uploader && submission.fault === undefined);
  const byStudent = groupedBy(
    sent,
    ({ claimed, submission }) => claimed ?? comparable(submission.who.id ?? ''),
  );
  return all.map(({ submission, claimed }) => {
    const { uploader } = submission;
    if (!uploader || claimed === undefined) return submission;
    const rivals = (byStudent.get(claimed) ?? []).filter(
      ({ submission: { uploader: other } }) =>
        other && other.lms === uploader.lms && other.key !== uploader.key,
    );
    if (rivals.length === 0) return submission;
    const senders = listed(
      [...new Set(rivals.slice(0, 5).map((each) => quoted(each.submission.uploader?.shown ?? '')))],
      'and',
    );
    const mend = rivals.some((each) => each.claimed === undefined)
      ? 'whose own counts'
      : `and the roster cannot show whose it is; ${uploader.lms === 'Moodle' ? 'add the grading worksheet, or ' : ''}give the roster their names and emails`;
    const fault = `${sentBy(uploader)}, but the id ${quoted(submission.who.id ?? claimed)} was also handed in by ${senders}, ${mend}`;
    return refused(submission, uploader.shown, fault).submission;
  });
}

/** Gives each upload to its sender, or a fault if it is another student's. */
export function vouchFor(
  submissions: readonly Submission[],
  record: SheetRecord,
): { submissions: Submission[]; warnings: string[] } {
  const directory = directoryOf(record.sheets);
  const [recognise, ownerOf] = [recogniser(directory), attributor(record.sheets, directory)];
  const vouched = refusingOtherPapers(submissions, record).map((submission): Vouched => {
    const { uploader, fault, who, sheet } = submission;
    if (!uploader) return { submission };
    const senders = recognise(uploader);
    const sender = senders.length === 1 ? senders[0] : undefined;
    const id = sender?.student.id ?? uploader.shown;
    if (fault !== undefined) return refused(submission, id, `from ${quoted(id)}: ${fault}`);
    if (sender) {
      const bySheet = ownerOf({ ...submission, who: { id }, sheet });
      const named = [
        ...directory.named(who).map(({ student }) => student),
        'sheet' in bySheet ? bySheet.sheet.student : undefined,
      ];
      return fromStudent(
        submission,
        uploader,
        sender,
        named.find((each) => each && each !== sender.student),
      );
    }
    const isNameless = (who.id ?? who.email ?? who.name) === undefined && directory.enrolled.length === 0;
    const own = isNameless ? { ...submission, who: uploader.who } : submission;
    const owner = ownerOf(own);
    if ('fault' in owner) return refused(own, id, `from ${quoted(id)}: ${owner.fault}`);
    if (directory.enrolled.length === 0) return { submission: own, claimed: comparable(owner.student.id) };
    return fromStranger(own, uploader, owner, senders);
  });
  const unchecked = vouched.filter(
    ({ claimed, submission }) => claimed !== undefined && !submission.ownerDoubt,
  );
  const warning = `for ${counted(unchecked.length, 'hand-in')}, the roster cannot confirm who sent it, so the id in it was believed; to have senders checked, give the roster names and emails as the LMS has them`;
  return { submissions: refusingRivals(vouched), warnings: unchecked.length > 0 ? [warning] : [] };
}
