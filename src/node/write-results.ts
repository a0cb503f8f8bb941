import type { GradedClass } from '../classroom/graded.js';
import { entriesOf, marksTable, rowsCsv } from '../classroom/marks-table.js';
import { feedbackWriter } from '../classroom/results/feedback-page.js';
import { gradebooksOf } from '../classroom/results/gradebooks.js';
import { reportPage } from '../classroom/results/report-page.js';
import type { Progress } from '../message/progress.js';
import { fileNamer } from '../sheets/file-names.js';
import { bundledTemplates } from './package.js';
import type { Write } from './staging.js';
import { workbookOf } from './workbook.js';

/** Writes all that goes out of a marked class, at paths relative to the results folder. Gives any warnings. */
export async function writeResults(
  graded: GradedClass,
  write: Write,
  progress?: Progress,
): Promise<readonly string[]> {
  const marks = marksTable(graded);
  write('marks.csv', rowsCsv(marks));
  write('marks.xlsx', await workbookOf('Marks', marks));

  const { moodle, canvas, warnings } = gradebooksOf(graded);
  write('moodle.csv', rowsCsv(moodle));
  write('canvas.csv', rowsCsv(canvas));
  write('report.html', reportPage(graded, bundledTemplates));

  const feedbackOn = feedbackWriter(graded, bundledTemplates);
  const nameOf = fileNamer();
  const entries = entriesOf(graded);
  for (const [index, { student, script }] of entries.entries()) {
    progress?.(index, entries.length);
    if (script) write(`feedback/${nameOf(student.id, script.sheet.id)}.html`, feedbackOn(script));
  }
  return warnings;
}
