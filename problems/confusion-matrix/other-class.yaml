title: Precision and recall for the other class
topics: [confusion-matrix, precision, recall]
difficulty: 1
minutes: 10

scenarios:
  - { items: film reviews, first: favourable, second: unfavourable }
  - { items: photographs, first: indoor, second: outdoor }
  - { items: radio clips, first: speech, second: music }
  - { items: avocados, first: ripe, second: unripe }
  - { items: support tickets, first: billing, second: technical }

variables:
  tp: random(70, 220)
  fp: random(10, 60)
  fn: random(10, 60)
  tn: random(70, 220)
  m: confusion(tp=tp, fp=fp, fn=fn, tn=tn)
  swapped: confusion(tp=tn, fp=fn, fn=fp, tn=tp)

labels:
  m: first class positive
  swapped: second class positive

require:
  - abs(precision(m) - precision(swapped)) >= 0.02

stem: |
  A classifier sorts {{m.total}} {{scenario.items}} into two classes, *{{scenario.first}}* and *{{scenario.second}}*.

  {{matrix m rows="actual" positive=scenario.first negative=scenario.second}}

parts:
  - type: table
    prompt: Take *{{scenario.first}}* as the positive class. Calculate the precision and the recall.
    columns: [Positive class, Precision, Recall]
    rows:
      - ['{{capital scenario.first}}', { answer: precision(m) }, { answer: recall(m) }]
    marks: 2
    hint: Both have the top left cell as the numerator. Precision divides by its {{line of="predicted"}} here, and recall by its {{line of="actual"}}.
    explain: These describe the class *{{scenario.first}}* alone. Neither uses the bottom right cell.
  - prompt: Now take *{{scenario.second}}* as the positive class. Calculate the precision.
    answer: precision(swapped)
    marks: 2
    hint: The true positives are now in the bottom right cell. How many cases were predicted to be in that class?
    explain: With *{{scenario.first}}* as the positive class, this would be called the negative predictive value.
    mistakes:
      - id: wrong-class
        answer: precision(m)
        feedback: That is still the precision for *{{scenario.first}}*. Start from the bottom right cell.
  - prompt: With *{{scenario.second}}* still the positive class, calculate the recall.
    answer: recall(swapped)
    marks: 2
    hint: Of the cases that really belong to this class, what share were put in it?
    explain: >-
      With *{{scenario.first}}* as the positive class, this would be called the specificity. Precision and recall
      belong to a class; accuracy is the same whichever class is called positive.
    mistakes:
      - id: wrong-class
        answer: recall(m)
        feedback: That is still the recall for *{{scenario.first}}*. Start from the bottom right cell.
  - type: choice
    prompt: On these results, which prediction is more likely to be right when the classifier makes it?
    hint: You know the prediction and are asking about the truth. Is that precision or recall?
    explain: Precision says how far a prediction can be trusted, so compare the two precisions.
    options:
      - text: A prediction of *{{scenario.first}}*
        correct: precision(m) > precision(swapped)
        feedback: This is the answer when the precision in (a) is above that in (b). Recall does not decide it.
      - text: A prediction of *{{scenario.second}}*
        correct: precision(m) < precision(swapped)
        feedback: This is the answer when the precision in (b) is above that in (a). Recall does not decide it.

examples:
  - given: { tp: 80, fp: 40, fn: 20, tn: 860 }
    expect: { a: [0.667, 0.800], b: 0.977, c: 0.956, d: B }
