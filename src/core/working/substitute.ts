import { memo } from '../memo.js';
import { operate } from './arithmetic.js';
import { nameOf, step } from './step.js';
import type { Working } from './working.js';

export const operandsOf = (node: Working): readonly Working[] =>
  node.kind === 'step' ? [node.body] : node.kind === 'operation' ? node.operands : [];

/** Every node of a working, each before those below it. By default it keeps to the printed route. */
export function nodesOf(
  working: Working,
  below: (node: Working) => readonly Working[] = operandsOf,
): Set<Working> {
  const nodes = new Set([working]);
  for (const node of nodes) for (const each of below(node)) nodes.add(each);
  return nodes;
}

/** The printed route of a working, done again with some of its quantities replaced. Constants never are. */
export function substituted(working: Working, instead: (node: Working) => Working | undefined): Working {
  const visit = memo((node: Working): Working => {
    const other = node.kind === 'literal' ? node : instead(node);
    if (other) return other;
    const before = operandsOf(node);
    const after = before.map(visit);
    if (after.every((each, index) => each === before[index])) return node;
    if (node.kind === 'operation') return operate(node.operator, after);
    return node.kind === 'step' && after[0] ? step(nameOf(node), after[0], { range: node.range }) : node;
  });
  return visit(working);
}
