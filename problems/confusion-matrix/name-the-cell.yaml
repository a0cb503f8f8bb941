title: False alarms and misses
topics: [confusion-matrix]
difficulty: 1
minutes: 6

scenarios:
  - { system: camera system, item: weld, items: welds, positive: faulty, negative: sound }
  - { system: mail filter, item: email, items: emails, positive: malicious, negative: harmless }
  - { system: optical sorter, item: apple, items: apples, positive: bruised, negative: undamaged }
  - { system: phone app, item: leaf, items: leaves, positive: diseased, negative: healthy }
  - { system: field kit, item: water sample, items: water samples, positive: contaminated, negative: clean }

variables:
  layout: pick(["actual", "predicted"])
  cell: pick(["tp", "fp", "fn", "tn"])
  truth: if(cell == "tp" or cell == "fn", scenario.positive, scenario.negative)
  label: if(cell == "tp" or cell == "fp", scenario.positive, scenario.negative)
  tp: random(35, 90)
  fp: random(4, 30)
  fn: random(4, 30)
  tn: random(120, 400)
  m: confusion(tp=tp, fp=fp, fn=fn, tn=tn)

stem: |
  {{a scenario.system capital=true}} labels {{scenario.items}} as {{scenario.positive}} or {{scenario.negative}}.
  The table compares its predictions with the truth. Take *{{scenario.positive}}* as the positive class.

  {{matrix m rows=layout positive=scenario.positive negative=scenario.negative}}

parts:
  - type: choice
    prompt: One {{scenario.item}} is actually {{truth}}, and is predicted to be {{label}}. What is this outcome called?
    hint: The second word gives the prediction. The first says whether that prediction was right.
    options:
      - text: A true positive
        correct: cell == "tp"
        feedback: A true positive is predicted {{scenario.positive}} and really is {{scenario.positive}}.
        if-right: The prediction is positive, and it is right.
      - text: A false positive
        correct: cell == "fp"
        feedback: A false positive is predicted {{scenario.positive}} but is really {{scenario.negative}}.
        if-right: The prediction is positive, and it is wrong.
      - text: A false negative
        correct: cell == "fn"
        feedback: A false negative is predicted {{scenario.negative}} but is really {{scenario.positive}}.
        if-right: The prediction is negative, and it is wrong.
      - text: A true negative
        correct: cell == "tn"
        feedback: A true negative is predicted {{scenario.negative}} and really is {{scenario.negative}}.
        if-right: The prediction is negative, and it is right.
  - prompt: How many false alarms are there?
    answer: m.fp
    as: count
    hint: In a false alarm the prediction is positive, but nothing is wrong. Read the labels on both axes.
    explain: A false alarm is a false positive, also called a type I error.
  - prompt: How many misses are there?
    answer: m.fn
    as: count
    hint: A miss is a positive case that the {{scenario.system}} lets through.
    explain: A miss is a false negative, also called a type II error.
  - prompt: How many of the {{scenario.items}} are actually {{scenario.positive}}?
    answer: m.tp + m.fn
    as: count
    hint: Count those that were found and those that were missed.
    explain: This total belongs to the data. It would be the same for any classifier.
    mistakes:
      - id: transposed-matrix
        answer: m.tp + m.fp
        feedback: That is the number predicted to be {{scenario.positive}}. Check which axis shows the truth.
      - id: found-only
        answer: m.tp
        feedback: Those are only the ones that were found. Add the misses.
  - prompt: How many of the predictions are wrong?
    answer: m.fp + m.fn
    as: count
    hint: There are two ways to be wrong.
    explain: The errors lie off the main diagonal, whichever way round the matrix goes.
    mistakes:
      - id: complement
        answer: m.tp + m.tn
        feedback: That is the number of right predictions. Add the other two cells.

examples:
  - given: { scenario: 1, layout: '"predicted"', cell: '"fp"', tp: 80, fp: 40, fn: 20, tn: 860 }
    expect: { a: A false positive, b: 40, c: 20, d: 100, e: 60 }
  - given: { scenario: 2, layout: '"actual"', cell: '"fn"', tp: 80, fp: 40, fn: 20, tn: 860 }
    expect: { a: A false negative, b: 40, c: 20, d: 100, e: 60 }
