import { InputError } from '../../../core/message/input-error.js';
import { listed, quoted } from '../../../core/message/phrase.js';
import { CodedError } from '../../issues/coded-error.js';
import { comparable, identityIn, isFiller } from '../../students/identity.js';
import { checkMappedOnce, isByNumber } from '../tables/mapping.js';
import { placeOf, type Table, type TableKind } from '../tables/table.js';
import { canvasBlanks, isCanvasQuiz } from './canvas-quiz.js';
import { type Column, columnsIn, isMoodleResponse, isReadInOrder, type Mapping, roleOf } from './columns.js';
import { labelRange, type Outline } from './labels.js';
import { splitFinder } from './split-cells.js';
import type { Given, Responses, Submission } from './submission.js';
import { asksForLine, isWorksheet } from './table-sorts.js';

export function responsesKind(outline: Outline, mappings: readonly Mapping[]): TableKind {
  const byName = mappings.filter((mapping) => !isByNumber(mapping));
  return {
    score(cells) {
      if (isWorksheet(cells)) return cells.length;
      const columns = columnsIn(cells, outline, byName);
      // A row of answers such as "1" and "B" reads like labels, but has no heading for the student.
      const isHeader = columns.some(({ kind }) => ['identifier', 'sheet', 'time'].includes(kind));
      if (isHeader) return 1 + columns.filter(roleOf).length;
      const isNumbered = byName.length < mappings.length && cells.filter(Boolean).length > 1;
      return isNumbered ||
        columns.some(({ kind }, at) => kind === 'answer' && /\d\W*[a-z]/i.test(cells[at] ?? ''))
        ? 1
        : Number(cells.some(asksForLine)) / 2;
    },
    refuse: (fault) =>
      new CodedError(
        'no-student-column',
        `${fault}; begin the table with a row such as: sheet, ${labelRange(outline)}`,
      ),
  };
}

/** One row, or one student's keys and values, read through its columns. */
export function submissionReader(
  columns: readonly Column[],
): (place: string, cells: readonly Given[]) => Submission {
  const identifiers = columns.map((column) => (column.kind === 'identifier' ? column.identifier : undefined));
  return (place, cells) => {
    const texts = cells.map(String);
    const firstOf = (kind: Column['kind']): string | undefined =>
      texts.find((text, index) => columns[index]?.kind === kind && text !== '' && text !== '-');
    const answers: [string, Given][] = [];
    columns.forEach((column, index) => {
      const cell = cells[index] ?? '';
      if (column.kind === 'answer' && cell.length > 0) answers.push([column.label, cell]);
    });
    return {
      place,
      who: identityIn(identifiers, texts),
      sheet: firstOf('sheet'),
      time: firstOf('time'),
      answers,
    };
  };
}

function checkColumns(
  { path, header }: Table,
  columns: readonly Column[],
  mappings: readonly Mapping[],
): void {
  for (const mapping of mappings)
    if (mapping.column.kind !== 'ignored') checkMappedOnce(mapping, path, header);
  if (['total', 'out of'].every((heading) => header.includes(heading)))
    throw new InputError(`${path}: this is a table of marks, not of answers; name the file of responses`);
  // An essay is a question of its own in Moodle, and moves the numbers of all those after it.
  const extra = header.find(
    (heading, index) => isMoodleResponse(heading) && columns[index]?.kind === 'stray',
  );
  if (extra !== undefined)
    throw new CodedError(
      'numbered-responses',
      `${path}: the paper has no question for ${quoted(extra)}, so the quiz's numbers may not be the paper's`,
    );
  const headings = `its headings are ${listed(header.filter(Boolean).slice(0, 12).map(quoted), 'and')}`;
  if (!columns.some(({ kind }) => kind === 'answer'))
    throw new CodedError(
      'no-answer-column',
      `${path}: no column is headed with a label such as 1a (${headings}); rename them`,
    );
  if (!columns.some(({ kind }) => kind === 'sheet' || kind === 'identifier'))
    throw new CodedError(
      'no-student-column',
      `${path}: no column says whose the answers are (${headings}); head one sheet, student or email`,
    );
}

const labelsIn = (columns: readonly Column[]): string[] =>
  columns.flatMap((column) => (column.kind === 'answer' ? column.label : []));

function strayWarnings({ path, header }: Table, columns: readonly Column[]): string[] {
  const strays = header.filter((_, index) => columns[index]?.kind === 'stray').map(quoted);
  return strays.length > 0
    ? [`${path}: ignored ${listed(strays, 'and')}, which the paper does not ask for`]
    : [];
}

const IN_ORDER = "no question of the quiz begins with a label, so they were taken to be in the paper's order";

/** Which columns were used, for what, and which were not. */
function columnNote({ path, header }: Table, columns: readonly Column[]): string {
  const named = columns.map((column, index) => ({ heading: header[index] ?? '', role: roleOf(column) }));
  const used = named.flatMap(({ heading, role }) =>
    role === undefined
      ? []
      : comparable(heading) === comparable(role)
        ? role
        : `${quoted(heading)} as ${role}`,
  );
  const ignored = named.filter(({ heading, role }) => heading !== '' && role === undefined);
  const rest = ignored.map(({ heading }) => quoted(heading)).join(', ');
  return `${path}: used ${used.join(', ')}${rest === '' ? '' : `; ignored ${rest}`}`;
}

function withBlanksApart(submission: Submission, outline: Outline): Submission {
  const answers = submission.answers.map(
    ([label, given]) => [label, canvasBlanks(String(given), label, outline)] as const,
  );
  return { ...submission, answers };
}

export function responsesInTable(
  table: Table,
  outline: Outline,
  mappings: readonly Mapping[],
): Responses & { readonly note: string } {
  const columns = columnsIn(table.header, outline, mappings);
  checkColumns(table, columns, mappings);
  const read = submissionReader(columns);
  const findSplit = splitFinder(table, columns, outline);
  const askedLabels = labelsIn(columns);
  const isMoodle = table.header.some(isMoodleResponse);
  const isCanvas = isCanvasQuiz(table.header);
  const doubt = isReadInOrder(table.header, outline) ? IN_ORDER : table.doubt;
  const isFromQuiz = isMoodle || isCanvas;
  const firstAnswer = columns.findIndex(({ kind }) => kind === 'answer');
  const submissions = table.rows.flatMap((row): Submission[] => {
    const cells = isMoodle ? row.cells.map((cell) => (cell === '-' ? '' : cell)) : row.cells;
    const asWritten = read(placeOf(table, row), cells);
    const submission = isCanvas ? withBlanksApart(asWritten, outline) : asWritten;
    if (isFiller(cells, submission.who)) return [];
    const trouble = row.fault === undefined ? findSplit(row) : { fault: row.fault };
    const isUntouched = submission.answers.length === 0 && !trouble.fault;
    const raw = trouble.fault === undefined ? {} : { cells: cells.slice(firstAnswer) };
    return [
      {
        isUntouched,
        isTimeRecorded: true,
        isFromQuiz,
        askedLabels,
        doubt,
        ...submission,
        ...trouble,
        ...raw,
      },
    ];
  });
  const warnings = [...table.warnings, ...strayWarnings(table, columns)];
  return { submissions, warnings, note: columnNote(table, columns) };
}
