import { counted, listed, quoted } from '../../core/message/phrase.js';
import { fieldsIn, type ScannedScript } from '../../class/intake/scan/scripts.js';
import type { ScannedPage } from '../../class/intake/scan/stack.js';
import type { Sheet } from '../../paper/sheets/record.js';

/** `sheet K7QF ("s01")`. */
export const sheetName = ({ id, student }: Sheet): string =>
  `sheet ${id}${student ? ` (${quoted(student.id)})` : ''}`;

/** What the instructor should know of a page that was not read. */
export function pageWarning(page: ScannedPage): string[] {
  if (page.status === 'duplicate') return [`${page.place} is a duplicate: ${page.why}`];
  if (page.status === 'other-paper')
    return [`${page.place} is from another paper, and was not read: ${page.why}`];
  return page.status === 'unidentified'
    ? [`${page.place} is unidentified: ${page.why}; assign or ignore it, as page ${page.id}`]
    : [];
}

export function scriptWarnings({ sheet, missingPages, pages, isUnused }: ScannedScript): string[] {
  const missing = `${missingPages.length === 1 ? 'page' : 'pages'} ${listed(missingPages.map(String), 'and')}`;
  const name = sheetName(sheet);
  return [
    isUnused && sheet.student !== undefined && `${name} has nothing written on it, so they count as absent`,
    missingPages.length > 0 && `${name} is missing ${missing}`,
    ...pages.map(
      ({ hasNotes = false, page, place }) =>
        hasNotes &&
        `${name} has writing under the last answer of page ${page}, which was not read; look at ${place}`,
    ),
  ].filter((warning) => warning !== false);
}

/** Names every student of whom nothing has been scanned. Sheets issued to nobody may just be spares. */
export function missingWarnings(sheets: readonly Sheet[], scripts: readonly ScannedScript[]): string[] {
  const missing = sheets.filter((sheet) => !scripts.some((script) => script.sheet === sheet));
  const students = missing.flatMap(({ id, student }) => (student ? [`${student.id} (sheet ${id})`] : []));
  const spares = missing.flatMap(({ id, student }) => (student ? [] : [id]));
  return [
    students.length > 0 &&
      `${counted(students.length, 'student is', 'students are')} missing from the scans: ${listed(students, 'and')}`,
    spares.length > 0 &&
      `${counted(spares.length, 'sheet is', 'sheets are')} missing from the scans, or went unused: ${listed(spares, 'and')}`,
  ].filter((warning) => warning !== false);
}

/** How many readings need a check, and how many of those only seem to be blank. */
export function doubtCounts(scripts: readonly ScannedScript[]): { doubts: number; blanks: number } {
  const doubts = scripts.flatMap(fieldsIn).filter(({ doubt }) => doubt);
  return { doubts: doubts.length, blanks: doubts.filter(({ blank }) => blank).length };
}

/** What both faces say over each kind of seeming blank. */
export const BLANKS = [
  {
    blank: 'faint',
    title: 'Faint boxes',
    advice: 'Nothing could be read in these, but there is a trace of something, which is darkened here.',
  },
  {
    blank: 'vanished',
    title: 'Blanks in black and white',
    advice:
      'These scans are in black and white, or may be. That can turn pencil to clean paper, and then it cannot be seen here either. Look at the paper itself, or scan it again in grey.',
  },
] as const;

const STATUSES: Readonly<Record<ScannedPage['status'], readonly [one: string, many: string]>> = {
  read: ['read', 'read'],
  blank: ['blank', 'blank'],
  questions: ['of questions', 'of questions'],
  duplicate: ['duplicate', 'duplicates'],
  'other-paper': ['from another paper', 'from another paper'],
  unidentified: ['unidentified', 'unidentified'],
  ignored: ['ignored', 'ignored'],
};

/** `80 read, 3 blank and 1 duplicate`. */
export function pageTally(pages: readonly ScannedPage[]): string {
  const tally = Object.entries(STATUSES).flatMap(([status, [one, many]]) => {
    const { length } = pages.filter((page) => page.status === status);
    return length > 0 ? [counted(length, one, many)] : [];
  });
  return listed(tally, 'and');
}
