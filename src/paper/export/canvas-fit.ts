import type { Block } from '../document/blocks.js';
import { InputError } from '../../core/message/input-error.js';
import { countText } from '../../core/message/phrase.js';
import type { HtmlDialect } from '../render/html-blocks.js';
import { ruledHtml } from './lms-html.js';
import { aside } from './wording.js';

/** Canvas's limits, in characters of HTML, and what an author can do about each. */
const FIELDS = {
  text: { most: 16_384, mend: 'shorten the stem, its tables or the prompts' },
  solution: { most: 5_120, mend: "shorten the part's explanation, feedback or model answer" },
  'feedback on an option': { most: 16_384, mend: 'shorten it' },
} as const;

type CanvasField = keyof typeof FIELDS;

/** Canvas's own table attributes. A style on every cell would take over half of a solution's room. */
export const CANVAS_RULES: NonNullable<HtmlDialect['rules']> = {
  table: ' border="1" cellpadding="6" style="border-collapse: collapse; text-align: center;"',
  cell: '',
  caption: '',
};

/** Room for the address that Canvas gives a figure. */
const ADDRESS_LENGTH = 200;

/** Canvas counts after it has rewritten the HTML, which is never to more than this. */
function lengthInCanvas(html: string): number {
  const figures = html.split('<img ').length - 1;
  return `<div>${html}</div>`.replaceAll('\u00A0', '&nbsp;').length + figures * ADDRESS_LENGTH;
}

const fits = (html: string, field: CanvasField): boolean => lengthInCanvas(html) <= FIELDS[field].most;

/** `name` is the answer's, such as `two-rankers (f)`. */
export function refuseIfTooLong(html: string, field: CanvasField, name: string): void {
  if (fits(html, field)) return;
  const { most, mend } = FIELDS[field];
  const [length, limit] = [lengthInCanvas(html), most].map(countText);
  throw new InputError(
    `${name}: its ${field} comes to ${length} characters of HTML, past Canvas's limit of ${limit}; ` +
      `${mend}, or export to moodle or qti21`,
  );
}

const SHORTENED = aside('Some of the working is left out, for lack of room.');

/** With less and less of its working: tables go first, then lines from the top. A table of answers stays. */
function* shortenings(solution: readonly Block[]): Generator<readonly Block[]> {
  const isWorkingTable = (block: Block): boolean =>
    block.kind === 'table' && !block.rows.flat().some(({ blank }) => blank);
  let kept = solution;
  yield kept;
  for (const spare of [
    ...solution.filter(isWorkingTable),
    ...solution.filter(({ kind }) => kind === 'working'),
  ]) {
    kept = kept.filter((block) => block !== spare);
    yield [SHORTENED, ...kept];
  }
}

/** The whole solution if it fits, and otherwise as much as fits of what bears on this one answer. */
export function fittedSolution(
  whole: readonly Block[],
  ofThisAnswer: () => readonly Block[],
  dialect: HtmlDialect,
): string {
  let html = ruledHtml(whole, dialect);
  if (fits(html, 'solution')) return html;
  for (const blocks of shortenings(ofThisAnswer())) {
    html = ruledHtml(blocks, dialect);
    if (fits(html, 'solution')) break;
  }
  return html;
}
