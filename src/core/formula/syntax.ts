import type { Comparison } from '../working/logic.js';

export type BinaryOperator = '+' | '-' | '*' | '/' | '^' | 'and' | 'or' | Comparison;

export interface Argument {
  readonly name?: string;
  readonly value: Formula;
}

export interface Call {
  readonly kind: 'call';
  readonly name: string;
  readonly args: readonly Argument[];
}

/** A parsed formula. It is plain data, so that it can travel to the practice page as JSON. */
export type Formula = { readonly at: number } & (
  | { readonly kind: 'number'; readonly digits: string }
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'truth'; readonly truth: boolean }
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'list'; readonly items: readonly Formula[] }
  | { readonly kind: 'field'; readonly of: Formula; readonly name: string }
  | { readonly kind: 'index'; readonly of: Formula; readonly index: Formula }
  | { readonly kind: 'unary'; readonly operator: '-' | 'not'; readonly of: Formula }
  | {
      readonly kind: 'binary';
      readonly operator: BinaryOperator;
      readonly left: Formula;
      readonly right: Formula;
    }
  | { readonly kind: 'lambda'; readonly parameter: string; readonly body: Formula }
  | Call
);

export function childrenOf(formula: Formula): readonly Formula[] {
  switch (formula.kind) {
    case 'number':
    case 'text':
    case 'truth':
    case 'name':
      return [];
    case 'list':
      return formula.items;
    case 'field':
    case 'unary':
      return [formula.of];
    case 'index':
      return [formula.of, formula.index];
    case 'binary':
      return [formula.left, formula.right];
    case 'lambda':
      return [formula.body];
    case 'call':
      return formula.args.map((argument) => argument.value);
  }
}

/** The variables that a formula reads. */
export function namesIn(formula: Formula): string[] {
  if (formula.kind === 'name') return [formula.name];
  const names = childrenOf(formula).flatMap(namesIn);
  return formula.kind === 'lambda' ? names.filter((name) => name !== formula.parameter) : names;
}
