import { escapeXml } from './escape-xml.js';
import { blocksHtml, inlinesHtml } from './html-blocks.js';
import { type SheetWriter, sheetWriter, type Templates } from './layout.js';

export function htmlWriter(templates: Templates): SheetWriter {
  const markup = { extension: 'html', text: escapeXml, inlines: inlinesHtml, blocks: blocksHtml };
  return sheetWriter(markup, templates, { style: templates('blocks.css') + templates('sheet.css') });
}
