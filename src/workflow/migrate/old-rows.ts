import type { Decision } from '../../class/decisions/decision.js';
import { senderKey, type Submission } from '../../class/intake/responses/submission.js';
import type { Issue } from '../../class/issues/issue.js';
import { accepting } from '../../class/issues/remedies.js';
import { directoryOf } from '../../class/students/directory.js';
import { type Identified, isSure, possibleOwners } from '../../class/students/identify.js';
import { comparable } from '../../class/students/identity.js';
import { longHash } from '../../core/number/hash.js';
import type { Sheet } from '../../paper/sheets/record.js';
import type { Settlement } from './old-files.js';

const keyOf = (data: unknown): string => longHash(JSON.stringify(data));

/** Release 1.1 read some of a workbook's times a second early. */
function secondBefore(time: string = ''): string | undefined {
  const date = new Date(Date.parse(`${time.replace(' ', 'T')}Z`) - 1000);
  return date.toJSON()?.slice(0, 19).replace('T', ' ');
}

/** The keys that release 1.1 may have given a row. It made them after checking a form's sender, which changed `who`. */
function oldKeys(submission: Submission, students: readonly string[]): string[] {
  const { who, sheet, time, uploader, answers, fault, place, handwriting } = submission;
  const plain = ({ id, email, name }: Submission['who'], isSound: boolean): unknown[] => [
    id,
    email,
    name,
    sheet,
    time,
    uploader?.key,
    answers,
    isSound,
  ];
  const senders = uploader ? [uploader.who, ...[uploader.shown, ...students].map((id) => ({ id }))] : [];
  const contents = handwriting
    ? [['scanned', sheet]]
    : uploader?.lms
      ? [true, false].map((isWhole) => [senderKey(uploader), sheet, answers, isWhole])
      : fault !== undefined && answers.length === 0
        ? [[place.split(/[/\\]/).at(-1)]]
        : [who, ...senders].flatMap((each) => [plain(each, true), plain(each, false)]);
  return contents.map((content) => keyOf([JSON.stringify(content), 0]));
}

/** What `settled.json` said of each row, as decisions. */
export function settling(
  settlements: readonly Settlement[],
  identified: readonly Identified[],
  issues: readonly Issue[],
  sheets: readonly Sheet[],
): Decision[] {
  const [byKey, directory] = [new Map(settlements.map((each) => [each.key, each])), directoryOf(sheets)];
  const rows = (settlements.length > 0 ? identified : []).map((row) => {
    const { submission, whose } = row;
    const students = possibleOwners(whose).map(({ id }) => id);
    const times = [submission.time, secondBefore(submission.time) ?? submission.time];
    const keys = times.flatMap((time) => oldKeys({ ...submission, time }, students));
    const said = (keyFor: (key: string) => string): Settlement | undefined =>
      keys.map((key) => byKey.get(keyFor(key))).find(Boolean);
    const ofScan = settlements.find(({ key, about = '' }) =>
      keys.some((own) => key === keyOf([own, about.slice(submission.place.length + 2)])),
    );
    return {
      ...row,
      students,
      chosen: said((key) => key),
      leftOut: said((key) => keyOf([key, true])),
      confirmed: said((key) => keyOf([key, false])) ?? ofScan,
    };
  });
  const counted = new Set(
    rows.flatMap(({ chosen, students: [own = ''] }) =>
      chosen?.choice === 'count' ? comparable(chosen.student ?? own) : [],
    ),
  );
  return rows.flatMap(({ id, submission, whose, students, chosen, leftOut, confirmed }): Decision[] => {
    const owner = {
      kind: 'owner',
      id,
      students,
      about: (chosen ?? leftOut)?.about ?? submission.place,
    } as const;
    const own = issues.filter((issue) => issue.submission === id);
    const confirming = own.flatMap((issue) =>
      issue.code === 'lower-attempt' ? [] : (accepting(issue) ?? []),
    );
    if (chosen?.choice === 'count' && submission.fault === undefined) {
      const sheet = chosen.sheet ?? directory.find(chosen.student ?? '')?.sheet.id ?? submission.sheet ?? '';
      const suspect = confirming.filter(({ kind }) => kind === 'accept');
      return [{ ...owner, value: { student: chosen.student, sheet } }, ...suspect];
    }
    // A row that was counted took the place of every other of that student's.
    const isPassedOver = isSure(whose) && counted.has(comparable(whose.student.id));
    if (chosen?.choice === 'drop' || isPassedOver || leftOut) return [{ ...owner, value: 'nobody' }];
    return confirmed ? confirming : [];
  });
}
