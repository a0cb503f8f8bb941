import { PDFiumLibrary } from '@hyzyla/pdfium';
import typst from '@myriaddreamin/typst-ts-node-compiler';
import { resolve } from 'node:path';
import { openBank } from '../../../src/node/bank.js';
import { nodeTools } from '../../../src/node/job-tools.js';
import { packagePath } from '../../../src/node/package.js';
import { scanEngines } from '../../../src/node/scanning.js';
import { typstCompiler } from '../../../src/node/typst-compiler.js';
import { fileNamer } from '../../../src/paper/sheets/file-names.js';
import { problemsOf, questionsOf } from '../../../src/paper/sheets/issued.js';
import { generate } from '../../../src/workflow/generate/generate.js';
import { readLayout } from '../../../src/workflow/scan/scans.js';
import { jobRunner } from '../../../src/workflow/typeset-job.js';
import { penOn } from './write.js';

/** This computer, with Typst on this thread. */
export const tools = {
  ...nodeTools(),
  async openTypesetter(layouts) {
    const run = jobRunner(typstCompiler({ root: packagePath('templates'), layouts, fontFolders: [] }));
    return { typeset: async (job) => run(job), close: async () => {} };
  },
};

let pdfium;

/** A page of a PDF, counted from 1, as a raster of lightness. */
export async function printed(bytes, page, dpi = 250) {
  pdfium ??= await PDFiumLibrary.init({ wasmBinary: scanEngines().pdfium });
  const pdf = await pdfium.loadDocument(bytes);
  return pdf
    .getPage(page - 1)
    .render({ scale: dpi / 72, colorSpace: 'Gray', render: 'bitmap' })
    .finally(() => pdf.destroy());
}

/** A PDF with a JPEG or a PNG on each A4 page, as a scanner makes. */
export function pdfOf(images) {
  const compiler = typst.NodeCompiler.create({ workspace: resolve('.') });
  images.forEach((bytes, index) => compiler.mapShadow(resolve(`.page-${index}`), Buffer.from(bytes)));
  const pages = images.map(
    (_, index) => `#page(margin: 0pt, image(".page-${index}", width: 100%, height: 100%))`,
  );
  return compiler.pdf({ mainFileContent: pages.join('\n') });
}

/** Generates an exam with answer sheets into a folder. */
export async function examIn(folder, options) {
  const { record } = await generate(folder, tools, {
    bank: openBank(),
    formats: ['pdf'],
    seed: 'paper',
    exam: true,
    answerSheet: true,
    ...options,
  });
  const [layout, problems, nameOf] = [await readLayout(folder), problemsOf(record), fileNamer()];
  const sheets = record.sheets.map((sheet) => {
    const name = nameOf(sheet.student?.id ?? sheet.id, sheet.id);
    /** One page of its answer sheet with these answers written in, and the pen, to write more. */
    async function filled(page, answers, hand, random, darkness?) {
      const paper = await printed(await folder.read(`answer-sheets/${name}.pdf`), page);
      const pen = penOn(paper, layout, random, darkness);
      for (const place of layout.answers)
        if (place.page === page) pen.answer(place, answers[place.label] ?? '', hand);
      return { paper, pen };
    }
    return { ...sheet, name, questions: questionsOf(sheet, problems), filled };
  });
  return { record, layout, sheets };
}
