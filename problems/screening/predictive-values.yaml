title: What does a positive result mean?
topics: [screening, predictive-values, prevalence]
difficulty: 2
minutes: 14

scenarios:
  - { test: rapid test, one: swab, many: throat swabs, positive: infected, negative: clear }
  - { test: skin test, one: cow, many: cattle, positive: infected, negative: healthy }
  - { test: leaf test, one: vine, many: vines, positive: diseased, negative: healthy }
  - { test: dipstick test, one: well, many: wells, positive: contaminated, negative: clean }

variables:
  total: 10000
  prevalence: random(0.02, 0.14, step=0.01)
  sensitivity: random(0.75, 0.96, step=0.01)
  specificity: random(0.88, 0.98, step=0.01)
  positives: prevalence * total
  negatives: total - positives
  tp: sensitivity * positives
  fp: (1 - specificity) * negatives
  m: confusion(tp=tp, fp=fp, fn=positives - tp, tn=negatives - fp)

require:
  - abs(precision(m) - 0.5) >= 0.02

stem: |
  {{a scenario.test capital=true}} has a sensitivity (recall) of {{show sensitivity as="percent" decimals=0}} and a
  specificity of {{show specificity as="percent" decimals=0}}. It is used on {{grouped total}} {{scenario.many}}, of
  which {{show prevalence as="percent" decimals=0}} are {{scenario.positive}}. A positive result predicts
  *{{scenario.positive}}*.

parts:
  - type: matrix
    prompt: Complete the matrix of expected counts.
    answer: m
    rows: actual
    positive: '{{scenario.positive}}'
    negative: '{{scenario.negative}}'
    marks: 4
    hint: Use the prevalence to find the {{line of="actual"}} totals. Sensitivity splits the first {{line of="actual"}}, and specificity the second.
    explain: Turning the rates into counts does the work of Bayes' theorem.
  - prompt: Calculate the positive predictive value (precision).
    answer: precision(m)
    marks: 2
    hint: Of all the positive results, what share are true?
    explain: This is the chance that {{a scenario.one}} that tests positive really is {{scenario.positive}}.
    mistakes:
      - id: base-rate-neglect
        answer: sensitivity / (sensitivity + 1 - specificity)
        feedback: That would be right if the two classes were equally common. Use the counts, which allow for the prevalence.
  - prompt: Calculate the negative predictive value.
    answer: npv(m)
    marks: 2
    hint: Of all the negative results, what share are true?
    explain: >-
      Before the test, the chance of being {{scenario.negative}} was already {{show "1 - prevalence" decimals=2}}.
      A negative result raises it to this.
  - type: choice
    prompt: One {{scenario.one}}, chosen at random, tests positive. Which is more likely?
    hint: You know the result and are asking about the truth. Which of your answers is that?
    explain: >-
      There are {{grouped tp}} true positives and {{grouped m.fp}} false positives. The sensitivity alone cannot
      answer this question.
    options:
      - text: The result is right.
        correct: precision(m) > 0.5
        feedback: A positive result is more often right than wrong only when the positive predictive value is above 0.5.
      - text: The result is a false alarm.
        correct: precision(m) < 0.5
        feedback: A positive result is more often wrong than right only when the positive predictive value is below 0.5.

examples:
  - given: { prevalence: 0.02, sensitivity: 0.9, specificity: 0.95 }
    expect: { a: [180, 20, 490, 9310], b: 0.269, c: 0.998, d: B }
