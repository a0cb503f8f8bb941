import { compileLayout } from '../../paper/render/compile-layout.js';
import type { Templates } from '../../paper/render/layout.js';

/** Compiles `NAME.html.hbs`, which escapes whatever it prints in double braces, with `styles` as its CSS. */
export function pageWriter(
  templates: Templates,
  name: string,
  styles: readonly string[],
): (view: object) => string {
  const layout = compileLayout(`${name}.html.hbs`, templates(`${name}.html.hbs`));
  const style = styles.map((file) => templates(file)).join('');
  return (view) => layout({ ...view, style });
}
