/** A reminder, for a student who has met the idea before. */
export interface Definition {
  /** It is shown on a page that has a problem on any of these. */
  readonly topics: readonly string[];
  /** Markdown with `$TeX$`, in the bank's own terms. */
  readonly text: string;
  /** Whether the confusion matrix is drawn under it. */
  readonly hasMatrix?: true;
  /** Set where a word such as "precision" is the name that every course uses. */
  readonly keepsTerms?: true;
}

interface SyllabusUnit {
  readonly id: string;
  readonly title: string;
  readonly definitions: readonly Definition[];
}

const on = (topics: string, text: string, more?: Partial<Definition>): Definition => ({
  topics: topics.split(' '),
  text,
  ...more,
});

const over = (top: string, bottom: string): string => `\\dfrac{${top}}{${bottom}}`;

/** A formula that is written in words, such as `TP + FP` or `precision × recall`. */
const worded = (formula: string): string =>
  formula.replace(/[A-Za-z]+( [A-Za-z]+)*/g, '\\text{$&}').replaceAll('×', '\\times');

const ratio = (top: string, bottom: string): string => `$${over(worded(top), worded(bottom))}$`;

/** In teaching order, as are the topics within each unit. A topic belongs to one unit only. */
export const SYLLABUS: readonly SyllabusUnit[] = [
  {
    id: 'matrix',
    title: 'The confusion matrix',
    definitions: [
      on(
        'confusion-matrix definitions',
        'A **confusion matrix** counts the true and false positives (TP, FP) and negatives (TN, FN). Sources differ on which way round it goes, so read its labels.',
        { hasMatrix: true },
      ),
      on(
        'accuracy',
        `**Accuracy** is the share of all cases that are classified rightly: ${ratio('TP + TN', 'all cases')}`,
      ),
      on(
        'precision',
        `**Precision** is the share of the predicted positives that are right: ${ratio('TP', 'TP + FP')}`,
      ),
      on(
        'recall',
        `**Recall** is the share of the actual positives that are found: ${ratio('TP', 'TP + FN')}`,
      ),
      on(
        'specificity',
        `**Specificity** is the share of the actual negatives that are cleared: ${ratio('TN', 'TN + FP')}`,
      ),
      on(
        'predictive-values',
        `The **positive predictive value** is ${ratio('TP', 'TP + FP')} and the **negative predictive value** is ${ratio('TN', 'TN + FN')}`,
      ),
      on(
        'scikit-learn',
        '**scikit-learn** puts the true classes in rows, in sorted order, so `ravel()` gives TN, FP, FN, TP for the labels 0 and 1.',
      ),
    ],
  },
  {
    id: 'scores',
    title: 'Single scores and baselines',
    definitions: [
      on(
        'f1',
        `**F1** is a harmonic mean, so it lies near the lower of its two rates: ${ratio('2 × precision × recall', 'precision + recall')}`,
      ),
      on(
        'f-beta',
        `**F-beta** favours recall when $\\beta > 1$: $${over('(1 + \\beta^2) \\times \\text{precision} \\times \\text{recall}', '\\beta^2 \\times \\text{precision} + \\text{recall}')}$`,
      ),
      on(
        'baseline imbalance',
        'A **baseline** is a score that needs no skill. Always predicting the largest class has an accuracy equal to that class’s share of the cases.',
      ),
      on('balanced-accuracy', '**Balanced accuracy** is the mean of each class’s recall.'),
      on(
        'mcc',
        `**MCC** runs from −1 to 1, and is 0 for guessing. It is $${worded('TP × TN - FP × FN')}$, divided by the square root of the product of the four row and column totals.`,
      ),
      on(
        'reasoning',
        'To show that a claim **must be true**, write each metric in terms of TP, FP, FN and TN. To show that it need not be, one small matrix is enough.',
      ),
    ],
  },
  {
    id: 'screening',
    title: 'Prevalence and screening',
    definitions: [
      on(
        'prevalence',
        'The **prevalence** is the share of cases that are actually positive. Recall and specificity do not depend on it, but precision falls as positives become rare.',
      ),
      on(
        'screening',
        'To go from rates to counts, imagine 10,000 people. Split them by the prevalence, then split each group by the test’s result.',
      ),
      on(
        'likelihood-ratios',
        `A **likelihood ratio** multiplies the odds, $p / (1 - p)$. For a positive result it is ${ratio('recall', '1 - specificity')} and for a negative one ${ratio('1 - recall', 'specificity')}`,
      ),
      on(
        'odds-ratio',
        `The **diagnostic odds ratio** divides the odds of a positive result with the condition by the odds without it: ${ratio('TP × TN', 'FP × FN')}`,
      ),
    ],
  },
  {
    id: 'thresholds',
    title: 'Costs and thresholds',
    definitions: [
      on(
        'cost',
        'The **total cost** is FP times the cost of a false positive, plus FN times the cost of a false negative.',
      ),
      on(
        'thresholds',
        'A case is predicted positive when its score is at least the **threshold**. Lowering it never loses a true positive, and never clears a false one.',
      ),
    ],
  },
  {
    id: 'curves',
    title: 'Curves and rankings',
    definitions: [
      on(
        'roc',
        `An **ROC curve** has a point for each threshold: the true positive rate ${ratio('TP', 'TP + FN')} against the false positive rate ${ratio('FP', 'FP + TN')}`,
      ),
      on(
        'auc',
        'The **AUC** is the area under the ROC curve. That is the share of positive–negative pairs in which the positive scores higher, with a tie counting half.',
      ),
      on(
        'precision-recall-curve',
        'A **precision-recall curve** plots precision against recall at each threshold.',
      ),
      on(
        'ranking precision-at-k',
        '**Precision at** $k$ is the share of a ranked list’s top $k$ that are relevant.',
        { keepsTerms: true },
      ),
      on(
        'average-precision',
        '**Average precision** adds up the precision at each relevant item, and divides by the number of relevant items.',
        { keepsTerms: true },
      ),
      on(
        'ndcg',
        `**DCG** adds up $${over('\\text{gain}', '\\log_2(\\text{rank} + 1)')}$ over the list. **NDCG** divides that by the DCG of the best order.`,
      ),
      on('lift', `**Lift** compares a selection with picking at random: ${ratio('precision', 'prevalence')}`),
    ],
  },
  {
    id: 'classes',
    title: 'Many classes, and agreement',
    definitions: [
      on(
        'multi-class',
        'With **many classes**, score one class at a time: it is the positive, and all the rest are negative.',
      ),
      on(
        'averages',
        'The **macro** average is the plain mean over the classes. The **weighted** average weights each by its actual cases. The **micro** average adds up the counts first.',
      ),
      on(
        'multi-label',
        'With **several labels** for each item, each label is a two-class problem. **Exact match** needs all of an item’s labels right. The **Hamming loss** is the share of single decisions that are wrong.',
      ),
      on(
        'sequence-labelling',
        'At **entity level**, a span is right only if both its ends and its type are, so a near miss is both a false positive and a false negative. At **token level**, each tag is scored by itself.',
      ),
      on(
        'agreement kappa',
        `**Kappa** is $${over('p_o - p_e', '1 - p_e')}$, where $p_o$ is the share of cases on which the raters agree, and $p_e$ the share expected by chance. Cohen’s $p_e$ adds up, for each class, the product of the two raters’ shares.`,
      ),
    ],
  },
  {
    id: 'uncertainty',
    title: 'How sure is a score?',
    definitions: [
      on(
        'confidence-intervals',
        'A share $p$ of $n$ cases has a **standard error** of $\\sqrt{p(1 - p) / n}$. A rough 95% interval is 1.96 of those either side; with few cases, or $p$ near 0 or 1, use Wilson’s.',
      ),
      on(
        'cross-validation',
        '**Cross-validation** tests on each fold in turn, after training on the others. Nothing from a test fold may shape the model.',
      ),
      on(
        'significance',
        'A **p-value** is the chance of a difference at least this large if the two models were equally good. The sign test and McNemar’s test compare the cases on which only one of them is right.',
      ),
      on(
        'resampling',
        'The **bootstrap** redraws the test set with replacement, to see how far a score varies. A **permutation test** swaps two systems’ results in every way, and finds the share of ways that are at least as extreme as the real one.',
      ),
    ],
  },
  {
    id: 'trust',
    title: 'Calibration and fairness',
    definitions: [
      on(
        'calibration',
        'A model is **calibrated** if about 70% of the cases that it scores 0.7 are positive, and so on. The **Brier score** is the mean of $(\\text{score} - \\text{label})^2$. **Log loss** is the mean of $-\\ln p$, where $p$ is the probability given to the actual class.',
      ),
      on(
        'group-fairness',
        '**Demographic parity** asks that groups are predicted positive at the same rate, **equal opportunity** for the same recall, and **equalised odds** for the same false positive rate too.',
      ),
    ],
  },
];
