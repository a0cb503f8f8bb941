title: Which metric answers the question?
topics: [definitions, confusion-matrix, precision, recall, specificity]
difficulty: 1
minutes: 15
keeps: [terms]

scenarios:
  - { model: A scanner flags bags that it takes to be unsafe, cases: bags, positive: Unsafe, negative: Safe, bad: unsafe, good: safe }
  - { model: A camera flags tiles that it takes to be cracked, cases: tiles, positive: Cracked, negative: Sound, bad: cracked, good: sound }
  - { model: A reader flags banknotes that it takes to be forged, cases: banknotes, positive: Forged, negative: Genuine, bad: forged, good: genuine }

variables:
  tp: random(45, 140)
  fn: random(8, 40)
  fp: random(15, 90)
  tn: random(200, 500)
  m: confusion(tp=tp, fp=fp, fn=fn, tn=tn)
  order: shuffle(range(1, 6))
  named: pick(filter(range(1, 6), i -> i != order[4]))
  names: '["precision", "recall", "specificity", "negative predictive value", "false positive rate", "false negative rate"]'
  among: '["flagged", scenario.bad, scenario.good, "passed", scenario.good, scenario.bad]'
  outcome: '[scenario.bad, "flagged", "passed", scenario.good, "flagged", "passed"]'
  values: '[precision(m), recall(m), specificity(m), npv(m), fpr(m), fnr(m)]'

stem: |
  {{scenario.model}}, and passes the rest. The positive class is *{{scenario.positive}}*.

  {{matrix m positive=scenario.positive negative=scenario.negative}}

parts:
  - prompt: Of the {{scenario.cases}} that are {{show "among[order[1]]"}}, what share are {{show "outcome[order[1]]"}}?
    answer: values[order[1]]
    marks: 2
    hint: The words after "Of" say which cases to divide by.
    method: This is the {{show "names[order[1]]"}}.
  - prompt: >-
      One of the {{scenario.cases}} is picked at random, and turns out to be {{show "among[order[2]]"}}. What is the
      probability that it is {{show "outcome[order[2]]"}}?
    answer: values[order[2]]
    marks: 2
    hint: What you already know about it says which cases to divide by.
    method: This is the {{show "names[order[2]]"}}.
  - prompt: >-
      The number of {{scenario.cases}} that are both {{show "outcome[order[3]]"}} and {{show "among[order[3]]"}} is
      divided by the number that are {{show "among[order[3]]"}}. What is the result?
    answer: values[order[3]]
    marks: 2
    hint: The top is one cell of the matrix, and the bottom is the sum of two.
    method: This is the {{show "names[order[3]]"}}.
  - type: choice
    prompt: >-
      A manager asks how often {{scenario.cases}} that are {{show "among[order[4]]"}} are
      {{show "outcome[order[4]]"}}. Which metric is that?
    hint: Does the question start from what the cases really are, or from what the model said?
    explain: >-
      Precision and negative predictive value start from what the model said. The other four start from what the cases
      really are.
    options:
      - { text: Precision, correct: 'order[4] == 1', feedback: Precision is the share of flagged cases that are positive. }
      - { text: Recall, correct: 'order[4] == 2', feedback: Recall is the share of actual positives that are flagged. }
      - { text: Specificity, correct: 'order[4] == 3', feedback: Specificity is the share of actual negatives that are passed. }
      - { text: Negative predictive value, correct: 'order[4] == 4', feedback: That is the share of passed cases that are negative. }
      - { text: False positive rate, correct: 'order[4] == 5', feedback: That is the share of actual negatives that are flagged. }
      - { text: False negative rate, correct: 'order[4] == 6', feedback: That is the share of actual positives that are passed. }
  - type: choice
    prompt: Which of these is the {{show "names[named]"}}?
    shuffle: true
    hint: Decide which cases it is a share of. Those two cells make the denominator.
    options:
      - text: '$\text{TP} / (\text{TP} + \text{FP})$'
        correct: named == 1
        feedback: That divides by the predicted positives.
        if-right: Precision is the share of the predicted positives that are right.
      - text: '$\text{TP} / (\text{TP} + \text{FN})$'
        correct: named == 2
        feedback: That is the share of actual positives that are found.
        if-right: Recall is the share of the actual positives that are found.
      - text: '$\text{TN} / (\text{TN} + \text{FP})$'
        correct: named == 3
        feedback: That is the share of actual negatives that are passed.
        if-right: Specificity is the share of the actual negatives that are passed.
      - text: '$\text{TN} / (\text{TN} + \text{FN})$'
        correct: named == 4
        feedback: That divides by the predicted negatives.
        if-right: The negative predictive value is the share of the predicted negatives that are right.
      - text: '$\text{FP} / (\text{FP} + \text{TN})$'
        correct: named == 5
        feedback: That is the share of actual negatives that are flagged.
        if-right: The false positive rate is the share of the actual negatives that are flagged.
      - text: '$\text{FN} / (\text{FN} + \text{TP})$'
        correct: named == 6
        feedback: That is the share of actual positives that are missed.
        if-right: The false negative rate is the share of the actual positives that are missed.
  - type: written
    prompt: >-
      A brochure for another model says: “Its false positive rate is 2%, so only 2% of the {{scenario.cases}} that it
      flags are {{scenario.good}}.” Explain the error. What else would you need in order to find the true share?
    marks: 2
    hint: Two per cent of which cases?
    model: >-
      The false positive rate is a share of the {{scenario.good}} {{scenario.cases}}, not of the flagged ones. The share
      of flags that are wrong is 1 minus the precision, which also depends on the recall and on how common
      {{scenario.bad}} {{scenario.cases}} are. If they are rare, most flags can be wrong.
    rubric:
      - Says that the rate is a share of the actual negatives, not of the flagged cases.
      - Asks for the prevalence, and the recall.

examples:
  - given: { tp: 80, fn: 20, fp: 40, tn: 360, order: [1, 5, 4, 2, 3, 6], named: 3 }
    expect: { a: 0.667, b: 0.100, c: 0.947, d: Recall, e: C }
