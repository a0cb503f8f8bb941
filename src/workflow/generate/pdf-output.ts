import type { SheetDocument } from '../../paper/document/document.js';
import { picturesOn } from '../../paper/document/pictures.js';
import type { PictureFile } from '../../core/problem/problem.js';
import { holdingPictures, typstData } from '../../paper/render/typst.js';
import type { Job } from '../typesetter.js';
import { MissingFonts, rareCharacters } from './missing-fonts.js';
import type { Output, OutputOptions, SheetFiles } from './output.js';
import { volumesIn } from './volumes.js';

const LAYOUTS = ['sheet.typ', 'header.typ', 'blocks.typ', 'figure.typ', 'answer-sheet.typ'];
/**
 * Typst holds a whole file in memory, at nearly a megabyte a page. Volumes are smaller than a lone file may
 * be, since other sheets are being set beside them.
 */
const MOST_PAGES = 280;
const VOLUME_PAGES = 60;
/** Enough work in hand to keep one thread busy while the other sets a volume. */
const MOST_IN_HAND = 48;

/** Sheets, solutions, and every sheet again in `print.pdf` or its volumes. */
export async function pdfOutput(options: OutputOptions): Promise<Output> {
  const { folder, count, templates, openTypesetter, page, write, remove } = options;
  const typesetter = await openTypesetter(Object.fromEntries(LAYOUTS.map((name) => [name, templates(name)])));
  const fonts = new MissingFonts();
  /** What to do with each job, in the order given, so that volumes never depend on which thread ends first. */
  const inHand: Promise<() => void>[] = [];
  const unbound: { readonly data: string; readonly pages: number; readonly pictures: PictureFile[] }[] = [];
  let volumes = 0;

  /** The file is written as soon as it is ready, so that it does not wait its turn in memory. */
  function typeset(path: string, job: Job, use?: (pages: number, missing: readonly string[]) => void): void {
    const done = typesetter.typeset(job).then(async ({ pdf, pages, missing }) => {
      await write(path, pdf);
      return () => use?.(pages, missing);
    });
    // A refusal is reported when its turn comes.
    done.catch(() => {});
    inHand.push(done);
  }

  async function settle(most: number): Promise<void> {
    while (inHand.length > most) (await inHand.shift())?.();
  }

  /** How many of the unbound sheets fit in so many pages: at least one. */
  function fitting(limit: number): number {
    let total = 0;
    return Math.max(1, unbound.filter(({ pages }) => (total += pages) <= limit).length);
  }

  function bind(name: string, size: number): void {
    const taken = unbound.splice(0, size);
    const sheets = holdingPictures(
      taken.map(({ data }) => data),
      taken.flatMap(({ pictures }) => pictures),
    );
    typeset(name, { sheets, forPrinting: true, characters: [] });
  }

  function bindFullVolumes(): void {
    // Judged from the first sheet, so that a large class does not pile up before its first volume.
    const isLarge = volumes > 0 || count * (unbound[0]?.pages ?? 0) > MOST_PAGES;
    while (isLarge && fitting(VOLUME_PAGES) < unbound.length)
      bind(`print-${++volumes}.pdf`, fitting(VOLUME_PAGES));
  }

  function begin(path: string, document: SheetDocument, answerSheet?: SheetFiles['answerSheet']): void {
    const data = typstData(document, page, { answerSheet });
    const { student, solutions } = document;
    const pictures = picturesOn(document);
    const job = {
      sheets: holdingPictures([data], pictures),
      forPrinting: false,
      characters: rareCharacters(document),
    };
    typeset(path, job, (pages, missing) => {
      fonts.note(student, missing);
      if (solutions) return;
      unbound.push({ data, pictures, pages: pages + (answerSheet?.pages.length ?? 0) });
      bindFullVolumes();
    });
  }

  return {
    async add({ name, sheet, solution, answerSheet }) {
      begin(`sheets/${name}.pdf`, sheet, answerSheet);
      if (answerSheet) {
        const sheets = [typstData(sheet, page, { answerSheet, questions: undefined })];
        typeset(`answer-sheets/${name}.pdf`, { sheets, forPrinting: false, characters: [] });
      }
      begin(`solutions/${name}.pdf`, solution);
      await settle(MOST_IN_HAND);
    },
    async finish() {
      await settle(0);
      bind(volumes === 0 ? 'print.pdf' : `print-${volumes + 1}.pdf`, unbound.length);
      await settle(0);
      if (folder) (await volumesIn(folder)).forEach(remove);
      return fonts.warnings();
    },
    close: () => typesetter.close(),
  };
}
