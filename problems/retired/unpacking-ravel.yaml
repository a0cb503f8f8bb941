title: Four numbers from scikit-learn
topics: [scikit-learn, confusion-matrix, precision, recall]
difficulty: 1
minutes: 10
replaced-by: unpacking-ravel-2
keeps: [rows, terms]

scenarios:
  - { items: transactions, positive: fraudulent }
  - { items: text messages, positive: spam }
  - { items: circuit boards, positive: faulty }
  - { items: hotel bookings, positive: cancelled }

variables:
  tp: random(70, 190)
  fp: random(10, 90)
  fn: random(8, 60)
  tn: random(400, 950)
  m: confusion(tp=tp, fp=fp, fn=fn, tn=tn)
  unpacked: pick(["tp, fp, fn, tn", "tp, fn, fp, tn", "tn, fn, fp, tp", "tn, fp, fn, tp"])
  divisor: pick(["fp", "fn"])
  # Whether the name tp is given the true TP, and whether the other name in the divisor is given the true FP.
  has_tp: unpacked == "tn, fn, fp, tp" or unpacked == "tn, fp, fn, tp"
  has_fp: (unpacked == "tp, fp, fn, tn" or unpacked == "tn, fp, fn, tp") == (divisor == "fp")

require:
  - abs(fp - fn) >= 5

stem: |
  A classifier labels {{scenario.items}} as 1 ({{scenario.positive}}, the positive class) or 0. Its predictions are
  compared with the truth in scikit-learn.

  ```
  >>> from sklearn.metrics import confusion_matrix
  >>> cm = confusion_matrix(y_true, y_pred)
  >>> cm.ravel().tolist()
  [{{tn}}, {{fp}}, {{fn}}, {{tp}}]
  ```

parts:
  - type: table
    prompt: Write down the four counts.
    columns: [TP, FP, FN, TN]
    as: count
    rows:
      - - answer: m.tp
          mistakes:
            - id: positive-first
              answer: m.tn
              feedback: scikit-learn sorts the labels, so class 0 comes first and the list begins with TN.
        - answer: m.fp
        - answer: m.fn
        - answer: m.tn
          mistakes:
            - id: positive-first
              answer: m.tp
              feedback: scikit-learn sorts the labels, so class 1 comes last and the list ends with TP.
    marks: 2
    hint: The rows are the actual classes and the columns the predicted ones, each in the order 0, 1. `ravel` reads row by row.
    explain: For labels 0 and 1 the order is TN, FP, FN, TP.
  - prompt: What does `precision_score(y_true, y_pred)` return?
    answer: precision(m)
    marks: 2
    hint: By default it gives the precision of class 1.
    explain: Of the {{show "tp + fp"}} {{scenario.items}} predicted to be 1, {{tp}} really are {{scenario.positive}}.
    mistakes:
      - id: positive-first
        answer: specificity(m)
        feedback: You took the first number as TP. The order is TN, FP, FN, TP.
  - prompt: What does `recall_score(y_true, y_pred)` return?
    answer: recall(m)
    marks: 2
    hint: By default it gives the recall of class 1.
    explain: The classifier misses {{fn}} of the {{show "tp + fn"}} {{scenario.items}} that are {{scenario.positive}}.
    mistakes:
      - id: positive-first
        answer: npv(m)
        feedback: You took the first number as TP. The order is TN, FP, FN, TP.
  - type: choice
    prompt: |
      A script goes on as follows. What does it really print?

      ```
      {{unpacked}} = cm.ravel()
      print(tp / (tp + {{divisor}}))
      ```
    marks: 2
    hint: Python gives out the four numbers by position, whatever the names say. Write down what each name holds.
    options:
      - text: The precision
        correct: has_tp and has_fp
        feedback: That is TP / (TP + FP), the fourth number over the sum of the fourth and the second.
      - text: The recall
        correct: has_tp and not has_fp
        feedback: That is TP / (TP + FN), the fourth number over the sum of the fourth and the third.
      - text: The specificity
        correct: not has_tp and has_fp
        feedback: That is TN / (TN + FP), the first number over the sum of the first and the second.
      - text: The negative predictive value
        correct: not has_tp and not has_fp
        feedback: That is TN / (TN + FN), the first number over the sum of the first and the third.
    explain: >-
      Here `tp` holds the {{#if has_tp}}true positives{{else}}true negatives{{/if}} and `{{divisor}}` holds the
      {{#if has_fp}}false positives{{else}}false negatives{{/if}}. Names in the wrong order raise no error.

examples:
  - given: { scenario: 1, tp: 80, fp: 40, fn: 20, tn: 860, unpacked: '"tp, fp, fn, tn"', divisor: fp }
    expect: { a: [80, 40, 20, 860], b: 0.667, c: 0.800, d: C }
