title: What must be true?
topics: [reasoning, precision, recall, f1, past-paper]
difficulty: 3
minutes: 24

scenarios:
  - { items: invoices, positive: forged }
  - { items: welds, positive: faulty }
  - { items: comments, positive: abusive }

variables:
  total: pick([1000, 2000, 2500])
  positives: random(150, 400, step=50)
  shared: random(0.56, 0.9, step=0.02)
  found: shared * positives
  missed: positives - found
  m: confusion(tp=found, fp=missed, fn=missed, tn=total - positives - missed)
  accuracy_of_A: routes(1 - 2 * missed / total, accuracy(m))
  errors: random(30, 120, step=5)
  stated_accuracy: given(1 - errors / total)
  wrong: (1 - stated_accuracy) * total
  score: random(0.5, 0.9, step=0.02)

labels:
  total: N
  shared: recall
  found: TP
  missed: FN
  wrong: errors
  stated_accuracy: accuracy
  score: $F_1$

stem: |
  A test set has {{total}} {{scenario.items}}, of which {{positives}} are {{scenario.positive}}: these are the positives.
  Three models are tested on it, but their confusion matrices are lost. All that is known is:

  - model A has a precision and a recall that are both exactly {{show shared decimals=2}};
  - model B has an accuracy of exactly {{stated_accuracy}};
  - model C has an $F_1$ of exactly {{show score decimals=2}}.

parts:
  - type: choice
    select: many
    shuffle: true
    prompt: Take any model, on any test set, whose precision and recall are equal and above 0. Which statements must be true of it?
    marks: 3
    hint: Write both rates in terms of the cells. To rule a statement out, look for one small matrix that breaks it.
    options:
      - text: It predicts as many positives as there really are.
        correct: true
        feedback: The two rates divide TP by these two totals, so the totals match.
      - text: Its $F_1$ equals its recall.
        correct: true
        feedback: The harmonic mean of a number and itself is that number.
      - text: Its accuracy equals its recall.
        feedback: Accuracy also depends on TN, which can be anything.
      - text: Its false positive rate equals its false negative rate.
        feedback: The two counts of errors match, but they are divided by the sizes of different classes.
      - text: It does better than guessing.
        feedback: Flagging cases at random, as often as positives occur, gives equal rates on average.
  - prompt: How many false positives does model A make?
    answer: missed
    as: count
    marks: 2
    hint: Find TP from the recall. What does the precision then say about TP + FP?
    method: The two rates have TP on top, so TP + FP = TP + FN, and FP = FN.
    mistakes:
      - id: share-of-negatives
        answer: (1 - shared) * (total - positives)
        feedback: You took a share of the negatives. Precision is a share of the predicted positives.
  - prompt: Hence find the accuracy of model A.
    answer: accuracy_of_A
    places: course
    marks: 2
    hint: It makes errors of both kinds.
    method: There are FP + FN errors, and the two counts are equal.
    mistakes:
      - id: one-kind-of-error
        answer: 1 - missed / total
        feedback: You counted only one kind of error. There are as many false negatives as false positives.
  - prompt: What is the lowest recall that model B could have?
    answer: (positives - wrong) / positives
    places: course
    marks: 2
    hint: How many errors does it make? Which kind of error lowers recall?
    method: Recall is lowest when every error is a false negative.
  - prompt: What is the lowest precision that model B could have?
    answer: positives / (positives + wrong)
    places: course
    marks: 2
    hint: Try all of its errors as one kind, and then as the other.
    method: Precision is lowest when every error is a false positive, and so every positive is found.
    explain: Where positives are few, a high accuracy promises much less about either rate.
    mistakes:
      - id: errors-counted-twice
        answer: (positives - wrong) / positives
        feedback: That takes the errors away from TP as well. If all of them are false positives, no positive is missed.
  - prompt: Use its $F_1$ alone to find a lower bound on the precision of model C. Give the greatest such bound.
    answer: score / (2 - score)
    places: course
    marks: 3
    hint: For a fixed $F_1$, one rate is lowest when the other is as high as it can be.
    method: Precision $P$ is lowest when recall is 1. Then $F_1 = 2P / (P + 1)$, which can be solved for $P$.
    mistakes:
      - id: arithmetic-mean
        answer: 2 * score - 1
        feedback: You treated F1 as the plain mean of the two rates. It is their harmonic mean.
  - type: written
    prompt: >-
      A colleague says: “A model with a higher accuracy than another, on the same test set, must have a higher $F_1$
      too.” Prove it, or give a counterexample.
    marks: 3
    hint: Try a test set with few positives, and let one model never predict positive.
    model: >-
      It is false. Take 100 cases with 5 positives. A model that never predicts positive has an accuracy of 0.95 and an
      $F_1$ of 0. One with TP = 5 and FP = 10 has an accuracy of only 0.90, but an $F_1$ of 0.5.
    rubric:
      - Says that the claim is false, and gives two models on one test set.
      - Works out both accuracies rightly.
      - Shows that the $F_1$ scores are in the other order.

examples:
  # A has TP = 160 and FP = FN = 40. B makes 50 errors: 150 / 200, and 200 / 250. For C, 0.8 / 1.2.
  - given: { total: 1000, positives: 200, shared: 0.8, errors: 50, score: 0.8 }
    expect: { a: [A, B], b: 40, c: 0.920, d: 0.750, e: 0.800, f: 0.667 }
