import {
  type Blank,
  blankName,
  type Block,
  type Cell,
  type Figure,
  type Inline,
  type Picture,
  type Table,
} from '../document/blocks.js';
import { dataAddress } from '../document/pictures.js';
import { plainMaths } from '../../core/question/maths-text.js';
import { type Link, linkTex } from '../../core/solution/line.js';
import { escapeXml } from './escape-xml.js';
import { breakableTerms, leastWidth, NARROW_LINK } from './extent.js';
import { pageMathml, workingMathml } from './mathml.js';
import { figureSvg } from './svg.js';

/** What differs between a printed sheet, the practice page and an LMS. Each gives HTML. */
export interface HtmlDialect {
  readonly text: (text: string) => string;
  /** `isWorking` marks our own TeX, which recurs with other numbers in it. */
  readonly maths: (tex: string, isDisplay: boolean, isWorking?: boolean) => string;
  readonly figure: (figure: Figure | Picture) => string;
  readonly blank: (blank: Blank) => string;
  /** Whether a long sum is written term by term, so that the line can break between them. */
  readonly wrapsWorking?: boolean;
  /** Text for a screen reader alone. */
  readonly unseen?: (text: string) => string;
  /** The attributes of a box that may have to scroll sideways. */
  readonly scroller?: string;
  /** The attributes that let a wide block shrink to fit the paper, where nothing can scroll. */
  readonly fitting?: (block: Parameters<typeof leastWidth>[0]) => string;
  /** The attributes that rule a table, where no style sheet does. */
  readonly rules?: { readonly table: string; readonly cell: string; readonly caption: string };
}

function pictureHtml({ alt, file, width }: Picture): string {
  return `<img src="${escapeXml(dataAddress(file))}" alt="${escapeXml(alt)}" style="width:${width}em"/>`;
}

const PAGE: HtmlDialect = {
  text: escapeXml,
  maths: (tex, isDisplay, isWorking) => (isWorking ? workingMathml(tex) : pageMathml(tex, isDisplay)),
  wrapsWorking: true,
  figure: (figure) => (figure.kind === 'figure' ? figureSvg(figure) : pictureHtml(figure)),
  blank: (blank) =>
    `<span class="cell-name">${escapeXml(blankName(blank))}</span>${blank.key ? `<strong>${escapeXml(blank.key)}</strong>` : ''}`,
  unseen: (text) => `<span class="unseen">${escapeXml(text)}</span>`,
};

/** A page with no script cannot tell which boxes are too wide for a phone, so the keyboard can reach any that may be. */
const SCRIPTLESS: HtmlDialect = {
  ...PAGE,
  scroller: ' tabindex="0"',
  fitting: (block) => ` style="--ems:${Math.ceil(leastWidth(block))}"`,
};

/** Appends, since joining would copy the text again at each level of a page. */
function htmlOf<Item>(
  items: readonly Item[],
  write: (item: Item, index: number) => string,
  between: string = '',
): string {
  return items.reduce((html, item, index) => (index === 0 ? '' : html + between) + write(item, index), '');
}

function inlineHtml(inline: Inline, dialect: HtmlDialect): string {
  switch (inline.kind) {
    case 'text':
      return dialect.text(inline.text);
    case 'code':
      return `<code>${dialect.text(inline.text)}</code>`;
    case 'maths':
      return dialect.maths(inline.tex, false);
    case 'emphasis':
      return `<em>${inlinesHtml(inline.content, dialect)}</em>`;
    case 'strong':
      return `<strong>${inlinesHtml(inline.content, dialect)}</strong>`;
    case 'break':
      return '<br/>';
  }
}

export function inlinesHtml(inlines: readonly Inline[], dialect: HtmlDialect = PAGE): string {
  return htmlOf(inlines, (inline) => inlineHtml(inline, dialect));
}

/** Maths gives a table's heading no name, so a heading that is nothing else gets its symbols as unseen text too. */
export function headingHtml(content: readonly Inline[], dialect: HtmlDialect = PAGE): string {
  const [only] = content;
  const name = only?.kind === 'maths' && content.length === 1 ? dialect.unseen?.(plainMaths(only.tex)) : '';
  return inlinesHtml(content, dialect) + (name ?? '');
}

function tableHtml(table: Table, dialect: HtmlDialect): string {
  const { caption, head, rows, rowHeadings } = table;
  const ruled = dialect.rules?.cell ?? '';
  const cell = ({ content, blank }: Cell, scope?: 'row' | 'col'): string => {
    if (blank) return `<td${ruled} class="blank">${dialect.blank(blank)}</td>`;
    const html = (scope ? headingHtml : inlinesHtml)(content, dialect);
    return scope && html !== '' ? `<th${ruled} scope="${scope}">${html}</th>` : `<td${ruled}>${html}</td>`;
  };
  const body = htmlOf(
    rows,
    (row) => `<tr>${htmlOf(row, (each, i) => cell(each, rowHeadings && i === 0 ? 'row' : undefined))}</tr>`,
  );
  return (
    `<div class="table"${dialect.scroller ?? ''}${dialect.fitting?.(table) ?? ''}><table${dialect.rules?.table ?? ''}>${caption ? `<caption${dialect.rules?.caption ?? ''}>${dialect.text(caption)}</caption>` : ''}` +
    (head.length > 0 ? `<thead><tr>${htmlOf(head, (each) => cell(each, 'col'))}</tr></thead>` : '') +
    `<tbody>${body}</tbody></table></div>`
  );
}

function blockHtml(block: Block, dialect: HtmlDialect): string {
  const { scroller = '' } = dialect;
  switch (block.kind) {
    case 'paragraph':
      return `<p${block.leadsIn ? ' class="lead-in"' : ''}>${inlinesHtml(block.content, dialect)}</p>`;
    case 'heading':
      return `<h3>${inlinesHtml(block.content, dialect)}</h3>`;
    case 'maths':
      return `<div class="display"${scroller}${dialect.fitting?.(block) ?? ''}>${dialect.maths(block.tex, true)}</div>`;
    case 'code':
      return `<pre${scroller}${dialect.fitting?.(block) ?? ''}>${dialect.text(block.text)}</pre>`;
    case 'quote':
      return `<blockquote>${blocksHtml(block.blocks, dialect)}</blockquote>`;
    case 'list': {
      const items = htmlOf(block.items, (item) => `<li>${blocksHtml(item, dialect)}</li>`);
      return block.start === undefined ? `<ul>${items}</ul>` : `<ol start="${block.start}">${items}</ol>`;
    }
    case 'working': {
      const linkHtml = (link: Link): string =>
        htmlOf(dialect.wrapsWorking ? breakableTerms(link) : [linkTex(link)], (tex, index) =>
          dialect.maths(`\\displaystyle ${link.relation || index > 0 ? '{}' : ''}${tex}`, false, true),
        );
      const links = htmlOf(block.links, linkHtml, ' ');
      const isWide = block.links.some((link) => link.text.length > NARROW_LINK);
      return `<p class="working"${isWide ? scroller + (dialect.fitting?.(block) ?? '') : ''}>${links}</p>`;
    }
    case 'table':
      return tableHtml(block, dialect);
    case 'figure':
    case 'picture':
      return `<div class="figure">${dialect.figure(block)}</div>`;
  }
}

export function blocksHtml(blocks: readonly Block[], dialect: HtmlDialect = PAGE): string {
  return htmlOf(blocks, (block) => blockHtml(block, dialect), '\n');
}

export const scriptlessHtml = (blocks: readonly Block[]): string => blocksHtml(blocks, SCRIPTLESS);
