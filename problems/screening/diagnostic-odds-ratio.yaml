title: The diagnostic odds ratio
topics: [odds-ratio, screening, past-paper]
difficulty: 3
minutes: 26

scenarios:
  - { test: A blood test for coeliac disease, positive: Coeliac, negative: Not coeliac }
  - { test: An ultrasound scan for gallstones, positive: Gallstones, negative: No gallstones }
  - { test: A questionnaire for sleep apnoea, positive: Apnoea, negative: No apnoea }

variables:
  tp: random(55, 120)
  fn: random(18, 40)
  fp: random(35, 75)
  tn: random(130, 240)
  m: confusion(tp=tp, fp=fp, fn=fn, tn=tn)
  odds_with: m.tp / m.fn
  odds_without: m.fp / m.tn
  ratio: routes(odds_with / odds_without, m.tp * m.tn / (m.fp * m.fn))
  error: sqrt(1 / m.tp + 1 / m.fp + 1 / m.fn + 1 / m.tn)
  factor: exp(1.96 * error)
  lower_limit: routes(ratio / factor, exp(ln(ratio) - 1.96 * error))
  upper_limit: routes(ratio * factor, exp(ln(ratio) + 1.96 * error))
  rival_ratio: random(12, 40)
  rival_specificity: random(0.85, 0.95, step=0.01)
  rival_odds: rival_ratio * (1 - rival_specificity) / rival_specificity
  times: random(3, 6)

labels:
  odds_with: odds with the condition
  odds_without: odds without it
  ratio: DOR
  error: SE
  factor: $k$
  rival_ratio: DOR
  rival_specificity: specificity
  rival_odds: odds with the condition

stem: |
  {{scenario.test}} is given to patients whose true state is known.

  {{matrix m positive=scenario.positive negative=scenario.negative}}

  The *odds* of an event are the number of times that it happens divided by the number of times that it does not.

parts:
  - type: table
    prompt: Find the odds of a positive result in each group of patients.
    columns: [With the condition, Without it]
    decimals: 3
    places: own
    rows:
      - - answer: odds_with
          mistakes:
            - id: probability-for-odds
              answer: recall(m)
              feedback: That is a probability. For odds, divide the positive results by the negative ones.
            - id: inverted-ratio
              answer: 1 / odds_with
              feedback: Those are the odds of a negative result. The positive results go on top.
            - id: other-group
              answer: odds_without
              feedback: Those are the odds for the other group of patients.
        - answer: odds_without
          mistakes:
            - id: probability-for-odds
              answer: fpr(m)
              feedback: That is a probability. For odds, divide the positive results by the negative ones.
            - id: inverted-ratio
              answer: 1 / odds_without
              feedback: Those are the odds of a negative result. The positive results go on top.
            - id: other-group
              answer: odds_with
              feedback: Those are the odds for the other group of patients.
    marks: 2
    hint: Within each group, divide the positive results by the negative results.
  - prompt: Hence calculate the *diagnostic odds ratio* (DOR), which is the first of these odds divided by the second.
    answer: ratio
    decimals: 1
    marks: 2
    hint: It also equals the product of the right cells over the product of the wrong cells.
    explain: A test that says nothing of the condition has a DOR of 1.
    mistakes:
      - id: ratio-of-probabilities
        answer: lr_positive(m)
        feedback: That is the ratio of two probabilities, the positive likelihood ratio. Divide the odds.
  - prompt: >-
      The standard error of $\ln \text{DOR}$ is the square root of the sum of the reciprocals of the four cells.
      Calculate it.
    answer: error
    decimals: 3
    places: own
    marks: 2
    hint: Add up 1 over each count, and take the root last.
    mistakes:
      - id: missing-square-root
        answer: error ^ 2
        feedback: That is the variance. Take its square root.
  - type: table
    prompt: Find a 95% confidence interval for the DOR, taking $\ln \text{DOR}$ to be normal and $z = 1.96$.
    columns: [Lower limit, Upper limit]
    decimals: 1
    rows:
      - - answer: lower_limit
          mistakes:
            - id: margin-on-ratio
              answer: ratio - 1.96 * error
              feedback: You put the margin on the DOR itself. The standard error is that of its logarithm.
        - answer: upper_limit
          mistakes:
            - id: margin-on-ratio
              answer: ratio + 1.96 * error
              feedback: You put the margin on the DOR itself. The standard error is that of its logarithm.
    marks: 4
    hint: Find the interval for the logarithm, and then undo the logarithm at each end.
    method: Going 1.96 standard errors either way from the logarithm divides and multiplies the DOR by the same factor, $k$.
    explain: The interval is not symmetric about the DOR. It lies above 1, so the test does carry information.
  - prompt: A second test has a DOR of {{rival_ratio}} and a specificity of {{show rival_specificity decimals=2}}. Find its sensitivity.
    answer: rival_odds / (1 + rival_odds)
    places: course
    marks: 3
    hint: The specificity gives the odds of a positive result without the condition. Scale those up, then turn odds into a probability.
    mistakes:
      - id: odds-for-probability
        answer: rival_odds
        feedback: Those are the odds of a positive result. Divide them by 1 plus the odds.
  - type: choice
    select: many
    shuffle: true
    prompt: >-
      The first test is studied again, with as many patients who have the condition but {{times}} times as many who do
      not. It behaves in each group as before. Which of these would you expect to change?
    marks: 2
    hint: Multiply both counts of the patients without the condition by {{times}}, and see what cancels.
    options:
      - { text: The diagnostic odds ratio, feedback: 'FP and TN grow by one factor, which cancels in their odds.' }
      - { text: The specificity, feedback: 'It is a share of one group, whatever the size of that group.' }
      - { text: The positive predictive value, correct: true, feedback: 'FP grows while TP does not, so it falls.' }
      - text: The standard error in (c)
        correct: true
        feedback: Two of the four reciprocals shrink, so it falls.
  - type: written
    prompt: Two tests have the same DOR. Explain why a doctor may still have good reason to prefer one of them.
    marks: 2
    hint: What happens to the DOR if the sensitivity and the specificity change places?
    model: >-
      The DOR merges both kinds of error into one number, so a test that misses few cases but raises many false alarms
      can match one that does the reverse. Which is better depends on what each error costs, and on how common the
      condition is.
    rubric:
      - Says that one DOR can come from different pairs of sensitivity and specificity.
      - Says that the choice depends on the costs of the errors, or on the prevalence.

examples:
  # 4 / 0.25 = 16. The reciprocals add up to 0.0875, and exp(1.96 × 0.29580) = 1.7856. Odds of 2 are a probability of 2/3.
  - given: { tp: 80, fn: 20, fp: 50, tn: 200, rival_ratio: 18, rival_specificity: 0.9, times: 4 }
    expect: { a: [4.000, 0.250], b: 16.0, c: 0.296, d: [9.0, 28.6], e: 0.667, f: [C, D] }
