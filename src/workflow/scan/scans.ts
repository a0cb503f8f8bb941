import { outlineOf } from '../../class/grade-class.js';
import { readCsv } from '../../class/intake/tables/read-csv.js';
import { InputError } from '../../core/message/input-error.js';
import type { Problem } from '../../core/problem/problem.js';
import { StoredFormat } from '../../core/stored/format.js';
import { mapOf, object, TEXT } from '../../core/stored/schema.js';
import { CHECKS_TABLE, type CheckRow, checkRowsIn, checksIn } from '../../class/intake/scan/checks.js';
import { type Layout, parseLayout } from '../../class/intake/scan/layout.js';
import { type ScannedScript, scriptOf } from '../../class/intake/scan/scripts.js';
import { isRead, parseStack, type Stack } from '../../class/intake/scan/stack.js';
import { problemsOf, questionsOf } from '../../paper/sheets/issued.js';
import type { SheetRecord } from '../../paper/sheets/record.js';
import { type Folder, readIfWhole } from '../folder/folder.js';
import { keysFor } from '../grade/keys.js';
import { textOf } from '../input.js';
import { readRecord } from '../record-file.js';
import { CHECKS, LAYOUT_PATH, picturesPath, STACK } from './paths.js';

/** All that a folder holds of its answer sheets. */
export interface Scans {
  readonly record: SheetRecord;
  /** The problem of each question, as it is to be marked. */
  readonly problems: readonly Problem[];
  readonly layout: Layout;
  readonly stack: Stack;
  readonly rows: readonly CheckRow[];
  /** Of rows in `checks.csv` that cannot be applied. */
  readonly warnings: readonly string[];
}

async function textAt(folder: Folder, path: string): Promise<string | undefined> {
  const bytes = await folder.read(path);
  return bytes && textOf(folder.shown(path), bytes);
}

export async function readLayout(folder: Folder): Promise<Layout | undefined> {
  const text = await textAt(folder, LAYOUT_PATH);
  return text === undefined ? undefined : parseLayout(text, folder.shown(LAYOUT_PATH));
}

/** Without `rekeyed`, doubts are found with the key that `grade` would use. */
export async function readScans(folder: Folder, rekeyed?: readonly Problem[]): Promise<Scans> {
  const record = await readRecord(folder);
  const problems =
    rekeyed ?? (await keysFor(folder, record, problemsOf(record), { keepsCorrections: true })).problems;
  const layout = await readLayout(folder);
  if (!layout)
    throw new InputError(
      `${folder.shown(LAYOUT_PATH)}: there are no answer sheets here; only paper made by "generate --exam --answer-sheet --format pdf" can be scanned`,
    );
  const [pages, checks] = [await textAt(folder, STACK), await textAt(folder, CHECKS)];
  const stack = pages === undefined ? [] : parseStack(pages, folder.shown(STACK));
  if (!checks?.trim()) return { record, problems, layout, stack, rows: [], warnings: [] };
  const table = readCsv(folder.shown(CHECKS), checks, CHECKS_TABLE);
  const labels = new Set(layout.answers.map(({ label }) => label));
  const { rows, warnings } = checkRowsIn(table, record.sheets, outlineOf(record, problems), labels);
  return { record, problems, layout, stack, rows, warnings };
}

/** The script of each sheet of which a page has been read, or of only these sheets, with its doubts. */
export function scriptsIn(
  { record, problems, layout, stack, rows }: Scans,
  only?: ReadonlySet<string>,
): ScannedScript[] {
  const [read, checks] = [stack.filter(isRead), checksIn(rows)];
  const paper = { layout, credits: record.heading.credits };
  return record.sheets.flatMap((sheet) => {
    const pages = only?.has(sheet.id) === false ? [] : read.filter((page) => page.sheet === sheet.id);
    return pages.length > 0
      ? scriptOf(sheet, questionsOf(sheet, problems), pages, checks.get(sheet.id) ?? new Map(), paper)
      : [];
  });
}

export const PICTURES: StoredFormat<{ pictures: Readonly<Record<string, string>> }> = new StoredFormat(
  object({ pictures: mapOf(TEXT) }),
);

/** The handwriting of each answer, by label, as the `data:` address of a PNG. */
export async function picturesOf(
  folder: Folder,
  { pages }: Pick<ScannedScript, 'pages'>,
): Promise<Map<string, string>> {
  const pictures = new Map<string, string>();
  for (const { id } of pages) {
    const stored = await readIfWhole(folder, picturesPath(id), PICTURES);
    for (const [label, address] of Object.entries(stored?.pictures ?? {}))
      if (/^data:image\/png;base64,[\w+/=]+$/.test(address)) pictures.set(label, address);
  }
  return pictures;
}
