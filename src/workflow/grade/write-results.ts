import type { MarkedClass } from '../../class/marked.js';
import { entriesOf, marksTable, rowsCsv } from '../../class/results/marks-table.js';
import { feedbackWriter } from '../../class/results/feedback-page.js';
import { gradebooksOf, releasedIn } from '../../class/results/gradebooks.js';
import { reportPage } from '../../class/results/report-page.js';
import { workbookOf } from '../../class/results/workbook.js';
import type { Progress } from '../../core/message/progress.js';
import type { Templates } from '../../paper/render/layout.js';
import { fileNamer } from '../../paper/sheets/file-names.js';
import type { Write } from '../folder/change.js';

export interface ResultOptions {
  readonly templates: Templates;
  /** Totals that wait only for marks go out too. */
  readonly isProvisional?: boolean;
  readonly progress?: Progress;
}

/** Writes all that goes out of a marked class, at paths relative to the results folder. Gives any warnings. */
export async function writeResults(
  graded: MarkedClass,
  write: Write,
  { templates, isProvisional = false, progress }: ResultOptions,
): Promise<readonly string[]> {
  const marks = marksTable(graded);
  await write('marks.csv', rowsCsv(marks));
  await write('marks.xlsx', await workbookOf('Marks', marks));

  const { moodle, canvas, warnings } = gradebooksOf(graded, releasedIn(graded, isProvisional));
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
