title: Moving the threshold
topics: [thresholds, precision, recall, f1]
difficulty: 2
minutes: 15

scenarios:
  - { model: A bird-call detector, items: recordings, positive: that a nightjar is calling }
  - { model: A landslip model, items: railway cuttings, positive: that the slope later moved }
  - { model: A duplicate finder, items: pairs of records, positive: that both describe one person }
  - { model: A crop monitor, items: fields, positive: that the crop has blight }

variables:
  scores: map(sort(sample(range(3, 97), 14)), x -> 1 - x / 100)
  top: shuffle([1, 1, 1, 1, 1, 0, 0, 0])
  bottom: shuffle([1, pick([0, 1]), 0, 0, 0, 0])
  labels: map(range(1, 14), i -> if(i <= 8, top[i], bottom[i - 8]))
  s: scored(labels, scores)
  t_low: random(0.2, 0.3, step=0.05)
  t_middle: random(0.4, 0.6, step=0.05)
  t_high: random(0.7, 0.8, step=0.05)
  low: at_threshold(s, t_low)
  middle: at_threshold(s, t_middle)
  high: at_threshold(s, t_high)
  # Precision usually rises at both steps, so only some such draws are kept.
  may_rise: pick([true, false, false])

require:
  - may_rise or precision(low) > precision(middle) or precision(middle) > precision(high)
  - high.tp >= 2 and middle.fp >= 1 and low.tn >= 1
  - precision(high) > precision(low) and middle.fp != middle.fn
  - precision(low) != precision(middle) and precision(middle) != precision(high)

stem: |
  {{scenario.model}} scores 14 {{scenario.items}}, listed here from the highest score down. Class 1, the positive
  class, means {{scenario.positive}}. A case is predicted positive when its score is at least the threshold $t$.

  {{scores s}}

parts:
  - type: table
    prompt: Find the precision and the recall at each threshold.
    columns: [$t$, Precision, Recall]
    rows:
      - - '{{show t_low decimals=2}}'
        - answer: precision(low)
        - answer: recall(low)
      - - '{{show t_middle decimals=2}}'
        - answer: precision(middle)
        - answer: recall(middle)
      - - '{{show t_high decimals=2}}'
        - answer: precision(high)
        - answer: recall(high)
    marks: 6
    hint: Draw a line through the list at each threshold. The divisor of recall is the same every time; that of precision is not.
    working: |
      Count the positives (TP) and the negatives (FP) that score at least $t$.
      Precision is TP / (TP + FP), and recall is TP over all the positives.

      - At {{show t_low decimals=2}}, TP = {{low.tp}} and FP = {{low.fp}}, so the precision is {{low.tp}} / {{show "low.tp + low.fp"}} and the recall is {{low.tp}} / {{show "low.tp + low.fn"}}.
      - At {{show t_middle decimals=2}}, TP = {{middle.tp}} and FP = {{middle.fp}}, so the precision is {{middle.tp}} / {{show "middle.tp + middle.fp"}} and the recall is {{middle.tp}} / {{show "middle.tp + middle.fn"}}.
      - At {{show t_high decimals=2}}, TP = {{high.tp}} and FP = {{high.fp}}, so the precision is {{high.tp}} / {{show "high.tp + high.fp"}} and the recall is {{high.tp}} / {{show "high.tp + high.fn"}}.
    explain: A higher threshold flags fewer cases, so it can only lose true positives. Precision depends on which cases go.
  - prompt: Calculate $F_1$ at $t = {{show t_middle decimals=2}}$.
    answer: f1(middle)
    marks: 2
    hint: Take the harmonic mean of the two values in the middle row of your table.
    explain: This describes the classifier at one threshold. Another threshold gives another $F_1$.
  - type: choice
    prompt: Read down your table, as the threshold rises. What does the precision do?
    hint: Compare each precision with the one above it.
    options:
      - text: It rises at both steps.
        correct: precision(low) < precision(middle) and precision(middle) < precision(high)
        feedback: Precision rises only if the cases dropped hold a smaller share of positives than the cases kept.
      - text: It falls, and then rises.
        correct: precision(low) > precision(middle)
        feedback: Precision falls only if the cases dropped hold a larger share of positives than the cases kept.
      - text: It rises, and then falls.
        correct: precision(low) < precision(middle) and precision(middle) > precision(high)
        feedback: Precision falls only if the cases dropped hold a larger share of positives than the cases kept.
    explain: Recall never rises with the threshold. Precision usually does, but nothing guarantees it.

examples:
  # Precision falls from 5/8 to 3/5 although the threshold rises.
  - given:
      scenario: 1
      scores: [0.96, 0.91, 0.87, 0.82, 0.77, 0.68, 0.61, 0.53, 0.44, 0.38, 0.33, 0.27, 0.15, 0.08]
      top: [1, 0, 1, 1, 0, 1, 0, 1]
      bottom: [0, 1, 0, 1, 0, 0]
      t_low: 0.25
      t_middle: 0.5
      t_high: 0.75
    expect: { a: [0.583, 1, 0.625, 0.714, 0.600, 0.429], b: 0.667, c: C }
