import { type Reading, readAs, textOf } from './reading.js';

/** An answer that could be this many things is too unclear to leave unseen. */
export const MOST_MISREADINGS = 400;

interface Misreading {
  /** What the student may have written instead. */
  readonly text: string;
  /** The natural logarithm of the odds against it, by its looks alone. */
  readonly against: number;
}

/** Every other text that the boxes may hold, with odds no longer than `limit`, the likeliest first. */
export function misreadings(reading: Reading, limit: number): Misreading[] {
  let ways = [{ held: [] as string[], against: 0 }];
  for (const guesses of reading.boxes) {
    ways = ways
      .flatMap(({ held, against }) =>
        Object.entries(guesses).map(([guess, more]) => ({ held: [...held, guess], against: against + more })),
      )
      .filter(({ against }) => against <= limit)
      .sort((a, b) => a.against - b.against)
      .slice(0, MOST_MISREADINGS + 1);
  }
  const read = readAs(reading);
  return ways
    .map(({ held, against }) => ({ text: textOf(reading.kind, held), against }))
    .filter(({ text }) => text !== read);
}
