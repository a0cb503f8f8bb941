title: Reading an ROC curve
topics: [roc, specificity, precision, thresholds]
difficulty: 1
minutes: 10

scenarios:
  - { model: a model that looks for cracks in rails, items: lengths of rail, positive: cracked, negative: sound }
  - { model: a blood test for a disease of cattle, items: cows, positive: infected, negative: healthy }
  - { model: a model that spots forged banknotes, items: notes, positive: forged, negative: genuine }
  - { model: a model that finds weeds among seedlings, items: plants, positive: weeds, negative: crop plants }

variables:
  xs: '[0, random(0.1, 0.2, step=0.1), random(0.3, 0.4, step=0.1), random(0.6, 0.8, step=0.1), 1]'
  ys: '[0, random(0.4, 0.6, step=0.1), random(0.7, 0.8, step=0.1), random(0.9, 1, step=0.1), 1]'
  point: random(2, 4)
  other: pick(filter([2, 3, 4], i -> i != point))
  FPR: xs[point]
  TPR: ys[point]
  positives: random(20, 90, step=10)
  negatives: random(200, 900, step=50)
  tp: TPR * positives
  fp: FPR * negatives
  precision: tp / (tp + fp)
  specificity: 1 - xs[other]
  aim: random(2, 4)
  least_recall: ys[aim] - pick([0.05, 0.02])
  least_specificity: 1 - xs[aim] + pick([-0.05, -0.05, -0.05, 0.05])
  meets: map([2, 3, 4], i -> ys[i] >= least_recall and 1 - xs[i] >= least_specificity)

require:
  - ys[other] < 1

stem: |
  The figure shows the ROC curve of {{scenario.model}}, tested on {{show "positives + negatives"}} {{scenario.items}}:
  {{positives}} {{scenario.positive}} (the positive class) and {{negatives}} {{scenario.negative}}. Each of the three
  points between the corners (0, 0) and (1, 1) is one threshold, and lies where two grid lines cross.

  {{plot xs ys x="False positive rate" y="True positive rate" diagonal=true}}

parts:
  - prompt: What is the recall at the point whose false positive rate is {{FPR}}?
    answer: TPR
    decimals: 1
    places: own
    hint: It is the share of the positives that are found. Which axis shows that?
    explain: At this threshold it finds {{show TPR as="percent" decimals=0}} of the positives.
  - prompt: How many false positives are there at that point?
    answer: fp
    as: count
    marks: 2
    hint: The false positive rate is a share of the actual negatives.
    explain: The same rate would give twice as many false alarms among twice as many negatives.
    mistakes:
      - id: wrong-denominator
        answer: FPR * (positives + negatives)
        feedback: You took the share of all the cases. The false positive rate is a share of the negatives alone.
  - prompt: Calculate the precision at that point.
    answer: precision
    marks: 2
    hint: Turn the recall into a number of true positives first.
    explain: An ROC curve does not show precision, which also depends on how rare the positives are.
    mistakes:
      - id: base-rate-neglect
        answer: TPR / (TPR + FPR)
        feedback: You used the two rates as if the classes were the same size. Turn each into a count first.
  - prompt: What is the specificity at the point whose true positive rate is {{show "ys[other]" decimals=1}}?
    answer: specificity
    decimals: 1
    places: own
    hint: Specificity is 1 minus the false positive rate.
    method: The specificity is 1 minus the false positive rate at that point.
    explain: That share of the negatives is rightly left alone.
    mistakes:
      - id: complement
        answer: xs[other]
        feedback: That is the false positive rate. Take it from 1.
  - type: choice
    prompt: >-
      The users want a recall of at least {{least_recall}} and a specificity of at least {{least_specificity}}. Which of
      the three points gives both?
    marks: 2
    hint: The point must be at or above one line on the grid, and at or to the left of another.
    options:
      - text: The one with the highest threshold.
        correct: meets[1]
        feedback: The highest threshold flags the fewest cases, so it is the point ({{show "xs[2]" decimals=1}}, {{show "ys[2]" decimals=1}}).
      - text: The one with the middle threshold.
        correct: meets[2]
        feedback: That is the point ({{show "xs[3]" decimals=1}}, {{show "ys[3]" decimals=1}}).
      - text: The one with the lowest threshold.
        correct: meets[3]
        feedback: The lowest threshold flags the most cases, so it is the point ({{show "xs[4]" decimals=1}}, {{show "ys[4]" decimals=1}}).
      - text: None of them.
        correct: not (meets[1] or meets[2] or meets[3])
        feedback: Test each point against both demands before ruling it out.
    explain: >-
      The point needs a true positive rate of at least {{least_recall}} and a false positive rate of at most
      {{show "1 - least_specificity" decimals=2}}. Lowering the threshold moves along the curve towards (1, 1).

examples:
  - given:
      scenario: 1
      xs: [0, 0.1, 0.3, 0.7, 1]
      ys: [0, 0.6, 0.8, 0.9, 1]
      point: 3
      other: 2
      positives: 50
      negatives: 400
      aim: 3
      least_recall: 0.75
      least_specificity: 0.65
    expect: { a: 0.8, b: 120, c: 0.250, d: 0.9, e: B }
