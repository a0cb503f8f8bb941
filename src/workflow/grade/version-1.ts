import { TOTAL } from '../../class/adjustments.js';
import { groupedBy } from '../../class/grouped-by.js';
import type { MarkedAnswers } from '../../class/decisions/overrides/marked-answers.js';
import type { Override } from '../../class/decisions/overrides/overrides.js';
import { isWithin, labelIn, type Outline } from '../../class/intake/responses/labels.js';
import { EVERYONE } from '../../class/decisions/overrides/rulings.js';
import { directoryOf } from '../../class/students/directory.js';
import { comparable } from '../../class/students/identity.js';
import type { SheetRecord } from '../../paper/sheets/record.js';
import type { Folder } from '../folder/folder.js';
import { readLastRun, RESULTS } from './last-run.js';

// Carrying on in a folder that version 1.0 graded, which kept no copy of the responses.

/** If it was cut short, it left the results under another name. */
export async function recoverVersion1Run(folder: Folder): Promise<void> {
  const earlier = '.results-earlier';
  if ((await folder.has(earlier)) && !(await folder.has(RESULTS))) await folder.move(earlier, RESULTS);
  for (const left of [earlier, '.results-new']) if (await folder.has(left)) await folder.remove(left);
}

/**
 * Who had responses: anyone who earned a mark that no override gave them. Without this, a student whose file is
 * left out would be given a script of only their written marks.
 */
export async function markedByVersion1(
  folder: Folder,
  record: SheetRecord,
  outline: Outline,
  overrides: readonly Override[],
): Promise<MarkedAnswers> {
  const { tally = [] } = (await readLastRun(folder)) ?? {};
  const directory = directoryOf(record.sheets);
  const byStudent = groupedBy(overrides, ({ student }) => directory.find(student)?.student.id ?? student);
  return new Map(
    tally.map(([student, marks]) => {
      const overridden = [student, EVERYONE]
        .flatMap((whose) => byStudent.get(whose) ?? [])
        .flatMap(({ label }) => labelIn(label, outline)?.label ?? []);
      const hasResponses = Object.entries(marks).some(
        ([label, earned]) =>
          label !== TOTAL && Number(earned) > 0 && !overridden.some((scope) => isWithin(label, scope)),
      );
      return [comparable(student), { hasResponses }];
    }),
  );
}
