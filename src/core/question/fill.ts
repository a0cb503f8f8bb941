import type { Arguments } from '../formula/arguments.js';
import { argumentsOf, evaluate, freshBudget } from '../formula/evaluate.js';
import { FormulaError } from '../formula/formula-error.js';
import { describeKind, numberValue, type Scope, type Value } from '../formula/value.js';
import { LIMITS } from '../message/limits.js';
import { counted } from '../message/phrase.js';
import { isZero } from '../number/exact.js';
import { within } from '../problem/source.js';
import type { DisplayHelper, Template, TemplateNode } from '../problem/template.js';
import { literal } from '../working/step.js';
import { orientedArguments } from './orientation.js';
import { INLINE, isInline, print, type PrintedValue } from './print.js';
import type { Question } from './question.js';

/** A filled text: the author's own Markdown, values that must stay text, and tables or figures to draw. */
export type Piece =
  | { readonly kind: 'source'; readonly text: string }
  | PrintedValue
  | { readonly kind: 'display'; readonly helper: DisplayHelper; readonly args: Arguments };

function isTruthy(value: Value, at: number): boolean {
  if ('working' in value) return value.working.value !== undefined && !isZero(value.working.value);
  if (value.kind === 'text') return !/^(false)?$/i.test(value.text);
  if (value.kind === 'list') return value.items.length > 0;
  throw new FormulaError(
    `#if was given ${describeKind(value.kind)}; give it a condition, such as "x > 0"`,
    at,
  );
}

export function fill(template: Template, { problem, scope }: Pick<Question, 'problem' | 'scope'>): Piece[] {
  const pieces: Piece[] = [];
  const budget = freshBudget();
  let repeats = 0;

  function add(node: TemplateNode, names: Scope): void {
    if (node.kind === 'source') return void pieces.push(node);
    if (node.kind === 'helper') {
      const args = argumentsOf(node.name, node.at, orientedArguments(node, problem), names);
      if (isInline(node.name)) pieces.push(...INLINE[node.name](args));
      else pieces.push({ kind: 'display', helper: node.name, args });
      return;
    }
    const { at } = node.formula;
    const value = evaluate(node.formula, names, budget);
    if (node.kind === 'value') return void pieces.push(...print(value, at));
    if (node.kind === 'if' || !isTruthy(value, at)) {
      for (const each of isTruthy(value, at) ? node.body : node.otherwise) add(each, names);
      return;
    }
    if (value.kind !== 'list')
      throw new FormulaError(`#each was given ${describeKind(value.kind)}; give it a list`, at);
    if ((repeats += value.items.length) > LIMITS.listLength) {
      throw new FormulaError(
        `#each is past the limit of ${counted(LIMITS.listLength, 'item')}; use shorter lists`,
        at,
      );
    }
    const [itemName = 'this', numberName] = node.names;
    for (const [index, item] of value.items.entries()) {
      const inner = new Map(names).set(itemName, item);
      if (numberName) inner.set(numberName, numberValue(literal(index + 1)));
      for (const each of node.body) add(each, inner);
    }
  }

  within(problem.file, template, () => template.nodes.forEach((node) => add(node, scope)));
  return pieces;
}
