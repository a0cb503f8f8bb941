/** Remembers the result for each node, so that a walk meets a shared node only once. */
export function memo<Node extends object, Result>(compute: (node: Node) => Result): (node: Node) => Result {
  const results = new Map<Node, Result>();
  return (node) => {
    let result = results.get(node);
    if (result === undefined && !results.has(node)) results.set(node, (result = compute(node)));
    return result as Result;
  };
}

/** The same, for what is asked of a problem or a question again and again. A result goes when its subject does. */
export function kept<Subject extends object, Result>(
  compute: (subject: Subject) => Result,
): (subject: Subject) => Result {
  const results = new WeakMap<Subject, Result>();
  return (subject) => {
    let result = results.get(subject);
    if (result === undefined) results.set(subject, (result = compute(subject)));
    return result;
  };
}
