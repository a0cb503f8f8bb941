import { paperNameOf } from '../classroom/responses/hand-in.js';
import { directoryOf } from '../classroom/students/directory.js';
import { sheetDocument } from '../document/sheet-document.js';
import { appPage } from '../render/app-page.js';
import type { Templates } from '../render/layout.js';
import { problemsOf, questionsOf } from '../sheets/issued.js';
import type { SheetRecord } from '../sheets/record.js';
import { type Contents, emailLock, type OwnSheet, sheetLock } from './contents.js';

function contentsOf(record: SheetRecord): Contents {
  const name = paperNameOf(record);
  const problems = problemsOf(record);
  const directory = directoryOf(record.sheets);
  const locked: [tag: string, text: string][] = [];
  for (const { student, sheet } of directory.enrolled) {
    // As on an exam, there are no question codes, and nobody is asked to quote the sheet id.
    const document = sheetDocument({ ...record, exam: true }, sheet, questionsOf(sheet, problems), false);
    const { id, marks, instructions, questions } = document;
    const own: OwnSheet = { id, student: student.id, marks, instructions, questions };
    const byId = sheetLock(student.id, name.paperId);
    locked.push([byId.tag, byId.lock(own)]);
    // An email that two students share opens neither's sheet.
    if (student.email === undefined || directory.find(student.email)?.sheet !== sheet) continue;
    const byEmail = emailLock(student.email, name.paperId);
    locked.push([byEmail.tag, byEmail.lock(student.id)]);
  }
  // In the order of the tags, which says nothing of the order of the roster.
  locked.sort(([a], [b]) => (a < b ? -1 : 1));
  return { ...name, course: record.heading.course, locked: Object.fromEntries(locked) };
}

/** The homework page for every student in a record, as one file that needs no other. */
export function homeworkPage(record: SheetRecord, templates: Templates): string {
  return appPage('homework', record.heading.title, JSON.stringify(contentsOf(record)), templates);
}
