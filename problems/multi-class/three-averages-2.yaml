title: Macro, weighted and micro averages
topics: [multi-class, averages, precision, accuracy]
difficulty: 2
minutes: 15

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
  largest: filter(range(1, 3), i -> diagonal[i] == max(diagonal))[1]
  raised: pick([largest, pick(filter(range(1, 3), i -> i != largest))])
  weight: sum(counts[raised]) / m.total

require:
  - abs(weight - 1 / 3) >= 0.03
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
    working: |
      Take the plain mean of the three.

      $$\frac{ {{show "precision(m, class=1)" decimals=5}} + {{show "precision(m, class=2)" decimals=5}} + {{show "precision(m, class=3)" decimals=5}} }{3} \approx {{show macro decimals=5}}$$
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
    working: |
      Pool the counts first. The diagonal holds {{show "sum(diagonal)"}} true positives, and the other {{show "m.total - sum(diagonal)"}} cases are
      false positives, so the micro precision is {{show "sum(diagonal)"}} / {{m.total}}.
    explain: Every error is a false positive of one class and a false negative of another, so this equals the accuracy.
  - type: choice
    prompt: >-
      Suppose that the precision of *{{show "names[raised]"}}* were 0.02 higher, with the other two precisions and the
      sizes of the classes unchanged. Which would rise more, the macro average or the weighted one?
    marks: 2
    hint: There is no need to work them out again. What weight does this class have in each?
    working: >-
      This class has a third of the weight in the macro average, and {{show "sum(counts[raised])"}} / {{m.total}} of it
      in the weighted one.
    explain: The macro average gives a small class more say than its size would, and a large class less.
    options:
      - text: The macro average
        correct: weight < 1 / 3
        feedback: That needs the class to hold less than a third of the cases.
      - text: The weighted average
        correct: weight > 1 / 3
        feedback: That needs the class to hold more than a third of the cases.
      - text: They would rise by the same amount.
        feedback: Each rises by 0.02 times the weight that it gives this class, and the two weights differ.

examples:
  # Micro precision is the accuracy, 160/200.
  - given: { scenario: 1, diagonal: [100, 40, 20], favours_largest: false, raised: 3, counts: [[100, 15, 5], [4, 40, 11], [2, 3, 20]] }
    expect: { a: [0.943, 0.690, 0.556], b: 0.730, c: 0.825, d: 0.800, e: A }
