title: Choosing a threshold from a validation set
topics: [thresholds, confusion-matrix, precision, recall, f1, cost, past-paper]
difficulty: 3
minutes: 30

scenarios:
  - owner: A foundry
    items: castings
    positive: Flawed
    negative: Sound
    alarm: Scrapping a sound casting
    miss: shipping a flawed one
    unit: 10
  - owner: An online shop
    items: orders
    positive: Fraudulent
    negative: Honest
    alarm: Holding up an honest order
    miss: sending out a fraudulent one
    unit: 5
  - owner: A wind farm
    items: gearbox readings
    positive: Faulty
    negative: Normal
    alarm: A needless inspection
    miss: an unnoticed fault
    unit: 100

variables:
  positives: '[random(40, 80), random(20, 40), random(10, 25), random(3, 12)]'
  negatives: '[random(5, 20), random(30, 80), random(90, 200), random(500, 800, step=10)]'
  high: confusion(tp=positives[1], fp=negatives[1], fn=sum(positives[2], positives[3], positives[4]), tn=sum(negatives[2], negatives[3], negatives[4]))
  middle: confusion(tp=positives[1] + positives[2], fp=negatives[1] + negatives[2], fn=positives[3] + positives[4], tn=negatives[3] + negatives[4])
  low: confusion(tp=sum(positives[1], positives[2], positives[3]), fp=sum(negatives[1], negatives[2], negatives[3]), fn=positives[4], tn=negatives[4])
  target: pick([0.45, 0.5, 0.6, 0.7, 0.85, 0.9])
  alarm_cost: scenario.unit * pick([2, 4])
  miss_cost: alarm_cost * pick([1.5, 1.5, 2, 4, 5, 10, 15, 20])
  cost_ratio: miss_cost / alarm_cost
  cost_at_high_t: cost(high, fp=alarm_cost, fn=miss_cost)
  cost_at_middle_t: cost(middle, fp=alarm_cost, fn=miss_cost)
  cost_at_low_t: cost(low, fp=alarm_cost, fn=miss_cost)

labels:
  high: $t = 0.75$
  middle: $t = 0.50$
  low: $t = 0.25$
  cost_at_high_t: cost at 0.75
  cost_at_middle_t: cost at 0.50
  cost_at_low_t: cost at 0.25

require:
  - middle.fp != middle.fn
  - min(map([high, middle, low], m -> abs(recall(m) - target))) >= 0.005

stem: |
  {{scenario.owner}} uses a model to score {{scenario.items}} from 0 to 1. It predicts the positive class,
  *{{scenario.positive}}*, when the score is at least a threshold $t$. The table counts the cases of a validation set by
  their score and their actual class.

  | Score | {{scenario.positive}} | {{scenario.negative}} |
  |---|---|---|
  | 0.75 or more | {{show "positives[1]"}} | {{show "negatives[1]"}} |
  | 0.50 to under 0.75 | {{show "positives[2]"}} | {{show "negatives[2]"}} |
  | 0.25 to under 0.50 | {{show "positives[3]"}} | {{show "negatives[3]"}} |
  | Under 0.25 | {{show "positives[4]"}} | {{show "negatives[4]"}} |

parts:
  - prompt: How many cases are predicted positive at $t = 0.75$?
    answer: high.tp + high.fp
    as: count
    hint: The prediction depends on the score alone, whatever the actual class.
    explain: Every one of these has to be acted on, and {{high.fp}} of them are false alarms.
    mistakes:
      - id: true-positives-only
        answer: high.tp
        feedback: Those are only the true positives. The negatives in the top band are predicted positive too.
  - type: matrix
    prompt: Complete the confusion matrix for $t = 0.50$.
    answer: middle
    rows: actual
    positive: '{{scenario.positive}}'
    negative: '{{scenario.negative}}'
    marks: 4
    hint: The top two bands of scores are predicted positive, and the bottom two negative.
    explain: A score table holds one confusion matrix for each place where it can be cut.
  - type: table
    prompt: Find the precision and the recall at each threshold.
    columns: [$t$, Precision, Recall]
    rows:
      - - '0.75'
        - answer: precision(high)
        - answer: recall(high)
      - - '0.50'
        - answer: precision(middle)
        - answer: recall(middle)
      - - '0.25'
        - answer: precision(low)
        - answer: recall(low)
    marks: 6
    hint: Each lower threshold adds one more band of scores to the predicted positives.
    working: |
      Precision is TP / (TP + FP), and recall is TP / (TP + FN).

      - At 0.75, they are {{high.tp}} / ({{high.tp}} + {{high.fp}}) and {{high.tp}} / ({{high.tp}} + {{high.fn}}).
      - At 0.50, they are {{middle.tp}} / ({{middle.tp}} + {{middle.fp}}) and {{middle.tp}} / ({{middle.tp}} + {{middle.fn}}).
      - At 0.25, they are {{low.tp}} / ({{low.tp}} + {{low.fp}}) and {{low.tp}} / ({{low.tp}} + {{low.fn}}).
    explain: Here each step down buys recall at the price of precision.
  - prompt: Calculate $F_1$ at $t = 0.50$.
    answer: f1(middle)
    marks: 2
    hint: Take the harmonic mean of the precision and the recall.
    explain: $F_1$ treats a miss and a false alarm alike, which suits few real decisions.
  - type: choice
    prompt: One proposal is to use the highest of the three thresholds whose recall is at least {{show target decimals=2}}. Which is that?
    hint: Go down your recalls, and stop at the first value that reaches the target.
    options:
      - text: $t = 0.75$
        correct: recall(high) >= target
        feedback: The recall there is {{show "recall(high)" decimals=3}}.
      - text: $t = 0.50$
        correct: recall(high) < target and recall(middle) >= target
        feedback: The recall there is {{show "recall(middle)" decimals=3}}, and the proposal wants the highest threshold that will do.
      - text: $t = 0.25$
        correct: recall(middle) < target and recall(low) >= target
        feedback: The recall there is {{show "recall(low)" decimals=3}}, and the proposal wants the highest threshold that will do.
    explain: Of the thresholds that meet a recall target, the highest raises the fewest false alarms.
  - type: table
    prompt: >-
      {{scenario.alarm}} (a false positive) costs £{{alarm_cost}}, and {{scenario.miss}} (a false negative) costs
      £{{grouped miss_cost}}. Find the total cost of the errors at each threshold.
    columns: [$t$, Cost in pounds]
    as: count
    rows:
      - - '0.75'
        - answer: cost_at_high_t
      - - '0.50'
        - answer: cost_at_middle_t
      - - '0.25'
        - answer: cost_at_low_t
    marks: 3
    hint: Multiply FP and FN each by its own cost, and add.
  - type: choice
    prompt: Which threshold is the cheapest?
    hint: Compare your three costs.
    options:
      - text: $t = 0.75$
        correct: cost_at_high_t <= cost_at_middle_t and cost_at_high_t <= cost_at_low_t
        feedback: It costs £{{grouped cost_at_high_t}}, with {{high.fn}} misses.
      - text: $t = 0.50$
        correct: cost_at_middle_t <= cost_at_high_t and cost_at_middle_t <= cost_at_low_t
        feedback: It costs £{{grouped cost_at_middle_t}}. There is nothing special about 0.5 when the two errors differ in cost.
      - text: $t = 0.25$
        correct: cost_at_low_t <= cost_at_high_t and cost_at_low_t <= cost_at_middle_t
        feedback: It costs £{{grouped cost_at_low_t}}, with {{low.fp}} false alarms.
    explain: >-
      Flagging one more band of scores pays when it holds fewer than {{cost_ratio}}
      negatives for each positive, since that is the ratio of the two costs.
  - type: written
    prompt: >-
      A report quotes the lowest cost in part (f) as what the model will cost on the next batch of the same size. Give one
      reason to doubt that figure, and say how to get a better one.
    marks: 2
    hint: Which cases were used to choose the threshold?
    model: >-
      The threshold was chosen because it did best on this validation set, so its cost there tends to be too low. Fix the
      threshold, then measure its cost on a separate, recent test set.
    rubric:
      - 'Gives a sound reason: the threshold was chosen on the same cases, or the share of positives may change.'
      - 'Gives a remedy that fits it, such as a fresh test set with the threshold fixed.'

examples:
  - given: { scenario: 1, positives: [50, 30, 15, 5], negatives: [10, 40, 150, 700], target: 0.7, alarm_cost: 20, miss_cost: 100 }
    expect:
      a: 60
      b: [80, 20, 50, 850]
      c: [0.833, 0.500, 0.615, 0.800, 0.322, 0.950]
      d: 0.696
      e: B
      f: [5200, 3000, 4500]
      g: B
