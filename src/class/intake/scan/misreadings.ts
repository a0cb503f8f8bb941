import { type Guesses, likeliest, type Reading, readAs, textOf } from './reading.js';

/** An answer that could be this many things is too unclear to leave unseen. */
export const MOST_MISREADINGS = 400;

interface Misreading {
  /** What the student may have written instead. */
  readonly text: string;
  /** The natural logarithm of the odds against it, by its looks alone. */
  readonly against: number;
}

const DIGITS = Array.from({ length: 10 }, (_, digit) => String(digit));

/**
 * The reading as it is, but that its empty boxes may have lost pencil. The odds are such that one sign or digit before
 * the point is plausible, or two decimals, or two crosses.
 */
export function withLostPencil({ kind, boxes }: Reading): Reading {
  const held = boxes.map(likeliest);
  const any = (texts: readonly string[], against: number): Guesses =>
    Object.fromEntries(texts.map((text) => [text, against]));
  function lostFrom(index: number): Guesses {
    if (kind === 'choice') return any([String.fromCharCode('A'.charCodeAt(0) + index)], 4);
    if (index === 0) return any(['-'], 7);
    if (held.slice(0, index).includes('.')) return any(DIGITS, 4);
    return held[index - 1] || held[index + 1] ? any(DIGITS, 7) : {};
  }
  return { kind, boxes: held.map((text, index) => ({ [text]: 0, ...(text === '' && lostFrom(index)) })) };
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
