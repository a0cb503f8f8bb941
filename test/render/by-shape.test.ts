import fc from 'fast-check';
import Handlebars from 'handlebars';
import { describe, expect, it } from 'vitest';
import { byShape, layoutByShape } from '../../src/render/by-shape.js';
import { pageMathml } from '../../src/render/mathml.js';
import { typstMaths } from '../../src/render/typst-maths.js';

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

describe('a layout', () => {
  const layout = Handlebars.compile(
    '{{title}}5{{#if code}} {{code}}{{else}} none{{/if}}{{#each parts}}\n{{@index}} {{text}} {{lines}}' +
      '{{#unless whole}} {{@root.title}}{{/unless}}{{/each}}{{#with student}} {{name}}{{/with}}',
    { noEscape: true },
  );
  const text = fc.oneof(fc.string(), fc.constantFrom('', '0', '$&', '\uE0000\uE001', '{{title}}', '"\\'));
  const part = fc.record({ text, lines: fc.nat(3), whole: fc.boolean() });
  const view = fc.record(
    { title: text, code: text, parts: fc.array(part, { maxLength: 2 }), student: fc.record({ name: text }) },
    { requiredKeys: ['title'] },
  );

  it('comes out as if it had been run afresh, whatever the texts hold', () => {
    const remembered = layoutByShape(layout);
    fc.assert(
      fc.property(view, (each) => {
        expect(remembered(each)).toBe(layout(each));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
