import type { SheetDocument } from '../../paper/document/document.js';
import { picturesOn } from '../../paper/document/pictures.js';
import { typstData, typstPictures } from '../../paper/render/typst.js';
import type { Job, Typeset } from '../typesetter.js';
import { Binder } from './binder.js';
import { MissingFonts, rareCharacters } from './missing-fonts.js';
import type { Output, OutputOptions, SheetFiles } from './output.js';
import { PRINT_FILE, volumesIn } from './volumes.js';

const LAYOUTS = ['sheet.typ', 'header.typ', 'blocks.typ', 'figure.typ', 'answer-sheet.typ', 'blank-page.typ'];
/** Enough students to keep every thread busy while the earliest is awaited. */
const MOST_IN_HAND = 12;

/** What is left to do for a student whose own files are written. */
interface Unbound {
  readonly sheet: SheetDocument;
  /** Each run of PDFs begins on a new leaf. */
  readonly runs: readonly (readonly Uint8Array[])[];
  readonly missing: readonly (readonly string[])[];
}

/** Sheets, solutions and answer sheets, and `print.pdf`, which joins all that students are given. */
export async function pdfOutput(options: OutputOptions): Promise<Output> {
  const { folder, templates, openTypesetter, page, write, remove } = options;
  const typesetter = await openTypesetter(Object.fromEntries(LAYOUTS.map((name) => [name, templates(name)])));
  const fonts = new MissingFonts(typesetter.toAdd);
  /** In the order given, so that `print.pdf` never depends on which thread ends first. */
  const inHand: Promise<Unbound>[] = [];
  const binder = new Binder();
  let title = '';

  function whole(document: SheetDocument, more?: object): Job {
    const pictures = typstPictures(picturesOn(document));
    const sheet = typstData(document, page, { ...more, pictures });
    return { layout: 'sheet.typ', sheet, characters: rareCharacters(document) };
  }

  async function written(path: string, job: Job): Promise<Typeset> {
    const typeset = await typesetter.typeset(job);
    await write(path, typeset.pdf);
    return typeset;
  }

  async function typesetAll({ name, sheet, solution, answerSheet }: SheetFiles): Promise<Unbound> {
    const withoutQuestions = (layout: Job['layout']): Job => ({
      layout,
      sheet: typstData({ ...sheet, questions: [] }, page, { answerSheet, questions: undefined }),
      characters: [],
    });
    const [questions, answers, solved] = await Promise.all([
      written(`sheets/${name}.pdf`, whole(sheet, { answerSheet })),
      answerSheet && written(`answer-sheets/${name}.pdf`, withoutQuestions('sheet.typ')),
      written(`solutions/${name}.pdf`, whole(solution)),
    ]);
    // An empty page among the questions would look like a misprint.
    const back =
      questions.pages % 2 === 1 ? [await typesetter.typeset(withoutQuestions('blank-page.typ'))] : [];
    const runs = [[questions, ...back], ...(answers ? [[answers]] : [])];
    return {
      sheet,
      runs: runs.map((run) => run.map(({ pdf }) => pdf)),
      missing: [questions.missing, solved.missing],
    };
  }

  async function bindAllBut(most: number): Promise<void> {
    for (const next of inHand.splice(0, inHand.length - most)) {
      const { sheet, runs, missing } = await next;
      for (const characters of missing) fonts.note(sheet.student, characters);
      title = `${sheet.title}: sheets to print`;
      for (const run of runs) binder.add(run);
    }
  }

  return {
    async add(files) {
      const unbound = typesetAll(files);
      // A refusal is reported when its turn comes.
      unbound.catch(() => {});
      inHand.push(unbound);
      await bindAllBut(MOST_IN_HAND);
    },
    async finish() {
      await bindAllBut(0);
      await write(PRINT_FILE, binder.finish(title));
      if (folder) (await volumesIn(folder)).forEach(remove);
      return fonts.warnings();
    },
    close: () => typesetter.close(),
  };
}
