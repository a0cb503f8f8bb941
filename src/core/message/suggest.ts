function editDistance(a: string, b: string): number {
  let before: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        (above[j] ?? 0) + 1,
        (row[j - 1] ?? 0) + 1,
        (above[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1),
        swapped ? (before[j - 2] ?? 0) + 1 : Infinity,
      );
    }
    [before, above] = [above, row];
  }
  return above[b.length] ?? 0;
}

/** The known word that `word` is most likely a slip for, if any is close. */
export function nearest(word: string, known: Iterable<string>): string | undefined {
  let best: string | undefined;
  let least = Math.min(3, Math.floor(word.length / 4) + 1) + 1;
  for (const candidate of known) {
    if (Math.abs(candidate.length - word.length) >= least) continue;
    const distance = editDistance(word.toLowerCase(), candidate.toLowerCase());
    if (distance < least && distance < word.length) [best, least] = [candidate, distance];
  }
  return best;
}

/** The mend for an unknown word: the near miss if there is one, else `otherwise`. */
export function suggest(word: string, known: Iterable<string>, otherwise: string): string {
  const match = nearest(word, known);
  return match === undefined ? otherwise : `did you mean "${match}"?`;
}

/** In a shorter word than this, one letter more or less makes another word: tpr and tp, ndcg and dcg. */
const SHORTEST_WITH_A_SLIP = 5;
const SHORTEST_WITH_TWO_SLIPS = 8;

const undoubled = (word: string): string => word.replace(/([a-z])\1/g, '$1');
const lettersOf = (word: string): string => word.split('').sort().join('');

function misspells(typed: string, word: string): boolean {
  if (undoubled(typed) === undoubled(word)) return true;
  if (typed.replace(/\D/g, '') !== word.replace(/\D/g, '')) return false;
  const [distance, length] = [editDistance(typed, word), Math.max(typed.length, word.length)];
  // "unweighted" is two letters from "weighted".
  if (distance !== 1) return distance === 2 && length >= SHORTEST_WITH_TWO_SLIPS && typed[0] === word[0];
  if (length > 2 && lettersOf(typed) === lettersOf(word)) return true;
  // "micro" is one changed letter from "macro".
  return length >= SHORTEST_WITH_A_SLIP + (typed.length === word.length ? 1 : 0);
}

function isSpellingOf(typed: string, name: string): boolean {
  const [ours, theirs] = [typed.toLowerCase().split('_'), name.toLowerCase().split('_')];
  if (ours.join('') === theirs.join('')) return true;
  return ours.length === theirs.length && ours.every((word, i) => misspells(word, theirs[i] ?? ''));
}

/** As `suggest`, for a name in a formula, where one that is merely near, as log2 is to log, would change the maths. */
export function suggestSpelling(word: string, known: Iterable<string>, otherwise: string): string {
  const spellings = [...known].filter((name) => isSpellingOf(word, name));
  const match = nearest(word, spellings) ?? spellings[0];
  return match === undefined ? otherwise : `did you mean "${match}"?`;
}
