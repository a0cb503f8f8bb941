import { describe, expect, it } from 'vitest';
import { alignedColumn } from '../../../src/paper/document/numerals.js';
import { questionDocument } from '../../../src/paper/document/question-document.js';
import { blocksHtml } from '../../../src/paper/render/html-blocks.js';
import { blocksMarkdown } from '../../../src/paper/render/markdown-blocks.js';
import { lineText } from '../../../src/core/solution/line.js';
import { example, problemOf, questionOf, withValues } from '../../support/problems.js';

const documentOf = (question, solutions = true) => questionDocument(question, { solutions, withCode: false });
const stemOf = (stem, variables = {}, scenario = { x: '' }) =>
  documentOf(questionOf({ scenarios: [scenario], variables, stem, parts: [{ answer: 1 }] })).stem;
const linesOf = (part) =>
  part.solution.filter((block) => block.kind === 'working').map((block) => lineText(block.links));

describe('a text', () => {
  it.each([
    ['{{x}}, {{y}} and {{xs}}', { x: '1/500', y: '2/3', xs: [1, 2] }, '0.002, 2/3 and 1, 2'],
    ['{{show "2/3" as="percent" decimals=0}} of {{grouped n}}', { n: 120000 }, '67% of 120,000'],
    ['{{plural 1 "case"}}, {{plural 2 "query"}}, {{agree 1 "is" "are"}}', {}, '1 case, 2 queries, is'],
    ['{{a w capital=true}} and {{a u}}', { w: '"email"', u: '"user"' }, 'An email and a user'],
    ['{{#if "n > 1"}}many{{else}}one{{/if}}', { n: 1 }, 'one'],
    ['{{#each xs as |x i|}}{{i}}:{{x}} {{/each}}', { xs: [5, 6] }, '1:5 2:6'],
    ['{{matrix}} and {{show}}', { matrix: 1, show: 2 }, '1 and 2'],
    ['{{x}}, but `{{x}}`', { x: '0 - 1/4' }, '−0.25, but <code>-0.25</code>'],
    ['It costs $5 and $10.', {}, 'It costs $5 and $10.'],
    ['<b>raw</b> [link](x)', {}, '&lt;b&gt;raw&lt;/b&gt; [link](x)'],
  ])('fills in %s', (stem, variables, html) => {
    expect(blocksHtml(stemOf(stem, variables))).toBe(`<p>${html}</p>`);
  });

  it("prints a scenario's numbers as they were typed, and takes its false to be false", () => {
    const stem = "stem: '{{scenario.price}} in {{scenario.room}}{{#if scenario.sale}} on sale{{/if}}'";
    const text = `title: T\nscenarios: [{ price: 2.50, room: 007, sale: false }]\n${stem}\nparts: [{ prompt: Go., answer: 1 }]`;
    expect(blocksHtml(documentOf(questionOf(text)).stem)).toBe('<p>2.50 in 007</p>');
  });

  it('heads a matrix with the class names that its solution uses', () => {
    const variables = { m: 'multiclass([[1, 2], [3, 4]], classes=["cat", "dog"])' };
    expect(blocksMarkdown(stemOf('{{matrix m}}', variables))).toContain('| Actual: dog | 3 | 4 |');
  });

  it('keeps a value as text, in prose, in a table and in maths', () => {
    const x = '5* A|B* 15% $a$ <i>';
    const [prose, table, maths] = stemOf(
      '*{{scenario.x}}*\n\n| h |\n|-|\n| {{scenario.x}} |\n\n$$ {{scenario.x}} $$',
      {},
      { x },
    );
    expect(prose.content).toEqual([{ kind: 'emphasis', content: [{ kind: 'text', text: x }] }]);
    expect(table.rows).toEqual([[{ content: [{ kind: 'text', text: x }] }]]);
    expect(maths.tex).toBe('\\text{5* A|B* 15\\% \\$a\\$ <i>}');
    expect(blocksMarkdown([prose])).toBe('*5\\* A\\|B\\* 15% \\$a\\$ \\<i\\>*');
  });

  it('makes no dash or quotation mark of a value in maths', () => {
    const x = 'a--b---c `d` ``e';
    const html = blocksHtml(stemOf('${{scenario.x}}$', {}, { x }));
    expect(html.replace(/<[^>]+>/g, '').replace(/\s/g, ' ')).toBe(x);
  });

  it.each([
    ['So $\\nonsense$.', {}, /p\.yaml:\d+:\d+: the TeX .* cannot be typeset/],
    ['So {{x}}.', { x: 'sqrt(2)' }, /no exact form/],
    ['So {{x}}.', { x: '1/0' }, /undefined/],
  ])('refuses %s', (stem, variables, message) => {
    expect(() => stemOf(stem, variables)).toThrow(message);
  });
});

describe('a column of a solution', () => {
  it.each([
    [
      ['0.9', '0.85', '1', 'Total'],
      ['0.90', '0.85', '1.00', 'Total'],
    ],
    [
      ['-0.5', '0.66667', '2/3'],
      ['−0.50000', '0.66667', '2/3'],
    ],
    [
      ['3', '12'],
      ['3', '12'],
    ],
    // 0.66667 is rounded, so 0.666670 would be false.
    [
      ['0.66667', '0.012346'],
      ['0.66667', '0.012346'],
    ],
  ])('sets %j as %j', (cells, set) => expect(alignedColumn(cells)).toEqual(set));
});

describe('a solution', () => {
  it('prints a minus sign in the key and in a mistake', () => {
    const mistakes = [{ id: 'doubled', answer: '0 - 6', feedback: 'Twice too far.' }];
    const question = questionOf({ parts: [{ answer: '0 - 3', decimals: 1, mistakes }] });
    const html = blocksHtml(documentOf(question).parts[0].solution);
    expect(html).toContain('Answer: −3.0');
    expect(html).toContain('−6.0: Twice too far.');
  });

  it('shows formula, numbers and result, and derives nothing that the sheet gives', () => {
    const question = withValues(example('message-filter'), { total: 1000, positives: 100, tp: 80, fp: 40 });
    expect(documentOf(question).parts.slice(2).map(linesOf)).toEqual([
      ['recall = TP / (TP + FN) = 80 / (80 + 20) = 0.800'],
      ['F1 = 2 × precision × recall / (precision + recall) ≈ 2 × 0.66667 × 0.8 / (0.66667 + 0.8) ≈ 0.727'],
    ]);
  });

  it('derives the cells that the sheet does not give', () => {
    const values = { total: 10000, frauds: 200, caught: 150, flagged: 340, review_minutes: 5 };
    expect(linesOf(documentOf(withValues(example('card-fraud'), values)).parts[0])).toContain(
      'FP = flagged − caught = 340 − 150 = 190',
    );
  });

  it('puts in fractions where no decimals would give the printed result', () => {
    // Exactly 0.5, which rounds to 1; any rounding of a third gives 0.
    const question = questionOf({
      variables: { n: 3, third: '1 / n' },
      parts: [{ answer: 'third * 1.5', decimals: 0 }],
    });
    expect(linesOf(documentOf(question).parts[0]).at(-1)).toBe('third × 1.5 = 1/3 × 1.5 ≈ 1');
  });

  it('is wholly absent from the sheet', () => {
    const values = { total: 10000, frauds: 200, caught: 150, flagged: 340, review_minutes: 5 };
    expect(JSON.stringify(documentOf(withValues(example('card-fraud'), values), false))).not.toMatch(
      /9610|190|0\.4412|Probably/,
    );
  });
});

describe('a text that is filled again', () => {
  const problem = problemOf({
    variables: { n: 'random(1, 50)', twice: '2 * n' },
    stem: 'There are {{twice}}.',
    parts: [{ answer: 'twice / 7' }],
  });

  it('has the numbers of its own question', () => {
    const [first, second] = [3, 4].map((n) => withValues(problem, { n }));
    expect([first, second, first].map((each) => blocksHtml(documentOf(each).stem))).toEqual(
      [6, 8, 6].map((n) => `<p>There are ${n}.</p>`),
    );
  });

  it('still spares the solution from deriving what it prints', () => {
    const question = withValues(problem, { n: 3 });
    documentOf(question, false);
    expect(linesOf(documentOf(question).parts[0])).toEqual(['twice / 7 = 6 / 7 ≈ 0.857']);
  });
});
