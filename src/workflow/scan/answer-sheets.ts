import { InputError } from '../../core/message/input-error.js';
import { listed } from '../../core/message/phrase.js';
import type { Question } from '../../core/question/question.js';
import type { Page } from '../../paper/render/page.js';
import { answerSheetView } from '../../class/intake/scan/answer-sheet.js';
import { layOut, withoutRoom } from '../../class/intake/scan/lay-out.js';
import { layoutText } from '../../class/intake/scan/layout.js';
import { dealtAgain, type Issuing } from '../../paper/sheets/issue.js';
import type { Plan } from '../../paper/sheets/plan.js';
import type { Change } from '../folder/change.js';
import type { Folder } from '../folder/folder.js';
import type { AnswerSheets } from '../generate/output.js';
import type { JobTools } from '../job-tools.js';
import { LAYOUT_PATH } from './paths.js';
import { readLayout } from './scans.js';

interface Surroundings extends Pick<Change, 'save'>, Pick<JobTools, 'templates'> {
  readonly folder: Folder;
  readonly page: Page;
}

/**
 * Deals every sheet first, since the boxes must suit them all. A folder that has a layout keeps it, since paper may
 * have been printed from it.
 */
export async function withAnswerSheets(
  issuing: Issuing,
  { problems }: Plan,
  { folder, save, templates, page }: Surroundings,
): Promise<{ issuing: Issuing; answerSheets: AnswerSheets; warnings: string[] }> {
  if (!templates('sheet.typ').includes('answer-sheet.typ'))
    throw new InputError(
      'your sheet.typ has no place for an answer sheet; copy layout-sheets from the bundled sheet.typ into it',
    );
  const { record } = issuing.finish();
  const sheets = dealtAgain(record.sheets, problems);
  const earlier = await readLayout(folder);
  const asked = (): (readonly Question[])[] => sheets.map(({ questions }) => questions());
  const layout = earlier ?? layOut(record, asked(), page.paper);
  if (!earlier) await save(LAYOUT_PATH, layoutText(layout));
  const warnings = (earlier ? sheets : []).flatMap(({ sheet, questions }) => {
    const labels = withoutRoom(layout, questions());
    const mend = 'have the student write on the questions, and type that into scanned/checks.csv';
    return labels.length > 0
      ? `the answer sheet of ${sheet.id} has too few boxes for ${listed(labels, 'and')}; ${mend}`
      : [];
  });
  return {
    issuing: { ...issuing, sheets },
    answerSheets: (sheet, questions) => answerSheetView(layout, sheet, questions),
    warnings,
  };
}
