import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { byShape } from '../../../src/paper/render/by-shape.js';
import { pageMathml } from '../../../src/paper/render/mathml.js';
import { typstMaths } from '../../../src/paper/render/typst-maths.js';

const numeral = fc.oneof(fc.stringMatching(/^\d{1,7}(\.\d{1,5})?$/), fc.constantFrom('90909', '909091'));
const line = ([a, b, c, d]) => `F_1 = \\frac{${a} \\times ${b}^{2}}{\\sqrt{${c}} - (-${d})} \\approx ${a}\\%`;

describe.each([
  ['MathML', (tex) => pageMathml(tex, false)],
  ['Typst', (tex) => typstMaths(tex, false)],
])('a line of working in %s', (_, convert) => {
  it('comes out as if it had been converted afresh', () => {
    const remembered = byShape(convert);
    fc.assert(
      fc.property(fc.tuple(numeral, numeral, numeral, numeral), (numerals) => {
        expect(remembered(line(numerals))).toBe(convert(line(numerals)));
      }),
      { seed: 1 },
    );
  });
});
