import { type SheetWriter, sheetWriter, type Templates } from './layout.js';
import { blocksMarkdown, escapeMarkdown, inlinesMarkdown } from './markdown-blocks.js';

export function markdownWriter(templates: Templates): SheetWriter {
  const markup = { extension: 'md', text: escapeMarkdown, inlines: inlinesMarkdown, blocks: blocksMarkdown };
  return sheetWriter(markup, templates);
}
