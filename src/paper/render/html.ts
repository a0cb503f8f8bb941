import { escapeXml } from './escape-xml.js';
import { inlinesHtml, scriptlessHtml } from './html-blocks.js';
import { layoutOf, type SheetWriter, type Templates } from './layout.js';
import { type Page, USUAL_PAGE } from './page.js';
import { qrSvg } from './qr.js';
import { type Markup, viewOf } from './view.js';

const HTML: Markup = {
  text: escapeXml,
  inlines: inlinesHtml,
  blocks: scriptlessHtml,
  address: escapeXml,
  qr: qrSvg,
  linksToFiles: true,
};

export function htmlWriter(templates: Templates, page: Page = USUAL_PAGE): SheetWriter {
  const layout = layoutOf('html', templates);
  const style = templates('blocks.css') + templates('sheet.css');
  return (sheet) => layout({ ...viewOf(sheet, HTML, page), style });
}
