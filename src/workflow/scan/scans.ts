import type { CheckedReading, Decision, Line, Step } from '../../class/decisions/decision.js';
import { linesFor, standing, stepsFrom } from '../../class/decisions/log.js';
import { groupedBy } from '../../class/grouped-by.js';
import type { Issue } from '../../class/issues/issue.js';
import { outlineOf } from '../../class/mark-script.js';
import { keyedProblems } from '../../class/rekey.js';
import { readCsv } from '../../class/intake/tables/read-csv.js';
import { InputError } from '../../core/message/input-error.js';
import type { Problem } from '../../core/problem/problem.js';
import { StoredFormat } from '../../core/stored/format.js';
import { mapOf, object, TEXT } from '../../core/stored/schema.js';
import {
  CHECKS_TABLE,
  checkedText,
  checkKey,
  type CheckRow,
  checkRowsIn,
} from '../../class/intake/scan/checks.js';
import { type Layout, parseLayout } from '../../class/intake/scan/layout.js';
import { fieldsIn, type ScannedScript, scriptOf } from '../../class/intake/scan/scripts.js';
import { asDecided, isRead, parseStack, type Stack } from '../../class/intake/scan/stack.js';
import { questionsOf } from '../../paper/sheets/issued.js';
import type { SheetRecord } from '../../paper/sheets/record.js';
import { type Folder, readIfWhole } from '../folder/folder.js';
import { textOf } from '../input.js';
import { readRecord } from '../record-file.js';
import { CHECKS, LAYOUT_PATH, picturesPath, STACK } from './paths.js';

/** All that a folder holds of its answer sheets. */
export interface Scans {
  readonly record: SheetRecord;
  /** The problem of each question, as it is to be marked. */
  readonly problems: readonly Problem[];
  readonly layout: Layout;
  /** With what has been decided of its pages. */
  readonly stack: Stack;
  /** As the reader left it. */
  readonly stored: Stack;
  /** By sheet id, then label. */
  readonly checks: ReadonlyMap<string, ReadonlyMap<string, CheckedReading>>;
  readonly rows: readonly CheckRow[];
  /** For the rows of `checks.csv` that the log does not yet have; `checks` has them already. */
  readonly steps: readonly Step[];
  /** Of those that cannot be applied. */
  readonly issues: readonly Issue[];
}

async function textAt(folder: Folder, path: string): Promise<string | undefined> {
  const bytes = await folder.read(path);
  return bytes && textOf(folder.shown(path), bytes);
}

export async function readLayout(folder: Folder): Promise<Layout | undefined> {
  const text = await textAt(folder, LAYOUT_PATH);
  return text === undefined ? undefined : parseLayout(text, folder.shown(LAYOUT_PATH));
}

export function checksIn(log: readonly Line[]): Scans['checks'] {
  const bySheet = groupedBy(standing(log, 'reading'), ({ id }) => id);
  return new Map(
    [...bySheet].map(([id, own]) => [id, new Map(own.map(({ label, value }) => [label, value]))]),
  );
}

/** What a person says of a reading: `ok`, `blank`, or what the student wrote. */
function checking(scans: Scans, { key, cells: { checked = '', read = '' } }: CheckRow): Decision[] {
  const [id = '', label = ''] = key ?? [];
  const answer = scriptsIn(scans, new Set([id]))
    .flatMap(fieldsIn)
    .find((each) => each.label === label);
  const text = checkedText({ checked, read }, answer?.read ?? '');
  return text === undefined ? [] : [{ kind: 'reading', id, label, value: { text, page: answer?.pageId } }];
}

/** Doubts are found with the key that `grade` would use. */
export async function readScans(
  folder: Folder,
  log: readonly Line[],
  keyed?: readonly Problem[],
): Promise<Scans> {
  const record = await readRecord(folder);
  const problems = keyed ?? keyedProblems(record, log);
  const layout = await readLayout(folder);
  if (!layout)
    throw new InputError(
      `${folder.shown(LAYOUT_PATH)}: there are no answer sheets here; only paper made by "generate --exam --answer-sheet --format pdf" can be scanned`,
    );
  const [pages, checks] = [await textAt(folder, STACK), await textAt(folder, CHECKS)];
  const stored = pages === undefined ? [] : parseStack(pages, folder.shown(STACK));
  const stack = asDecided(stored, new Map(standing(log, 'owner').map(({ id, value }) => [id, value])));
  const labels = new Set(layout.answers.map(({ label }) => label));
  const { rows, issues } = checks?.trim()
    ? checkRowsIn(
        readCsv(folder.shown(CHECKS), checks, CHECKS_TABLE),
        record.sheets,
        outlineOf(record, problems),
        labels,
      )
    : { rows: [], issues: [] };
  const scans = { record, problems, layout, stack, stored, rows, issues, steps: [], checks: checksIn(log) };
  const reads = rows.flatMap((row) => {
    const { checked = '', read = '' } = row.cells;
    const key = `${row.key?.join(' ')} ${checkKey({ checked, read })}`;
    return row.key && checked ? [[key, () => ({ decisions: checking(scans, row) })] as const] : [];
  });
  const steps = stepsFrom(log, CHECKS, new Map(reads));
  return { ...scans, steps, checks: checksIn([...log, ...linesFor(log, steps, new Date(0))]) };
}

/** The script of each sheet of which a page has been read, or of only these sheets, with its doubts. */
export function scriptsIn(
  { record, problems, layout, stack, checks }: Scans,
  only?: ReadonlySet<string>,
): ScannedScript[] {
  const read = stack.filter(isRead);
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
