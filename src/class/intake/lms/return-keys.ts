import type { Line } from '../../decisions/decision.js';
import { groupedBy } from '../../grouped-by.js';
import type { SheetRecord } from '../../../paper/sheets/record.js';
import type { Script } from '../../marked.js';
import { directoryOf } from '../../students/directory.js';
import { identify, isSure } from '../../students/identify.js';
import { recogniser } from '../../students/recognise.js';
import { senderKey, type Submission, submissionId } from '../responses/submission.js';

interface Keys {
  /** Those that nobody else is known to have. */
  readonly own: readonly string[];
  /** Whether one was passed over because somebody else sent it too. */
  readonly isShared: boolean;
}

/**
 * The keys that may lock a student's feedback: that of the hand-in that counts, and of any other that an LMS says they
 * sent. Whoever sent a file has its key, so a key that came from anyone else as well is not used.
 */
export function keyFinder(
  record: SheetRecord,
  submissions: readonly Submission[],
  log: readonly Line[],
): (script: Script) => Keys {
  const recognise = recogniser(directoryOf(record.sheets));
  const owners = new Map(
    identify(record, submissions, log).flatMap(({ id, whose }) =>
      isSure(whose) ? [[id, whose.student.id]] : [],
    ),
  );
  // Those that a person has left out are here too, since leaving one out does not take its key from its sender.
  const all = submissions.flatMap((submission) => {
    const { returnKey: key, uploader, sheet } = submission;
    if (key === undefined) return [];
    const id = submissionId(submission);
    const senders = uploader ? recognise(uploader).map(({ student }) => student.id) : [];
    return { id, key, uploader, sheet, senders, owner: owners.get(id) };
  });
  const [byOwner, byKey] = [groupedBy(all, ({ owner }) => owner), groupedBy(all, ({ key }) => key)];

  return ({ student, sheet, sources = [] }) => {
    const theirs = byOwner.get(student.id) ?? [];
    const accounts = new Set(theirs.flatMap(({ uploader }) => (uploader ? senderKey(uploader) : [])));
    const isFromThem = (each: (typeof all)[number]): boolean => {
      if (each.senders.length > 0 && !each.senders.includes(student.id)) return false;
      if (each.owner !== undefined) return each.owner === student.id;
      return each.uploader ? accounts.has(senderKey(each.uploader)) : each.sheet === sheet.id;
    };
    const keys = new Set(
      theirs.flatMap(({ id, key, uploader }) => (sources.includes(id) || uploader?.lms ? key : [])),
    );
    const own = [...keys].filter((key) => byKey.get(key)?.every(isFromThem));
    return { own, isShared: own.length < keys.size };
  };
}
