import Handlebars from 'handlebars';
import { hash } from '../number/hash.js';
import { PRECOMPILED } from './precompiled.js';

export const layoutKey = (name: string, text: string): string => `${name}:${hash(text)}`;

/** A sheet's values are escaped for its format before they reach the layout. Other pages leave that to Handlebars. */
export const escapesValues = (name: string): boolean => !/^(sheet|header)\./.test(name);

/** Compiling needs `eval`, which the studio forbids itself, so a bundled layout comes compiled by the build. */
export function compileLayout(name: string, text: string): Handlebars.TemplateDelegate {
  // No helper is registered, and saying so spares a search for one at every name.
  const options = { noEscape: !escapesValues(name), preventIndent: true, knownHelpersOnly: true };
  return PRECOMPILED[layoutKey(name, text)] ?? Handlebars.compile(text, options);
}
