import type { OperatorName, Working } from './working.js';

/** Numbers workings so that the same function of the same arguments gets the same number. */
export type Identify = (working: Working) => number;

const COMMUTATIVE: ReadonlySet<OperatorName> = new Set(['add', 'multiply', 'min', 'max']);

/** A name is only an alias: `recall(m)` and `m.tp / (m.tp + m.fn)` are one quantity. */
export function identifier(): Identify {
  const byNode = new Map<Working, number>();
  const byShape = new Map<string, number>();

  function numbered(shape: string): number {
    const id = byShape.get(shape) ?? byShape.size;
    byShape.set(shape, id);
    return id;
  }

  function compute(node: Working): number {
    switch (node.kind) {
      case 'literal':
        return numbered(`=${node.value?.toFraction()}`);
      case 'given':
        return numbered(`@${node.key}`);
      case 'step':
        return identify(node.body);
      case 'operation': {
        const ids = node.operands.map(identify);
        if (COMMUTATIVE.has(node.operator.name)) ids.sort((a, b) => a - b);
        return numbered(`${node.operator.key ?? node.operator.name}(${ids.join()})`);
      }
    }
  }

  function identify(node: Working): number {
    let id = byNode.get(node);
    if (id === undefined) byNode.set(node, (id = compute(node)));
    return id;
  }

  return identify;
}
