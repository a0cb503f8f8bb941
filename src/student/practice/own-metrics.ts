export const DATA_KINDS = ['matrix', 'scores', 'ranks'] as const;
export type DataKind = (typeof DATA_KINDS)[number];

/** What a metric may need besides the data. Each is a variable of its formula. */
export type Setting = 'positive' | 'threshold' | 'k' | 'relevant' | 'beta';

export interface OwnMetric {
  /** As an address names it. */
  readonly id: string;
  readonly name: string;
  /** `all` is the whole matrix, `m` the 2×2 matrix of the positive class, `s` the scored cases and `r` the ranking. */
  readonly formula: string;
  readonly needs: readonly Setting[];
  /** Which definition is meant, where courses differ. */
  readonly note?: string;
}

const metric = (
  id: string,
  name: string,
  formula: string,
  needs: readonly Setting[] = [],
  note?: string,
): OwnMetric => ({ id, name, formula, needs, note });

const named = (of: string, needs: readonly Setting[], names: Readonly<Record<string, string>>): OwnMetric[] =>
  Object.entries(names).map(([id, name]) => metric(id, name, `${id.replaceAll('-', '_')}(${of})`, needs));

const ofOneClass = (needs: Setting): OwnMetric[] => [
  ...named('m', [needs], {
    precision: 'precision',
    recall: 'recall',
    specificity: 'specificity',
    f1: 'F1 score',
    npv: 'negative predictive value',
    fpr: 'false positive rate',
    fnr: 'false negative rate',
    prevalence: 'prevalence',
    'lr-positive': 'positive likelihood ratio',
    'lr-negative': 'negative likelihood ratio',
    youden: 'Youden index',
    lift: 'lift',
  }),
  metric('fbeta', 'F-beta score', 'fbeta(m, beta)', [needs, 'beta']),
];

const OF_ALL_CLASSES = {
  accuracy: 'accuracy',
  'error-rate': 'error rate',
  'balanced-accuracy': 'balanced accuracy',
  'baseline-accuracy': 'accuracy of the largest-class baseline',
  mcc: 'Matthews correlation coefficient',
  kappa: 'kappa (Cohen’s)',
};

const averages = ['macro', 'weighted', 'micro'].flatMap((average) =>
  ['precision', 'recall', 'F1'].map((name) =>
    metric(
      `${average}-${name.toLowerCase()}`,
      `${average} ${name}`,
      `${name.toLowerCase()}(all, average="${average}")`,
    ),
  ),
);

const gains = ['dcg', 'ndcg'].flatMap((id) => [
  metric(
    id,
    id.toUpperCase(),
    `${id}(r, k)`,
    ['k'],
    'The gain is the grade, and is divided by $\\log_2(\\text{rank} + 1)$.',
  ),
  metric(
    `${id}-exponential`,
    `${id.toUpperCase()} with exponential gain`,
    `${id}(r, k, gain="exponential")`,
    ['k'],
    'The gain is $2^{\\text{grade}} - 1$, and is divided by $\\log_2(\\text{rank} + 1)$.',
  ),
]);

/** What a student may ask of each kind of data. */
export const OWN_METRICS: Readonly<Record<DataKind, readonly OwnMetric[]>> = {
  matrix: [
    ...named('all', [], OF_ALL_CLASSES),
    ...ofOneClass('positive'),
    ...averages,
    ...['linear', 'quadratic'].map((weights) =>
      metric(`${weights}-kappa`, `kappa with ${weights} weights`, `kappa(all, weights="${weights}")`),
    ),
  ],
  scores: [
    metric('auc', 'area under the ROC curve', 'roc_auc(s)', [], 'A tie counts half.'),
    metric('average-precision', 'average precision', 'average_precision(s)', [], 'Do not interpolate.'),
    metric('log-loss', 'mean log loss', 'log_loss(s)', [], 'Use natural logarithms.'),
    metric('brier', 'Brier score', 'brier(s)'),
    ...named('m', ['threshold'], OF_ALL_CLASSES),
    ...ofOneClass('threshold'),
  ],
  ranks: [
    metric(
      'average-precision',
      'average precision',
      'average_precision(r)',
      ['relevant'],
      'Do not interpolate.',
    ),
    metric('precision', 'precision at k', 'precision_at(r, k)', ['k']),
    metric('recall', 'recall at k', 'recall_at(r, k)', ['k', 'relevant']),
    metric('r-precision', 'R-precision', 'r_precision(r)', ['relevant']),
    metric('reciprocal-rank', 'reciprocal rank', 'reciprocal_rank(r)'),
    metric(
      'interpolated-ap',
      '11-point interpolated average precision',
      'interpolated_average_precision(r)',
      ['relevant'],
    ),
    ...gains,
  ],
};
