/** A refusal of the user's input. The message says where, what is wrong and how to mend it. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}

/** Does `work` for every item, and refuses with all of their faults at once. */
export function collecting<T, U>(items: readonly T[], work: (item: T) => U): U[] {
  const messages = new Set<string>();
  const results = items.flatMap((item) => {
    try {
      return [work(item)];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      messages.add(error.message);
      return [];
    }
  });
  if (messages.size > 0) throw new InputError([...messages].join('\n'));
  return results;
}
