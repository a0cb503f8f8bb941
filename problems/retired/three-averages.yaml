title: Macro, weighted and micro averages
topics: [multi-class, averages, precision, accuracy]
difficulty: 2
minutes: 15
replaced-by: three-averages-2

scenarios:
  - { task: routes support requests, items: requests, first: Billing, second: Delivery, third: Returns }
  - { task: labels land from satellite images, items: plots, first: Farm, second: Forest, third: Town }
  - { task: identifies the language of short posts, items: posts, first: Danish, second: Swedish, third: Dutch }
  - { task: recognises activity from a wrist sensor, items: recordings, first: Cycling, second: Running, third: Walking }

variables:
  diagonal: shuffle([random(90, 160), random(35, 60), random(12, 30)])
  # A classifier that favours the largest class gives that class the lowest precision.
  favours_largest: pick([true, false])
  counts: >-
    map(range(1, 3), i -> map(range(1, 3), j -> if(i == j, diagonal[i],
    if(favours_largest, random(diagonal[j]^2 / 900, 1 + diagonal[j]^2 / 500), random(1, diagonal[i] / 4)))))
  names: '[scenario.first, scenario.second, scenario.third]'
  m: multiclass(counts, classes=names)
  macro: precision(m, average="macro")
  micro: precision(m, average="micro")

require:
  - abs(macro - micro) >= 0.005
  - abs(precision(m, average="weighted") - micro) >= 0.003

stem: |
  A classifier {{scenario.task}}, giving each case exactly one label. It is tested on {{m.total}} {{scenario.items}}.

  {{matrix m rows="actual" classes=names totals=true}}

parts:
  - type: table
    prompt: Calculate the precision of each class.
    columns: ['{{scenario.first}}', '{{scenario.second}}', '{{scenario.third}}']
    rows:
      - - answer: precision(m, class=1)
        - answer: precision(m, class=2)
        - answer: precision(m, class=3)
    marks: 3
    hint: Divide each cell on the diagonal by the total of its {{line of="predicted"}}.
  - prompt: Calculate the macro-averaged precision.
    answer: precision(m, average="macro")
    marks: 2
    hint: Every class counts the same, whatever its size.
    explain: The smallest class has as much say in this figure as the largest.
  - prompt: Calculate the weighted-average precision, weighting each class by its number of actual cases.
    answer: precision(m, average="weighted")
    marks: 2
    hint: The weights are the {{line of="actual"}} totals, although each precision divides by a {{line of="predicted"}} total.
    explain: The largest class carries {{show "max(map(counts, row -> sum(row))) / m.total" as="percent" decimals=0}} of the weight.
  - prompt: Calculate the micro-averaged precision.
    answer: precision(m, average="micro")
    marks: 2
    hint: Add up TP over the classes, and FP likewise. Then divide once.
    explain: Every error is a false positive of one class and a false negative of another, so this equals the accuracy.
  - type: choice
    select: many
    shuffle: true
    prompt: Which statements are true of this classifier on this test set?
    marks: 2
    hint: One statement holds for any single-label matrix. For the others, use your answers.
    options:
      - text: Micro precision, micro recall and accuracy are all equal.
        correct: true
        feedback: With one label to each case, all three are the diagonal total divided by the number of cases.
      - text: Macro precision is higher than accuracy.
        correct: macro > micro
        feedback: Macro precision is {{show macro decimals=3}} and accuracy is {{show micro decimals=3}}.
        if-right: Macro precision is {{show macro decimals=3}} and accuracy is {{show micro decimals=3}}.
      - text: Macro precision is lower than accuracy.
        correct: macro < micro
        feedback: That happens when the classes predicted least often have the lower precisions.
        if-right: That happens when the classes predicted least often have the lower precisions.
      - text: Weighted precision equals accuracy.
        feedback: Weighted recall always does. Weighted precision does not, since its weights are not its divisors.

examples:
  # Micro precision is the accuracy, 160/200.
  - given: { scenario: 1, diagonal: [100, 40, 20], favours_largest: false, counts: [[100, 15, 5], [4, 40, 11], [2, 3, 20]] }
    expect: { a: [0.943, 0.690, 0.556], b: 0.730, c: 0.825, d: 0.800, e: ['Micro precision, micro recall and accuracy are all equal.', Macro precision is lower than accuracy.] }
