import { memo } from '../memo.js';
import type { Operator, Working } from './working.js';

/** Numbers workings so that two which are written alike get the same number, and a solution prints it once. */
export type Identify = (working: Working) => number;

export const isCommutative = ({ name }: Operator): boolean =>
  name === 'add' || name === 'multiply' || name === 'min' || name === 'max';

/** A name is only an alias: `recall(m)` and `m.tp / (m.tp + m.fn)` are one quantity. */
export function identifier(): Identify {
  const byShape = new Map<string, number>();

  function numbered(shape: string): number {
    let id = byShape.get(shape);
    if (id === undefined) byShape.set(shape, (id = byShape.size));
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
        if (isCommutative(node.operator)) ids.sort((a, b) => a - b);
        return numbered(`${node.operator.key ?? node.operator.name}(${ids.join()})`);
      }
    }
  }

  const identify: Identify = memo(compute);
  return identify;
}
