import { formSentence } from '../document/answer-form.js';
import { type Block, type Inline, paragraph, strong, text } from '../document/blocks.js';
import type { PartDocument, Response } from '../document/document.js';
import { ROUNDING_ADVICE } from '../document/sheet-document.js';
import type { Part } from '../../core/question/question.js';
import type { PoolAnswer } from './pool.js';

export const aside = (words: string): Block => paragraph({ kind: 'emphasis', content: [text(words)] });

/** Blocks with `lead` before their first words. */
function ledBy(lead: readonly Inline[], blocks: readonly Block[]): Block[] {
  const [first, ...rest] = blocks;
  return first?.kind === 'paragraph'
    ? [paragraph(...lead, ...first.content), ...rest]
    : [paragraph(...lead), ...blocks];
}

export function labelled(label: string, blocks: readonly Block[]): Block[] {
  return ledBy([strong(`(${label})`), text(' ')], blocks);
}

/** How to type numbers into an LMS, which reads none of the other forms that markscheme does. */
export function typingAdvice(entries: readonly PoolAnswer[]): Block[] {
  const numbers = entries.filter((entry) => entry.kind === 'number');
  if (numbers.length === 0) return [];
  const typing = 'Type only the number: no fraction, % sign, unit or thousands separator.';
  // An LMS reads 0,790 as 790, or not at all.
  const decimals = `Write decimals with a point, not a comma. ${ROUNDING_ADVICE}`;
  return [aside(numbers.every(({ form }) => form === 'count') ? typing : `${typing} ${decimals}`)];
}

/** The form of answer wanted. `many` tells how to choose where any number of options may be right. */
export function formAdvice(part: Part, many: string): string {
  const [answer] = part.answers;
  if (answer?.kind === 'choice') return answer.select === 'one' ? 'Choose one.' : many;
  const hasPercent = part.answers.some((each) => each.kind === 'number' && each.form === 'percent');
  return formSentence(part) + (hasPercent ? ' Leave out the % sign.' : '');
}

/** A part's prompt, then its form of answer and its marks, where all the parts are set together. */
export function askingBlocks(document: PartDocument, advice: string): Block[] {
  return [...labelled(document.label, document.prompt), aside(`${advice} [${document.marks}]`.trim())];
}

/** A part that is not answered here, kept because a later part may need what it says. */
export function unaskedBlocks({ label, prompt, response }: PartDocument): Block[] {
  return [...labelled(label, prompt), ...shownOf(response), aside('This part is not answered here.')];
}

function optionBlocks(response: Response): Block[] {
  if (response.kind !== 'choice') return [];
  return response.options.map(({ letter, content }) => paragraph(text(`${letter}. `), ...content));
}

/** What a response shows, with no place to answer. */
export function shownOf(response: Response): Block[] {
  return response.kind === 'table' ? [response.table] : optionBlocks(response);
}

/** A part's worked solution, below its filled table if it has one. */
export function solvedBlocks({ response, solution }: Pick<PartDocument, 'response' | 'solution'>): Block[] {
  return response.kind === 'table' ? [response.table, ...solution] : [...solution];
}

export function solvedUnderLabel(document: PartDocument): Block[] {
  return [paragraph(strong(`Part (${document.label})`)), ...solvedBlocks(document)];
}

/** For the instructor: where any LMS marks less kindly than markscheme does. */
export function limitsOf(lms: string): string[] {
  return [
    `${lms} gives no follow-through marks, and no half marks for an imprecise answer.`,
    `${lms} reads no fractions, % signs or units, so each question asks for a plain number.`,
  ];
}

export const DRAWING_ADVICE = 'Draw on paper, and upload a picture.';

/** Whether a written part is answered by plotting on an empty grid, which no text box allows. */
export function asksForDrawing(prompt: readonly Block[]): boolean {
  return prompt.some((block) => block.kind === 'figure' && block.series.length === 0);
}
