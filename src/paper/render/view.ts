import type { Block, Inline } from '../document/blocks.js';
import {
  askedIn,
  type PartDocument,
  type QuestionDocument,
  type SheetDocument,
} from '../document/document.js';
import { linesOf } from './extent.js';
import { linkTo, type Page, pageFor } from './page.js';

/** How one format writes the pieces of a document: as text, or for Typst as data. */
export interface Markup {
  readonly text: (text: string) => string;
  readonly inlines: (inlines: readonly Inline[]) => unknown;
  readonly blocks: (blocks: readonly Block[]) => unknown;
  readonly address: (address: string) => string;
  readonly qr?: (address: string) => string;
  /** Whether a sheet can link to the practice page that is written beside it. */
  readonly linksToFiles?: boolean;
}

/** Characters to a line, and the most lines that are sure to fit on a page. */
const ROOM = { usual: [70, 36], large: [40, 24] } as const;

/** In lines of text: the height of a line to write on, and of a question's heading. */
const WRITING_LINE = 1.2;
const HEADING = 2;

/** The lines left on a page that begins with these blocks; below zero, they cannot be kept together. */
function linesLeft(blocks: readonly Block[], { largePrint }: Page): number {
  const [across, down] = ROOM[largePrint ? 'large' : 'usual'];
  return down - linesOf(blocks, across);
}

/** The lines to leave for an answer, and whether all that is asked can be kept with them on one page. */
export function roomFor(part: PartDocument, page: Page): { readonly lines: number; readonly whole: boolean } {
  const { lines } = part;
  const left = linesLeft(askedIn(part), page);
  // Less room to write is better than a figure on one page and its prompt on another.
  return { lines: left < 0 ? lines : Math.min(lines, 1 + Math.floor(left / WRITING_LINE)), whole: left >= 0 };
}

export const fitsWithHeading = (stem: readonly Block[], page: Page): boolean =>
  linesLeft(stem, page) >= HEADING;

export function codeNote({ questions, solutions }: SheetDocument, hasLinks: boolean): string {
  const how = hasLinks ? 'Follow the link with' : 'On the practice page, type in';
  const hasCodes = questions.some(({ code }) => code !== undefined);
  return !hasCodes || solutions
    ? ''
    : `${how} a question’s code to check your answers, or to try new numbers.`;
}

function partView(part: PartDocument, markup: Markup, page: Page): object {
  const { label, prompt, marks, form, response, solution } = part;
  const table = response.kind === 'table' ? [response.table] : [];
  const { lines, whole } = roomFor(part, page);
  const options = response.kind === 'choice' ? response.options : [];
  return {
    label,
    prompt: markup.blocks(prompt),
    marks,
    form: markup.text(form),
    name: 'name' in response ? response.name : '',
    unit: markup.text((response.kind === 'number' && response.unit) || ''),
    table: markup.blocks(table),
    options: options.map(({ letter, content }) => ({ letter, text: markup.inlines(content) })),
    written: response.kind === 'written',
    lines,
    whole,
    solution: markup.blocks(solution),
  };
}

/** What a layout can print. Every string is escaped here, so that none can let a user's text through as markup. */
export function viewOf(sheet: SheetDocument, markup: Markup, classPage: Page): object {
  const page = pageFor(sheet, classPage);
  const { text, blocks } = markup;
  const optional = (words: string | undefined): string => text(words ?? '');
  const room = sheet.exam && !sheet.solutions;
  const beside = `${sheet.solutions ? '../sheets/' : ''}practice.html`;
  const practice = page.url ?? (markup.linksToFiles ? beside : undefined);

  function questionView({ number, title, stem, marks, code, parts }: QuestionDocument): object {
    const link = code && practice ? linkTo(practice, code) : '';
    return {
      number,
      title: text(title),
      stem: blocks(stem),
      whole: fitsWithHeading(stem, page),
      marks,
      code: optional(code),
      link: markup.address(link),
      qr: link && page.url ? (markup.qr?.(link) ?? '') : '',
      parts: parts.map((part) => partView(part, markup, page)),
    };
  }

  return {
    id: sheet.id,
    title: text(sheet.title),
    course: optional(sheet.course),
    time: optional(sheet.time),
    marks: sheet.marks,
    student: sheet.student && { id: text(sheet.student.id), name: optional(sheet.student.name) },
    instructions: blocks(sheet.instructions),
    codeNote: codeNote(sheet, practice !== undefined),
    exam: sheet.exam,
    solutions: sheet.solutions,
    room,
    paper: page.paper,
    largePrint: page.largePrint,
    questions: sheet.questions.map(questionView),
  };
}
