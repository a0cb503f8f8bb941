title: Several labels for each item
topics: [multi-label, averages, f1, past-paper]
difficulty: 2
minutes: 24

scenarios:
  - { model: A news tagger, item: article, items: articles, a: Politics, b: Business, c: Health }
  - { model: A photo tagger, item: photograph, items: photographs, a: People, b: Water, c: Animals }
  - { model: A help desk's classifier, item: ticket, items: tickets, a: Billing, b: Delivery, c: Damage }

variables:
  actual_a: shuffle([1, 1, 1, 1, 1, 1, 0, 0])
  actual_b: shuffle([1, 1, 1, 1, 0, 0, 0, 0])
  actual_c: shuffle([1, 1, random(0, 1), 0, 0, 0, 0, 0])
  predicted_a: map(actual_a, y -> if(random(1, 5) == 1, 1 - y, y))
  predicted_b: map(actual_b, y -> if(random(1, 4) == 1, 1 - y, y))
  predicted_c: map(actual_c, y -> if(random(1, 4) == 1, 1 - y, y))
  a: confusion_matrix(actual_a, predicted_a)
  b: confusion_matrix(actual_b, predicted_b)
  c: confusion_matrix(actual_c, predicted_c)
  all_right: given(length(filter(range(1, 8), i -> actual_a[i] == predicted_a[i] and actual_b[i] == predicted_b[i] and actual_c[i] == predicted_c[i])))
  pooled: confusion(tp=sum(a.tp, b.tp, c.tp), fp=sum(a.fp, b.fp, c.fp), fn=sum(a.fn, b.fn, c.fn), tn=sum(a.tn, b.tn, c.tn))
  first_F1: f1(a)
  second_F1: f1(b)
  third_F1: f1(c)
  macro: mean(first_F1, second_F1, third_F1)
  hamming: (pooled.fp + pooled.fn) / (8 * 3)

labels:
  a: label 1
  b: label 2
  c: label 3
  pooled: all labels
  all_right: items with every label right
  first_F1: $F_1$ of label 1
  second_F1: $F_1$ of label 2
  third_F1: $F_1$ of label 3
  macro: macro $F_1$
  hamming: Hamming loss

require:
  - a.fp != a.fn and b.fp != b.fn and c.fp != c.fn
  - min(a.tp, b.tp, c.tp) >= 1 and all_right >= 1
  - abs(macro - f1(pooled)) >= 0.01

stem: |
  {{scenario.model}} may give each {{scenario.item}} any of three labels, or none: *{{scenario.a}}* (label 1),
  *{{scenario.b}}* (label 2) and *{{scenario.c}}* (label 3). It is tested on eight {{scenario.items}}. In the table, 1
  means that the label applies, or is predicted.

  | {{capital scenario.item}} | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 |
  |---|---|---|---|---|---|---|---|---|
  | Label 1, true |{{#each actual_a as |y|}} {{y}} |{{/each}}
  | Label 1, model |{{#each predicted_a as |y|}} {{y}} |{{/each}}
  | Label 2, true |{{#each actual_b as |y|}} {{y}} |{{/each}}
  | Label 2, model |{{#each predicted_b as |y|}} {{y}} |{{/each}}
  | Label 3, true |{{#each actual_c as |y|}} {{y}} |{{/each}}
  | Label 3, model |{{#each predicted_c as |y|}} {{y}} |{{/each}}

parts:
  - prompt: Calculate the *exact match ratio*, the share of the {{scenario.items}} whose whole set of labels is predicted rightly.
    answer: all_right / 8
    places: course
    marks: 2
    hint: Go down each column. One wrong label is enough to spoil it.
    mistakes:
      - id: label-accuracy
        answer: 1 - hamming
        feedback: That is the share of single labels that are right. Count an item only if all three of its labels are.
  - type: table
    prompt: Treat each label as a two-class problem of its own, and complete the table.
    columns: [Label, TP, FP, FN]
    as: count
    rows:
      - [Label 1, { answer: a.tp }, { answer: a.fp }, { answer: a.fn }]
      - [Label 2, { answer: b.tp }, { answer: b.fp }, { answer: b.fn }]
      - [Label 3, { answer: c.tp }, { answer: c.fp }, { answer: c.fn }]
    marks: 3
    hint: Compare the two rows of one label at a time.
    working: >-
      In a label's two rows, a 1 above a 1 is a true positive, a 0 above a 1 is a false positive, and a 1 above a 0 is a
      false negative.
  - prompt: Calculate the *Hamming loss*, the share of all the model's yes-or-no decisions that are wrong.
    answer: hamming
    places: course
    marks: 2
    hint: The model makes one decision for each label of each {{scenario.item}}.
    mistakes:
      - id: errors-per-item
        answer: (pooled.fp + pooled.fn) / 8
        feedback: You divided by the number of items. Each item has three decisions.
      - id: complement
        answer: 1 - hamming
        feedback: That is the share of decisions that are right. A loss counts the wrong ones.
  - prompt: Calculate the micro-averaged $F_1$.
    answer: f1(pooled)
    marks: 2
    hint: Add up each column of (b) first.
    explain: With one class for each item, this would be the accuracy. With several labels it need not be.
    mistakes:
      - id: macro-for-micro
        answer: macro
        feedback: That is the macro average. Add up the counts of the three labels first.
  - prompt: Calculate the macro-averaged $F_1$.
    answer: macro
    places: course
    marks: 3
    hint: Find $F_1$ for each row of (b).
    mistakes:
      - id: micro-for-macro
        answer: f1(pooled)
        feedback: That is the micro average. Find F1 for each label, and then take the mean.
  - type: written
    prompt: >-
      The full system has 200 labels, of which a typical {{scenario.item}} has two. Explain why neither the Hamming loss
      nor the exact match ratio is then a good guide. Say which $F_1$ would show that the rare labels are being missed.
    marks: 3
    hint: Score a model that never predicts any label, and one that always gets just one label wrong.
    model: >-
      Nearly every decision is an easy no, so a model that predicts nothing has a Hamming loss of only 0.01. The exact
      match ratio gives no more credit for one wrong label in 200 than for all of them wrong. The macro average weights
      every label equally, so it falls when rare labels are missed, while the micro average follows the common ones.
    rubric:
      - Says that the true negatives make the Hamming loss small even for a useless model.
      - Says that exact match gives no credit for a nearly right set.
      - Chooses the macro average, because each label counts equally.

examples:
  # Items 2, 3, 5 and 7 are wholly right. Micro is 18 / 23, and macro the mean of 10/11, 6/7 and 2/5.
  - given:
      actual_a: [1, 1, 1, 1, 1, 1, 0, 0]
      predicted_a: [1, 1, 1, 1, 1, 0, 0, 0]
      actual_b: [1, 1, 1, 1, 0, 0, 0, 0]
      predicted_b: [1, 1, 1, 0, 0, 0, 0, 0]
      actual_c: [1, 1, 0, 0, 0, 0, 0, 0]
      predicted_c: [0, 1, 0, 0, 0, 1, 0, 1]
    expect: { a: 0.500, b: [5, 0, 1, 3, 0, 1, 1, 2, 1], c: 0.208, d: 0.783, e: 0.722 }
