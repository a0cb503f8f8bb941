title: Which rate answers the question?
topics: [confusion-matrix, specificity, predictive-values]
difficulty: 1
minutes: 10

scenarios:
  - { system: airport scanner, item: bag, items: test bags, positive: unsafe, negative: safe }
  - { system: vibration sensor, item: bearing, items: bearings, positive: worn, negative: sound }
  - { system: rapid test, item: sample, items: milk samples, positive: contaminated, negative: clean }
  - { system: banknote reader, item: note, items: notes, positive: forged, negative: genuine }

variables:
  layout: pick(["actual", "predicted"])
  wanted: pick(["specificity", "fpr", "fnr", "npv"])
  tp: random(60, 160)
  fp: random(15, 90)
  fn: random(8, 40)
  tn: random(300, 800)
  m: confusion(tp=tp, fp=fp, fn=fn, tn=tn)

stem: |
  {{a scenario.system capital=true}} is tried on {{grouped m.total}} {{scenario.items}}. It flags those that it
  predicts to be *{{scenario.positive}}*, the positive class, and passes the rest.

  {{matrix m rows=layout positive=scenario.positive negative=scenario.negative totals=true}}

parts:
  - prompt: Calculate the specificity.
    answer: specificity(m)
    marks: 2
    hint: Of the cases that are actually negative, what share are predicted negative?
    explain: Specificity, or the true negative rate, is the recall of the negative class.
  - prompt: Calculate the false positive rate.
    answer: fpr(m)
    marks: 2
    hint: The denominator is the same as in (a).
    explain: Every negative case is either passed or flagged, so this and the specificity add up to 1.
  - prompt: Calculate the false negative rate.
    answer: fnr(m)
    marks: 2
    hint: Of the cases that are actually positive, what share are missed?
    explain: This is also called the miss rate. It and the recall add up to 1.
  - prompt: Calculate the negative predictive value.
    answer: npv(m)
    marks: 2
    hint: Of the cases predicted negative, what share really are negative?
    explain: Unlike the three rates above, this starts from the prediction. It is the precision of the negative class.
  - type: choice
    prompt: >-
      Which metric answers this question?
      {{#if 'wanted == "specificity"'}}“If {{a scenario.item}} is {{scenario.negative}}, how likely is it to be passed?”{{/if}}
      {{#if 'wanted == "fpr"'}}“If {{a scenario.item}} is {{scenario.negative}}, how likely is it to be flagged?”{{/if}}
      {{#if 'wanted == "fnr"'}}“If {{a scenario.item}} is {{scenario.positive}}, how likely is it to be passed?”{{/if}}
      {{#if 'wanted == "npv"'}}“If {{a scenario.item}} is passed, how likely is it to be {{scenario.negative}}?”{{/if}}
    marks: 2
    hint: The words after “if” describe the denominator.
    options:
      - text: Specificity
        correct: wanted == "specificity"
        feedback: Specificity starts from the {{scenario.negative}} cases, and counts those passed.
        if-right: The question starts from the {{scenario.negative}} cases, and counts those passed.
      - text: False positive rate
        correct: wanted == "fpr"
        feedback: The false positive rate starts from the {{scenario.negative}} cases, and counts those flagged.
        if-right: The question starts from the {{scenario.negative}} cases, and counts those flagged.
      - text: False negative rate
        correct: wanted == "fnr"
        feedback: The false negative rate starts from the {{scenario.positive}} cases, and counts those passed.
        if-right: The question starts from the {{scenario.positive}} cases, and counts those passed.
      - text: Negative predictive value
        correct: wanted == "npv"
        feedback: The negative predictive value starts from the cases passed, and counts those that are {{scenario.negative}}.
        if-right: The question starts from the cases passed, and counts those that are {{scenario.negative}}.

examples:
  - given: { layout: '"actual"', wanted: '"npv"', tp: 80, fp: 40, fn: 20, tn: 860 }
    expect: { a: 0.956, b: 0.044, c: 0.200, d: 0.977, e: Negative predictive value }
