title: Two ROC curves that cross
topics: [roc, auc, precision, prevalence, model-choice, past-paper]
difficulty: 3
minutes: 30

scenarios:
  - { owner: A port authority, items: containers, positive: hold undeclared goods }
  - { owner: A college, items: students, positive: need extra support }
  - { owner: A housing association, items: boilers, positive: will fail this winter }
  - { owner: A forestry service, items: trees, positive: are diseased }

variables:
  first_FPR: random(0.1, 0.2, step=0.1)
  second_FPR: random(0.4, 0.6, step=0.1)
  # One curve starts higher and ends lower than the other. Either may be model A's.
  low_high: '[random(0.3, 0.5, step=0.1), random(0.9, 1, step=0.1)]'
  high_low: '[random(0.5, 0.7, step=0.1), random(0.7, 0.9, step=0.1)]'
  heights: shuffle([low_high, high_low])
  a: heights[1]
  b: heights[2]
  xs: '[0, first_FPR, second_FPR, 1]'
  a_curve: '[0, a[1], a[2], 1]'
  b_curve: '[0, b[1], b[2], 1]'
  first_area_of_A: first_FPR * a[1] / 2
  second_area_of_A: (second_FPR - first_FPR) * (a[1] + a[2]) / 2
  third_area_of_A: (1 - second_FPR) * (a[2] + 1) / 2
  AUC_of_A: sum(first_area_of_A, second_area_of_A, third_area_of_A)
  first_area_of_B: first_FPR * b[1] / 2
  second_area_of_B: (second_FPR - first_FPR) * (b[1] + b[2]) / 2
  third_area_of_B: (1 - second_FPR) * (b[2] + 1) / 2
  AUC_of_B: sum(first_area_of_B, second_area_of_B, third_area_of_B)
  point: pick([1, 2])
  FPR: xs[point + 1]
  TPR: a[point]
  positives: random(100, 300, step=50)
  negatives: random(400, 1200, step=100)
  factor: pick([3, 4, 5, 10])
  tp: TPR * positives
  fp: FPR * negatives
  precision: tp / (tp + fp)
  precision_in_service: tp / (tp + factor * fp)

labels:
  first_FPR: ''
  second_FPR: ''
  factor: ''
  first_area_of_A: triangle
  second_area_of_A: first trapezium
  third_area_of_A: second trapezium
  first_area_of_B: triangle
  second_area_of_B: first trapezium
  third_area_of_B: second trapezium

require:
  - high_low[1] > low_high[1] and high_low[2] < low_high[2] and high_low[1] < high_low[2]
  - abs(AUC_of_A - AUC_of_B) >= 0.01

stem: |
  {{scenario.owner}} compares two models that predict which {{scenario.items}} {{scenario.positive}}. Both are tested on
  the same {{positives}} positive and {{grouped negatives}} negative cases. Their ROC curves are straight between the
  marked points, each of which lies where two grid lines cross.

  {{plot xs a_curve other_xs=xs other_ys=b_curve x="False positive rate (FPR)" y="True positive rate (TPR)" diagonal=true}}

parts:
  - type: table
    prompt: Read each model's true positive rate from the figure.
    columns: [FPR, TPR of model A, TPR of model B]
    decimals: 1
    rows:
      - - '{{first_FPR}}'
        - answer: a[1]
        - answer: b[1]
      - - '{{second_FPR}}'
        - answer: a[2]
        - answer: b[2]
    marks: 2
    places: own
    hint: The grid lines are 0.1 apart. Use the key to tell the curves apart.
    explain: Each model is ahead at one of the two rates, so neither is better everywhere.
  - prompt: Calculate the area under the curve (AUC) of model A.
    answer: AUC_of_A
    marks: 3
    places: course
    hint: Cut the area into a triangle and two trapezia. Each has an area of its width times its mean height.
    method: Cut the area into three strips. Each is its width times its mean height.
    explain: This is the chance that model A scores a random positive above a random negative, with a tie counted as half.
    mistakes:
      - id: rectangles
        answer: first_FPR * a[1] + (second_FPR - first_FPR) * a[2] + (1 - second_FPR)
        feedback: You used rectangles as tall as the right-hand end of each strip. Use the mean of the two ends.
      - id: left-out-last-strip
        answer: first_area_of_A + second_area_of_A
        feedback: You stopped at the second point. The curve runs on to (1, 1).
  - prompt: Calculate the AUC of model B.
    answer: AUC_of_B
    marks: 3
    places: course
    hint: The strips have the same widths as for model A.
    mistakes:
      - id: rectangles
        answer: first_FPR * b[1] + (second_FPR - first_FPR) * b[2] + (1 - second_FPR)
        feedback: You used rectangles as tall as the right-hand end of each strip. Use the mean of the two ends.
      - id: left-out-last-strip
        answer: first_area_of_B + second_area_of_B
        feedback: You stopped at the second point. The curve runs on to (1, 1).
  - prompt: Model A is run at its point with an FPR of {{FPR}}. Calculate its precision on the test set.
    answer: precision
    marks: 3
    hint: Turn the two rates into numbers of true and false positives.
    explain: It flags {{show "tp + fp"}} {{scenario.items}}, {{tp}} of them rightly.
    mistakes:
      - id: base-rate-neglect
        answer: TPR / (TPR + FPR)
        feedback: You used the two rates as if the classes were the same size. Turn each into a count first.
  - prompt: >-
      In service there are {{factor}} times as many negatives for each positive as in the test set. The scores within each
      class are distributed as before. Calculate model A's precision in service, at the same threshold.
    answer: precision_in_service
    marks: 2
    hint: Both rates stay the same. Which count grows?
    method: The two rates stay the same, so for the same positives there are {{factor}} times as many false positives.
    explain: The ROC curve and its area do not change at all, so neither warns of this fall in precision.
    mistakes:
      - id: base-rate-neglect
        answer: precision
        feedback: That is the precision on the test set. With more negatives, the same FPR gives more false positives.
      - id: scaled-precision
        answer: precision / factor
        feedback: You divided the precision by {{factor}}. Only the false positives are multiplied.
  - type: choice
    prompt: Which model more often ranks a random positive above a random negative, counting a tie as half?
    hint: One of the numbers that you have worked out measures exactly this.
    explain: That is what the AUC measures, and its AUC is the larger.
    options:
      - text: Model A
        correct: AUC_of_A > AUC_of_B
        feedback: Model A has an AUC of {{show AUC_of_A decimals=3}}.
      - text: Model B
        correct: AUC_of_B > AUC_of_A
        feedback: Model B has an AUC of {{show AUC_of_B decimals=3}}.
      - text: It depends on the threshold.
        feedback: The order of two cases depends on their scores alone, and the AUC measures it.
  - type: choice
    prompt: The budget allows an FPR of at most {{FPR}}. Which model can find more of the positives within it?
    marks: 2
    hint: Only the part of the figure up to that false positive rate matters.
    options:
      - text: Model A
        correct: a[point] > b[point]
        feedback: Within the budget, model A reaches a TPR of {{show "a[point]" decimals=1}}.
      - text: Model B
        correct: b[point] > a[point]
        feedback: Within the budget, model B reaches a TPR of {{show "b[point]" decimals=1}}.
    explain: >-
      {{#if "(a[point] > b[point]) == (AUC_of_A > AUC_of_B)"}}Here the model with the larger AUC also wins within the
      budget, but it would lose at an FPR of {{show "xs[4 - point]" decimals=1}}.{{else}}The model with the smaller AUC
      is the better one for this budget.{{/if}}
  - type: written
    prompt: A manager proposes always to choose the model with the larger AUC. Use your results to discuss that rule.
    marks: 4
    hint: What does the AUC average over? What does it leave out?
    model: >-
      The AUC favours model {{#if "AUC_of_A > AUC_of_B"}}A{{else}}B{{/if}}, but it averages over every false positive
      rate, and a model in service runs at just one. These curves cross: model {{#if "a[1] > b[1]"}}A{{else}}B{{/if}}
      finds more positives at an FPR of {{first_FPR}}, and model {{#if "a[2] > b[2]"}}A{{else}}B{{/if}} at {{second_FPR}}. The AUC
      also ignores how rare the positives are, which cut model A's precision from {{show precision decimals=3}} to
      {{show precision_in_service decimals=3}}. Compare the models at the point that the budget and the costs call for.
    rubric:
      - Says that the AUC sums up all thresholds, while only one is used.
      - Notes that the curves cross, and says which model is better where.
      - Notes that the AUC ignores prevalence or costs, with figures from parts (d) and (e).
      - Recommends a comparison at the operating point.

examples:
  - given:
      scenario: 1
      first_FPR: 0.1
      second_FPR: 0.5
      low_high: [0.4, 1]
      high_low: [0.6, 0.8]
      heights: [[0.6, 0.8], [0.4, 1]]
      point: 1
      positives: 200
      negatives: 800
      factor: 5
    expect: { a: [0.6, 0.4, 0.8, 1], b: 0.760, c: 0.800, d: 0.600, e: 0.231, f: B, g: A }
