/** A user's text must not be able to move the cursor or recolour the terminal. */
const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '');

/** The result that was asked for, on stdout. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, undefined, 2)}\n`);
}

/** A message about the job, on stderr. */
export function say(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export function warn(warnings: readonly string[]): void {
  for (const warning of warnings) say(`warning: ${warning}`);
}

/** Rows with their columns lined up. */
export function columns(rows: readonly (readonly string[])[], indent: string = ''): string {
  const widths: number[] = [];
  for (const row of rows)
    row.forEach((cell, index) => (widths[index] = Math.max(widths[index] ?? 0, cell.length)));
  return rows
    .map((row) => (indent + row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join('  ')).trimEnd())
    .join('\n');
}

/** A path or name as it should be typed in a suggested command. */
export function asArgument(text: string): string {
  return /^[\w./\\:@+-]+$/.test(text) ? text : `"${text}"`;
}
