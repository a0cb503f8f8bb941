import type { Templates } from '../../paper/render/layout.js';
import { type CheckRow, checksIn, checksText } from '../../class/intake/scan/checks.js';
import { fieldsIn, type ScannedAnswer, type ScannedScript } from '../../class/intake/scan/scripts.js';
import type { Sheet } from '../../paper/sheets/record.js';
import { type Change, changeFolder } from '../folder/change.js';
import type { Folder } from '../folder/folder.js';
import type { JobTools } from '../job-tools.js';
import { checkPage } from './check-page.js';
import { CHECK_PAGE, CHECKS } from './paths.js';
import { readScans, type Scans, scriptsIn } from './scans.js';

function rowFor(sheet: Sheet, { label, read, doubt }: ScannedAnswer, checked: string): CheckRow {
  return {
    key: [sheet.id, label],
    cells: { sheet: sheet.id, label, student: sheet.student?.id ?? '', why: doubt?.why ?? '', read, checked },
  };
}

const doubtRows = (scripts: readonly ScannedScript[]): CheckRow[] =>
  scripts.flatMap((script) =>
    fieldsIn(script).flatMap((answer) => (answer.doubt ? rowFor(script.sheet, answer, '') : [])),
  );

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

/**
 * Records what a person says of one reading: `ok`, `blank`, or what the student wrote; or `''` to take that back.
 * Gives the script as it then stands, since a correction can raise or settle a doubt about a later answer.
 */
export async function checkReading(
  folder: Folder,
  tools: Pick<JobTools, 'now'>,
  sheet: Sheet,
  answer: ScannedAnswer,
  checked: string,
): Promise<{ readonly script?: ScannedScript; readonly warnings: readonly string[] }> {
  return changeFolder(folder, tools.now(), async (change) => {
    const scans = await readScans(folder);
    const row = rowFor(sheet, answer, checked.trim());
    const isSame = ({ key }: CheckRow): boolean => String(key) === String(row.key);
    const rows = [
      ...scans.rows.filter((each) => !isSame(each)),
      { ...row, cells: { ...scans.rows.findLast(isSame)?.cells, ...row.cells } },
    ];
    const scripts = scriptsIn({ ...scans, rows }, new Set([sheet.id]));
    const checks = checksIn(rows);
    const ofOthers = rows.filter(({ key }) => key && key[0] !== sheet.id && !checks.get(key[0])?.has(key[1]));
    await change.save(CHECKS, checksText(rows, [...ofOthers, ...doubtRows(scripts)]));
    return { script: scripts[0], warnings: scans.warnings };
  });
}
