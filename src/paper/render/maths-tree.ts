import { toMathml } from '../document/tex.js';
import { PADDED_SIGN } from './mathml.js';

export interface Element {
  readonly tag: string;
  readonly attributes: string;
  readonly children: Element[];
  text: string;
}

const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', '#x27': "'" };
export const NOTHING: Element = { tag: 'mrow', attributes: '', children: [], text: '' };

/** The MathML that a browser is given, from which the maths of PDF and Word is written too. */
export function mathsTree(tex: string, isDisplay: boolean): Element {
  const mathml = toMathml(tex, isDisplay).replace(PADDED_SIGN, '$1');
  const root: Element = { ...NOTHING, children: [] };
  const open = [root];
  for (const [, closes, tag, attributes = '', text] of mathml.matchAll(/<(\/?)(\w+)([^>]*)>|([^<]+)/g)) {
    const parent = open.at(-1) ?? root;
    if (text) parent.text = text.replace(/&(#?\w+);/g, (whole, name: string) => ENTITIES[name] ?? whole);
    else if (closes) open.pop();
    else {
      const element = { tag: tag ?? '', attributes, children: [], text: '' };
      parent.children.push(element);
      open.push(element);
    }
  }
  return root;
}
