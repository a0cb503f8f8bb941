title: From labels to a matrix
topics: [confusion-matrix, accuracy, precision, recall]
difficulty: 1
minutes: 8

scenarios:
  - { system: classifier, item: Message, items: text messages, positive: a scam, negative: genuine }
  - { system: model, item: Flight, items: flights, positive: late, negative: on time }
  - { system: scanner, item: Tile, items: roof tiles, positive: cracked, negative: intact }
  - { system: model, item: Seed, items: seeds, positive: viable, negative: dead }

variables:
  actual: shuffle([1, 1, 1, 1, 1, 0, 0, 0, 0, 0, pick([0, 1]), pick([0, 1])])
  predicted: map(actual, y -> pick([y, y, 1 - y]))
  cases: range(1, 12)
  tp: length(filter(cases, i -> actual[i] == 1 and predicted[i] == 1))
  fp: length(filter(cases, i -> actual[i] == 0 and predicted[i] == 1))
  fn: length(filter(cases, i -> actual[i] == 1 and predicted[i] == 0))
  tn: length(filter(cases, i -> actual[i] == 0 and predicted[i] == 0))
  m: confusion(tp=tp, fp=fp, fn=fn, tn=tn)

require:
  - fp > 0 and fn > 0 and tp + tn > 6

stem: |
  {{a scenario.system capital=true}} is tried on 12 {{scenario.items}}. In the table, 1 means *{{scenario.positive}}*,
  which is the positive class, and 0 means *{{scenario.negative}}*.

  | {{scenario.item}} |{{#each cases as |i|}} {{i}} |{{/each}}
  | --- |{{#each cases as |i|}} :-: |{{/each}}
  | {{axis of="actual"}} |{{#each actual as |y|}} {{y}} |{{/each}}
  | {{axis of="predicted"}} |{{#each predicted as |y|}} {{y}} |{{/each}}

parts:
  - type: matrix
    prompt: Complete the confusion matrix.
    answer: m
    rows: actual
    positive: 1
    negative: 0
    marks: 4
    hint: Go along the table, and put a tally mark in one cell for each case. You should end with 12 marks.
    explain: Each case falls in exactly one cell, so the four counts add up to 12.
  - prompt: Calculate the accuracy.
    answer: accuracy(m)
    hint: In what share of the cases do the two labels agree?
    explain: With so few cases, one more error would lower the accuracy by more than 0.08.
  - prompt: Calculate the precision.
    answer: precision(m)
    hint: Keep only the cases predicted to be 1.
    explain: Of the {{show "tp + fp"}} cases predicted to be 1, {{tp}} really {{agree tp "is" "are"}}.
  - prompt: Calculate the recall.
    answer: recall(m)
    hint: Keep only the cases that are actually 1.
    explain: Of the {{show "tp + fn"}} cases that are actually 1, the {{scenario.system}} finds {{tp}}.

examples:
  - given:
      actual: [1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0]
      predicted: [1, 1, 1, 1, 0, 1, 1, 0, 0, 0, 0, 0]
    expect: { a: [4, 1, 2, 5], b: 0.750, c: 0.667, d: 0.800 }
