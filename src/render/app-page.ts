import { escapeXml } from './escape-xml.js';
import type { Templates } from './layout.js';

const SHARED_STYLES = ['blocks.css', 'views.css', 'views.question.css'];

/** A page that a script draws, as one file: `NAME.html` with `NAME.css`, `NAME.js` and some JSON inside it. `more` fills other gaps. */
export function appPage(
  name: string,
  title: string,
  json: string,
  templates: Templates,
  more: Readonly<Record<string, string>> = {},
): string {
  const pieces: Readonly<Record<string, string>> = {
    ...more,
    title: escapeXml(title),
    style: [...SHARED_STYLES, `${name}.css`].map((each) => templates(each)).join(''),
    contents: json.replaceAll('<', '\\u003c'),
    script: templates(`${name}.js`),
    scriptHash: templates(`${name}.js.sha256`),
  };
  return templates(`${name}.html`).replace(/\{\{(\w+)\}\}/g, (_, piece: string) => pieces[piece] ?? '');
}
