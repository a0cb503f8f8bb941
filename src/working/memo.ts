/** Room for one result. Only `memo` reads or writes it. */
export interface Memorable {
  memoBy: unknown;
  memo: unknown;
}

/**
 * Remembers the result for each node, so that a walk meets a shared node only once. It is kept on the node,
 * as a Map for each walk costs more than the walk itself. A later walk takes its room, so `compute` must give
 * an equivalent result if it is asked again.
 */
export function memo<Node extends Memorable, Result>(
  compute: (node: Node) => Result,
): (node: Node) => Result {
  return function recall(node): Result {
    if (node.memoBy !== recall) {
      node.memo = compute(node);
      node.memoBy = recall;
    }
    return node.memo as Result;
  };
}
