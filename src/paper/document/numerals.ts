/** Written numbers, with a minus sign for each hyphen. */
export function withMinus(numbers: string): string {
  return numbers.includes('-') ? numbers.replace(/(?<!\S)-(?=\d)/g, '−') : numbers;
}

const DECIMAL = /^-?\d+(?:\.(\d+))?$/;
/** A working never rounds a value to fewer places than this, so a shorter one is exact, and may take zeros. */
const FEWEST_ROUNDED = 3;

/** Gives a column's numbers the same places, since 0.9 beside 0.85 is easily misread as the smaller. */
export function alignedColumn(cells: readonly string[]): string[] {
  const places = cells
    .map((cell) => DECIMAL.exec(cell))
    .map((match) => (match ? (match[1]?.length ?? 0) : undefined));
  const most = places.reduce<number>((longest, each = 0) => Math.max(longest, each), 0);
  const canPad = places.every((each = 0) => each < FEWEST_ROUNDED || each === most);
  return cells.map((cell, row) => {
    const own = places[row];
    if (own === undefined) return cell;
    return withMinus(canPad && own < most ? `${cell}${own === 0 ? '.' : ''}${'0'.repeat(most - own)}` : cell);
  });
}
