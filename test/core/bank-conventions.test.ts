import { describe, expect, it } from 'vitest';
import { questionDocument } from '../../src/paper/document/question-document.js';
import { markQuestion } from '../../src/core/marking/mark-question.js';
import { codeOf, parseCode, questionForCode } from '../../src/core/question/code.js';
import { keyOf } from '../../src/core/question/key.js';
import { answersOf } from '../../src/core/question/question.js';
import { blocksMarkdown } from '../../src/paper/render/markdown-blocks.js';
import { catalogueOf } from '../../src/paper/sheets/catalogue.js';
import { poolsOf } from '../../src/paper/sheets/pools.js';
import { Dealer } from '../../src/core/variants/dealer.js';
import { conventionWarnings, withFairConventions } from '../../src/core/variants/fair-conventions.js';
import { bank, bundledProblems } from '../support/bank.js';

const all = bank.ids.map((id) => bank.open(id));
const problems = bundledProblems();
const current = problems.filter(({ replacedBy }) => !replacedBy);
const marksOf = ({ parts }) => parts.reduce((sum, { marks }) => sum + Number(marks), 0);

const COURSE = {
  rows: 'predicted',
  actual: 'Truth',
  predicted: 'System',
  decimals: 2,
  terms: { recall: 'sensitivity', precision: 'positive predictive value' },
};

/** All that a student may read of a question: its sheet, hints, solution, and the feedback on wrong answers. */
function wordsOf(question) {
  const { title, stem, parts } = questionDocument(question, { solutions: true, withCode: false });
  const blocks = parts.flatMap(({ prompt, response, hint, solution }) => [
    ...prompt,
    ...(response.table ? [response.table] : []),
    ...(response.options ?? []).map(({ content }) => ({ kind: 'paragraph', content })),
    ...hint,
    ...solution,
  ]);
  const feedback = ['0.9137', 'A', 'B'].flatMap((typed) =>
    markQuestion(question, () => typed).map((mark) => mark.feedback),
  );
  return [title, blocksMarkdown([...stem, ...blocks]).replace(/\(data:\S+/g, ''), ...feedback].join('\n');
}

describe.each(problems)('$id, set in a course', (problem) => {
  it('follows its conventions, and opens from its code as it was printed', () => {
    const set = withFairConventions(problem, COURSE);
    const question = new Dealer(set).deal('1');
    const words = wordsOf(question);
    expect(words).not.toMatch(/(Actual|Predicted): /);
    if (!problem.keeps.includes('rows')) expect(words).not.toMatch(/^\| Truth: /m);
    if (!problem.keeps.includes('terms'))
      expect(words.replace(/(average|interpolated) precision|precision-recall/gi, '')).not.toMatch(
        /precision|recall/i,
      );
    expect(conventionWarnings([set]).filter((warning) => !/cannot be fair/.test(warning))).toEqual([]);
    const opened = questionForCode(problem, parseCode(codeOf(question)));
    expect(answersOf(opened).map(keyOf)).toEqual(answersOf(question).map(keyOf));
  });
});

describe('a problem that has been replaced', () => {
  it('is listed by its plain id alone, and is in no paper itself', () => {
    const listed = catalogueOf(bank).entries.map(({ id }) => id);
    const inPapers = all.flatMap((each) => (each.kind === 'paper' ? poolsOf(each, bank).flat() : []));
    for (const problem of problems.filter(({ replacedBy }) => replacedBy)) {
      const [, plain, revision = 1] = /^(.*?)(?:-(\d+))?$/.exec(problem.id);
      expect(problem.replacedBy).toBe(`${plain}-${Number(revision) + 1}`);
      expect(listed).toContain(plain);
      expect(listed).not.toContain(problem.replacedBy);
      expect(inPapers).not.toContain(problem);
    }
  });
});

describe('like parts', () => {
  const USUAL = {
    accuracy: 1,
    precision: 2,
    recall: 2,
    specificity: 2,
    npv: 2,
    fpr: 2,
    fnr: 2,
    f1: 2,
    mcc: 3,
  };

  it('carry the usual marks', () => {
    const unusual = current.flatMap(({ id, parts }) =>
      parts
        .filter(({ type, answer }) => type === 'number' && answer.formula.args?.length === 1)
        .filter(({ answer, marks }) => (USUAL[answer.formula.name] ?? Number(marks)) !== Number(marks))
        .map(({ label }) => `${id} ${label}`),
    );
    // In the first the counts must be found too. The others are as students have them on paper.
    expect(unusual).toEqual(['do-nothing e', 'message-filter d', 'tally-the-cases c', 'tally-the-cases d']);
  });

  it('carry the same marks whichever problem a paper picks', () => {
    const pools = all.flatMap((each) => (each.kind === 'paper' ? poolsOf(each, bank) : []));
    const uneven = pools.filter((pool) => new Set(pool.map(marksOf)).size > 1);
    expect(uneven.map((pool) => pool.map((each) => `${each.id} ${marksOf(each)}`))).toEqual([]);
  });
});
