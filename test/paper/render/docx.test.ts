import { build } from 'esbuild';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { escapeTex } from '../../../src/paper/document/tex.js';
import { generate, loadBank, render } from '../../../src/index.js';
import { equation } from '../../../src/paper/render/docx/maths.js';
import { workingLines } from '../../../src/paper/render/docx/working.js';
import { bundledProblems } from '../../support/bank.js';
import { all, one, parseXml, unzip } from '../export/read-xml.js';
import { AWKWARD } from '../../support/pdf.js';

const recordOf = (bank, names, options = {}) =>
  generate(bank, names, { seed: 'word', students: [{ id: 'a' }], ...options }).record;

/** Each part of a Word file, as a tree. */
const partsOf = (bytes) =>
  Object.fromEntries(Object.entries(unzip(bytes)).map(([path, xml]) => [path, parseXml(xml)]));
const valuesOf = (node, name, key = 'w:val') => all(node, name).map(({ attributes }) => attributes[key]);
const styled = (body, style) => all(body, 'w:p').filter((p) => valuesOf(p, 'w:pStyle')[0] === style);

/** ECMA-376 Part 1, annex A.1. Word refuses a file whose properties are in any other order. */
const ORDERS = {
  'w:pPr': 'pStyle keepNext keepLines widowControl numPr pBdr tabs spacing ind jc outlineLvl',
  'w:rPr': 'rStyle rFonts b bCs i iCs caps noProof color sz szCs u rtl lang',
  'w:tblPr': 'tblStyle tblW jc tblInd tblBorders tblLayout tblCellMar',
};

function expectSound(parts) {
  const body = parts['word/document.xml'];
  const styles = parts['word/styles.xml'];
  const missing = (used, known) => used.filter((each) => !known.includes(each));
  const used = ['w:pStyle', 'w:rStyle', 'w:tblStyle'].flatMap((name) => valuesOf(body, name));
  expect(missing(used, valuesOf(styles, 'w:style', 'w:styleId'))).toEqual([]);
  expect(
    missing(valuesOf(body, 'w:numId'), valuesOf(parts['word/numbering.xml'], 'w:num', 'w:numId')),
  ).toEqual([]);
  const ids = ['wp:docPr', 'wps:cNvPr'].flatMap((name) => valuesOf(body, name, 'id'));
  expect(new Set(ids).size).toBe(ids.length);
  for (const [name, order] of Object.entries(ORDERS)) {
    const found = [body, styles]
      .flatMap((root) => all(root, name))
      .map(({ children }) => children.map((each) => each.name.slice(2)).join(' '));
    for (const names of new Set(found))
      expect(names).toBe(
        order
          .split(' ')
          .filter((each) => names.split(' ').includes(each))
          .join(' '),
      );
  }
  const ragged = all(body, 'w:tbl').filter((table) =>
    all(table, 'w:tr').some((row) => all(row, 'w:tc').length !== all(table, 'w:gridCol').length),
  );
  expect(ragged).toEqual([]);
}

describe('Word', () => {
  it('holds every bundled problem, with the numbers that Markdown shows', async () => {
    const problems = bundledProblems().map(({ file }) => file.path);
    const record = recordOf(loadBank(), problems, { exam: true });
    const [word, markdown] = [
      await render(record, { format: 'docx' }),
      await render(record, { format: 'md' }),
    ];
    for (const name of ['sheets/a', 'solutions/a']) {
      const parts = partsOf(word.files[`${name}.docx`]);
      expectSound(parts);
      const body = parts['word/document.xml'];
      expect(styled(body, 'Question')).toHaveLength(problems.length);
      expect(styled(body, 'Solution').length > 0).toBe(name === 'solutions/a');
      const byQuestion = (text) => text.replace(/\{,\}|,(?=\d{3})/g, '').split(/Total for question \d+:/);
      const shown = byQuestion(body.text);
      const lacking = byQuestion(markdown.files[`${name}.md`].replace(/^ *!\[.*|^## \d+/gm, '')).flatMap(
        (question, index) =>
          (question.match(/\d+\.\d+|\d{2,}/g) ?? []).filter((number) => !shown[index].includes(number)),
      );
      expect(lacking).toEqual([]);
    }
  }, 120_000);

  const name = '</w:t></w:r><w:fldSimple w:instr="DATE"/> &amp;';
  const awkward = recordOf(loadBank(), [AWKWARD], { students: [{ id: 'a', name: `${name}\u0007` }] });
  const sheet = async (options = {}) =>
    (await render(awkward, { format: 'docx', ...options })).files['sheets/a.docx'];

  it('writes every kind of block as Word’s own, and leaves text as text', async () => {
    const parts = partsOf(await sheet());
    expectSound(parts);
    const body = parts['word/document.xml'];
    expect(styled(body, 'Candidate')[0].text).toBe(`Name: ${name}`);
    expect(styled(body, 'Question')[0].text).toBe('Costs & $5: 100% #1 <b>x</b>');
    expect(styled(body, 'Part')).toHaveLength(6);
    expect(styled(body, 'Option').map(({ text }) => text)).toContain('[None]');
    expect(styled(body, 'Equation').map((each) => all(each, 'm:oMath').length)).toEqual([1, 1, 1]);
    expect(styled(body, 'Quote')[0].text).toBe('Quoted, with code, emphasis and κ ≈ 0.5.');
    expect(styled(body, 'Code')[0].text).toContain('     class_0       0.50');
    expect(valuesOf(parts['word/numbering.xml'], 'w:start')).toContain('3');
    expect(one(body, 'wpg:wgp').text).toContain('False positive rate');
    expect(one(body, 'wp:docPr').attributes.descr).toMatch(/ROC/);
  });

  it.each([
    [{}, '11906', '22'],
    [{ paper: 'letter', largePrint: true }, '12240', '36'],
  ])('sets the page and the type for %j, and fits tables to it', async (options, width, size) => {
    const parts = partsOf(await sheet(options));
    const body = parts['word/document.xml'];
    expect(valuesOf(body, 'w:pgSz', 'w:w')).toEqual([width]);
    expect(valuesOf(one(parts['word/styles.xml'], 'w:rPrDefault'), 'w:sz')).toEqual([size]);
    const edges = all(body, 'w:tblPr').map(
      (table) => +valuesOf(table, 'w:tblW', 'w:w') + +valuesOf(table, 'w:tblInd', 'w:w'),
    );
    expect(Math.max(...edges)).toBeLessThanOrEqual(width - 2 * 1134);
  });

  it('gives the same bytes on another day', async () => {
    const first = await sheet();
    vi.setSystemTime('2040-06-01');
    const second = await sheet().finally(() => vi.useRealTimers());
    expect(second).toEqual(first);
  });

  it('bundles for a browser', async () => {
    const { errors } = await build({
      entryPoints: ['src/paper/render/docx/docx.ts'],
      bundle: true,
      platform: 'browser',
      write: false,
    });
    expect(errors).toEqual([]);
  });
});

describe('an equation in Word', () => {
  /** Its structure, as `f(num(1) den(x))`. */
  const outline = ({ name, children, text }) =>
    name === 'm:r'
      ? text
      : `${name.slice(2)}(${children
          .filter((each) => !each.name.endsWith('Pr'))
          .map(outline)
          .join(' ')})`;
  const read = (tex) => one(parseXml(equation(tex, true)), 'm:oMath');

  it.each([
    ['\\frac{1}{x}', 'f(num(1) den(x))'],
    ['F_1^2', 'sSubSup(e(F) sub(1) sup(2))'],
    ['\\sqrt[3]{x}', 'rad(deg(3) e(x))'],
    ['\\sum_{i}^{n} a b + 1', 'nary(sub(i) sup(n) e(a b)) + 1'],
    ['(a + b)^2', 'sSup(e(d(e(a + b))) sup(2))'],
    ['\\bar{P}', 'acc(e(P))'],
    ['\\begin{pmatrix} 1 & 2 \\\\ 3 & 4 \\end{pmatrix}', 'd(e(m(mr(e(1) e(2)) mr(e(3) e(4)))))'],
  ])('writes %s', (tex, expected) => expect(outline(read(tex))).toBe(`oMath(${expected})`));

  it('keeps words as words', () => {
    const tricky = fc.string({ unit: fc.constantFrom(...'\\{}$%#&^_~()[]<>ab1'.split('')), minLength: 1 });
    fc.assert(
      fc.property(tricky, (text) => {
        const words = read(`\\text{${escapeTex(text)}}`);
        expect(words.text.replaceAll('\u200B', '')).toBe(text);
        // LibreOffice shows a brace rightly only in a run of maths.
        const braces = text.match(/[{}]/g) ?? [];
        expect(all(words, 'm:nor')).toHaveLength(all(words, 'm:r').length - braces.length);
      }),
      { seed: 1 },
    );
  });

  it('refuses what it cannot set, by name', () => {
    expect(() => equation('\\sout{x}', false)).toThrow(/sout.*cannot be set in Word/);
  });

  it('parts a long working into lines, and loses no term', () => {
    const sum = Array.from({ length: 30 }, (_, index) => 1000 + index).join(' + ');
    const lines = workingLines([{ relation: '=', tex: sum, text: sum }], 30);
    expect(lines.length).toBeGreaterThan(2);
    expect(lines.flatMap(({ tex }) => tex.match(/\d+/g)).join(' + ')).toBe(sum);
    const fraction = { relation: '=', tex: `\\frac{${sum}}{30}`, text: `(${sum}) / 30` };
    expect(workingLines([fraction], 30)).toEqual([{ text: `= (${sum}) / 30` }]);
  });
});
