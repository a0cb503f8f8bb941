title: Four cells from a description
topics: [confusion-matrix, accuracy, precision, recall, specificity, f1, baseline]
difficulty: 2
minutes: 18

scenarios:
  - { owner: An insurer, items: claims, positive: fraudulent, negative: honest }
  - { owner: A bottling plant, items: bottles, positive: chipped, negative: sound }
  - { owner: An online market, items: listings, positive: counterfeit, negative: genuine }
  - { owner: A water company, items: pipe joints, positive: leaking, negative: dry }
  - { owner: A library, items: scanned pages, positive: blurred, negative: sharp }

variables:
  total: pick([4000, 5000, 8000, 10000, 12000])
  positives: random(total / 60, total / 25, step=10)
  tp: random(0.6 * positives, 0.9 * positives, step=5)
  flagged: random(1.3 * tp, 2.7 * tp, step=10)
  fn: positives - tp
  fp: flagged - tp
  tn: total - tp - fn - fp
  m: confusion(tp=tp, fp=fp, fn=fn, tn=tn)

require:
  - abs(tp - fp) >= 10

stem: |
  {{scenario.owner}} tests a model on {{grouped total}} {{scenario.items}}. A full check shows that {{positives}} of
  them are {{scenario.positive}}. The model flags {{flagged}} {{scenario.items}} as {{scenario.positive}}, and
  {{tp}} of these really are. Take *{{scenario.positive}}* as the positive class.

parts:
  - type: matrix
    prompt: Complete the confusion matrix.
    answer: m
    rows: actual
    positive: '{{scenario.positive}}'
    negative: '{{scenario.negative}}'
    marks: 4
    hint: You are given one cell, the totals of actual and of predicted positives, and the grand total. Subtract to find the rest.
    explain: Only one of the four numbers in the question is a cell. The other three are totals.
  - type: table
    prompt: Calculate each metric.
    columns: [Metric, Value]
    rows:
      - [Accuracy, { answer: accuracy(m) }]
      - [Precision, { answer: precision(m) }]
      - [Recall, { answer: recall(m) }]
      - [Specificity, { answer: specificity(m) }]
      - [$F_1$, { answer: f1(m) }]
    decimals: 4
    marks: 5
    hint: Precision divides by the predicted positives, recall by the actual positives, and specificity by the actual negatives.
    explain: >-
      Accuracy and specificity are high because both are dominated by the {{grouped tn}} true negatives.
      Precision, recall and $F_1$ leave that cell out, and show the {{fp}} false alarms and {{fn}} misses.
  - prompt: Calculate the accuracy of a rule that flags nothing.
    answer: baseline_accuracy(m)
    decimals: 4
    hint: Such a rule is right about every negative case, and about nothing else.
    explain: This is the figure to beat, and it takes no skill at all.
  - type: choice
    prompt: Which statement about the model and a rule that flags nothing is true?
    hint: Compare the accuracy in (b) with your answer to (c).
    explain: >-
      The two accuracies are close, yet the model finds {{tp}} of the {{positives}} {{scenario.positive}}
      {{scenario.items}} and the rule finds none. Accuracy alone cannot show that.
    options:
      - text: The model has the higher accuracy and the higher recall.
        correct: accuracy(m) > baseline_accuracy(m)
        feedback: The model has the higher accuracy only when its true positives outnumber its false positives.
      - text: The model has the lower accuracy but the higher recall.
        correct: accuracy(m) < baseline_accuracy(m)
        feedback: The model has the lower accuracy only when its false positives outnumber its true positives.

examples:
  - given: { scenario: 1, total: 10000, positives: 200, tp: 150, flagged: 340 }
    expect: { a: [150, 50, 190, 9610], b: [0.9760, 0.4412, 0.7500, 0.9806, 0.5556], c: 0.9800, d: B }
