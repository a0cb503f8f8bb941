title: Gaps in a classification report
topics: [scikit-learn, multi-class, averages, f1]
difficulty: 2
minutes: 18
keeps: [terms, decimals]

scenarios:
  - { task: sorts wines into three regions }
  - { task: assigns penguins to three species }
  - { task: sorts fault reports among three teams }
  - { task: tells three makes of engine apart by sound }

variables:
  # Every support has three digits, as has their total, so that the columns line up.
  diagonal: shuffle([random(250, 380), random(140, 200), random(90, 110)])
  counts: map(range(1, 3), i -> map(range(1, 3), j -> if(i == j, diagonal[i], random(5, 45))))
  m: multiclass(counts)
  # The student sees only the rounded report. Drawing each figure makes it data, not a step of the solution.
  precisions: given(map(range(1, 3), k -> round(precision(m, class=k), 3)))
  recalls: given(map(range(1, 3), k -> round(recall(m, class=k), 3)))
  f1s: given(map(range(1, 3), k -> round(f1(m, class=k), 3)))
  supports: given(map(counts, row -> sum(row)))
  total: given(m.total)
  weighted_recall: pick([round(accuracy(m), 3)])
  support_of_class_2: total - supports[1] - supports[2]
  F1_of_class_1: f1(precision=precisions[2], recall=recalls[2])
  macro_precision: mean(precisions)
  weighted_F1: sum(supports[1] * f1s[1], supports[2] * F1_of_class_1, support_of_class_2 * f1s[3]) / total

labels:
  support_of_class_2: W
  F1_of_class_1: V
  macro_precision: Y
  weighted_F1: Z
  weighted_recall: weighted recall

require:
  - abs(weighted_F1 - weighted_recall) >= 0.002
  - total <= 999
  - abs(precisions[2] - recalls[2]) >= 0.06
  - min(map(range(1, 3), k -> abs(precisions[k] - recalls[k]))) >= 0.01

stem: |
  A classifier {{scenario.task}}. The classes are numbered 0, 1 and 2. This is the output of scikit-learn's
  `classification_report(y_true, y_pred, digits=3)`, with five entries replaced by letters. Work from the figures as printed.

  ```
                precision    recall  f1-score   support

             0      {{show "precisions[1]" decimals=3}}     {{show "recalls[1]" decimals=3}}     {{show "f1s[1]" decimals=3}}       {{show "supports[1]"}}
             1      {{show "precisions[2]" decimals=3}}     {{show "recalls[2]" decimals=3}}       [V]       {{show "supports[2]"}}
             2      {{show "precisions[3]" decimals=3}}     {{show "recalls[3]" decimals=3}}     {{show "f1s[3]" decimals=3}}       [W]

      accuracy                            [X]       {{total}}
     macro avg        [Y]     {{show "recall(m, average='macro')" decimals=3}}     {{show "f1(m, average='macro')" decimals=3}}       {{total}}
  weighted avg      {{show "precision(m, average='weighted')" decimals=3}}     {{show weighted_recall decimals=3}}       [Z]       {{total}}
  ```

parts:
  - prompt: Find V.
    answer: F1_of_class_1
    marks: 2
    hint: Use the two figures to its left.
    method: V is the $F_1$ of class 1.
  - prompt: Find W.
    answer: support_of_class_2
    as: count
    hint: The support of a class is its number of actual cases, and the last three rows give the total.
  - prompt: Find X.
    answer: weighted_recall
    tolerance: { absolute: 0.001 }
    hint: Recall times support is the number of right predictions in a class. Which printed figure adds those up?
    explain: Recall times support counts the right predictions in a class, so the weighted average of recall is always the accuracy.
    mistakes:
      - id: macro-for-micro
        answer: mean(recalls)
        feedback: That is the macro recall. Accuracy counts every case alike, so larger classes weigh more.
  - prompt: Find Y.
    answer: macro_precision
    tolerance: { absolute: 0.001 }
    marks: 2
    hint: A macro average gives every class the same weight.
    method: Y is the plain mean of the three precisions.
    explain: scikit-learn averages before it rounds, so its last digit may differ by one.
    mistakes:
      - id: weighted-for-macro
        answer: precision(m, average="weighted")
        feedback: That is the weighted average. The macro average is the plain mean of the three classes.
  - prompt: Find Z.
    answer: weighted_F1
    marks: 2
    hint: Weight each class's $F_1$ by its support. You need V and W.
    method: Z weights each class's $F_1$ by its support.
    explain: The class with a support of {{show "max(supports)"}} has the most say in this figure.
    mistakes:
      - id: macro-for-weighted
        answer: mean(f1s[1], F1_of_class_1, f1s[3])
        feedback: That is the macro average. Weight each class by its support.
  - type: choice
    select: many
    prompt: Which classes are predicted more often than they actually occur?
    marks: 2
    hint: Precision and recall have the same numerator. What does it mean when precision is the smaller?
    options:
      - text: Class 0
        correct: precisions[1] < recalls[1]
        feedback: Class 0 has a precision {{#if "precisions[1] < recalls[1]"}}below{{else}}above{{/if}} its recall.
      - text: Class 1
        correct: precisions[2] < recalls[2]
        feedback: Class 1 has a precision {{#if "precisions[2] < recalls[2]"}}below{{else}}above{{/if}} its recall.
      - text: Class 2
        correct: precisions[3] < recalls[3]
        feedback: Class 2 has a precision {{#if "precisions[3] < recalls[3]"}}below{{else}}above{{/if}} its recall.
    explain: Precision divides TP by the number predicted and recall by the support, so a precision below the recall means too many predictions.

examples:
  - given:
      scenario: 1
      diagonal: [300, 150, 100]
      counts: [[300, 40, 20], [10, 150, 20], [20, 30, 100]]
      precisions: [0.909, 0.682, 0.714]
      recalls: [0.833, 0.833, 0.667]
      f1s: [0.870, 0.750, 0.690]
      supports: [360, 180, 150]
      total: 690
      weighted_recall: 0.797
    expect: { a: 0.750, b: 150, c: 0.797, d: 0.768, e: 0.800, f: [B] }
