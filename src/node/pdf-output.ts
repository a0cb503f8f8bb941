import { resolve } from 'node:path';
import type { SheetDocument } from '../document/document.js';
import { typstData } from '../render/typst.js';
import type { Output, OutputOptions } from './formats.js';
import { MissingFonts, rareCharacters } from './missing-fonts.js';
import { packagePath } from './package.js';
import { TypstPool } from './typst-pool.js';
import type { Typeset } from './typst-worker.js';
import { volumesIn } from './volumes.js';

const LAYOUTS = ['sheet.typ', 'header.typ', 'blocks.typ', 'figure.typ'];
/** Typst holds a whole volume in memory, at about a megabyte a page. */
const VOLUME_PAGES = 100;
/** Enough work in hand to keep one thread busy while the other sets a volume. */
const MOST_IN_HAND = 48;

/** Sheets, solutions, and every sheet again in `print.pdf` or its volumes. */
export function pdfOutput(options: OutputOptions): Output {
  const { out, templates, templateFolder, fontFolders, page, write, remove } = options;
  const pool = new TypstPool({
    root: resolve(templateFolder ?? packagePath('templates')),
    layouts: Object.fromEntries(LAYOUTS.map((name) => [name, templates(name)])),
    fontFolders: fontFolders.map((folder) => resolve(folder)),
  });
  const fonts = new MissingFonts();
  /** What to do with each job, in the order given, so that volumes never depend on which thread ends first. */
  const inHand: (() => Promise<void>)[] = [];
  let volume = { number: 1, sheets: [] as string[], pages: 0 };

  function later(job: Promise<Typeset>, use: (typeset: Typeset) => void): void {
    // A refusal is reported when its turn comes.
    job.catch(() => {});
    inHand.push(async () => use(await job));
  }

  async function settle(most: number): Promise<void> {
    while (inHand.length > most) await inHand.shift()?.();
  }

  function closeVolume(name: string): void {
    const job = pool.typeset({ sheets: volume.sheets, forPrinting: true, characters: [] });
    later(job, ({ pdf }) => write(name, pdf));
    volume = { number: volume.number + 1, sheets: [], pages: 0 };
  }

  function bind(data: string, pages: number): void {
    if (volume.pages > 0 && volume.pages + pages > VOLUME_PAGES) closeVolume(`print-${volume.number}.pdf`);
    volume.sheets.push(data);
    volume.pages += pages;
  }

  function begin(path: string, document: SheetDocument): void {
    const data = typstData(document, page);
    const job = pool.typeset({ sheets: [data], forPrinting: false, characters: rareCharacters(document) });
    later(job, ({ pdf, pages, missing }) => {
      write(path, pdf);
      fonts.note(document, missing);
      if (!document.solutions) bind(data, pages);
    });
  }

  return {
    async add({ name, sheet, solution }) {
      begin(`sheets/${name}.pdf`, sheet);
      begin(`solutions/${name}.pdf`, solution);
      await settle(MOST_IN_HAND);
    },
    async finish() {
      await settle(0);
      closeVolume(volume.number === 1 ? 'print.pdf' : `print-${volume.number}.pdf`);
      await settle(0);
      volumesIn(out).forEach(remove);
      return fonts.warnings();
    },
    close: () => pool.close(),
  };
}
