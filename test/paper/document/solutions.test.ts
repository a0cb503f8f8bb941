import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { questionDocument } from '../../../src/paper/document/question-document.js';
import { blocksMarkdown } from '../../../src/paper/render/markdown-blocks.js';
import { Dealer } from '../../../src/core/variants/dealer.js';
import { bundledProblems } from '../../support/bank.js';

const problems = bundledProblems();
const FUNCTIONS = {
  ...Object.fromEntries(
    ['sqrt', 'log2', 'abs', 'min', 'max', 'floor', 'ceil'].map((name) => [name, Math[name]]),
  ),
  round: (x, places) => Math.round(x * 10 ** places + 1e-9) / 10 ** places,
};

/** What a calculator makes of a link that holds only numbers. */
function calculated(text) {
  const source = text.replaceAll('×', '*').replaceAll('−', '-').replaceAll('^', '**').replace('%', '/100');
  if (/[^\d\s.,+\-*/()]/.test(source.replace(/sqrt|log2|abs|min|max|floor|ceil|round/g, '')))
    return undefined;
  return runInNewContext(source, FUNCTIONS);
}

describe.each(problems)('the solutions to $id', (problem) => {
  const dealer = new Dealer(problem);
  const parts = ['1', '2', '3', '4', '5'].flatMap(
    (key) => questionDocument(dealer.deal(key), { solutions: true, withCode: false }).parts,
  );

  it('have only lines that are true as printed', () => {
    const untrue = parts
      .flatMap((part) => {
        const figures = Object.values(part.formats)[0]?.figures ?? Infinity;
        return part.solution
          .filter((block) => block.kind === 'working')
          .map(({ links }) => ({ links, figures }));
      })
      .filter(({ links, figures }) => {
        const [numbers, result] = [links.at(-2), links.at(-1)];
        const value = calculated(numbers.text);
        if (value === undefined) return false;
        const [, whole, decimals] = /(\d+)(?:\.(\d+))?/.exec(result.text);
        // To 2 significant figures, 282 is 280.
        const places =
          (decimals?.length ?? Math.min(0, figures - whole.length)) + (result.text.endsWith('%') ? 2 : 0);
        return (
          Math.abs(value - calculated(result.text)) >
          (result.relation === '=' ? 0 : 0.5 / 10 ** places) + 1e-9
        );
      });
    expect(untrue).toEqual([]);
  });

  it('print no number oddly', () => {
    const text = blocksMarkdown(
      parts.flatMap((part) => [...part.prompt, ...part.solution].filter((block) => block.kind !== 'figure')),
    );
    expect(text).not.toMatch(/NaN|Infinity|\de[-+]\d|[-−]0\.0+\b|\d{25}|\uE000/);
  });
});
