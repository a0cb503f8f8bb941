/** Remembers the result for each node, so that a walk meets a shared node only once. */
export function memo<Node extends object, Result>(compute: (node: Node) => Result): (node: Node) => Result {
  const results = new Map<Node, Result>();
  return (node) => {
    let result = results.get(node);
    if (result === undefined && !results.has(node)) results.set(node, (result = compute(node)));
    return result as Result;
  };
}
