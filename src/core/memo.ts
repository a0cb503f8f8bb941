/** A studio left open meets new text without end, so results for text are dropped when there are this many. */
const MOST_TEXTS = 2000;

/**
 * Remembers what a function returns for each argument, or its one result if it takes none.
 * The result for an object is freed with that object, but only by a full collection. So a working that is
 * remembered for every sheet belongs in a field of its subject, or marking spends its time collecting.
 */
export function memo<Result>(compute: () => Result): () => Result;
export function memo<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result;
export function memo<Result>(compute: (text: string) => Result): (text: string) => Result;
export function memo<Key, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  if (compute.length === 0) {
    let kept: { readonly result: Result } | undefined;
    return (key) => (kept ??= { result: compute(key) }).result;
  }
  let byObject: WeakMap<Key & object, Result> | undefined;
  let byText: Map<Key, Result> | undefined;
  return (key) => {
    if (typeof key === 'object' && key !== null) {
      byObject ??= new WeakMap();
      let result = byObject.get(key);
      if (result === undefined && !byObject.has(key)) byObject.set(key, (result = compute(key)));
      return result as Result;
    }
    if (!byText || byText.size > MOST_TEXTS) byText = new Map();
    if (byText.has(key)) return byText.get(key) as Result;
    const result = compute(key);
    byText.set(key, result);
    return result;
  };
}
