title: Rebuilding a matrix from its metrics
topics: [confusion-matrix, precision, recall, accuracy, specificity]
difficulty: 3
minutes: 14

scenarios:
  - { system: sarcasm detector, items: posts }
  - { system: crack detector, items: bridge photographs }
  - { system: malware scanner, items: files }
  - { system: heartbeat classifier, items: recordings }

variables:
  positives: random(100, 600, step=20)
  recall: random(0.6, 0.95, step=0.05)
  tp: recall * positives
  precision: pick(filter([0.4, 0.5, 0.6, 0.625, 0.7, 0.75, 0.8, 0.85, 0.9], p -> floor(tp / p) == tp / p))
  accuracy: pick([0.9, 0.95, 0.96, 0.975, 0.98])
  fn: positives - tp
  fp: tp / precision - tp
  total: (fp + fn) / (1 - accuracy)
  tn: total - tp - fp - fn
  m: confusion(tp=tp, fp=fp, fn=fn, tn=tn)

labels:
  total: '$N$'

require:
  - total >= 2 * positives
  - precision != recall

stem: |
  An article reports that {{a scenario.system}} has recall {{recall}}, precision {{precision}} and accuracy
  {{accuracy}}. It says that {{positives}} of the {{scenario.items}} in the test set were positive, but gives neither
  the size of the test set nor the confusion matrix. Treat the three figures as exact.

parts:
  - type: table
    prompt: Find the numbers of true positives, false negatives and false positives.
    columns: [Outcome, Count]
    rows:
      - [True positives, { answer: tp }]
      - [False negatives, { answer: fn }]
      - - False positives
        - answer: fp
          mistakes:
            - id: whole-denominator
              answer: tp / precision
              feedback: That is everything predicted positive. Take away the true positives.
    as: count
    marks: 3
    hint: Recall gives the true positives. Precision then gives the number of cases predicted positive.
    method: >-
      Recall is TP over the positives, which gives TP. Precision is TP / (TP + FP), so TP + FP is TP over the precision.
    explain: Precision and recall fix three cells between them, but say nothing about the true negatives.
  - prompt: How many {{scenario.items}} were in the test set?
    answer: total
    as: count
    marks: 3
    hint: You know how many errors there were. What share of the test set do the errors make up?
    method: The errors, FP + FN, are the share of the test set that the accuracy leaves out.
    mistakes:
      - id: true-negatives-only
        answer: tn
        feedback: That is the number of true negatives. The test set holds all four cells.
  - prompt: Calculate the specificity.
    answer: specificity(m)
    marks: 2
    hint: The true negatives are what is left of the test set after the three cells in (a).
    explain: Any metric of the matrix can now be found, including those that the article left out.

examples:
  - given: { positives: 200, recall: 0.75, precision: 0.6, accuracy: 0.95 }
    expect: { a: [150, 50, 100], b: 3000, c: 0.964 }
