title: The same matrix, the other way round
topics: [confusion-matrix, precision, recall]
difficulty: 1
minutes: 8
keeps: [rows]

scenarios:
  - { system: sound classifier, items: night-time recordings, positive: owl, negative: no owl }
  - { system: forecasting model, items: winter nights, positive: frost, negative: no frost }
  - { system: image classifier, items: road photographs, positive: pothole, negative: no pothole }
  - { system: smart speaker, items: audio clips, positive: wake word, negative: other speech }

variables:
  tp: random(40, 120)
  fp: random(6, 45)
  fn: random(6, 45)
  tn: random(130, 350)
  m: confusion(tp=tp, fp=fp, fn=fn, tn=tn)

require:
  - abs(fp - fn) >= 4

stem: |
  A report on {{a scenario.system}} gives these results for {{m.total}} {{scenario.items}}, with the predictions in
  the rows. Take *{{scenario.positive}}* as the positive class.

  {{matrix m rows="predicted" positive=scenario.positive negative=scenario.negative}}

parts:
  - type: matrix
    prompt: Your textbook puts the truth in the rows. Rewrite the matrix in that layout.
    answer: m
    rows: actual
    positive: '{{scenario.positive}}'
    negative: '{{scenario.negative}}'
    marks: 2
    hint: Take one cell at a time, and find the cell of the report that has the same two labels.
    explain: The right predictions stay where they were, and the two kinds of error change places.
  - prompt: Calculate the precision.
    answer: precision(m)
    marks: 2
    hint: Divide the true positives by everything predicted positive, whether that is a row or a column.
    explain: The denominator is the first row of the report's matrix, and the first column of yours.
  - prompt: Calculate the recall.
    answer: recall(m)
    marks: 2
    hint: Divide the true positives by everything actually positive.
    explain: The denominator is the first column of the report's matrix, and the first row of yours.
  - type: choice
    prompt: >-
      A reader overlooks the labels, and takes the rows of the report's matrix to be the truth. How does the recall
      that they calculate compare with the real recall?
    marks: 2
    hint: They divide the top left cell by the total of the top row. Which metric is that really?
    explain: Reading a matrix the wrong way round swaps precision with recall, and leaves accuracy and $F_1$ alone.
    options:
      - text: It is too high.
        correct: precision(m) > recall(m)
        feedback: They have really found the precision, so their figure is too high only if (b) is above (c).
      - text: It is too low.
        correct: precision(m) < recall(m)
        feedback: They have really found the precision, so their figure is too low only if (b) is below (c).

examples:
  - given: { tp: 80, fp: 40, fn: 20, tn: 860 }
    expect: { a: [80, 20, 40, 860], b: 0.667, c: 0.800, d: It is too low. }
