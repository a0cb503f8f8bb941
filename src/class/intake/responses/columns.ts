import { comparable, type Identifier, identifiersIn } from '../../students/identity.js';
import { isMapped, splitMapping } from '../tables/mapping.js';
import { headingWords } from '../tables/table.js';
import { canvasQuizHeader, isCanvasQuiz } from './canvas-quiz.js';
import { isOnPaper, labelIn, labelRange, type Outline } from './labels.js';

export type Column =
  | { readonly kind: 'identifier'; readonly identifier: Identifier }
  | { readonly kind: 'answer'; readonly label: string; readonly hasTitle: boolean }
  /** Headed like an answer that the paper does not ask for. */
  | { readonly kind: 'stray'; readonly label: string }
  | { readonly kind: 'sheet' | 'time' | 'ignored' };

/** The instructor's word on what a column holds. */
export interface Mapping {
  /** A heading, or `#3` for the third column. */
  readonly heading: string;
  readonly column: Column;
}

const IGNORED: Column = { kind: 'ignored' };
const SHEET = /^(your )?sheet$|^(\w+ ){0,5}(work)?sheet ?(id|code|no|number)\b/;
const TIME = /^(timestamp|completion time|completed|submitted( at| on)?|submission (time|date))$/;
/** What a quiz in Google Forms, Microsoft Forms or Moodle adds beside each answer. */
const QUIZ_EXTRA = /\[(score|feedback)\]$|^(points|feedback) - |^right answer /;
/** Its number is the teacher's to change, as to `1a` or `Q1(a)`. */
const MOODLE_RESPONSE = /^response q? ?\d+ ?[a-z]? ?\d*$/;
/** A column about an answer, rather than the answer. */
const REMARK = /^\S+ \(?(marks?|score|points|comments?|feedback|notes?|workings?|verdict|expected)\)?$/;

export const isMoodleResponse = (heading: string): boolean => MOODLE_RESPONSE.test(headingWords(heading));

/** Reads `Your precision=1b`. */
export function parseMapping(text: string, outline: Outline): Mapping {
  const { heading, target, refuse } = splitMapping(text, 'Your precision=1b');
  if (target === 'sheet' || target === 'time') return { heading, column: { kind: target } };
  if (target === 'ignore') return { heading, column: IGNORED };
  if (target === 'student' || target === 'email' || target === 'name')
    return { heading, column: { kind: 'identifier', identifier: target } };
  const found = labelIn(target, outline);
  if (found && !found.hasTitle && isOnPaper(found.label, outline))
    return { heading, column: { kind: 'answer', ...found } };
  throw refuse(
    `after the = put student, sheet, email, name, time, ignore or a label (${labelRange(outline)})`,
  );
}

const isAboutStudent = (heading: string): boolean =>
  SHEET.test(headingWords(heading)) || identifiersIn([heading])[0] !== undefined;

/** Whether the questions of a Canvas quiz were taken in order, for want of labels. */
export const isReadInOrder = (header: readonly string[], outline: Outline): boolean =>
  isCanvasQuiz(header) && canvasQuizHeader(header, outline, isAboutStudent).isInOrder;

function columnsByHeading(written: readonly string[], outline: Outline): Column[] {
  const header = isCanvasQuiz(written)
    ? canvasQuizHeader(written, outline, isAboutStudent).headings
    : written;
  const identifiers = identifiersIn(header);
  const isMoodle = header.some(isMoodleResponse);
  return header.map((heading, index): Column => {
    const [text, words, identifier] = [comparable(heading), headingWords(heading), identifiers[index]];
    // Moodle's "Question 1" holds the text of the question.
    if (QUIZ_EXTRA.test(text) || REMARK.test(text) || (isMoodle && words.startsWith('question ')))
      return IGNORED;
    if (SHEET.test(words)) return { kind: 'sheet' };
    if (TIME.test(words)) return { kind: 'time' };
    const found = /^e[.-]mail/.test(text) ? undefined : labelIn(heading, outline);
    if (found)
      return isOnPaper(found.label, outline) ? { kind: 'answer', ...found } : { kind: 'stray', ...found };
    return identifier ? { kind: 'identifier', identifier } : IGNORED;
  });
}

/** What a column is taken for, in the words of `--column`. */
export function roleOf(column: Column): string | undefined {
  if (column.kind === 'ignored' || column.kind === 'stray') return undefined;
  return column.kind === 'answer'
    ? column.label
    : column.kind === 'identifier'
      ? column.identifier
      : column.kind;
}

/** What each column holds. A mapping outranks a heading, and a bare `1a` outranks `1a Show your working`. */
export function columnsIn(
  header: readonly string[],
  outline: Outline,
  mappings: readonly Mapping[],
): Column[] {
  const mapped = header.map((_, index) => mappings.findLast((each) => isMapped(each, header, index))?.column);
  const taken = new Set(mapped.map((column) => column && roleOf(column)));
  const columns = columnsByHeading(header, outline).map(
    (column, index) => mapped[index] ?? (roleOf(column) && taken.has(roleOf(column)) ? IGNORED : column),
  );
  const bare = new Set(columns.map((column) => column.kind === 'answer' && !column.hasTitle && column.label));
  return columns.map((column) =>
    column.kind === 'answer' && column.hasTitle && bare.has(column.label) ? IGNORED : column,
  );
}
