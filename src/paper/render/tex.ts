import { layoutOf, type SheetWriter, type Templates } from './layout.js';
import type { Page } from './page.js';
import { fontsFor } from './scripts.js';
import { blocksTex, inlinesTex, textTex } from './tex-blocks.js';
import { type Markup, viewOf } from './view.js';

const address = (link: string): string => link.replace(/[%#&_]/g, '\\$&');

const TEX: Markup = { text: textTex, inlines: inlinesTex, blocks: blocksTex, address, qr: address };

/** Any character that pdfLaTeX cannot set with the T1 and TS1 encodings. */
const BEYOND_PDFLATEX =
  /[^ -~\u00A0-\u0125\u0128-\u0137\u0139-\u013E\u0141-\u0148\u014A-\u0165\u0168-\u017EȘșȚț–—‘’“”„•…€←→]/u;

export function texWriter(templates: Templates, page: Page): SheetWriter {
  const layout = layoutOf('tex', templates);
  return (sheet) => {
    const view = viewOf(sheet, TEX, page);
    const text = JSON.stringify(view);
    const unicode = BEYOND_PDFLATEX.test(text);
    return layout({ ...view, unicode, fonts: unicode ? fontsFor(text) : [] });
  };
}
