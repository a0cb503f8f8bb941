import { strFromU8, strToU8 } from 'fflate';

// This reads only PDFs as Typst writes them: one table of objects, one list of pages, and nothing compressed but
// streams. That lets it pass over the tags, which are most of the objects: a general library parses them all, and
// so spends most of what joining saves. Strings here hold one byte in each character.

const REFERENCE = /(\d+) 0 R\b/g;
/** The entries of a page that lead to its tags, its links and the other pages. */
const UNPRINTED = /\/Parent \d+ 0 R|\/StructParents \d+|\/Annots\s*\[[^\]]*\]/g;
const [CATALOGUE, PAGE_LIST, INFO] = [1, 2, 3];
const HEADER = '%PDF-1.7\n%\x80\x80\x80\x80\n';

function found(text: string, pattern: RegExp): string {
  const match = pattern.exec(text)?.[1];
  if (match === undefined) throw new Error(`a PDF from Typst has no ${pattern.source}`);
  return match;
}

/** A PDF's pages in order, and any object by its number, each as what stands between `obj` and `endobj`. */
function opened(pdf: Uint8Array): { pages: string[]; object: (number: string) => string } {
  const text = (start: number, end?: number): string => strFromU8(pdf.subarray(start, end), true);
  const tableStart = Number(found(text(-40), /startxref\s+(\d+)/));
  const table = text(tableStart);
  const starts = Array.from(table.matchAll(/(\d{10}) \d{5} [nf]/g), ([, start]) => Number(start));
  const inOrder = [...starts, tableStart].sort((a, b) => a - b);

  function object(number: string): string {
    const start = starts[Number(number)] ?? 0;
    const whole = text(start, inOrder[inOrder.indexOf(start) + 1]);
    const opening = found(whole, new RegExp(`^(${number} 0 obj)`));
    return whole.slice(opening.length, whole.lastIndexOf('endobj')).trim();
  }

  const catalogue = object(found(table, /\/Root (\d+) 0 R/));
  const list = found(object(found(catalogue, /\/Pages (\d+) 0 R/)), /\/Kids\s*\[([^\]]*)\]/);
  return { pages: Array.from(list.matchAll(REFERENCE), ([, number = '']) => object(number)), object };
}

/** In UTF-16, as hexadecimal digits, so that no character of it is syntax. */
function pdfString(text: string): string {
  const units = text.split('').map((unit) => unit.charCodeAt(0).toString(16).padStart(4, '0'));
  return `<feff${units.join('')}>`;
}

/** Joins Typst's PDFs into one for printing on both sides, without their tags and links. */
export class Binder {
  /** Object 1 is the first. Those with fixed numbers are filled in at the end. */
  private readonly objects = ['', '', ''];
  /** Objects that are alike are held once, or each student would add every picture and font again. */
  private readonly numbers = new Map<string, number>();
  private readonly pages: number[] = [];

  /** Adds the pages of `pdfs` in turn, from the front of a new leaf. An odd one out gets an empty back. */
  add(pdfs: readonly Uint8Array[]): void {
    const pages = pdfs.flatMap((pdf) => this.pagesOf(pdf));
    const last = pages.at(-1);
    if (last && pages.length % 2 === 1)
      pages.push(`<< /Type /Page /Resources << >> ${found(last, /(\/MediaBox\s*\[[^\]]*\])/)} >>`);
    for (const page of pages)
      this.pages.push(this.objects.push(`<< /Parent ${PAGE_LIST} 0 R${page.slice(2)}`));
  }

  finish(title: string): Uint8Array {
    const { objects, pages } = this;
    const kids = pages.map((page) => `${page} 0 R`).join('\n');
    objects[CATALOGUE - 1] = `<< /Type /Catalog /Pages ${PAGE_LIST} 0 R >>`;
    objects[PAGE_LIST - 1] = `<< /Type /Pages /Count ${pages.length} /Kids [${kids}] >>`;
    objects[INFO - 1] = `<< /Title ${pdfString(title)} >>`;
    const parts = [HEADER];
    let length = HEADER.length;
    let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
    for (const [index, object] of objects.entries()) {
      table += `${String(length).padStart(10, '0')} 00000 n \n`;
      for (const part of [`${index + 1} 0 obj\n`, object, '\nendobj\n']) {
        parts.push(part);
        length += part.length;
      }
    }
    const trailer = `<< /Size ${objects.length + 1} /Root ${CATALOGUE} 0 R /Info ${INFO} 0 R >>`;
    parts.push(`${table}trailer\n${trailer}\nstartxref\n${length}\n%%EOF\n`);
    return strToU8(parts.join(''), true);
  }

  /** Copies all that a PDF's pages refer to, and gives them with their references to the copies. */
  private pagesOf(pdf: Uint8Array): string[] {
    const { pages, object } = opened(pdf);
    const copies = new Map<string, number>();
    const renumbered = (text: string): string => {
      const stream = text.search(/>>\s*stream\r?\n|$/);
      const head = text.slice(0, stream).replace(REFERENCE, (_, number: string) => {
        const copy = copies.get(number) ?? this.held(renumbered(object(number)));
        copies.set(number, copy);
        return `${copy} 0 R`;
      });
      return head + text.slice(stream);
    };
    return pages.map((page) => renumbered(page.replace(UNPRINTED, '')));
  }

  private held(object: string): number {
    const number = this.numbers.get(object) ?? this.objects.push(object);
    this.numbers.set(object, number);
    return number;
  }
}
