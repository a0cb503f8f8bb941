title: Error bars on a test set
topics: [confidence-intervals, accuracy, recall, model-choice, past-paper]
difficulty: 2
minutes: 30

scenarios:
  - { model: phishing filter, cases: emails, positive: Phishing, negative: Genuine }
  - { model: weld inspector, cases: welds, positive: Faulty, negative: Sound }
  - { model: pneumonia detector, cases: X-rays, positive: Pneumonia, negative: Clear }
  - { model: weed spotter, cases: seedlings, positive: Weed, negative: Crop }

variables:
  cases: random(400, 900, step=50)
  positives: random(60, 120)
  tp: random(0.62 * positives, 0.85 * positives)
  fp: random(0.06 * cases, 0.14 * cases)
  fn: given(positives - tp)
  tn: given(cases - positives - fp)
  m: confusion(tp=tp, fp=fp, fn=fn, tn=tn)
  overall: wald_interval(m.tp + m.tn, m.total)
  on_positives: wald_interval(m.tp, m.tp + m.fn)
  old: random(accuracy(m) - 0.08, accuracy(m) + 0.08, step=0.01)
  planned: random(0.7, 0.9, step=0.05)
  margin: random(0.02, 0.04, step=0.005)
  positives_needed: 1.96 ^ 2 * planned * (1 - planned) / margin ^ 2

labels:
  overall: accuracy
  on_positives: recall
  planned: $p$

require:
  - abs(old - overall.low) >= 0.004 and abs(old - overall.high) >= 0.004
  - abs(old - accuracy(m)) >= 0.005
  - accuracy(m) - recall(m) >= 0.03

stem: |
  A new {{scenario.model}} is tested on a random sample of {{scenario.cases}}. The positive class is
  *{{scenario.positive}}*.

  {{matrix m positive=scenario.positive negative=scenario.negative}}

  For a 95% confidence interval, use the normal approximation: the estimate $\pm$ 1.96 standard errors.

parts:
  - prompt: Calculate the accuracy.
    answer: accuracy(m)
    hint: Divide the right predictions by all the {{scenario.cases}}.
  - prompt: Calculate the standard error of the accuracy.
    answer: standard_error(accuracy(m), m.total)
    figures: 3
    marks: 2
    hint: For a proportion $p$ of $n$ cases, it is $\sqrt{p(1 - p)/n}$.
  - type: table
    prompt: Hence give a 95% confidence interval for the accuracy.
    columns: [Lower limit, Upper limit]
    rows:
      - [{ answer: overall.low }, { answer: overall.high }]
    places: own
    marks: 2
    hint: Go 1.96 standard errors to each side of the accuracy.
  - type: choice
    prompt: >-
      Long use has shown that the old {{scenario.model}} has an accuracy of {{show old decimals=2}} on such
      {{scenario.cases}}. What does your interval say, at the 5% level?
    hint: Is the old figure below your interval, inside it or above it?
    explain: A 95% interval holds the values that a test at the 5% level would not reject.
    options:
      - text: The new one is more accurate.
        correct: overall.low > old
        feedback: That needs the whole interval to lie above the old figure.
      - text: The new one is less accurate.
        correct: overall.high < old
        feedback: That needs the whole interval to lie below the old figure.
      - text: The test cannot tell them apart.
        correct: overall.low <= old and overall.high >= old
        feedback: That needs the old figure to lie inside the interval.
  - type: written
    prompt: >-
      A manager takes the interval to mean that 95% of future test sets will give an accuracy inside it. Say why that is
      wrong, and what the 95% does refer to.
    marks: 2
    hint: What is the interval trying to catch? What would change if the test were run again?
    model: >-
      The interval is for the true accuracy, not for the score on another sample, which has noise of its own and so
      falls outside more often. The 95% belongs to the method: of the intervals worked out from many such test sets,
      about 95% would hold the true accuracy.
    rubric:
      - Says that the interval is for the true accuracy, not for another sample's.
      - Says that about 95% of intervals made in this way hold the true value.
  - type: table
    prompt: Give a 95% confidence interval for the recall.
    columns: [Lower limit, Upper limit]
    rows:
      - - answer: on_positives.low
          mistakes:
            - id: whole-test-set
              answer: recall(m) - 1.96 * standard_error(recall(m), m.total)
              feedback: You took n to be the whole test set. Recall is a proportion of the actual positives only.
        - answer: on_positives.high
          mistakes:
            - id: whole-test-set
              answer: recall(m) + 1.96 * standard_error(recall(m), m.total)
              feedback: You took n to be the whole test set. Recall is a proportion of the actual positives only.
    places: own
    marks: 3
    hint: Recall is a proportion too, but of how many cases?
    method: Recall is a proportion of the actual positives, so $n$ counts only those.
  - type: written
    prompt: Give two reasons why this interval is wider than that for the accuracy.
    marks: 2
    hint: Look at both the top and the bottom of $p(1 - p)/n$.
    model: >-
      It rests on only the {{show "m.tp + m.fn"}} actual positives, not on all {{m.total}} {{scenario.cases}}. Also, the
      recall is nearer to a half than the accuracy is, which makes $p(1 - p)$ larger.
    rubric:
      - Says that far fewer cases count towards the recall.
      - Says that a proportion nearer to a half varies more.
  - prompt: >-
      A larger trial is to give a 95% interval for the recall of $\pm {{margin}}$. Taking the recall to be about
      {{planned}}, find how many actual positives it needs. Use $z = 1.96$, and round up.
    answer: ceil(positives_needed)
    as: count
    # The squared margin is so small that keeping it to four places moves the answer by up to 4%.
    tolerance: { relative: 0.045 }
    marks: 3
    hint: Set $1.96\sqrt{p(1 - p)/n}$ equal to the margin, and solve for $n$.
    method: Set $1.96\sqrt{p(1 - p)/n}$ equal to the margin, square both sides, and solve for $n$.
    explain: Halving the margin takes four times the cases.
    mistakes:
      - id: left-out-z
        answer: ceil(planned * (1 - planned) / margin ^ 2)
        feedback: That makes one standard error equal to the margin. The margin is 1.96 of them.
      - id: unsquared-z
        answer: ceil(1.96 * planned * (1 - planned) / margin ^ 2)
        feedback: When you square both sides, 1.96 is squared too.
  - type: written
    prompt: >-
      Positives are scarce, so to keep the trial small it will use
      equal numbers of the two classes, each sampled at random. Say, with reasons, whether its recall and its accuracy
      will still be fair estimates of those in use.
    marks: 4
    hint: Which of the two is worked out within a single actual class?
    model: >-
      The recall will, since it is worked out among the actual positives alone, and those are still a random sample. The
      accuracy will not: it is a mean of the recall and the specificity, weighted by the sizes of the classes, and the
      trial gives the positives a half where in use they have far less.
    rubric:
      - Says that the recall is still fair.
      - Gives the reason that it depends on the positives alone.
      - Says that the accuracy is not.
      - Gives the reason that it depends on the mix of the classes.

examples:
  - given: { cases: 500, positives: 100, tp: 75, fp: 50, fn: 25, tn: 350, old: 0.8, planned: 0.8, margin: 0.02 }
    expect: { a: 0.850, b: 0.0160, c: [0.819, 0.881], d: A, f: [0.665, 0.835], h: 1537 }
