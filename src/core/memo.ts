/** A studio left open meets new text without end, so results for text are dropped when there are this many. */
const MOST_TEXTS = 2000;

/**
 * Remembers what a function returns for each argument, or its one result if it takes none.
 * The result for an object is freed with that object.
 */
export function memo<Result>(compute: () => Result): () => Result;
export function memo<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result;
export function memo<Result>(compute: (text: string) => Result): (text: string) => Result;
export function memo<Key, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  let byObject: WeakMap<Key & object, Result> | undefined;
  let byText: Map<Key, Result> | undefined;
  return (key) => {
    if (typeof key === 'object' && key !== null) {
      byObject ??= new WeakMap();
      if (!byObject.has(key)) byObject.set(key, compute(key));
      return byObject.get(key) as Result;
    }
    if (!byText || byText.size > MOST_TEXTS) byText = new Map();
    if (byText.has(key)) return byText.get(key) as Result;
    const result = compute(key);
    byText.set(key, result);
    return result;
  };
}
