import fc from 'fast-check';
import temml from 'temml';
import { describe, expect, it } from 'vitest';
import { toFixed } from '../../../src/core/number/format.js';
import { identifier } from '../../../src/core/working/identity.js';
import { nothingSeen } from '../../../src/core/solution/solution.js';
import { inRange, routesOf } from '../../../src/core/working/step.js';
import * as data from './formulas.js';

const calls = (names: string, of: string) => names.split(' ').map((name) => `${name}(${of})`);
const ANY_MATRIX = [
  ...calls(
    'accuracy error_rate baseline_accuracy balanced_accuracy mcc kappa pooled_kappa chance_agreement',
    'x',
  ),
  ...['class=2', 'average="macro"', 'average="micro"', 'average="weighted", zero_division=0'].flatMap(
    (option) => calls('precision recall f1', `x, ${option}`),
  ),
  'kappa(x, weights="linear")',
  'kappa(x, weights="quadratic")',
];
const BINARY = [
  ...calls('prevalence precision recall specificity npv fpr fnr f1 lr_positive lr_negative', 'x'),
  'fbeta(x, 2)',
  'cost(x, fp=2.5, fn=30)',
];
const rate = fc.integer({ min: 1, max: 99 }).map((n) => `${n}/100`);

const FAMILIES = [
  ['a 2×2 matrix', data.cells.map(data.confusionOf), [...BINARY, ...ANY_MATRIX]],
  [
    'rates',
    fc.tuple(rate, rate, rate).map(([p, r, s]) => `rates(prevalence=${p}, recall=${r}, specificity=${s})`),
    [...BINARY, ...ANY_MATRIX],
  ],
  ['a K×K matrix', data.grids.map(data.multiclassOf), [...ANY_MATRIX, 'specificity(one_vs_rest(x, 1))']],
  ['ratings', data.votes.map(data.countsOf), ['fleiss_kappa(x)', 'fleiss_agreement(x, item=1)']],
  [
    'scores',
    data.cases.map(data.scoredOf),
    [
      ...calls('roc_auc average_precision', 'x'),
      'roc_auc(x, method="trapezoids")',
      ...calls('f1 kappa', 'at_threshold(x, 0.5)'),
    ],
  ],
  [
    'a ranking',
    data.grades.map((grades) => `ranking([${grades.join()}])`),
    [
      ...calls('r_precision reciprocal_rank average_precision ndcg', 'x'),
      'recall_at(x, 1)',
      'dcg(x, gain="exponential")',
    ],
  ],
] as const;

function stepsOf(node, found = new Set()) {
  if (node.kind === 'step' && !found.has(node)) {
    found.add(node);
    for (const route of routesOf(node)) stepsOf(route, found);
  }
  if (node.kind === 'operation' && node.operator.name !== 'lookup')
    for (const each of node.operands) stepsOf(each, found);
  return found;
}

const isArithmetic = (text: string) => /^(?:[\d.,\s()+−×/^-]|sqrt|log2|max)+$/.test(text);
const typedIn = (text: string) => data.working(text.replaceAll('×', '*').replaceAll('−', '-')).value;

describe.each(FAMILIES)('every metric of %s', (_, sources, formulas) => {
  const forEachMetric = (runs: number, check) =>
    fc.assert(
      fc.property(sources, (source) => {
        const of = data.given({ x: source });
        for (const formula of formulas) if (of(formula).value) check(of(formula), formula);
      }),
      data.seeded(runs),
    );

  it('reaches one value by every route, inside its range', () =>
    forEachMetric(25, (metric, formula) => {
      for (const step of stepsOf(metric)) {
        if (!step.value) continue;
        const text = (route) =>
          route.exact && step.exact ? route.value.toFraction() : toFixed(route.value, 40);
        const values = routesOf(step).map((route) =>
          text({ ...route, exact: routesOf(step).every((r) => r.exact) }),
        );
        expect(new Set(values).size, `${step.label.text} in ${formula}`).toBe(1);
        expect(inRange(step.range, step.value), `${step.label.text} in ${formula}`).toBe(true);
      }
    }));

  it('prints lines that a calculator confirms, short enough for a page', () =>
    forEachMetric(25, (metric, formula) => {
      const lines = data.solution(metric).filter((item) => item.kind === 'line');
      expect(lines.at(-1).links.at(-1).text).toBe(toFixed(metric.value, 3));
      for (const { links } of lines) {
        const [sum, result] = links.slice(-2);
        expect(Math.max(...links.map((link) => link.text.length)), formula).toBeLessThanOrEqual(130);
        if (!result || !isArithmetic(sum.text) || result.text === 'undefined') continue;
        const value = typedIn(sum.text);
        expect(toFixed(value, result.text.split('.')[1]?.length ?? 0), sum.text).toBe(result.text);
        if (result.relation === '=') expect(value.equals(typedIn(result.text)), sum.text).toBe(true);
      }
    }));

  it('prints sound TeX, and tables whose rows fit their columns', () =>
    forEachMetric(3, (metric) => {
      for (const item of data.solution(metric)) {
        const labels = item.kind === 'line' ? item.links : item.columns.filter((column) => column.tex);
        for (const { tex } of labels)
          expect(temml.renderToString(tex, { throwOnError: true })).toContain('<math');
        for (const row of item.rows ?? []) expect(row).toHaveLength(item.columns.length);
      }
    }));
});

describe('a solution', () => {
  const of = data.given({
    m: 'multiclass([[3, 1, 0], [2, 2, 0], [0, 1, 1]], classes=["cat", "dog", "hen"])',
    s: 'scored([1, 0, 1, 0], [0.9, 0.6, 0.6, 0.2])',
  });

  it('names the class', () => {
    expect(data.printed(data.solution(of('precision(m, class=2)')))).toEqual([
      'FP[dog] = wrongly predicted as dog = 1 + 1 = 2',
      'precision[dog] = TP[dog] / (TP[dog] + FP[dog]) = 2 / (2 + 2) = 0.500',
    ]);
  });

  it('tabulates the classes once, for both the macro and the weighted average', () => {
    const seen = nothingSeen(identifier());
    expect(data.printed(data.solution(of('recall(m, average="macro")'), seen))).toEqual([
      [
        ['cat', '4', '3', '2', '1', '0.75'],
        ['dog', '4', '2', '2', '2', '0.5'],
        ['hen', '2', '1', '0', '1', '0.5'],
      ],
      'macro recall = mean recall of the 3 classes = (0.75 + 0.5 + 0.5) / 3 ≈ 0.583',
    ]);
    expect(data.solution(of('recall(m, average="weighted")'), seen).map((item) => item.kind)).not.toContain(
      'table',
    );
  });

  it('sorts the scores once, for every threshold', () => {
    const seen = nothingSeen(identifier());
    const items = [0.9, 0.5].flatMap((t) => data.solution(of(`recall(at_threshold(s, ${t}))`), seen));
    expect(items.filter((item) => item.kind === 'table')).toHaveLength(1);
  });

  it('writes out a cut-off, and the counts of each rated item', () => {
    const printed = (formula) => data.printed(data.solution(data.working(formula)));
    expect(printed('precision_at(ranking([1, 0, 1, 0]), 3)').at(-1)).toMatch(/^precision@3 = .* 0\.667$/);
    expect(printed('fleiss_kappa([[2, 1], [0, 3]])').flat(2)).toEqual(
      expect.arrayContaining(['2, 1', '0, 3']),
    );
  });

  it('leaves a long sum to its table', () => {
    const last = data.printed(data.solution(data.working('dcg(ranking(repeat(20, 1)))'))).at(-1);
    expect(last).toBe('DCG@20 = Σ gain / log2(rank + 1) ≈ 7.040');
  });
});
