title: The classifier that does nothing
topics: [baseline, imbalance, accuracy, recall]
difficulty: 1
minutes: 10

scenarios:
  - { items: emails, positive: malicious, negative: harmless, commonest: 10, rarest: 50 }
  - { items: circuit boards, positive: faulty, negative: sound, commonest: 20, rarest: 200 }
  - { items: card payments, positive: fraudulent, negative: legitimate, commonest: 200, rarest: 1000 }
  - { items: blood samples, positive: infected, negative: clear, commonest: 50, rarest: 500 }

variables:
  cases_per_positive: >-
    pick(filter([10, 20, 25, 40, 50, 100, 200, 250, 500, 1000], k -> k >= scenario.commonest and k <= scenario.rarest))
  total: random(40 * cases_per_positive, 120 * cases_per_positive, step=10 * cases_per_positive)
  positives: total / cases_per_positive
  negatives: total - positives
  rule: confusion(tp=0, fp=0, fn=positives, tn=negatives)
  rate: pick(["recall", "false negative rate"])
  asked: pick(["precision", "specificity", "false positive rate"])
  found: random(0.6 * positives, 0.9 * positives)
  false_alarms: pick([random(0.1 * positives, 0.3 * positives), random(1.2 * positives, 2 * positives)])
  model: confusion(tp=found, fp=false_alarms, fn=positives - found, tn=negatives - false_alarms)

labels:
  rule: rule
  model: model
  cases_per_positive: ''
  found: TP
  false_alarms: FP

stem: |
  In a test set of {{grouped total}} {{scenario.items}}, exactly 1 in {{grouped cases_per_positive}} is {{scenario.positive}}.
  Take *{{scenario.positive}}* as the positive class. A do-nothing rule labels every case *{{scenario.negative}}*.

parts:
  - prompt: How many of the {{scenario.items}} does the rule label wrongly?
    answer: positives
    as: count
    hint: It is wrong about every positive case, and about nothing else.
    explain: Every one of these errors is a false negative.
    mistakes:
      - id: complement
        answer: negatives
        feedback: That is the number that it labels rightly.
  - prompt: Calculate the rule's accuracy.
    answer: accuracy(rule)
    hint: What share of the test set is negative?
    explain: The rule's accuracy is simply the share of negatives. The rarer the positives, the better it looks.
  - prompt: Calculate the rule's {{rate}}.
    answer: if(rate == "recall", rule.tp, rule.fn) / (rule.tp + rule.fn)
    places: course
    hint: How many of the positive cases does it find, and how many does it miss?
    explain: The {{rate}} shows what accuracy hides. The rule finds none of the cases that matter.
    mistakes:
      - id: complement
        answer: if(rate == "recall", rule.fn, rule.tp) / (rule.tp + rule.fn)
        feedback: Recall is the share of positive cases that are found, and the false negative rate the share missed.
  - type: choice
    prompt: Going by its definition alone, what is the rule's {{asked}}?
    hint: Write down the rule's TP, FP, FN and TN, and put them in the definition.
    explain: >-
      With TP and FP both 0, the specificity is 1, the false positive rate is 0 and the precision is 0/0. Software
      often reports 0/0 as 0, but that is a convention.
    options:
      - text: It is 0.
        correct: asked == "false positive rate"
        feedback: A ratio is 0 when its numerator is 0 and its denominator is not.
      - text: It is 1.
        correct: asked == "specificity"
        feedback: A ratio is 1 when every case in its denominator is also in its numerator.
      - text: It is undefined.
        correct: asked == "precision"
        feedback: A ratio is undefined when there are no cases in its denominator.
  - prompt: >-
      On the same test set, a trained model finds {{found}} of the {{scenario.positive}} {{scenario.items}} and raises
      {{plural false_alarms "false alarm"}}. Calculate its accuracy.
    answer: accuracy(model)
    decimals: 4
    marks: 2
    hint: Its errors are the false alarms and the positive cases that it does not find.
    explain: The model makes {{show "model.fp + model.fn"}} errors, against {{positives}} for the rule.
  - type: choice
    prompt: Which of the two would be chosen on accuracy alone?
    hint: Compare your answers to (b) and (e).
    explain: >-
      The model's recall is {{show "recall(model)" decimals=2}} and the rule's is 0, yet their accuracies are close.
      When one class is rare, quote the baseline beside the accuracy, and give precision and recall too.
    options:
      - text: The trained model
        correct: accuracy(model) > accuracy(rule)
        feedback: The model wins on accuracy only when it finds more positives than it raises false alarms.
      - text: The do-nothing rule
        correct: accuracy(model) < accuracy(rule)
        feedback: The rule wins on accuracy only when the model raises more false alarms than it finds positives.

examples:
  - given:
      { scenario: 1, cases_per_positive: 20, total: 1000, rate: '"recall"', asked: '"precision"', found: 40, false_alarms: 10 }
    expect: { a: 50, b: 0.95, c: 0, d: It is undefined., e: 0.9800, f: The trained model }
  - given:
      { scenario: 3, cases_per_positive: 1000, total: 100000, rate: '"recall"', asked: '"specificity"', found: 80, false_alarms: 180 }
    expect: { a: 100, b: 0.999, c: 0, d: It is 1., e: 0.9980, f: The do-nothing rule }
