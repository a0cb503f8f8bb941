import Handlebars from 'handlebars';
import type { Templates } from '../../render/layout.js';

/** Compiles `NAME.html.hbs`, which escapes whatever it prints in double braces, with `styles` as its CSS. */
export function pageWriter(
  templates: Templates,
  name: string,
  styles: readonly string[],
): (view: object) => string {
  const layout = Handlebars.compile(templates(`${name}.html.hbs`), { preventIndent: true });
  const style = styles.map((file) => templates(file)).join('');
  return (view) => layout({ ...view, style });
}
