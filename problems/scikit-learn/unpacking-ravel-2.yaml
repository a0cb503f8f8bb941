title: Four numbers from scikit-learn
topics: [scikit-learn, confusion-matrix, precision, recall]
difficulty: 1
minutes: 10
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
  label: pick([0, 1])
  along: pick(["row", "column"])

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
      The code goes on as follows. Which metric is printed?

      ```
      >>> cm[{{label}}, {{label}}] / cm[{{#if 'along == "row"'}}{{label}}, :{{else}}:, {{label}}{{/if}}].sum()
      ```
    marks: 2
    hint: The first index of `cm` is the actual class, and the second the predicted class. A colon takes both classes.
    options:
      - text: The precision
        correct: label == 1 and along == "column"
        feedback: That is TP over everything predicted to be 1, which is a column of `cm`.
      - text: The recall
        correct: label == 1 and along == "row"
        feedback: That is TP over everything that is actually 1, which is a row of `cm`.
      - text: The specificity
        correct: label == 0 and along == "row"
        feedback: That is TN over everything that is actually 0, which is a row of `cm`.
      - text: The negative predictive value
        correct: label == 0 and along == "column"
        feedback: That is TN over everything predicted to be 0, which is a column of `cm`.
    explain: >-
      The cell is {{#if label}}TP{{else}}TN{{/if}}, and its {{along}} holds all the cases that are
      {{#if 'along == "row"'}}actually{{else}}predicted to be{{/if}} {{label}}.

examples:
  - given: { scenario: 1, tp: 80, fp: 40, fn: 20, tn: 860, label: 0, along: row }
    expect: { a: [80, 40, 20, 860], b: 0.667, c: 0.800, d: C }
