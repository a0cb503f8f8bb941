const MOST_REMEMBERED = 2000;

/** Keeps results for text that recurs from sheet to sheet, and starts afresh when it holds too many. */
export function remembering<Result>(compute: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      if (results.size >= MOST_REMEMBERED) results.clear();
      results.set(text, (result = compute(text)));
    }
    return result;
  };
}
