title: From a balanced test set to the real world
topics: [past-paper, imbalance, prevalence, precision, recall, baseline]
difficulty: 3
minutes: 30

scenarios:
  - { owner: A video site, items: uploads, positive: pirated, negative: original }
  - { owner: A bank, items: transfers, positive: fraudulent, negative: legitimate }
  - { owner: A job board, items: adverts, positive: fake, negative: genuine }
  - { owner: A hosting company, items: web pages, positive: malicious, negative: harmless }

variables:
  class_size: pick([200, 500, 1000])
  tp: random(0.8 * class_size, 0.96 * class_size, step=class_size / 100)
  fp: random(0.02 * class_size, 0.06 * class_size, step=class_size / 100)
  test: confusion(tp=tp, fp=fp, fn=class_size - tp, tn=class_size - fp)
  daily_total: pick([10000, 20000, 30000, 40000, 50000])
  prevalence: random(0.02, 0.07, step=0.01)
  positives: prevalence * daily_total
  negatives: daily_total - positives
  live_TP: recall(test) * positives
  live_FP: fpr(test) * negatives
  live: confusion(tp=live_TP, fp=live_FP, fn=positives - live_TP, tn=negatives - live_FP)
  target: pick([0.75, 0.8, 0.9])
  false_alarms_allowed: live_TP / target - live_TP

labels:
  test: test
  live: in service
  live_TP: TP
  live_FP: FP
  target: target precision
  daily_total: daily total

require:
  - precision(live) < target - 0.05
  - abs(accuracy(live) - baseline_accuracy(live)) >= 0.002

stem: |
  {{scenario.owner}} builds a classifier to flag {{scenario.positive}} {{scenario.items}}, the positive class. It is
  tested on equal numbers of {{scenario.positive}} and {{scenario.negative}} {{scenario.items}}.

  {{matrix test rows="predicted" positive=scenario.positive negative=scenario.negative}}

  In service it will see {{grouped daily_total}} {{scenario.items}} a day, of which
  {{show prevalence as="percent" decimals=0}} are {{scenario.positive}}. Assume that its recall and its false positive
  rate stay as they were in the test.

parts:
  - prompt: How many {{scenario.positive}} {{scenario.items}} did the classifier miss in the test?
    answer: test.fn
    as: count
    hint: A miss is actually positive but predicted negative. Look in the first {{line of="actual"}}.
    explain: These are the false negatives, out of {{grouped class_size}} positive cases.
  - type: table
    prompt: Calculate these metrics for the test.
    columns: [Recall, False positive rate, Precision]
    rows:
      - [{ answer: recall(test) }, { answer: fpr(test) }, { answer: precision(test) }]
    marks: 3
    hint: Here recall and the false positive rate each use one {{line of="actual"}}, and precision uses one {{line of="predicted"}}.
    explain: The first two each look within one actual class. Precision mixes the classes, so it depends on their sizes.
  - type: matrix
    prompt: Complete the matrix of expected counts for one day in service.
    answer: live
    rows: predicted
    positive: '{{scenario.positive}}'
    negative: '{{scenario.negative}}'
    marks: 4
    hint: Split the day's cases into positives and negatives. Apply the recall to the first and the false positive rate to the second.
    method: Split the day's cases by class, then apply the two rates from the test.
    explain: The false positive rate is small, but it now applies to {{grouped negatives}} negatives.
  - prompt: Calculate the precision in service.
    answer: precision(live)
    marks: 2
    hint: Use your matrix from (c).
    explain: Precision falls from {{show "precision(test)"}}, although the classifier has not changed at all.
    mistakes:
      - id: base-rate-neglect
        answer: precision(test)
        feedback: That is the precision in the test, where half of the cases were positive.
  - prompt: Calculate the accuracy in service.
    answer: accuracy(live)
    hint: Use your matrix from (c).
    explain: With so few positives, the accuracy is close to the specificity.
  - type: choice
    prompt: In service, is the classifier more accurate than a rule that flags nothing?
    marks: 2
    hint: The rule is right about every negative case, and about nothing else.
    explain: >-
      The rule is right about every negative, so it scores {{"1 - prevalence"}}, against {{show "accuracy(live)"}}. In the
      test it would have scored only 0.5: the baseline moves with the prevalence.
    options:
      - text: 'Yes'
        correct: accuracy(live) > 1 - prevalence
        feedback: The rule's accuracy is {{"1 - prevalence"}}, so this needs (e) to be above that.
      - text: 'No'
        correct: accuracy(live) < 1 - prevalence
        feedback: The rule's accuracy is {{"1 - prevalence"}}, so this needs (e) to be below that.
  - prompt: >-
      The aim is a precision of {{target}} in service, with the recall unchanged. Find the false positive rate that
      would give exactly this.
    answer: false_alarms_allowed / negatives
    decimals: 4
    marks: 3
    places: own
    hint: The true positives stay the same. Find how many false alarms the target allows, then express them as a rate.
    method: With the recall unchanged, TP stays the same. The target then fixes the number of flags, and so of false alarms.
    explain: The false positive rate would have to fall from {{show "fpr(test)" decimals=2}} to this.
    mistakes:
      - id: whole-denominator
        answer: live_TP / target / negatives
        feedback: You counted every flag as a false alarm. Take away the true positives first.
  - type: written
    prompt: >-
      A manager reads the test results and says, “When it flags something, it is nearly always right.” Explain why
      this does not carry over into service, and say what the test report should have given.
    marks: 4
    hint: Which metric is the manager quoting, and what does it depend on besides the classifier?
    model: >-
      The manager is quoting the precision in the test, {{show "precision(test)"}}, where half of the cases were
      positive. In service only {{show prevalence as="percent" decimals=0}} are, so the same rates give
      {{grouped live_FP}} false alarms a day beside {{grouped live_TP}} true positives, and the precision is
      {{show "precision(live)"}}. The report should give recall and the false positive rate, which do not depend on
      the mix of classes, with the precision at the prevalence expected in service.
    rubric:
      - Identifies the claim as one about precision.
      - Explains that precision depends on prevalence, which was far higher in the test.
      - Supports this with the precision in service, or with the daily counts.
      - Recommends recall and false positive rate, or a test at a realistic prevalence.

examples:
  - given: { class_size: 500, tp: 450, fp: 25, daily_total: 10000, prevalence: 0.02, target: 0.75 }
    expect: { a: 50, b: [0.900, 0.050, 0.947], c: [180, 490, 20, 9310], d: 0.269, e: 0.949, f: B, g: 0.0061 }
