import Handlebars from 'handlebars';
import { memo } from '../../core/memo.js';
import { hash } from '../../core/number/hash.js';
import { PRECOMPILED } from './precompiled.js';

export const layoutKey = (name: string, text: string): string => `${name}:${hash(text)}`;

/** A sheet's values are escaped for its format before they reach the layout. Other pages leave that to Handlebars. */
export function layoutOptions(name: string): CompileOptions {
  // No helper is registered, and saying so spares a search for one at every name.
  return { noEscape: /^(sheet|header)\./.test(name), preventIndent: true, knownHelpersOnly: true };
}

const compiled = memo((name: string) =>
  memo((text: string) => Handlebars.compile(text, layoutOptions(name))),
);

/** Compiling needs `eval`, which the studio forbids itself, so a bundled layout comes compiled by the build. */
export function compileLayout(name: string, text: string): Handlebars.TemplateDelegate {
  const ready = PRECOMPILED[layoutKey(name, text)];
  return ready ? Handlebars.template(ready) : compiled(name)(text);
}
