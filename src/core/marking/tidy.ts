/** Takes out what does no harm: invisible characters, odd spaces, full-width forms and other minus signs. */
export function tidy(typed: string): string {
  if (/^[!-~]*$/.test(typed)) return typed;
  return typed
    .replace(/[\p{Cf}\uFE00-\uFE0F]/gu, '')
    .replace(/[\uFF01-\uFF5E\uFFE0-\uFFE6]/g, (character) => character.normalize('NFKC'))
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The answer out of any quotes or emphasis, as in `"0.5"`, `**B**` or a spreadsheet's `'0.5`. */
export function unquoted(text: string): string {
  return text.replace(/^(?:["'“‘`]|\*\*)(.+?)(?:["'”’`]|\*\*)?$/, '$1');
}

export function isBlank(typed: string): boolean {
  return /^-?$/.test(tidy(typed));
}

/** An answer that could not be read. It is never taken to be wrong, or to be 0. */
export interface Unreadable {
  /** A sentence that says why, and what to type instead. */
  readonly reason: string;
}
