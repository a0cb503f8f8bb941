import type { Block } from '../../document/blocks.js';
import type { Attachments } from './attachments.js';
import { pictureXml } from './drawing.js';
import { figureXml } from './figure.js';
import { displayEquation } from './maths.js';
import type { Measures } from './measures.js';
import { indented, numbered, type StyleId } from './styles.js';
import { tableXml } from './table.js';
import { BREAK, inlinesXml, paragraph, runs } from './text.js';
import { workingLines } from './working.js';

/** Where blocks are being written. */
export interface BlockSetting {
  readonly measures: Measures;
  readonly attachments: Attachments;
  /** The style of a plain paragraph here. */
  readonly style: StyleId;
  /** In twips. */
  readonly indent: number;
  /** Inside a list or a quotation, where the style's own indent is not enough. */
  readonly isNested?: boolean;
  /** Whether each block stays on the page of the next. */
  readonly keepsWithNext?: boolean;
}

/** In ems, of the font of the Code style. */
const CODE_CHARACTER = 0.6;
const CODE_SIZE = 0.82;
const SMALLEST_CODE = 0.5;

/** Writes a first paragraph beside its number or bullet. Any other block goes on the line below it. */
export function labelled(
  blocks: readonly Block[],
  setting: BlockSetting,
  style: StyleId,
  layout: string = '',
): string {
  const [first, ...rest] = blocks;
  const isBeside = first?.kind === 'paragraph';
  const keepsWithNext = setting.keepsWithNext || !isBeside;
  return (
    paragraph(style, isBeside ? inlinesXml(first.content) : '', { keepsWithNext, layout }) +
    blocksXml(isBeside ? rest : blocks, setting)
  );
}

function codeXml(code: string, { measures: { line, em }, indent, keepsWithNext }: BlockSetting): string {
  const lines = code.replaceAll('\t', '    ').split('\n');
  const longest = lines.reduce((most, each) => Math.max(most, each.length), 1);
  const fitting = (line - indent - em) / (longest * CODE_CHARACTER);
  const size = fitting < CODE_SIZE * em ? Math.max(fitting - 5, SMALLEST_CODE * em) : undefined;
  return paragraph('Code', lines.map((each) => runs(each, { size })).join(BREAK), {
    keepsWithNext,
    layout: indented(indent),
  });
}

function blockXml(block: Block, setting: BlockSetting): string {
  const { measures, attachments, style, indent, isNested, keepsWithNext = false } = setting;
  const here = { keepsWithNext, layout: indented(indent) };
  const plain = isNested ? here : { keepsWithNext };
  switch (block.kind) {
    case 'paragraph':
      return paragraph(style, inlinesXml(block.content), {
        ...plain,
        keepsWithNext: keepsWithNext || block.leadsIn,
      });
    case 'heading':
      return paragraph('Heading2', inlinesXml(block.content), here);
    case 'maths':
      return paragraph('Equation', displayEquation(block.tex, 'center'), here);
    case 'code':
      return codeXml(block.text, setting);
    case 'quote':
      return blocksXml(block.blocks, {
        ...setting,
        style: 'Quote',
        indent: indent + measures.em,
        isNested: true,
      });
    case 'list': {
      const inner = { ...setting, indent: indent + measures.step, isNested: true };
      const layout =
        numbered(attachments.newList(block.start, inner.indent), 0) + indented(inner.indent, measures.step);
      return block.items.map((item) => labelled(item, inner, style, layout)).join('');
    }
    case 'working':
      return workingLines(block.links, (measures.line - indent) / measures.em)
        .map((line) =>
          paragraph('Working', 'tex' in line ? displayEquation(line.tex, 'left') : runs(line.text), plain),
        )
        .join('');
    case 'table':
      return (
        (block.caption ? paragraph('Caption', runs(block.caption), here) : '') +
        tableXml(block, indent, keepsWithNext, measures)
      );
    case 'figure':
      return paragraph('Figure', figureXml(block, measures.em, attachments), here);
    case 'picture': {
      const width = Math.min(block.width * measures.em, measures.line - indent);
      return paragraph('Figure', pictureXml(block, width, attachments), here);
    }
  }
}

export function blocksXml(blocks: readonly Block[], setting: BlockSetting): string {
  return blocks.map((block) => blockXml(block, setting)).join('');
}
