import { paperNameOf } from '../../class/intake/responses/hand-in.js';
import { directoryOf } from '../../class/students/directory.js';
import { sheetDocument } from '../../paper/document/sheet-document.js';
import { appPage } from '../../paper/render/app-page.js';
import type { Templates } from '../../paper/render/layout.js';
import { problemsOf, questionsOf } from '../../paper/sheets/issued.js';
import type { SheetRecord } from '../../paper/sheets/record.js';
import { type Contents, emailLock, pictureLock, sheetLock, withPictureData } from './contents.js';
import type { Lock } from './lock.js';

function contentsOf(record: SheetRecord): Contents {
  const { paper, paperId } = paperNameOf(record);
  const problems = problemsOf(record);
  const directory = directoryOf(record.sheets);
  const locked = new Map<string, string>();
  function keep({ tag, lock }: Lock, value: unknown): void {
    if (!locked.has(tag)) locked.set(tag, lock(value));
  }
  for (const { student, sheet } of directory.enrolled) {
    // As on an exam, there are no question codes, and nobody is asked to quote the sheet id.
    const document = sheetDocument({ ...record, exam: true }, sheet, questionsOf(sheet, problems), false);
    const { id, marks, instructions, questions } = document;
    const own = withPictureData(
      { id, student: student.id, marks, instructions, questions, answerAny: record.heading.answerAny },
      ({ name, data }) => keep(pictureLock(name, paperId), data),
    );
    keep(sheetLock(student.id, paperId), own);
    // An email or username that two students share opens neither's sheet.
    for (const alias of [student.email, student.details?.['Username'], student.details?.['SIS Login ID']])
      if (alias !== undefined && directory.find(alias)?.sheet === sheet)
        keep(emailLock(alias, paperId), student.id);
  }
  // In the order of the tags, which says nothing of the order of the roster.
  const sorted = [...locked].sort(([a], [b]) => (a < b ? -1 : 1));
  return { paper, paperId, course: record.heading.course, locked: Object.fromEntries(sorted) };
}

/** The homework page for every student in a record, as one file that needs no other. */
export function homeworkPage(record: SheetRecord, templates: Templates): string {
  const json = JSON.stringify(contentsOf(record));
  return appPage({ name: 'homework', title: record.heading.title, json }, templates);
}
