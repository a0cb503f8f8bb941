import { type Block, type Cell, type Inline, type Table } from '../document/blocks.js';
import { dataAddress } from '../document/pictures.js';
import { linkTex } from '../../core/solution/line.js';
import { figureSvg } from './svg.js';

export function escapeMarkdown(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|$#~]|&(?=#?\w+;)/g, '\\$&');
}

/** More backticks than the text holds in a row. */
function fenceFor(text: string, least: number): string {
  return '`'.repeat(Math.max(least, ...(text.match(/`+/g) ?? []).map((run) => run.length + 1)));
}

/** A reader with no maths would take `<` before a letter for the start of a tag. */
const maths = (tex: string): string => tex.replace(/\s+/g, ' ').replace(/<(?=[a-z/!?])/gi, '<{}');

export function inlinesMarkdown(inlines: readonly Inline[]): string {
  return inlines
    .map((inline) => {
      switch (inline.kind) {
        case 'text':
          return escapeMarkdown(inline.text);
        case 'code': {
          const [fence, pad] = [fenceFor(inline.text, 1), inline.text.includes('`') ? ' ' : ''];
          return `${fence}${pad}${inline.text.replace(/\s+/g, ' ')}${pad}${fence}`;
        }
        case 'maths':
          return `$${maths(inline.tex)}$`;
        case 'emphasis':
          return `*${inlinesMarkdown(inline.content)}*`;
        case 'strong':
          return `**${inlinesMarkdown(inline.content)}**`;
        case 'break':
          return '\\\n';
      }
    })
    .join('');
}

function cellMarkdown({ content, blank }: Cell): string {
  if (!blank)
    return inlinesMarkdown(content)
      .replace(/(?<!\\)\|/g, '\\|')
      .replaceAll('\\\n', ' ');
  const name = `(${blank.name}${blank.form ? `, ${escapeMarkdown(blank.form)}` : ''})`;
  return blank.key ? `${name} **${blank.key}**` : `${name} ……`;
}

function tableMarkdown({ caption, head, rows }: Table): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const lines = [
    head.map(cellMarkdown),
    head.map(() => ':-:'),
    ...rows.map((row) => row.map(cellMarkdown)),
  ].map(line);
  return (caption ? `${escapeMarkdown(caption)}\n\n` : '') + lines.join('\n');
}

function blockMarkdown(block: Block): string {
  switch (block.kind) {
    case 'paragraph':
      // Text that happens to begin like a list item is not one.
      return inlinesMarkdown(block.content).replace(/^ *(\d*)([-+=]|(?<=\d)[.)])(?= |$|[-=])/gm, '$1\\$2');
    case 'heading':
      return `### ${inlinesMarkdown(block.content)}`;
    case 'maths':
      return `$$${maths(block.tex)}$$`;
    case 'code':
      return [fenceFor(block.text, 3), block.text, fenceFor(block.text, 3)].join('\n');
    case 'quote':
      return blocksMarkdown(block.blocks).replace(/^/gm, '> ');
    case 'list':
      return block.items
        .map((item, index) => {
          const bullet = block.start === undefined ? '- ' : `${block.start + index}. `;
          return bullet + blocksMarkdown(item).replace(/\n(?=.)/g, `\n${' '.repeat(bullet.length)}`);
        })
        .join('\n');
    case 'working':
      return `$$${block.links.map(linkTex).join(' ')}$$`;
    case 'table':
      return tableMarkdown(block);
    case 'picture':
      return `![${escapeMarkdown(block.alt)}](${dataAddress(block.file)})`;
    case 'figure': {
      const data = encodeURIComponent(figureSvg(block)).replaceAll('(', '%28').replaceAll(')', '%29');
      return `![${escapeMarkdown(block.alt)}](data:image/svg+xml,${data})`;
    }
  }
}

export function blocksMarkdown(blocks: readonly Block[]): string {
  return blocks.map(blockMarkdown).join('\n\n');
}
