import { layoutOf, type SheetWriter, type Templates } from './layout.js';
import { blocksMarkdown, escapeMarkdown, inlinesMarkdown } from './markdown-blocks.js';
import { type Page, USUAL_PAGE } from './page.js';
import { type Markup, viewOf } from './view.js';

const MARKDOWN: Markup = {
  text: escapeMarkdown,
  inlines: inlinesMarkdown,
  blocks: blocksMarkdown,
  address: (address) => address.replace(/&(?=#?\w+;)/g, '&amp;'),
};

export function markdownWriter(templates: Templates, page: Page = USUAL_PAGE): SheetWriter {
  const layout = layoutOf('md', templates);
  return (sheet) => layout(viewOf(sheet, MARKDOWN, page));
}
