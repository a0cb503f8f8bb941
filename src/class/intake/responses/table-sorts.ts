import { headingWords, type Table } from '../tables/table.js';

// Enough to tell that a table needs the readers in lms/, which are loaded only then.

export function isWorksheet(header: readonly string[]): boolean {
  const words = header.map(headingWords);
  return words.includes('identifier') && words.includes('last modified grade');
}

/**
 * The worksheet in another language, known by its shape: numbered participants, and the two times at which each was
 * last modified, whose headings differ only in their brackets.
 */
export function isTranslatedWorksheet({ header, rows }: Table): boolean {
  const stems = header.flatMap((heading) => /^(\D+?) ?[(（]\D+[)）]$/.exec(heading)?.[1] ?? []);
  return (
    !isWorksheet(header) &&
    header.length >= 7 &&
    !header.some((heading) => /\d/.test(heading)) &&
    new Set(stems).size < stems.length &&
    rows.every(({ cells: [first = ''] }) => /^\D{2,}\d+$/.test(first))
  );
}

/** Either end of the line that the homework page copies. */
const LINE = /markscheme\W*hand\W*in|end\W*of\W*hand\W*in/i;

export const asksForLine = (heading: string): boolean =>
  /\b(paste|hand.?in)/i.test(heading) && !LINE.test(heading);

/** The column that holds the most pasted lines, if any holds one. */
export function lineColumnOf({ rows }: Table): number | undefined {
  const counts = new Map<number, number>();
  for (const { cells } of rows)
    cells.forEach((cell, index) => {
      if (cell.length > 30 && LINE.test(cell)) counts.set(index, (counts.get(index) ?? 0) + 1);
    });
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** Whether some text holds lines with nothing beside them, as no table does. */
export function isLooseLines(text: string): boolean {
  const rows = text.split(/[\r\n]+/).filter((row) => LINE.test(row));
  return rows.length > 0 && !rows.some((row) => /[,;\t|]/.test(row.trim()));
}

/**
 * If this is a SCORM activity's report, its columns of responses, in order. They are numbered from 0, as a quiz's are
 * not, and the first begins the line, so they are known in any language.
 */
export function scormResponseColumns({ header, rows }: Table): number[] | undefined {
  const words = header.map(headingWords);
  const first = words.find(
    (each, at) =>
      each === 'response 0' || (/^\D+ 0$/.test(each) && rows.some(({ cells }) => LINE.test(cells[at] ?? ''))),
  );
  if (first === undefined)
    return words.includes('attempt') && words.includes('last accessed on') ? [] : undefined;
  return words.map((_, number) => words.indexOf(`${first.slice(0, -1)}${number}`)).filter((at) => at >= 0);
}
