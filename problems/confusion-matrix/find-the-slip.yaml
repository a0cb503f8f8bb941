title: Find the slip
topics: [confusion-matrix, accuracy, precision, specificity, f1]
difficulty: 2
minutes: 10

scenarios:
  - { system: churn model, items: subscribers, positive: leaves, negative: stays }
  - { system: weather model, items: days, positive: rain, negative: dry }
  - { system: credit model, items: loans, positive: unpaid, negative: repaid }
  - { system: booking model, items: appointments, positive: no-show, negative: attended }

variables:
  layout: pick(["actual", "predicted"])
  wrong: pick(["accuracy", "precision", "specificity", "fnr", "f1"])
  tp: random(50, 140)
  fp: random(12, 60)
  fn: random(12, 60)
  tn: random(160, 420)
  m: confusion(tp=tp, fp=fp, fn=fn, tn=tn)
  right: >-
    if(wrong == "accuracy", accuracy(m), if(wrong == "precision", precision(m),
    if(wrong == "specificity", specificity(m), if(wrong == "fnr", fnr(m), f1(m)))))
  draft_result: >-
    if(wrong == "accuracy", tp / m.total, if(wrong == "precision", tp / (tp + fn),
    if(wrong == "specificity", tn / (tn + fn), if(wrong == "fnr", fn / (fn + tn), tp / (tp + fp + fn)))))

labels:
  draft_result: ''

require:
  - abs(draft_result - right) >= 0.02

stem: |
  {{a scenario.system capital=true}} is tested on {{m.total}} {{scenario.items}}, with *{{scenario.positive}}* as the
  positive class.

  {{matrix m rows=layout positive=scenario.positive negative=scenario.negative}}

  A draft report has the working below. The arithmetic is right throughout, but one line uses the wrong formula.

  | Line | Metric | Working | Result |
  | :-: | --- | :-: | :-: |
  | 1 | Accuracy | ${{#if 'wrong == "accuracy"'}}{{tp}}{{else}}({{tp}} + {{tn}}){{/if}} / {{m.total}}$ | {{show 'if(wrong == "accuracy", draft_result, accuracy(m))'}} |
  | 2 | Precision | ${{tp}} / ({{tp}} + {{show 'if(wrong == "precision", fn, fp)'}})$ | {{show 'if(wrong == "precision", draft_result, precision(m))'}} |
  | 3 | Specificity | ${{tn}} / ({{tn}} + {{show 'if(wrong == "specificity", fn, fp)'}})$ | {{show 'if(wrong == "specificity", draft_result, specificity(m))'}} |
  | 4 | False negative rate | ${{fn}} / ({{fn}} + {{show 'if(wrong == "fnr", tn, tp)'}})$ | {{show 'if(wrong == "fnr", draft_result, fnr(m))'}} |
  | 5 | $F_1$ | ${{#if 'wrong == "f1"'}}{{tp}} / ({{tp}}{{else}}(2 \times {{tp}}) / (2 \times {{tp}}{{/if}} + {{fp}} + {{fn}})$ | {{show 'if(wrong == "f1", draft_result, f1(m))'}} |

parts:
  - type: choice
    prompt: Which line is wrong?
    marks: 2
    hint: Label the four cells TP, FP, FN and TN first. Then write each definition before you look at the draft's.
    options:
      - text: Line 1
        correct: wrong == "accuracy"
        feedback: That line is sound. Accuracy is (TP + TN) / N, which is ({{tp}} + {{tn}}) / {{m.total}}.
        if-right: Accuracy should be (TP + TN) / N, which is ({{tp}} + {{tn}}) / {{m.total}}.
      - text: Line 2
        correct: wrong == "precision"
        feedback: That line is sound. Precision is TP / (TP + FP), which is {{tp}} / ({{tp}} + {{fp}}).
        if-right: Precision should be TP / (TP + FP), which is {{tp}} / ({{tp}} + {{fp}}).
      - text: Line 3
        correct: wrong == "specificity"
        feedback: That line is sound. Specificity is TN / (TN + FP), which is {{tn}} / ({{tn}} + {{fp}}).
        if-right: Specificity should be TN / (TN + FP), which is {{tn}} / ({{tn}} + {{fp}}).
      - text: Line 4
        correct: wrong == "fnr"
        feedback: That line is sound. The false negative rate is FN / (FN + TP), which is {{fn}} / ({{fn}} + {{tp}}).
        if-right: The false negative rate should be FN / (FN + TP), which is {{fn}} / ({{fn}} + {{tp}}).
      - text: Line 5
        correct: wrong == "f1"
        feedback: That line is sound. $F_1$ is 2TP / (2TP + FP + FN), which is {{show "2 * tp"}} / ({{show "2 * tp"}} + {{fp}} + {{fn}}).
        if-right: $F_1$ should be 2TP / (2TP + FP + FN), which is {{show "2 * tp"}} / ({{show "2 * tp"}} + {{fp}} + {{fn}}).
  - prompt: Calculate the result that the wrong line should have.
    answer: right
    marks: 2
    hint: Use the definition of the metric that the line names.
    explain: >-
      The draft
      {{#if 'wrong == "accuracy"'}}leaves the true negatives out of the numerator.{{/if}}
      {{#if 'wrong == "precision"'}}divides by the actual positives, which gives the recall.{{/if}}
      {{#if 'wrong == "specificity"'}}divides by the predicted negatives, which gives the negative predictive value.{{/if}}
      {{#if 'wrong == "fnr"'}}divides by the predicted negatives in place of the actual positives.{{/if}}
      {{#if 'wrong == "f1"'}}counts the true positives once, where the formula counts them twice.{{/if}}
  - type: choice
    prompt: Does the slip make the model look better or worse than it is?
    hint: Compare your answer with the draft's. Is a high value of this metric good or bad?
    working: The draft has {{show draft_result}} where it should have {{show right}}.
    explain: A {{#if 'wrong == "fnr"'}}lower{{else}}higher{{/if}} value of this metric is the better.
    options:
      - text: Better
        correct: if(wrong == "fnr", draft_result < right, draft_result > right)
        feedback: A slip flatters the model when it raises a score or lowers an error rate.
      - text: Worse
        correct: if(wrong == "fnr", draft_result > right, draft_result < right)
        feedback: A slip counts against the model when it lowers a score or raises an error rate.

examples:
  - given: { layout: '"actual"', wrong: '"precision"', tp: 80, fp: 40, fn: 20, tn: 860 }
    expect: { a: Line 2, b: 0.667, c: Better }
  - given: { layout: '"predicted"', wrong: '"f1"', tp: 80, fp: 40, fn: 20, tn: 860 }
    expect: { a: Line 5, b: 0.727, c: Worse }
