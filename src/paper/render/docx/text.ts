import type { Inline } from '../../document/blocks.js';
import { escapeXml } from '../escape-xml.js';
import { equation } from './maths.js';
import { typeSize } from './measures.js';
import type { CharacterStyleId, StyleId } from './styles.js';

export interface RunStyle {
  /** From the outermost. A run has one style, so the others are given as plain bold or italic. */
  readonly styles?: readonly CharacterStyleId[];
  /** In twips, where text is shrunk to fit. */
  readonly size?: number;
}

/** Word puts the words of Arabic or Hebrew in the wrong order unless their run is marked. */
const RIGHT_TO_LEFT =
  /([\p{sc=Arabic}\p{sc=Hebrew}](?:[\p{sc=Arabic}\p{sc=Hebrew}\p{M}\p{Join_Control} ]*[\p{sc=Arabic}\p{sc=Hebrew}\p{M}])?)/u;

export const TAB = '<w:r><w:tab/></w:r>';
export const BREAK = '<w:r><w:br/></w:r>';

export function runs(text: string, { styles = [], size }: RunStyle = {}): string {
  const outer = styles.slice(0, -1);
  const look =
    (styles.length > 0 ? `<w:rStyle w:val="${styles.at(-1)}"/>` : '') +
    (outer.includes('Strong') ? '<w:b/>' : '') +
    (outer.includes('Emphasis') ? '<w:i/>' : '') +
    (size ? typeSize(size) : '');
  return text
    .replace(/[\t\n\r]/g, ' ')
    .split(RIGHT_TO_LEFT)
    .map((piece, index) => {
      const properties = look + (index % 2 === 1 ? '<w:rtl/>' : '');
      return (
        piece &&
        `<w:r>${properties && `<w:rPr>${properties}</w:rPr>`}<w:t xml:space="preserve">${escapeXml(piece)}</w:t></w:r>`
      );
    })
    .join('');
}

function inlineXml(inline: Inline, look: RunStyle): string {
  const also = (style: CharacterStyleId): RunStyle => ({ ...look, styles: [...(look.styles ?? []), style] });
  switch (inline.kind) {
    case 'text':
      return runs(inline.text.replace(/ {2,}/g, ' '), look);
    case 'code':
      return runs(inline.text, also('InlineCode'));
    case 'maths':
      return equation(inline.tex, false);
    case 'emphasis':
    case 'strong':
      return inline.content
        .map((each) => inlineXml(each, also(inline.kind === 'strong' ? 'Strong' : 'Emphasis')))
        .join('');
    case 'break':
      return BREAK;
  }
}

export function inlinesXml(inlines: readonly Inline[], look: RunStyle = {}): string {
  const xml = inlines.map((inline) => inlineXml(inline, look)).join('');
  // Word centres an equation that is alone in its paragraph. An invisible character keeps it in its place.
  return xml.includes('<w:r>') || xml === '' ? xml : xml + runs('\u200B', look);
}

interface ParagraphOptions {
  /** Whether it stays on the page of whatever follows. */
  readonly keepsWithNext?: boolean;
  /** Further properties, in the schema's order. */
  readonly layout?: string;
}

export function paragraph(
  style: StyleId,
  content: string,
  { keepsWithNext, layout = '' }: ParagraphOptions = {},
): string {
  return `<w:p><w:pPr><w:pStyle w:val="${style}"/>${keepsWithNext ? '<w:keepNext/>' : ''}${layout}</w:pPr>${content}</w:p>`;
}
