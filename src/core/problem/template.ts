import type { Signature } from '../formula/signature.js';
import type { Formula } from '../formula/syntax.js';
import type { Snippet } from './source.js';

/** Helpers that put words or a number into a sentence. */
export const INLINE_HELPERS = {
  show: { parameters: ['value', 'as=?', 'decimals=?', 'grouped=?'] },
  grouped: { parameters: ['value'] },
  plural: { parameters: ['count', 'one', 'many?'] },
  agree: { parameters: ['count', 'one', 'many'] },
  a: { parameters: ['noun', 'capital=?'] },
  capital: { parameters: ['text'] },
  line: { parameters: ['of='] },
  axis: { parameters: ['of='] },
} as const satisfies Record<string, Signature>;

/** Helpers that draw a table or a figure. */
export const DISPLAY_HELPERS = {
  matrix: {
    parameters: [
      'm',
      'rows=?',
      'positive=?',
      'negative=?',
      'classes=?',
      'actual=?',
      'predicted=?',
      'totals=?',
      'hide=?',
    ],
  },
  scores: {
    parameters: ['s', 'item=?', 'positive=?', 'negative=?', 'sorted=?', 'other=?', 'name=?', 'other_name=?'],
  },
  ranking: { parameters: ['r', 'label=?'] },
  roc: { parameters: ['s', 'other=?', 'name=?', 'other_name=?'] },
  pr: { parameters: ['s', 'other=?', 'name=?', 'other_name=?'] },
  plot: {
    parameters: ['xs', 'ys', 'x=', 'y=', 'other_xs=?', 'other_ys=?', 'name=?', 'other_name=?', 'diagonal=?'],
  },
  grid: { parameters: ['x=', 'y='] },
} as const satisfies Record<string, Signature>;

export type InlineHelper = keyof typeof INLINE_HELPERS;
export type DisplayHelper = keyof typeof DISPLAY_HELPERS;

export interface HelperNode {
  readonly kind: 'helper';
  readonly name: InlineHelper | DisplayHelper;
  readonly at: number;
  readonly args: readonly (readonly [parameter: string, Formula])[];
}

export type TemplateNode =
  | { readonly kind: 'source'; readonly text: string }
  | { readonly kind: 'value'; readonly formula: Formula }
  | HelperNode
  | {
      readonly kind: 'if' | 'each';
      readonly formula: Formula;
      readonly body: readonly TemplateNode[];
      readonly otherwise: readonly TemplateNode[];
      /** What `each` calls the item, and its number counted from 1. */
      readonly names: readonly string[];
    };

/** Markdown with `$TeX$` and Handlebars, its `{{...}}` parsed and checked. */
export interface Template extends Snippet {
  readonly nodes: readonly TemplateNode[];
}

export function formulasIn(nodes: readonly TemplateNode[]): Formula[] {
  return nodes.flatMap((node) => {
    if (node.kind === 'source') return [];
    if (node.kind === 'helper') return node.args.map(([, formula]) => formula);
    return node.kind === 'value'
      ? [node.formula]
      : [node.formula, ...formulasIn([...node.body, ...node.otherwise])];
  });
}
