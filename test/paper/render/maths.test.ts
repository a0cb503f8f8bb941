import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { escapeTex } from '../../../src/paper/document/tex.js';
import { packagePath } from '../../../src/node/package.js';
import { typstCompiler } from '../../../src/node/typst-compiler.js';
import { workingPieces } from '../../../src/paper/render/extent.js';
import { textTex } from '../../../src/paper/render/tex-blocks.js';
import { checkedMaths } from '../../../src/paper/render/tex-maths.js';
import { typstMaths } from '../../../src/paper/render/typst-maths.js';

const tricky = fc.string({
  unit: fc.constantFrom(...'\\{}$%#&^_~"()[];,/*@<>`\' \nab1.'.split(''), 'read', 'std', 'input'),
});

describe('maths for Typst', () => {
  const layout = '#let layout-sheets(all, ..) = for source in all { par(eval(source, mode: "math")) }';
  const compiler = typstCompiler({
    root: packagePath('templates'),
    layouts: { 'sheet.typ': layout },
    fontFolders: [],
  });
  const compiles = (...texs) =>
    compiler.pdf('sheet.typ', JSON.stringify(texs.map((tex) => typstMaths(tex, true)))).length > 0;

  it.each([
    ['\\frac{1}{x}', 'frac(1,\\u{78})'],
    ['F_1^2', 'attach(\\u{46},br:1,tr:2)'],
    ['\\text{a"b}', '"a\\u{22}b"'],
    ['\\sqrt{0.25}', 'sqrt(0.25)'],
    ['\\text{a} + \\text{b}', '"a"\\u{2b}"b"'],
  ])('writes %s', (tex, source) => expect(typstMaths(tex, false)).toBe(source));

  it('compiles what authors write', () => {
    const texs = String.raw`\frac{}{} \sqrt{} {}^2 x_{} 1. .5 1{,}200.5 15\% \left. a \right| \left( \right)
      \mathrm{P@5} \operatorname{argmax}_t \textbf{a} \boxed{x} \lvert x\rvert \phantom{x}y \cancel{x} a\,b\!c\quad(d)
      \underbrace{a}_{b} \overset{?}{=} \hat{p}\bar{P}\vec{x} \xrightarrow{a} \binom{n}{2} a\bmod{b} \text{$x$} f'' \color{red}x
      \begin{array}{c|l}a&b\\\hline3\end{array} \begin{aligned}a&=1\\&=2\end{aligned} a\\b \sum_{\substack{a\\b}}`;
    for (const tex of texs.split(/\s+(?![ax]\b|\\right)/)) expect(compiles(tex), tex).toBe(true);
  });

  it('lets no text be code', () => {
    fc.assert(
      fc.property(tricky, (text) => {
        const tex = `\\text{${escapeTex(text)}} + \\operatorname{read}(x) \\mathrm{std}.\\#`;
        const code = typstMaths(tex, true)
          .replace(/\\u\{\w+\}/g, '')
          .replace(/"[\w ]*"/g, '');
        expect(code.replace(/upright|class|#h\([\d.]+em\);/g, '')).toMatch(/^[(),]*$/);
        expect(compiles(tex)).toBe(true);
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  it('refuses what it cannot set, by name', () => {
    expect(() => typstMaths('\\sout{x}', false)).toThrow(/sout.*cannot be set in a PDF/);
  });
});

describe('TeX', () => {
  it.each([
    '\\input{x}',
    '\\def\\a{\\input x}',
    '\\def\\text#1{}',
    '\\csname input\\endcsname',
    '\\directlua{}',
    '\\includegraphics{x}',
    '^^5cinput x',
    'x % \r\\input x',
    '\\text{$x$}',
    '\\begin{filecontents}{x}',
    '\\begin {filecontents*}{x}',
    '\\end{document}',
    'x\\',
  ])('refuses %j in maths', (tex) => expect(() => checkedMaths(tex)).toThrow(/cannot go in a \.tex file/));

  it('passes ordinary maths', () => {
    const tex = '\\kappa = \\frac{p_o - p_e}{1 - p_e} \\approx 15\\% \\begin{cases} a \\\\ b \\end{cases}';
    expect(checkedMaths(tex)).toBe(tex);
  });

  it('leaves no special character of a text alive', () => {
    const escapes =
      /\\text(backslash|asciicircum|asciitilde|asciigrave|quotedbl)\{\}|\\[{}$&#_%/]|^\{\s*[[*]\}/g;
    fc.assert(
      fc.property(tricky, (text) => !/[\\{}$&#_%^~\n]/.test(textTex(text).replace(escapes, ''))),
      { seed: 1 },
    );
  });
});

describe('a line of working', () => {
  const sum = Array.from({ length: 30 }, (_, index) => 1000 + index).join(' + ');

  it('breaks between the terms of a long sum, but not inside a bracket or fraction', () => {
    const tex = `\\frac{1 + 2}{3} + \\left(4 + 5\\right) + ${sum}`;
    const pieces = workingPieces([{ relation: '=', tex, text: sum }]).map((piece) => piece.tex);
    expect(pieces).toHaveLength(32);
    expect(pieces.slice(0, 2)).toEqual(['= \\frac{1 + 2}{3}', '\\!{}+ \\left(4 + 5\\right)']);
  });

  it('is written as words, which wrap, if a fraction is too wide to shrink', () => {
    const link = { relation: '=', tex: `\\frac{${sum}}{30}`, text: `(${sum}) / 30` };
    expect(workingPieces([link])).toEqual([{ text: `= (${sum}) / 30` }]);
  });
});
