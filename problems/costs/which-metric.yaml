title: Which error costs more?
topics: [cost, model-choice, precision, recall]
difficulty: 1
minutes: 10

scenarios:
  - owner: A company
    system: mail filter
    positive: spam
    miss: a spam email that reaches an inbox
    false_alarm: a genuine email that is blocked
  - owner: A shop
    system: order checker
    positive: fraudulent orders
    miss: a fraudulent order that is sent out
    false_alarm: an honest order that is refused
  - owner: A factory
    system: scanner
    positive: faulty parts
    miss: a faulty part that is shipped
    false_alarm: a sound part that is scrapped
  - owner: A forum
    system: moderation tool
    positive: abusive posts
    miss: an abusive post that stays up
    false_alarm: a harmless post that is taken down

variables:
  dearer: pick(["miss", "false alarm"])
  cost_of_miss: if(dearer == "miss", random(20, 60, step=5), random(2, 5))
  cost_of_false_alarm: if(dearer == "miss", random(2, 5), random(20, 60, step=5))
  eager: pick(["A", "B"])
  positives: random(200, 400, step=50)
  misses_of_A: if(eager == "A", random(5, 25), random(50, 90))
  misses_of_B: if(eager == "B", random(5, 25), random(50, 90))
  false_alarms_of_A: if(eager == "A", random(55, 95), random(5, 20))
  false_alarms_of_B: if(eager == "B", random(55, 95), random(5, 20))
  cost_of_A: misses_of_A * cost_of_miss + false_alarms_of_A * cost_of_false_alarm
  cost_of_B: misses_of_B * cost_of_miss + false_alarms_of_B * cost_of_false_alarm

labels:
  cost_of_miss: cost of a miss
  cost_of_false_alarm: cost of a false alarm
  misses_of_A: FN
  misses_of_B: FN
  false_alarms_of_A: FP
  false_alarms_of_B: FP

require:
  - (cost_of_A < cost_of_B) == ((eager == "A") == (dearer == "miss"))

stem: |
  {{scenario.owner}} is choosing {{a scenario.system}} to flag {{scenario.positive}}, the positive class. It puts the
  cost of {{scenario.miss}} at £{{cost_of_miss}}, and the cost of {{scenario.false_alarm}} at
  £{{cost_of_false_alarm}}. Right decisions cost nothing. Two models are tried on the same cases.

  | Model | True positives | False positives | False negatives |
  | :-: | :-: | :-: | :-: |
  | A | {{show "positives - misses_of_A"}} | {{false_alarms_of_A}} | {{misses_of_A}} |
  | B | {{show "positives - misses_of_B"}} | {{false_alarms_of_B}} | {{misses_of_B}} |

parts:
  - type: choice
    prompt: Given these costs, which metric matters more?
    hint: Decide whether the dearer error is a false positive or a false negative. Which metric counts that error?
    explain: >-
      Here the dearer error is a {{dearer}}. The task alone does not settle which metric matters: with the costs
      reversed, the answer would be reversed too.
    options:
      - text: Precision
        correct: cost_of_false_alarm > cost_of_miss
        feedback: Precision falls with each false positive, so it matters more when false alarms are the dearer error.
      - text: Recall
        correct: cost_of_miss > cost_of_false_alarm
        feedback: Recall falls with each false negative, so it matters more when misses are the dearer error.
  - type: table
    prompt: Calculate the total cost of each model's errors.
    columns: [Model, Cost in pounds]
    rows:
      - - A
        - answer: cost_of_A
          mistakes:
            - id: swapped-costs
              answer: misses_of_A * cost_of_false_alarm + false_alarms_of_A * cost_of_miss
              feedback: You swapped the two costs. A false negative is {{scenario.miss}}.
      - - B
        - answer: cost_of_B
          mistakes:
            - id: swapped-costs
              answer: misses_of_B * cost_of_false_alarm + false_alarms_of_B * cost_of_miss
              feedback: You swapped the two costs. A false negative is {{scenario.miss}}.
    as: count
    marks: 4
    hint: Multiply the count of each kind of error by its own cost, and add.
    explain: Accuracy would count every error once. Weighting the errors by their costs measures what is really at stake.
  - type: choice
    prompt: Which model should be chosen?
    hint: Use your answers to (b).
    explain: >-
      Model {{eager}} has the higher recall, and the other model the higher precision. The cheaper is the one that does
      better on the metric from (a).
    options:
      - text: Model A
        correct: cost_of_A < cost_of_B
        feedback: Model A is the choice only when its errors cost less in total, however many there are.
      - text: Model B
        correct: cost_of_B < cost_of_A
        feedback: Model B is the choice only when its errors cost less in total, however many there are.

examples:
  - given:
      scenario: 1
      dearer: '"false alarm"'
      cost_of_miss: 2
      cost_of_false_alarm: 40
      eager: '"A"'
      positives: 200
      misses_of_A: 10
      misses_of_B: 60
      false_alarms_of_A: 70
      false_alarms_of_B: 5
    expect: { a: Precision, b: [2820, 320], c: Model B }
  - given:
      scenario: 1
      dearer: '"miss"'
      cost_of_miss: 40
      cost_of_false_alarm: 2
      eager: '"A"'
      positives: 200
      misses_of_A: 10
      misses_of_B: 60
      false_alarms_of_A: 70
      false_alarms_of_B: 5
    expect: { a: Recall, b: [540, 2410], c: Model A }
