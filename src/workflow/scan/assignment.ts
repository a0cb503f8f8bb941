import { directoryOf } from '../../class/students/directory.js';
import { sheetFinder } from '../../class/students/sheet-finder.js';
import { InputError } from '../../core/message/input-error.js';
import { quoted } from '../../core/message/phrase.js';
import { pageNumbers } from '../../class/intake/scan/layout.js';
import { type ScannedPage, type Stack, twinOf } from '../../class/intake/scan/stack.js';
import type { Sheet } from '../../paper/sheets/record.js';
import type { Scans } from './scans.js';

/** What a person says that a scanned page is. */
export interface Assignment {
  readonly id: string;
  /** A sheet id, or the id of the student who was issued it. */
  readonly sheet: string;
  /** It may be left out if the sheet lacks only one. */
  readonly page?: number;
}

/** From `PAGE=SHEET` or `PAGE=SHEET:NUMBER`. */
export function parseAssignment(text: string): Assignment {
  const [, id, sheet, page] = /^\s*(\w+)\s*=\s*(.+?)(?::\s*(\d+))?\s*$/.exec(text) ?? [];
  if (id && sheet) return { id, sheet, page: page === undefined ? undefined : Number(page) };
  throw new InputError(
    `--assign: ${quoted(text)} is not a page and a sheet; write it as in p04k2x9c1mf=K7QF:2`,
  );
}

export function pageNamed(stack: Stack, id: string): ScannedPage {
  const page = stack.find((each) => each.id === id.trim().toLowerCase());
  if (page) return page;
  throw new InputError(
    `no scanned page has the id ${quoted(id)}; copy it from the warning, or from check.html`,
  );
}

export function targetOf(
  assignment: Assignment,
  { record, layout, stack }: Scans,
): { sheet: Sheet; page: number } {
  const finder = sheetFinder(record.sheets);
  const sheet = finder.find(assignment.sheet) ?? directoryOf(record.sheets).find(assignment.sheet)?.sheet;
  if (!sheet) throw new InputError(finder.explain(assignment.sheet));
  const { id, place, code = sheet.id } = pageNamed(stack, assignment.id);
  if (code !== sheet.id)
    throw new InputError(
      `${place} has the code of sheet ${code}, whose numbers are not those of sheet ${sheet.id}; if a second student used that sheet, leave the page out and type in their answers, with ${code} as their sheet`,
    );
  const twinOn = (page: number): ScannedPage | undefined =>
    twinOf(
      stack.filter((each) => each.id !== id),
      { sheet: sheet.id, page },
    );
  const numbers = pageNumbers(layout);
  const lacking = numbers.filter((page) => layout.pages === 1 || !twinOn(page));
  const page = assignment.page ?? (lacking.length === 1 ? lacking[0] : undefined);
  if (page === undefined || !numbers.includes(page))
    throw new InputError(
      `say which page of sheet ${sheet.id} it is, from 1 to ${layout.pages}, as in ${assignment.id}=${sheet.id}:1`,
    );
  const twin = twinOn(page);
  if (!twin) return { sheet, page };
  throw new InputError(
    `page ${page} of sheet ${sheet.id} has been read already, from ${twin.place}; first move that page, ${twin.id}, or leave it out`,
  );
}
