import type { GradedClass } from '../../class/graded.js';
import { entriesOf, marksTable, rowsCsv } from '../../class/marks-table.js';
import { feedbackWriter } from '../../class/results/feedback-page.js';
import { gradebooksOf } from '../../class/results/gradebooks.js';
import { reportPage } from '../../class/results/report-page.js';
import { workbookOf } from '../../class/results/workbook.js';
import type { Progress } from '../../core/message/progress.js';
import type { Templates } from '../../paper/render/layout.js';
import { fileNamer } from '../../paper/sheets/file-names.js';
import type { Write } from '../folder/change.js';

/** Writes all that goes out of a marked class, at paths relative to the results folder. Gives any warnings. */
export async function writeResults(
  graded: GradedClass,
  templates: Templates,
  write: Write,
  progress?: Progress,
): Promise<readonly string[]> {
  const marks = marksTable(graded);
  await write('marks.csv', rowsCsv(marks));
  await write('marks.xlsx', await workbookOf('Marks', marks));

  const { moodle, canvas, warnings } = gradebooksOf(graded);
  await write('moodle.csv', rowsCsv(moodle));
  await write('canvas.csv', rowsCsv(canvas));
  await write('report.html', reportPage(graded, templates));

  const feedbackOn = feedbackWriter(graded, templates);
  const nameOf = fileNamer();
  const entries = entriesOf(graded);
  for (const [index, { student, script }] of entries.entries()) {
    progress?.(index, entries.length);
    if (script) await write(`feedback/${nameOf(student.id, script.sheet.id)}.html`, feedbackOn(script));
  }
  return warnings;
}
