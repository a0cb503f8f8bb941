import type { SheetDocument } from '../../paper/document/document.js';
import { listed, quoted } from '../../core/message/phrase.js';
import { fontsFor } from '../../paper/render/scripts.js';
import type { Typesetter } from '../typesetter.js';

/** Those of a document's characters that a font might lack. */
export function rareCharacters(sheet: SheetDocument): string[] {
  const pastLatin = new Set(JSON.stringify(sheet).match(/[\u0100-\u{10FFFF}]/gu));
  return [...pastLatin].filter((each) => !/[\s\p{Default_Ignorable_Code_Point}]/u.test(each));
}

const MOST_LISTED = 8;

function warning(where: string, missing: readonly string[], toAdd: Typesetter['toAdd']): string {
  const fonts = fontsFor(missing.join('')).map(({ font }) => font);
  const named = missing
    .slice(0, MOST_LISTED)
    .map((each) => `${each} (U+${each.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')})`);
  const more = missing.length > MOST_LISTED ? ' and more' : '';
  const font = fonts.length > 0 ? listed(fonts, 'and') : 'a font that does, such as one of the Noto family';
  return `${where}: no font has ${named.join(', ')}${more}, so the PDF shows boxes; ${toAdd(font)}`;
}

/** Gathers a warning for each student whose name cannot be printed, and one for all the rest of the text. */
export class MissingFonts {
  private readonly students = new Set<string>();
  private readonly elsewhere = new Set<string>();

  constructor(private readonly toAdd: Typesetter['toAdd']) {}

  note(student: SheetDocument['student'], missing: readonly string[]): void {
    const own = missing.filter((each) => `${student?.id}${student?.name}`.includes(each));
    for (const each of missing) if (!own.includes(each)) this.elsewhere.add(each);
    if (!student || own.length === 0) return;
    const name = student.name ? ` (${student.name})` : '';
    this.students.add(warning(`student ${quoted(student.id)}${name}`, own, this.toAdd));
  }

  warnings(): string[] {
    const rest =
      this.elsewhere.size > 0 ? [warning('the text of the paper', [...this.elsewhere], this.toAdd)] : [];
    return [...this.students, ...rest];
  }
}
