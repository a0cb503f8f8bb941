import {
  type Blank,
  type Block,
  type Cell,
  type Figure,
  type Inline,
  type Table,
} from '../document/blocks.js';
import { linkTex } from '../working/solution.js';
import { escapeXml } from './escape-xml.js';
import { pageMathml, workingMathml } from './mathml.js';
import { figureSvg } from './svg.js';

/** What differs between a printed sheet, the practice page and an LMS. Each gives HTML. */
export interface HtmlDialect {
  readonly text: (text: string) => string;
  /** `isWorking` marks our own TeX, which recurs with other numbers in it. */
  readonly maths: (tex: string, isDisplay: boolean, isWorking?: boolean) => string;
  readonly figure: (figure: Figure) => string;
  readonly blank: (blank: Blank) => string;
}

export const PAGE: HtmlDialect = {
  text: escapeXml,
  maths: (tex, isDisplay, isWorking) => (isWorking ? workingMathml(tex) : pageMathml(tex, isDisplay)),
  figure: figureSvg,
  blank: ({ name, form, key }) =>
    `<span class="cell-name">${escapeXml(form ? `${name} (${form})` : name)}</span>${key ? `<strong>${escapeXml(key)}</strong>` : ''}`,
};

export function inlinesHtml(inlines: readonly Inline[], dialect: HtmlDialect = PAGE): string {
  return inlines
    .map((inline) => {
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
    })
    .join('');
}

function tableHtml({ caption, head, rows, rowHeadings }: Table, dialect: HtmlDialect): string {
  const cell = ({ content, blank }: Cell, scope?: 'row' | 'col'): string => {
    if (blank) return `<td class="blank">${dialect.blank(blank)}</td>`;
    const html = inlinesHtml(content, dialect);
    return scope && html !== '' ? `<th scope="${scope}">${html}</th>` : `<td>${html}</td>`;
  };
  const body = rows.map(
    (row) =>
      `<tr>${row.map((each, i) => cell(each, rowHeadings && i === 0 ? 'row' : undefined)).join('')}</tr>`,
  );
  return (
    `<div class="table"><table>${caption ? `<caption>${dialect.text(caption)}</caption>` : ''}` +
    (head.length > 0 ? `<thead><tr>${head.map((each) => cell(each, 'col')).join('')}</tr></thead>` : '') +
    `<tbody>${body.join('')}</tbody></table></div>`
  );
}

function blockHtml(block: Block, dialect: HtmlDialect): string {
  switch (block.kind) {
    case 'paragraph':
      return `<p>${inlinesHtml(block.content, dialect)}</p>`;
    case 'heading':
      return `<h3>${inlinesHtml(block.content, dialect)}</h3>`;
    case 'maths':
      return `<div class="display">${dialect.maths(block.tex, true)}</div>`;
    case 'code':
      return `<pre>${dialect.text(block.text)}</pre>`;
    case 'quote':
      return `<blockquote>${blocksHtml(block.blocks, dialect)}</blockquote>`;
    case 'list': {
      const items = block.items.map((item) => `<li>${blocksHtml(item, dialect)}</li>`).join('');
      return block.start === undefined ? `<ul>${items}</ul>` : `<ol start="${block.start}">${items}</ol>`;
    }
    case 'working': {
      const links = block.links.map((link) =>
        dialect.maths(`\\displaystyle ${link.relation && '{}'}${linkTex(link)}`, false, true),
      );
      return `<p class="working">${links.join(' ')}</p>`;
    }
    case 'table':
      return tableHtml(block, dialect);
    case 'figure':
      return `<div class="figure">${dialect.figure(block)}</div>`;
  }
}

export function blocksHtml(blocks: readonly Block[], dialect: HtmlDialect = PAGE): string {
  return blocks.map((block) => blockHtml(block, dialect)).join('\n');
}
