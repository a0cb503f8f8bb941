import type { GradedClass } from '../classroom/graded.js';
import { marksTable, rowsCsv } from '../classroom/marks-table.js';
import type { Write } from './staging.js';

/** Writes all that goes out of a marked class, at paths relative to the results folder. Gives any warnings. */
export async function writeResults(graded: GradedClass, write: Write): Promise<readonly string[]> {
  write('marks.csv', rowsCsv(marksTable(graded)));
  return Promise.resolve([]);
}
