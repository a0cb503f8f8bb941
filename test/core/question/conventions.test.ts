import { describe, expect, it } from 'vitest';
import { questionDocument } from '../../../src/paper/document/question-document.js';
import { loadConventions } from '../../../src/core/problem/read-conventions.js';
import { inTerms } from '../../../src/core/problem/terms.js';
import { withConventions } from '../../../src/core/problem/with-conventions.js';
import { drawQuestion } from '../../../src/core/question/build.js';
import { codeOf, parseCode, questionForCode } from '../../../src/core/question/code.js';
import { keyOf } from '../../../src/core/question/key.js';
import { plainText } from '../../../src/core/question/plain-text.js';
import { answersOf } from '../../../src/core/question/question.js';
import { blocksHtml } from '../../../src/paper/render/html-blocks.js';
import { issueSheets } from '../../../src/paper/sheets/issue.js';
import { problemsOf, questionsOf } from '../../../src/paper/sheets/issued.js';
import { planOf } from '../../../src/paper/sheets/plan.js';
import { parseRecord, recordText } from '../../../src/paper/sheets/record.js';
import { Dealer } from '../../../src/core/variants/dealer.js';
import { marksOf, problemOf } from '../../support/problems.js';

const TERMS = { recall: 'sensitivity', precision: 'positive predictive value' };
const COURSE = { rows: 'predicted', actual: 'Truth', predicted: 'System', decimals: 2, terms: TERMS };
const SOURCE = {
  title: 'Precision',
  variables: { tn: 'random(800, 900)', m: 'confusion(tp=80, fp=40, fn=20, tn=tn)' },
  stem: '{{matrix m}}',
  parts: [
    { type: 'matrix', answer: 'm', rows: 'actual', hint: 'Each class has a {{line of="actual"}}.' },
    { prompt: 'Calculate the precision, as `precision` does.', answer: 'precision(m)', decimals: 4 },
    { answer: 'recall(m)', as: 'percent' },
    { answer: 'm.fp / 60', unit: 'hours' },
    { answer: 'recall(m)', places: 'own' },
  ],
};
const own = problemOf(SOURCE);
const set = withConventions(own, COURSE);
const keys = (question) => answersOf(question).map(keyOf);
const words = (blocks) =>
  blocksHtml(blocks)
    .replace(/(<[^>]*>|\s)+/g, ' ')
    .trim();

describe('a problem set in a course', () => {
  const question = drawQuestion(set, 1);
  const { title, stem, parts } = questionDocument(question, { solutions: true, withCode: true });

  it('turns and relabels the matrix that it prints, and the one that it asks for', () => {
    expect(words(stem)).toMatch(
      /^Truth: Positive Truth: Negative System: Positive 80 40 System: Negative 20/,
    );
    expect(words([parts[0].response.table])).toMatch(/^Truth: Positive Truth: Negative System: Positive/);
    expect(keys(question).slice(0, 3)).toEqual(['80', '40', '20']);
  });

  it('says row or column to suit', () => {
    expect(words(parts[0].hint)).toBe('Each class has a column.');
    expect(plainText(own.parts[0].hint, drawQuestion(own, 1))).toBe('Each class has a row.');
  });

  it("asks for the course's places in proportions alone", () => {
    expect(keys(question).slice(4)).toEqual(['0.67', '80.0%', '0.667', '0.800']);
    expect(marksOf(question, { b: '0.67' }).b.verdict).toBe('correct');
  });

  it("uses the course's terms, but not in code", () => {
    expect(title).toBe('Positive predictive value');
    const prompt = 'Calculate the positive predictive value, as precision does.';
    expect([words(parts[1].prompt), plainText(set.parts[1].prompt, question)]).toEqual([prompt, prompt]);
    expect(words(parts[1].solution)).not.toMatch(/precision|recall/i);
    expect(marksOf(question, { b: '0.80' }).b.feedback).toMatch(
      /^That is the sensitivity\. Positive predictive/,
    );
  });

  it('keeps its own way where it says so, or goes both ways round', () => {
    const kept = withConventions(problemOf({ ...SOURCE, keeps: ['rows', 'terms', 'decimals'] }), COURSE);
    expect([kept.title, keys(drawQuestion(kept, 1))]).toEqual(['Precision', keys(drawQuestion(own, 1))]);
    const both = withConventions(problemOf({ ...SOURCE, stem: '{{matrix m rows="predicted"}}' }), COURSE);
    expect(keys(drawQuestion(both, 1)).slice(0, 3)).toEqual(['80', '20', '40']);
  });

  it('leaves the table of two raters alone', () => {
    const raters = problemOf({ ...SOURCE, stem: '{{matrix m actual="A" predicted="B"}}' });
    const printed = questionDocument(drawQuestion(withConventions(raters, COURSE), 1), {});
    expect(words(printed.stem)).toMatch(/^B: Positive B: Negative A: Positive 80 20/);
  });
});

describe('a code opens its question as it was printed', () => {
  const courses = [undefined, 'actual', 'predicted'].flatMap((rows) =>
    [undefined, 1, 2, 6].map((decimals) => ({ rows, decimals })),
  );

  it.each(courses)('under %j, in any other course', (course) => {
    for (const variant of [0, 77, 2 ** 20 - 1]) {
      const printed = drawQuestion(withConventions(own, course), variant);
      const code = codeOf(printed);
      expect(code).toMatch(/^p\/\w{4}-\w{4}$/);
      for (const problem of [own, set]) {
        const opened = questionForCode(problem, parseCode(code));
        expect([keys(opened), codeOf(opened)]).toEqual([keys(printed), code]);
      }
    }
  });

  it('and is the plain code if the conventions change no cell and no place', () => {
    const reworded = withConventions(own, { rows: 'actual', actual: 'Truth', terms: TERMS });
    expect(codeOf(drawQuestion(reworded, 5))).toBe(codeOf(drawQuestion(own, 5)));
  });
});

describe('the record', () => {
  const tiny = problemOf(
    {
      variables: { x: 'random(1, 4) / 1000' },
      stem: '{{x}}',
      parts: [{ answer: 'x' }],
    },
    'tiny',
  );
  const bank = { ids: [], open: (name) => (name === 'tiny' ? tiny : own) };
  const order = { seed: 's', exam: false, recipients: 2 };
  const { record, warnings } = issueSheets(planOf(bank, ['p', 'tiny'], 's', COURSE), order);
  const stored = parseRecord(recordText(record), 'record.json');
  const [first, second] = questionsOf(stored.sheets[0], problemsOf(stored));

  it('keeps the conventions', () => {
    expect([stored.format, stored.heading.conventions]).toEqual([3, COURSE]);
    expect([keys(first)[1], keys(first)[4]]).toEqual(['40', '0.67']);
  });

  it('keeps the places of a problem that cannot be fair at those asked for, and says so', () => {
    expect(warnings).toEqual([
      expect.stringMatching(/"tiny" cannot be fair at 2 decimal places.*rounds to 0/),
    ]);
    expect(keys(second)).toEqual([expect.stringMatching(/^0\.\d{3}$/)]);
  });
});

describe('a choice between two answers', () => {
  it("is not set where they are the same at the course's places", () => {
    const options = [
      { text: 'The first', correct: 'x > y' },
      { text: 'The second', correct: 'x < y' },
    ];
    const problem = problemOf({
      variables: { x: 'random(500, 520) / 1000', y: 'random(500, 520) / 1000' },
      stem: '{{x}} {{y}}',
      parts: [{ answer: 'x' }, { answer: 'y' }, { type: 'choice', options }],
    });
    const dealer = new Dealer(withConventions(problem, { decimals: 2 }));
    const dealt = Array.from({ length: 40 }, (_, index) => keys(dealer.deal(String(index))));
    expect(dealt.filter(([x, y]) => x === y)).toEqual([]);
  });
});

describe('terms', () => {
  it.each([
    ['Recall and precision', 'Sensitivity and positive predictive value'],
    ['the two recalls', 'the two sensitivities'],
    ['a sensitivity (recall) of 0.9', 'a sensitivity of 0.9'],
    ['its positive predictive value (PPV, or precision)', 'its positive predictive value (PPV)'],
    ['the weighted-average precision', 'the weighted-average positive predictive value'],
    ['average precision, R-precision, recall@5', 'average precision, R-precision, recall@5'],
    ['precision_score, imprecision', 'precision_score, imprecision'],
    ['An accuracy, or an accuracy', 'A hit rate, or a hit rate'],
    ['the false positive rate (FPR)', 'the fall-out'],
  ])('%s', (text, expected) => {
    expect(inTerms(text, { ...TERMS, accuracy: 'hit rate', 'false positive rate': 'fall-out' })).toBe(
      expected,
    );
  });

  it.each([
    [{ accuracy: 'hit rate' }, 'Both accuracies', 'Both hit rates'],
    [{ precision: 'PPV' }, 'precisions and average precisions', 'PPVs and average precisions'],
    [{ precision: 'PPV' }, 'predictive value (PPV, or precision), and', 'predictive value (PPV), and'],
    [
      { 'positive predictive value': 'precision' },
      'its positive predictive value (PPV, or precision), and',
      'its precision, and',
    ],
    [
      { specificity: 'true negative rate' },
      'Specificity, or the true negative rate, is',
      'True negative rate is',
    ],
    [{ recall: 'area' }, 'A recall. The model A recall', 'An area. The model A area'],
  ])('under %j: %s', (terms, text, expected) => expect(inTerms(text, terms)).toBe(expected));

  it('stay text in a sentence and in maths', () => {
    const odd = withConventions(own, { terms: { precision: '*P* & <b>$5 #1_{' } });
    const { parts } = questionDocument(drawQuestion(odd, 1), { solutions: true });
    for (const blocks of [parts[1].prompt, parts[1].solution.filter(({ kind }) => kind === 'working')])
      expect(words(blocks)).toMatch(/\*P\* &amp; &lt;b&gt;\$5 #1_\{/);
  });
});

describe('a file of conventions', () => {
  const load = (text) => loadConventions({ path: 'c.yaml', text });

  it.each([
    'conventions:\n  rows: predicted\n  terms: { FPR: fall-out }',
    '\uFEFFrows: predicted\r\nterms:\r\n  False positive rate: fall-out\r\n',
    'title: T\nquestions: [p]\nconventions: { rows: predicted, terms: { fpr: fall-out } }',
  ])('may be written as %j', (text) => {
    expect(load(text)).toEqual({ rows: 'predicted', terms: { 'false positive rate': 'fall-out' } });
  });

  it('drops a capital that only began the line or the cell', () => {
    expect(load('terms: { Recall: Sensitivity, F1: F-measure }').terms).toEqual({
      recall: 'sensitivity',
      f1: 'F-measure',
    });
  });

  it.each([
    ['conventions:\nrows: actual', /c.yaml:1:1: this heading is not needed; .* indent/],
    ['Conventions:\n  rows: actual', /write "conventions:"/],
    ['', /there are no conventions here/],
    ['conventions:\n  row: actual', /c.yaml:2:3: unknown key "row"; did you mean "rows"/],
    ['rows: predictd', /did you mean "predicted"/],
    ['decimals: 0', /at least 1/],
    ['decimals: 7', /at most 6/],
    ['terms: { recal: sensitivity }', /did you mean "recall"/],
    ['terms: { recall: " " }', /there is no word here/],
    ['actual: Label\npredicted: label', /the same word/],
  ])('is refused as %j', (text, message) => {
    expect(() => load(text)).toThrow(message);
  });
});
