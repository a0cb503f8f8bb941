import { describe, expect, it } from 'vitest';
import { packagePath } from '../../src/node/package.js';
import { typstCompiler } from '../../src/node/typst-compiler.js';
import { Binder } from '../../src/workflow/generate/binder.js';
import { workspace } from '../support/cli.js';
import { printed } from '../support/paper/exam.js';
import { itReadsPdf, pdfPages } from '../support/pdf.js';

const LAYOUT = `#let layout-sheets(texts) = for each in texts {
  page(width: 60mm, height: 40mm, {
    link("https://example.org/ 1 0 R ] endobj", each)
    rect(fill: gradient.linear(red, blue), stroke: black.transparentize(50%))
    image(bytes(range(192)), format: (encoding: "rgb8", width: 8, height: 8), width: 5mm)
  })
}`;
const compiler = typstCompiler({
  root: packagePath('templates'),
  layouts: { 'sheet.typ': LAYOUT },
  fontFolders: [],
});
const pdfOf = (...texts) => compiler.pdf('sheet.typ', JSON.stringify(texts));

function bound(...runs) {
  const binder = new Binder();
  for (const run of runs) binder.add(run);
  return binder.finish('Ünï) 1 0 R');
}

describe('joined PDFs', () => {
  const [one, two] = [pdfOf('one'), pdfOf('two', 'endobj')];

  itReadsPdf('begin each run on a new leaf', () => {
    const here = workspace({ 'all.pdf': bound([one], [two], [two, one], [one, one]) });
    expect(pdfPages(here.path('all.pdf')).map((page) => page.trim())).toEqual(
      'one||two|endobj|two|endobj|one||one|one'.split('|'),
    );
  });

  it('print every page as it was, and an empty back of the same size', async () => {
    const all = bound([one], [two]);
    const pixels = async (pdf, page) => Buffer.from((await printed(pdf, page, 100)).data);
    const front = await pixels(one, 1);
    expect((await pixels(all, 1)).equals(front)).toBe(true);
    expect((await pixels(all, 2)).equals(Buffer.alloc(front.length, 255))).toBe(true);
    expect((await pixels(all, 4)).equals(await pixels(two, 2))).toBe(true);
  });

  it('hold a picture or a font that is repeated once', () => {
    const text = Buffer.from(bound([one], [one], [two])).toString('latin1');
    expect(text.match(/\/Subtype\s*\/Image\b/g)).toHaveLength(1);
    expect(text.match(/\/FontFile3/g)).toHaveLength(2);
  });
});
