import { listed, quoted } from '../../core/message/phrase.js';
import { LETTERS, passesCheck, tidyLetters } from '../../core/question/letters.js';
import type { Sheet } from '../../paper/sheets/record.js';

const LONGEST_ID = 12;
const MOST_MATCHES = 4;

/** Everything that is one slip away: a letter changed, dropped or added, or two swapped. */
function slipsOf(id: string): Set<string> {
  const slips = new Set<string>();
  for (let at = 0; at <= id.length; at++) {
    const [before, after] = [id.slice(0, at), id.slice(at + 1)];
    slips.add(before + after).add(before + after.charAt(0) + id.charAt(at) + after.slice(1));
    for (const letter of LETTERS) slips.add(before + letter + after).add(before + letter + id.slice(at));
  }
  return slips;
}

export interface SheetFinder {
  readonly find: (typed: string) => Sheet | undefined;
  /** The few sheets that are one slip away. It is for suggesting, never for marking. */
  readonly near: (typed: string) => Sheet[];
  /** Why an id was not found, and how to mend it. `own` is the sheet that the student was issued. */
  readonly explain: (typed: string, own?: Sheet) => string;
}

export function sheetFinder(sheets: readonly Sheet[]): SheetFinder {
  const byId = new Map(sheets.map((sheet) => [sheet.id, sheet]));
  function near(typed: string): Sheet[] {
    const id = tidyLetters(typed);
    const found = id.length > LONGEST_ID ? [] : [...slipsOf(id)].flatMap((slip) => byId.get(slip) ?? []);
    return found.length > MOST_MATCHES ? [] : found;
  }
  return {
    near,
    find: (typed) => byId.get(typed) ?? byId.get(tidyLetters(typed.replace(/^\s*sheet( id)?\W+/i, ''))),
    explain(typed, own) {
      const id = tidyLetters(typed);
      const fault = passesCheck(id)
        ? `the unknown sheet id ${quoted(typed)} is not in this record`
        : `the unknown sheet id ${quoted(typed)} is mistyped`;
      if (own)
        return `${fault}; did you mean ${own.id}, the sheet issued to ${quoted(own.student?.id ?? '')}?`;
      const ids = near(typed).map((sheet) => sheet.id);
      if (ids.length > 0) return `${fault}; did you mean ${listed(ids, 'or')}?`;
      return `${fault}; check it against the script${passesCheck(id) ? ', and that this is the right folder' : ''}`;
    },
  };
}
