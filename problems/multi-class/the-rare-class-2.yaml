title: What the average hides
topics: [multi-class, averages, f1, accuracy, imbalance, past-paper]
difficulty: 3
minutes: 30

scenarios:
  - { owner: A water company, task: grades alerts from its pipes, items: alerts, first: Normal, second: Blocked, third: Burst }
  - { owner: A clinic, task: sorts messages from patients, items: messages, first: Routine, second: Priority, third: Urgent }
  - { owner: A seed merchant, task: inspects samples of grain, items: samples, first: Clean, second: Broken, third: Mouldy }

variables:
  common: '[random(300, 450), random(35, 75), random(1, 4)]'
  middling: '[random(2, 8), random(70, 130), random(1, 3)]'
  rare: '[random(6, 16), random(4, 12), random(5, 12)]'
  names: '[scenario.first, scenario.second, scenario.third]'
  m: multiclass([common, middling, rare], classes=names)
  macro_F1: f1(m, average="macro")
  weighted_F1: f1(m, average="weighted")
  micro_F1: f1(m, average="micro")
  target: pick([0.6, 0.65, 0.75, 0.8, 0.9, 0.92])

labels:
  macro_F1: 'macro $F_1$'
  weighted_F1: 'weighted $F_1$'
  micro_F1: 'micro $F_1$'

require:
  - f1(m, class=3) < f1(m, class=2) - 0.1
  - precision(m, class=3) != recall(m, class=3)
  - min(map([macro_F1, weighted_F1, micro_F1], x -> abs(x - target))) >= 0.006

stem: |
  {{scenario.owner}} is offered a model that {{scenario.task}}, giving each exactly one label. The rarest class,
  *{{scenario.third}}*, is the one that matters most. The model is tested on {{m.total}} {{scenario.items}}.

  {{matrix m rows="actual" classes=names}}

parts:
  - prompt: How many cases that are actually *{{scenario.third}}* does the model miss?
    answer: one_vs_rest(m, 3).fn
    as: count
    hint: Look along the {{line of="actual"}} of that class, leaving out the diagonal.
  - prompt: Calculate the accuracy.
    answer: accuracy(m)
    hint: Add up the diagonal.
    explain: Always answering *{{scenario.first}}* would already score {{show "baseline_accuracy(m)" decimals=3}}.
  - type: table
    prompt: Complete the table. The first class has been done, to more places than you need give.
    columns: [Class, Precision, Recall, $F_1$]
    rows:
      - - '{{scenario.first}}'
        - '{{show "precision(m, class=1)" decimals=5}}'
        - '{{show "recall(m, class=1)" decimals=5}}'
        - '{{show "f1(m, class=1)" decimals=5}}'
      - - '{{scenario.second}}'
        - answer: precision(m, class=2)
        - answer: recall(m, class=2)
        - answer: f1(m, class=2)
      - - '{{scenario.third}}'
        - answer: precision(m, class=3)
        - answer: recall(m, class=3)
        - answer: f1(m, class=3)
    marks: 6
    hint: Precision divides the diagonal cell by its {{line of="predicted"}} total, and recall by its {{line of="actual"}} total.
  - prompt: Calculate the macro $F_1$, the plain mean of the three classes' $F_1$ scores.
    answer: macro_F1
    marks: 2
    hint: Use all three $F_1$ scores in the table, including the one that was given.
    explain: The rare class has a third of the say here, and pulls the figure down.
  - prompt: Calculate the weighted $F_1$, weighting each class by its number of actual cases.
    answer: weighted_F1
    marks: 2
    hint: Multiply each $F_1$ by its {{line of="actual"}} total, add, and divide by the number of cases.
    explain: The rare class has only {{show "sum(rare) / m.total" as="percent"}} of the weight, so its poor score hardly shows.
  - prompt: Find the micro $F_1$.
    answer: micro_F1
    marks: 2
    hint: Pool TP, FP and FN over the classes. You have met the result already.
    working: Every error is a false positive of one class and a false negative of another, so the pooled FP and FN are equal.
    explain: With one label to each case, micro precision, recall and $F_1$ all equal the accuracy, in (b).
  - type: choice
    prompt: The contract promises “an average $F_1$ of at least {{show target decimals=2}}”, and does not say which average. Is the promise kept?
    hint: Compare each of your three averages with the figure promised.
    explain: Each of (d), (e) and (f) is held against {{show target decimals=2}}. A contract should name its average.
    options:
      - text: Yes, by all three averages.
        correct: macro_F1 >= target and weighted_F1 >= target and micro_F1 >= target
        feedback: That needs even the lowest of the three to reach {{show target decimals=2}}.
      - text: By some of the averages, but not by all.
        correct: min(macro_F1, weighted_F1, micro_F1) < target and max(macro_F1, weighted_F1, micro_F1) >= target
        feedback: That needs {{show target decimals=2}} to lie between the lowest average and the highest.
      - text: No, by none of them.
        correct: macro_F1 < target and weighted_F1 < target and micro_F1 < target
        feedback: That needs even the highest of the three to fall short of {{show target decimals=2}}.
  - type: written
    prompt: The supplier's brochure quotes only the weighted $F_1$. Explain why that misleads here, and say what the buyer should ask for instead.
    marks: 5
    hint: How much would the weighted figure change if the model never found the rare class at all?
    model: >-
      The weighted $F_1$ of {{show weighted_F1 decimals=3}} mostly reflects the two larger classes, since
      *{{scenario.third}}* has only {{show "sum(rare)"}} of the {{m.total}} cases. Yet that class matters most, and its recall is just
      {{show "recall(m, class=3)" decimals=3}} and $F_1$ is {{show "f1(m, class=3)" decimals=3}}. The buyer should ask for
      the recall and precision of each class, or at least the macro $F_1$, and for a test with more cases of the rare class,
      because so few give only a rough estimate.
    rubric:
      - Explains that weighting by class size lets the large classes hide the rare one.
      - Quotes the rare class's recall or $F_1$ against the weighted figure.
      - Asks for per-class figures or a macro average.
      - Notes that the rare class is the one that matters most.
      - Notes how few cases of it were tested.

examples:
  # Weighting hides the rare class: its F1 is 0.333, yet the weighted average is 0.888.
  - given: { scenario: 1, common: [370, 25, 5], middling: [8, 90, 2], rare: [12, 5, 6], target: 0.8 }
    expect: { a: 17, b: 0.891, c: [0.750, 0.900, 0.818, 0.462, 0.261, 0.333], d: 0.696, e: 0.888, f: 0.891, g: B }
