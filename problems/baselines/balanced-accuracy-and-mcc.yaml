title: Balanced accuracy and MCC
topics: [imbalance, balanced-accuracy, mcc]
difficulty: 2
minutes: 14

scenarios:
  - { team: laboratory, items: compounds, positive: toxic, negative: safe }
  - { team: software team, items: modules, positive: defective, negative: clean }
  - { team: observatory, items: radio signals, positive: pulsar, negative: noise }
  - { team: wind farm, items: gearboxes, positive: failing, negative: healthy }

variables:
  tp: random(15, 48)
  fn: random(6, 26)
  fp: random(8, 45)
  tn: random(220, 480)
  m: confusion(tp=tp, fp=fp, fn=fn, tn=tn)
  least_balanced_accuracy: pick([0.75, 0.8, 0.85])
  least_mcc: pick([0.45, 0.5, 0.55, 0.6])

require:
  - abs(balanced_accuracy(m) - least_balanced_accuracy) >= 0.01
  - abs(mcc(m) - least_mcc) >= 0.01

stem: |
  {{a scenario.team capital=true}} tests a classifier on {{m.total}} {{scenario.items}}. Take *{{scenario.positive}}*
  as the positive class.

  {{matrix m rows="actual" positive=scenario.positive negative=scenario.negative totals=true}}

parts:
  - type: table
    prompt: Calculate the accuracy, the recall and the specificity.
    columns: [Accuracy, Recall, Specificity]
    rows:
      - [{ answer: accuracy(m) }, { answer: recall(m) }, { answer: specificity(m) }]
    marks: 3
    hint: Recall uses the first {{line of="actual"}} alone, and specificity the second.
    explain: Accuracy is a mean of recall and specificity weighted by class size, so it sits close to the specificity.
  - prompt: Calculate the balanced accuracy.
    answer: balanced_accuracy(m)
    marks: 2
    hint: Give the two classes equal weight, by taking the plain mean of their recalls.
    explain: A rule that always predicts the same class scores 0.5 here, however rare the positives are.
  - prompt: Calculate the Matthews correlation coefficient (MCC).
    answer: mcc(m)
    marks: 3
    hint: Divide TP × TN − FP × FN by the square root of the product of the four totals in the margins.
    explain: >-
      MCC is the correlation between prediction and truth: 1 is perfect, 0 is no better than chance and −1 is always
      wrong. Unlike balanced accuracy, it also reflects how many of the positive predictions are false alarms.
  - type: choice
    prompt: >-
      The {{scenario.team}} wants a balanced accuracy of at least {{least_balanced_accuracy}} and an MCC of at least
      {{least_mcc}}. Which targets does the classifier meet?
    hint: Hold each of (b) and (c) against its own target. The two are on different scales.
    explain: >-
      Each is held against its own target: {{show "balanced_accuracy(m)"}} against {{least_balanced_accuracy}}, and
      {{show "mcc(m)"}} against {{least_mcc}}.
    options:
      - text: Both
        correct: balanced_accuracy(m) >= least_balanced_accuracy and mcc(m) >= least_mcc
        feedback: This needs (b) to reach {{least_balanced_accuracy}} and (c) to reach {{least_mcc}}.
      - text: Only that for balanced accuracy
        correct: balanced_accuracy(m) >= least_balanced_accuracy and mcc(m) < least_mcc
        feedback: This needs (b) to reach {{least_balanced_accuracy}} and (c) to fall short of {{least_mcc}}.
      - text: Only that for MCC
        correct: balanced_accuracy(m) < least_balanced_accuracy and mcc(m) >= least_mcc
        feedback: This needs (b) to fall short of {{least_balanced_accuracy}} and (c) to reach {{least_mcc}}.
      - text: Neither
        correct: balanced_accuracy(m) < least_balanced_accuracy and mcc(m) < least_mcc
        feedback: This needs (b) to fall short of {{least_balanced_accuracy}} and (c) to fall short of {{least_mcc}}.

examples:
  - given: { tp: 80, fn: 20, fp: 40, tn: 860, least_balanced_accuracy: 0.85, least_mcc: 0.6 }
    expect: { a: [0.940, 0.800, 0.956], b: 0.878, c: 0.698, d: Both }
