/** At least 12 letters and digits, which change from one sort to the other as words and dates do not. */
function looksRandom(seed: string): boolean {
  const runs = seed.match(/\d+|[a-z]+|[A-Z][a-z]+|[A-Z]+/g) ?? [];
  return /^[\da-f]{16,}$/.test(seed)
    ? new Set(seed).size >= 6
    : runs.join('').length >= 12 && runs.length >= 7;
}

/** Every sheet and its solutions follow from the paper, the seed and the student's id. */
export function seedWarnings(seed: string | undefined, isAssessed: boolean): string[] {
  if (!isAssessed || seed === undefined || looksRandom(seed)) return [];
  return [
    'this --seed could be guessed, and anyone who guesses it can make the solutions with this program; where the marks count, generate into a new folder without --seed',
  ];
}
