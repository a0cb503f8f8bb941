title: Drawing an ROC curve
topics: [roc, auc, thresholds]
difficulty: 2
minutes: 20

scenarios:
  - { model: A fault detector, items: turbine blades, positive: cracked }
  - { model: A triage model, items: chest scans, positive: urgent }
  - { model: A churn model, items: subscribers, positive: about to leave }
  - { model: A phishing filter, items: links, positive: malicious }

variables:
  # Three of the five positives are in the top four, so that the model is better than chance.
  top: shuffle([1, 1, 1, 0])
  bottom: shuffle([1, 1, 0, 0, 0, 0])
  labels: map(range(1, 10), i -> if(i <= 4, top[i], bottom[i - 4]))
  scores: map(sort(sample(range(1, 19), 10)), x -> 1 - x / 20)
  s: scored(labels, scores)
  t_high: scores[random(2, 4)]
  t_middle: scores[random(6, 7)]
  t_low: scores[random(8, 9)]
  high: at_threshold(s, t_high)
  middle: at_threshold(s, t_middle)
  low: at_threshold(s, t_low)
  auc: roc_auc(s, method="trapezoids")
  rival: random(0.625, 0.875, step=0.01)

require:
  - auc >= 0.6
  - abs(auc - rival) >= 0.02

stem: |
  {{scenario.model}} scores ten {{scenario.items}}. Class 1, the positive class, marks those that are {{scenario.positive}}.
  A case is predicted positive when its score is at least the threshold $t$.

  {{scores s}}

parts:
  - type: table
    prompt: Find the false positive rate (FPR) and the true positive rate (TPR) at each of these thresholds.
    columns: [$t$, FPR, TPR]
    decimals: 2
    rows:
      - - '{{show t_high decimals=2}}'
        - answer: fpr(high)
        - answer: recall(high)
      - - '{{show t_middle decimals=2}}'
        - answer: fpr(middle)
        - answer: recall(middle)
      - - '{{show t_low decimals=2}}'
        - answer: fpr(low)
        - answer: recall(low)
    marks: 3
    hint: FPR is the share of the negatives that score at least $t$. TPR is the share of the positives that do.
    working: |
      Count the positives (TP) and the negatives (FP) that score at least $t$.
      FPR is FP over the 5 negatives, and TPR is TP over the 5 positives.

      - At {{show t_high decimals=2}}, TP = {{high.tp}} and FP = {{high.fp}}, so FPR = {{high.fp}} / 5 and TPR = {{high.tp}} / 5.
      - At {{show t_middle decimals=2}}, TP = {{middle.tp}} and FP = {{middle.fp}}, so FPR = {{middle.fp}} / 5 and TPR = {{middle.tp}} / 5.
      - At {{show t_low decimals=2}}, TP = {{low.tp}} and FP = {{low.fp}}, so FPR = {{low.fp}} / 5 and TPR = {{low.tp}} / 5.
    explain: As the threshold falls, neither rate can fall.
  - type: curve
    prompt: |
      Plot the whole ROC curve, using each of the ten scores as a threshold.

      {{grid x="False positive rate" y="True positive rate"}}
    points: >-
      map(range(0, 10), i -> if(i == 0, [0, 0],
      [fpr(at_threshold(s, scores[i])), recall(at_threshold(s, scores[i]))]))
    marks: 3
    hint: Start at (0, 0) and go down the scores. Step up for each positive, and to the right for each negative.
    model: '{{roc s}}'
    rubric:
      - Runs from (0, 0) to (1, 1).
      - Steps up by 0.2 for each positive and right by 0.2 for each negative.
      - Has every corner in the right place.
  - prompt: Calculate the area under the whole curve (AUC).
    answer: auc
    decimals: 2
    marks: 3
    hint: Cut the area into rectangles, one for each step to the right.
    explain: >-
      In {{show auc as="percent" decimals=0}} of the pairs of one positive and one negative, the positive has the higher
      score. Guessing would give 50%.
  - type: choice
    prompt: A second model has an AUC of {{show rival decimals=2}} on a test set like this one. Taking both figures at face value, what follows?
    hint: The AUC sums up every threshold at once. Does it promise anything about one of them?
    options:
      - text: The first model more often ranks a positive above a negative.
        correct: auc > rival
        feedback: That holds when the first model has the larger AUC.
      - text: The second model more often ranks a positive above a negative.
        correct: auc < rival
        feedback: That holds when the second model has the larger AUC.
      - text: The model with the larger AUC must be the more accurate at $t = 0.5$.
        feedback: The AUC depends only on the order of the scores, so it settles nothing about any one threshold.
    explain: >-
      The AUC is the chance that a positive is ranked above a negative, so the larger one wins. With so few cases either
      is a rough estimate, and neither says anything about one threshold.

examples:
  - given:
      scenario: 1
      top: [1, 1, 0, 1]
      bottom: [0, 1, 0, 1, 0, 0]
      scores: [0.95, 0.85, 0.80, 0.65, 0.55, 0.45, 0.35, 0.20, 0.10, 0.05]
      t_high: 0.65
      t_middle: 0.45
      t_low: 0.2
      rival: 0.7
    expect: { a: [0.2, 0.6, 0.4, 0.8, 0.6, 1], c: 0.76, d: A }
