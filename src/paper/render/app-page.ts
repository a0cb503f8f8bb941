import { escapeXml } from './escape-xml.js';
import type { Templates } from './layout.js';

const SHARED_STYLES = ['blocks.css', 'views.css', 'views.question.css'];

interface AppPage {
  /** Its script is `NAME.js`, and its own styles are `NAME.css`. */
  readonly name: 'practice' | 'homework' | 'returned' | 'studio';
  readonly title: string;
  readonly json: string;
  /** What fills the gaps that only the studio's shell has. */
  readonly more?: Readonly<Record<string, string>>;
}

/** A page that a script draws, as one file. Its styles must match that script, so a user's templates replace none. */
export function appPage({ name, title, json, more }: AppPage, templates: Templates): string {
  const bundled = (file: string): string => templates(file, 'bundled');
  const pieces: Readonly<Record<string, string>> = {
    ...more,
    name,
    title: escapeXml(title),
    style: [...SHARED_STYLES, `${name}.css`].map(bundled).join(''),
    contents: json.replaceAll('<', '\\u003c'),
    script: bundled(`${name}.js`),
    scriptHash: bundled(`${name}.js.sha256`),
  };
  const shell = bundled(name === 'studio' ? 'studio.html' : 'student-page.html');
  return shell.replace(/\{\{(\w+)\}\}/g, (_, piece: string) => pieces[piece] ?? '');
}
