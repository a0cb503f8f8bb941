title: Find the slip
topics: [confusion-matrix, accuracy, precision, specificity, f1]
difficulty: 2
minutes: 10

scenarios:
  - { system: churn model, items: subscribers, positive: leaves, negative: stays }
  - { system: weather model, items: days, positive: rain, negative: dry }
  - { system: credit model, items: loans, positive: defaults, negative: repaid }
  - { system: booking model, items: appointments, positive: missed, negative: kept }

variables:
  layout: pick(["actual", "predicted"])
  slip: random(1, 5)
  tp: random(50, 140)
  fp: random(12, 60)
  fn: random(12, 60)
  tn: random(160, 420)
  m: confusion(tp=tp, fp=fp, fn=fn, tn=tn)
  # Each line as it is written: the slip on one of them, and the definition on the rest.
  written:
    - if(slip == 1, tp / m.total, accuracy(m))
    - if(slip == 2, recall(m), precision(m))
    - if(slip == 3, npv(m), specificity(m))
    - if(slip == 4, fn / (fn + tn), fnr(m))
    - if(slip == 5, tp / (tp + fp + fn), f1(m))
  right: '[accuracy(m), precision(m), specificity(m), fnr(m), f1(m)]'

require:
  - abs(written[slip] - right[slip]) >= 0.02

stem: |
  {{a scenario.system capital=true}} is tested on {{m.total}} {{scenario.items}}, with *{{scenario.positive}}* as the
  positive class.

  {{matrix m rows=layout positive=scenario.positive negative=scenario.negative}}

  A draft report has the working below. The arithmetic is right throughout, but one line uses the wrong formula.

  | Line | Metric | Working | Result |
  | :-: | --- | :-: | :-: |
  | 1 | Accuracy | ${{#if "slip == 1"}}{{tp}}{{else}}({{tp}} + {{tn}}){{/if}} / {{m.total}}$ | {{show "written[1]"}} |
  | 2 | Precision | ${{tp}} / ({{tp}} + {{show "if(slip == 2, fn, fp)"}})$ | {{show "written[2]"}} |
  | 3 | Specificity | ${{tn}} / ({{tn}} + {{show "if(slip == 3, fn, fp)"}})$ | {{show "written[3]"}} |
  | 4 | False negative rate | ${{fn}} / ({{fn}} + {{show "if(slip == 4, tn, tp)"}})$ | {{show "written[4]"}} |
  | 5 | $F_1$ | ${{#if "slip == 5"}}{{tp}} / ({{tp}}{{else}}(2 \times {{tp}}) / (2 \times {{tp}}{{/if}} + {{fp}} + {{fn}})$ | {{show "written[5]"}} |

parts:
  - type: choice
    prompt: Which line is wrong?
    marks: 2
    hint: Label the four cells TP, FP, FN and TN first. Then write each definition before you look at the draft's.
    options:
      - text: Line 1
        correct: slip == 1
        feedback: Accuracy should be (TP + TN) / N, which is ({{tp}} + {{tn}}) / {{m.total}}.
      - text: Line 2
        correct: slip == 2
        feedback: Precision should be TP / (TP + FP), which is {{tp}} / ({{tp}} + {{fp}}).
      - text: Line 3
        correct: slip == 3
        feedback: Specificity should be TN / (TN + FP), which is {{tn}} / ({{tn}} + {{fp}}).
      - text: Line 4
        correct: slip == 4
        feedback: The false negative rate should be FN / (FN + TP), which is {{fn}} / ({{fn}} + {{tp}}).
      - text: Line 5
        correct: slip == 5
        feedback: $F_1$ should be 2TP / (2TP + FP + FN), which is {{show "2 * tp"}} / ({{show "2 * tp"}} + {{fp}} + {{fn}}).
  - prompt: Calculate the result that the wrong line should have.
    answer: right[slip]
    marks: 2
    hint: Use the definition of the metric that the line names.
    explain: >-
      The draft
      {{#if "slip == 1"}}leaves the true negatives out of the numerator.{{/if}}
      {{#if "slip == 2"}}divides by the actual positives, which gives the recall.{{/if}}
      {{#if "slip == 3"}}divides by the predicted negatives, which gives the negative predictive value.{{/if}}
      {{#if "slip == 4"}}divides by the predicted negatives in place of the actual positives.{{/if}}
      {{#if "slip == 5"}}counts the true positives once, where the formula counts them twice.{{/if}}
  - type: choice
    prompt: Does the slip make the model look better or worse than it is?
    hint: Compare your answer with the draft's. Is a high value of this metric good or bad?
    explain: The draft has {{show "written[slip]"}} where it should have {{show "right[slip]"}}.
    options:
      - text: Better
        correct: if(slip == 4, written[slip] < right[slip], written[slip] > right[slip])
        feedback: A slip flatters the model when it raises a score or lowers an error rate.
      - text: Worse
        correct: if(slip == 4, written[slip] > right[slip], written[slip] < right[slip])
        feedback: A slip counts against the model when it lowers a score or raises an error rate.

examples:
  - given: { layout: '"actual"', slip: 2, tp: 80, fp: 40, fn: 20, tn: 860 }
    expect: { a: Line 2, b: 0.667, c: Better }
  - given: { layout: '"predicted"', slip: 5, tp: 80, fp: 40, fn: 20, tn: 860 }
    expect: { a: Line 5, b: 0.727, c: Worse }
