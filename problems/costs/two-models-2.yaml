title: Two models, two jobs
topics: [past-paper, model-choice, cost, precision, recall, f1]
difficulty: 2
minutes: 30

scenarios:
  - { items: hotel bookings, positive: bogus, negative: genuine, check: a receptionist, action: a flagged booking is cancelled }
  - { items: user accounts, positive: fake, negative: genuine, check: a moderator, action: a flagged account is closed }
  - { items: floor panels, positive: warped, negative: flat, check: an inspector, action: a flagged panel is scrapped }
  - { items: sacks of grain, positive: mouldy, negative: clean, check: a laboratory, action: a flagged sack is thrown away }

variables:
  total: pick([1000, 1500, 2000])
  positives: random(80, 160, step=10)
  negatives: total - positives
  eager: pick(["X", "Y"])
  TP_of_X: if(eager == "X", random(0.85 * positives, 0.96 * positives), random(0.5 * positives, 0.7 * positives))
  TP_of_Y: if(eager == "Y", random(0.85 * positives, 0.96 * positives), random(0.5 * positives, 0.7 * positives))
  FP_of_X: if(eager == "X", random(150, 350, step=10), random(10, 45))
  FP_of_Y: if(eager == "Y", random(150, 350, step=10), random(10, 45))
  x: confusion(tp=TP_of_X, fp=FP_of_X, fn=positives - TP_of_X, tn=negatives - FP_of_X)
  y: confusion(tp=TP_of_Y, fp=FP_of_Y, fn=positives - TP_of_Y, tn=negatives - FP_of_Y)
  false_alarm_cost: random(10, 30, step=5)
  # Either model may be the cheaper.
  miss_cost: false_alarm_cost * pick([2, 3, 12, 15])
  cost_of_X: cost(x, fp=false_alarm_cost, fn=miss_cost)
  cost_of_Y: cost(y, fp=false_alarm_cost, fn=miss_cost)

labels:
  x: model X
  y: model Y
  TP_of_X: TP
  TP_of_Y: TP
  FP_of_X: FP
  FP_of_Y: FP

require:
  - if(eager == "X", f1(y) - f1(x), f1(x) - f1(y)) >= 0.03

stem: |
  Two models are tested on the same {{grouped total}} {{scenario.items}}, of which {{positives}} are
  {{scenario.positive}}. Take *{{scenario.positive}}* as the positive class.

  | Model | True positives | False positives |
  | :-: | :-: | :-: |
  | X | {{TP_of_X}} | {{FP_of_X}} |
  | Y | {{TP_of_Y}} | {{FP_of_Y}} |

parts:
  - type: matrix
    prompt: Complete the confusion matrix for model X.
    answer: x
    rows: actual
    positive: '{{scenario.positive}}'
    negative: '{{scenario.negative}}'
    marks: 2
    hint: The first {{line of="actual"}} adds up to the number of positives, and the second to the number of negatives.
    explain: The false negatives and true negatives are not given, but the class sizes fix them.
  - type: matrix
    prompt: Complete the confusion matrix for model Y.
    answer: y
    rows: actual
    positive: '{{scenario.positive}}'
    negative: '{{scenario.negative}}'
    marks: 2
    hint: The test set is the same, so the {{line of="actual"}} totals are the same as in (a).
    explain: The two matrices have the same {{line of="actual"}} totals. The models differ only in how they split each class.
  - type: table
    prompt: Calculate the precision, recall and $F_1$ of model X.
    columns: [Precision, Recall, $F_1$]
    rows:
      - [{ answer: precision(x) }, { answer: recall(x) }, { answer: f1(x) }]
    marks: 3
    hint: Precision divides TP by the cases flagged, and recall by the actual positives. $F_1$ is their harmonic mean.
    explain: >-
      Model X flags {{show "x.tp + x.fp"}} cases to find {{x.tp}} of the {{positives}} positives.
  - type: table
    prompt: Calculate the precision, recall and $F_1$ of model Y.
    columns: [Precision, Recall, $F_1$]
    rows:
      - [{ answer: precision(y) }, { answer: recall(y) }, { answer: f1(y) }]
    marks: 3
    hint: Work as in (c), from the matrix in (b).
    explain: >-
      Model Y flags {{show "y.tp + y.fp"}} cases to find {{y.tp}} of the {{positives}} positives.
  - type: choice
    prompt: >-
      In the first job, every flag goes to {{scenario.check}} for a quick second look, and the aim is to miss as few
      positives as possible. Which model suits this job?
    hint: Which metric counts the misses?
    explain: A second look can undo a false alarm, but a miss never gets one. Screening calls for recall.
    options:
      - text: Model X
        correct: recall(x) > recall(y)
        feedback: Model X misses {{x.fn}} positives, and model Y misses {{y.fn}}.
      - text: Model Y
        correct: recall(y) > recall(x)
        feedback: Model Y misses {{y.fn}} positives, and model X misses {{x.fn}}.
  - prompt: >-
      In the second job, {{scenario.action}} with no second look. A
      false alarm costs £{{false_alarm_cost}} and a miss costs £{{miss_cost}}. Calculate the cost of model
      X's errors on the test set.
    answer: cost_of_X
    as: count
    unit: pounds
    marks: 2
    hint: Multiply the count of each kind of error by its own cost, and add.
    explain: False alarms account for £{{grouped "x.fp * false_alarm_cost"}} of this.
  - prompt: Calculate the cost of model Y's errors in the same way.
    answer: cost_of_Y
    as: count
    unit: pounds
    marks: 2
    hint: Use the false positives and false negatives from (b).
    explain: False alarms account for £{{grouped "y.fp * false_alarm_cost"}} of this.
  - type: choice
    prompt: Which model suits the second job?
    hint: Compare your answers to (f) and (g).
    explain: It is the one whose errors cost less in total, which depends on the costs and on how many there are of each.
    options:
      - text: Model X
        correct: cost_of_X < cost_of_Y
        feedback: Model X suits this job only if its errors cost less in total than model Y's.
      - text: Model Y
        correct: cost_of_Y < cost_of_X
        feedback: Model Y suits this job only if its errors cost less in total than model X's.
  - type: written
    prompt: A colleague proposes always deploying the model with the higher $F_1$. Use your results to assess this rule.
    marks: 4
    hint: Would the rule have chosen well for both jobs? What does $F_1$ know about costs?
    model: >-
      The rule picks model {{#if "f1(x) > f1(y)"}}X{{else}}Y{{/if}} for both jobs
      ({{show "max(f1(x), f1(y))"}} against {{show "min(f1(x), f1(y))"}}). That is
      {{#if "(cost_of_X < cost_of_Y) == (f1(x) > f1(y))"}}right for the second job but wrong{{else}}wrong for the second job, and{{/if}}
      for the first, where it misses {{show "max(x.fn, y.fn)"}} positives and model {{eager}}
      misses only {{show "min(x.fn, y.fn)"}}. $F_1$ weights precision and recall equally, whatever the errors cost.
      It is better to state the costs and compare the totals, or to use an $F_\beta$ that reflects them.
    rubric:
      - Says which model the rule picks, quoting $F_1$.
      - Shows that this is the wrong choice for at least one of the jobs.
      - Explains that $F_1$ weights precision and recall equally, whatever the costs.
      - Proposes a better rule, such as total cost, $F_\beta$ or a least acceptable recall.

examples:
  - given:
      total: 1000
      positives: 100
      eager: '"X"'
      TP_of_X: 90
      FP_of_X: 300
      TP_of_Y: 60
      FP_of_Y: 40
      false_alarm_cost: 20
      miss_cost: 60
    expect:
      a: [90, 10, 300, 600]
      b: [60, 40, 40, 860]
      c: [0.231, 0.900, 0.367]
      d: [0.600, 0.600, 0.600]
      e: Model X
      f: 6600
      g: 3200
      h: Model Y
