title: From scores to a confusion matrix
topics: [thresholds, confusion-matrix, precision, recall]
difficulty: 1
minutes: 10

scenarios:
  - { item: email, items: emails, positive: Spam, negative: Real }
  - { item: weld, items: welds, positive: Weak, negative: Sound }
  - { item: review, items: reviews, positive: Fake, negative: Real }
  - { item: loan, items: loans, positive: Bad, negative: Good }

variables:
  scores: map(sample(range(8, 96), 12), x -> x / 100)
  labels: map(scores, x -> if(random(-0.1, 1.2, step=0.01) < x, 1, 0))
  s: scored(labels, scores)
  t: sort(scores)[random(5, 8)]
  lower: max(filter(scores, x -> x < t))
  m: at_threshold(s, t)
  after: at_threshold(s, lower)

require:
  - m.tp >= 3 and m.tn >= 3 and m.fp >= 1 and m.fn >= 1
  - m.fp != m.fn

stem: |
  A classifier gives each of 12 {{scenario.items}} a score. It predicts the positive class, *{{scenario.positive}}*,
  when the score is at least the threshold $t$. Take $t = {{show t decimals=2}}$.

  {{scores s item="Case" positive=scenario.positive negative=scenario.negative}}

parts:
  - type: matrix
    prompt: Complete the confusion matrix.
    answer: m
    rows: actual
    positive: '{{scenario.positive}}'
    negative: '{{scenario.negative}}'
    marks: 4
    hint: Mark every score that is at least the threshold, including one that equals it. Those are the predicted positives.
    method: Sort the cases by score, and cut the list at the threshold.
    explain: The {{scenario.item}} that scores exactly {{show t decimals=2}} is predicted positive.
  - prompt: Calculate the precision.
    answer: precision(m)
    marks: 2
    hint: Of the cases predicted positive, what share really are positive?
    explain: Of the {{show "m.tp + m.fp"}} {{scenario.items}} flagged, {{m.tp}} really are positive.
  - prompt: Calculate the recall.
    answer: recall(m)
    marks: 2
    hint: Of the cases that really are positive, what share are predicted positive?
    explain: At this threshold the classifier misses {{m.fn}} of the {{show "m.tp + m.fn"}} positive cases.
  - type: choice
    prompt: The threshold is lowered to {{show lower decimals=2}}. What happens?
    marks: 2
    hint: Just one more case is now predicted positive. Look at its actual class.
    options:
      - text: Precision and recall both rise.
        correct: after.tp > m.tp
        feedback: That happens when the newly flagged case is actually positive.
      - text: Precision falls and recall stays the same.
        correct: after.tp == m.tp
        feedback: That happens when the newly flagged case is actually negative.
      - text: Precision falls and recall rises.
        feedback: That is the usual trend over many cases, but one case is either a true or a false positive, not both.
      - text: Precision stays the same and recall rises.
        feedback: A new true positive adds 1 to both the top and the bottom of the precision, which raises it too.
    explain: >-
      The one new prediction is a {{#if "after.tp > m.tp"}}true{{else}}false{{/if}} positive, so precision becomes
      {{show "precision(after)" decimals=3}} and recall is {{show "recall(after)" decimals=3}}.

examples:
  - given:
      scenario: 1
      scores: [0.35, 0.91, 0.12, 0.64, 0.55, 0.78, 0.22, 0.47, 0.83, 0.30, 0.70, 0.18]
      labels: [0, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 0]
      t: 0.55
    expect: { a: [4, 1, 2, 5], b: 0.667, c: 0.800, d: A }
