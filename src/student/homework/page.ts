import { directoryOf } from '../../class/students/directory.js';
import { sheetDocument } from '../../paper/document/sheet-document.js';
import type { Templates } from '../../paper/render/layout.js';
import { problemsOf, questionsOf } from '../../paper/sheets/issued.js';
import type { SheetRecord } from '../../paper/sheets/record.js';
import { emailLock, pictureLock, sheetLock, withPictureData } from './contents.js';
import { type Keep, lockedPage } from './locked-page.js';

function keepSheets(record: SheetRecord, keep: Keep, paperId: string): void {
  const problems = problemsOf(record);
  const directory = directoryOf(record.sheets);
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
}

/** The homework page for every student in a record, as one file that needs no other. */
export function homeworkPage(record: SheetRecord, templates: Templates): string {
  return lockedPage('homework', record, templates, (keep, paperId) => keepSheets(record, keep, paperId));
}
