import { FormulaError } from '../../core/formula/formula-error.js';
import { memo } from '../../core/memo.js';
import { InputError } from '../../core/message/input-error.js';
import type { Problem } from '../../core/problem/problem.js';
import { within } from '../../core/problem/source.js';
import type { Template } from '../../core/problem/template.js';
import { fill, type Piece } from '../../core/question/fill.js';
import type { Question } from '../../core/question/question.js';
import { numeral } from '../../core/solution/notation.js';
import type { Block, Cell, Inline } from './blocks.js';
import { DISPLAYS } from './displays.js';
import { blocksInTerms, inlinesInTerms } from './in-terms.js';
import { parseBlocks, parseInlines } from './markdown.js';
import type { NoteGiven } from './note-given.js';
import { withMinus } from './numerals.js';
import { textInMaths, toMathml } from './tex.js';

// Values go through Markdown as placeholders and are put in afterwards, so that `5* hotels` stays text.
const PLACEHOLDER = /\uE000(\d+)\uE001/g;
const ALONE = /^\uE000(\d+)\uE001$/;

function withPlaceholders(pieces: readonly Piece[]): string {
  return pieces
    .map((piece, index) => {
      if (piece.kind === 'source') return piece.text.replaceAll('\uE000', '');
      return piece.kind === 'display' ? `\n\n\uE000${index}\uE001\n\n` : `\uE000${index}\uE001`;
    })
    .join('');
}

function inMaths(piece: Pick<Piece, 'kind'> & { readonly text: string }): string {
  if (piece.kind !== 'number') return textInMaths(piece.text);
  return `{${numeral(piece.text).tex.replaceAll(',', '{,}').replace('%', '\\%')}}`;
}

class Filler {
  constructor(
    private readonly pieces: readonly Piece[],
    private readonly template: Template,
    private readonly noteGiven: NoteGiven | undefined,
  ) {
    for (const piece of pieces) if (piece.kind === 'number' && piece.given) noteGiven?.(piece.given);
  }

  private put(source: string, place: 'text' | 'code' | 'maths'): string {
    return source.replace(PLACEHOLDER, (_, index: string) => {
      const piece = this.pieces[Number(index)];
      if (piece?.kind === 'display') {
        throw new FormulaError(
          `{{${piece.helper}}} cannot go here; give it a paragraph in the stem or a prompt`,
          piece.args.at,
        );
      }
      if (!piece) return '';
      if (place === 'maths') return inMaths(piece);
      return place === 'text' && piece.kind === 'number' ? withMinus(piece.text) : piece.text;
    });
  }

  private maths(source: string, isDisplay: boolean): string {
    const tex = this.put(source, 'maths');
    try {
      toMathml(tex, isDisplay);
      return tex;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new FormulaError(
        error.message,
        Math.max(0, this.template.text.indexOf(source.split('\uE000')[0] ?? '')),
      );
    }
  }

  inlines(inlines: readonly Inline[]): Inline[] {
    return inlines.map((inline) => {
      if (inline.kind === 'maths') return { ...inline, tex: this.maths(inline.tex, false) };
      if ('content' in inline) return { ...inline, content: this.inlines(inline.content) };
      return inline.kind === 'break' ? inline : { ...inline, text: this.put(inline.text, inline.kind) };
    });
  }

  blocks(blocks: readonly Block[]): Block[] {
    const cells = (row: readonly Cell[]): Cell[] =>
      row.map((cell) => ({ content: this.inlines(cell.content) }));
    return blocks.flatMap((block): readonly Block[] => {
      switch (block.kind) {
        case 'paragraph':
        case 'heading': {
          const [only, ...rest] = block.content;
          const piece =
            only?.kind === 'text' && rest.length === 0
              ? this.pieces[Number(ALONE.exec(only.text)?.[1])]
              : undefined;
          if (piece?.kind === 'display')
            return DISPLAYS[piece.helper](piece.args, this.noteGiven ?? (() => {}));
          return [{ ...block, content: this.inlines(block.content) }];
        }
        case 'maths':
          return [{ ...block, tex: this.maths(block.tex, true) }];
        case 'code':
          return [{ ...block, text: this.put(block.text, 'code') }];
        case 'quote':
          return [{ ...block, blocks: this.blocks(block.blocks) }];
        case 'list':
          return [{ ...block, items: block.items.map((item) => this.blocks(item)) }];
        case 'table':
          return [{ ...block, head: cells(block.head), rows: block.rows.map(cells) }];
        case 'picture':
          return [{ ...block, alt: this.put(block.alt, 'text') }];
        case 'working':
        case 'figure':
          return [block];
      }
    });
  }
}

/** With placeholders for its values, a text is the same on most sheets, so it is parsed once for all of them. */
const parserFor = memo(({ pictures }: Problem) => memo((source: string) => parseBlocks(source, pictures)));

export function blocksOf(
  template: Template | undefined,
  question: Question,
  noteGiven?: NoteGiven,
): readonly Block[] {
  if (!template) return [];
  const { problem } = question;
  const pieces = fill(template, question);
  const blocks = parserFor(problem)(withPlaceholders(pieces));
  const filled = within(problem.file, template, () => new Filler(pieces, template, noteGiven).blocks(blocks));
  return blocksInTerms(filled, problem.conventions?.terms);
}

export function inlinesOf(template: Template, question: Question, noteGiven?: NoteGiven): readonly Inline[] {
  const pieces = fill(template, question);
  const inlines = parseInlines(withPlaceholders(pieces));
  const { file, conventions } = question.problem;
  const filled = within(file, template, () => new Filler(pieces, template, noteGiven).inlines(inlines));
  return inlinesInTerms(filled, conventions?.terms);
}
