import type { Decision } from '../../class/decisions/decision.js';
import type { Templates } from '../../paper/render/layout.js';
import { type CheckRow, checksText } from '../../class/intake/scan/checks.js';
import { fieldsIn, type ScannedAnswer, type ScannedScript } from '../../class/intake/scan/scripts.js';
import type { Sheet } from '../../paper/sheets/record.js';
import type { Change } from '../folder/change.js';
import type { Folder } from '../folder/folder.js';
import { checkPage } from './check-page.js';
import { CHECK_PAGE, CHECKS } from './paths.js';
import { type Scans, scriptsIn } from './scans.js';

function rowFor(sheet: Sheet, { label, read, doubt }: ScannedAnswer): CheckRow {
  return {
    key: [sheet.id, label],
    cells: {
      sheet: sheet.id,
      label,
      student: sheet.student?.id ?? '',
      why: doubt?.why ?? '',
      read,
      checked: '',
    },
  };
}

/** In the order of the page of pictures, where the blanks come last. */
const doubtRows = (scripts: readonly ScannedScript[]): CheckRow[] =>
  [undefined, 'faint', 'vanished'].flatMap((blank) =>
    scripts.flatMap((script) =>
      fieldsIn(script).flatMap((answer) =>
        answer.doubt && answer.blank === blank ? rowFor(script.sheet, answer) : [],
      ),
    ),
  );

/** For each seeming blank that has been shown, as its row in `checks.csv` proves. */
export function acceptingBlanks(scans: Scans): Decision[] {
  const shown = new Set(scans.rows.map(({ key }) => String(key)));
  return scriptsIn(scans).flatMap(({ sheet: { id }, answers }) =>
    answers.flatMap(({ label, blank, pageId }): Decision[] =>
      blank && shown.has(String([id, label]))
        ? [{ kind: 'reading', id, label, value: { text: '', page: pageId } }]
        : [],
    ),
  );
}

/** Brings `checks.csv` and its page of pictures up to date, and gives that page. */
export async function writeChecking(
  folder: Folder,
  change: Change,
  templates: Templates,
  scans: Scans,
  scripts: readonly ScannedScript[],
): Promise<string> {
  const page = await checkPage(folder, templates, scans, scripts);
  await change.save(CHECKS, checksText(scans.rows, doubtRows(scripts)));
  await change.write(CHECK_PAGE, page);
  return page;
}
