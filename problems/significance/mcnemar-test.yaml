title: Is the difference real?
topics: [significance, model-choice, accuracy, past-paper]
difficulty: 3
minutes: 30

scenarios:
  - { models: sentiment classifiers, cases: reviews }
  - { models: fracture detectors, cases: X-rays }
  - { models: handwriting readers, cases: postcodes }
  - { models: language identifiers, cases: messages }

variables:
  cases: random(300, 800, step=50)
  both_right: random(0.68 * cases, 0.8 * cases)
  A_right: random(both_right + 10, both_right + 42)
  B_right: random(both_right + 10, both_right + 42)
  only_A: A_right - both_right
  only_B: B_right - both_right
  both_wrong: routes(cases - both_right - only_A - only_B, cases - A_right - only_B, cases - B_right - only_A)
  disagreements: only_A + only_B
  statistic: mcnemar(only_A, only_B)
  boundary: (disagreements + 1 + sqrt(3.841 * disagreements)) / 2
  times: random(3, 6)

labels:
  times: ''

require:
  - both_wrong >= 10
  - abs(only_A - only_B) >= 11
  - abs(statistic - 3.841) >= 0.1 and abs(statistic - 6.635) >= 0.1
  - abs(boundary - round(boundary)) >= 0.1

stem: |
  Two {{scenario.models}}, A and B, are tested on the same {{cases}} {{scenario.cases}}. A is right on {{A_right}} of
  them and B on {{B_right}}. On {{both_right}}, both are right.

parts:
  - type: table
    prompt: Find each model's accuracy.
    columns: [Model A, Model B]
    rows:
      - [{ answer: A_right / cases }, { answer: B_right / cases }]
    places: course
    marks: 2
    hint: Divide each model's right answers by all the {{scenario.cases}}.
  - type: table
    prompt: Count the {{scenario.cases}} of each remaining kind.
    columns: [Only A is right, Only B is right, Both are wrong]
    as: count
    rows:
      - - answer: only_A
        - answer: only_B
        - answer: both_wrong
    marks: 3
    hint: A's right answers are those that B shares and those that B does not.
  - type: written
    prompt: >-
      McNemar's test uses only $b$ and $c$, the numbers of {{scenario.cases}} on which just A, and just B, is right.
      State its null hypothesis, and explain why the other {{scenario.cases}} can be ignored.
    marks: 2
    hint: What does a case that both get right add to the gap between their accuracies?
    model: >-
      The null hypothesis is that the models have the same true accuracy, so that where just one is right, it is as
      likely to be A as B. A case on which both are right, or both wrong, adds the same to each accuracy, and so says
      nothing about which is higher.
    rubric:
      - Says that the accuracies are equal, or that a disagreement is equally likely to go either way.
      - Says that the other cases add nothing to the difference.
  - prompt: Calculate McNemar's statistic with the continuity correction, $\chi^2 = (|b - c| - 1)^2 / (b + c)$.
    answer: statistic
    decimals: 2
    marks: 3
    hint: Drop the sign of the difference before you take away 1.
    explain: Under the null hypothesis this is roughly $\chi^2$ with one degree of freedom, provided that $b + c$ is not small.
  - type: choice
    prompt: The critical values of $\chi^2$ are 3.841 at the 5% level and 6.635 at the 1% level. What does the test find?
    hint: A larger statistic is stronger evidence of a difference.
    explain: The difference is significant at each level whose critical value the statistic exceeds.
    options:
      - text: The difference is not significant at either level.
        correct: statistic <= 3.841
        feedback: That needs a statistic below both critical values.
      - text: It is significant at the 5% level, but not at the 1% level.
        correct: statistic > 3.841 and statistic <= 6.635
        feedback: That needs a statistic between the two critical values.
      - text: It is significant at both levels.
        correct: statistic > 6.635
        feedback: That needs a statistic above both critical values.
  - prompt: >-
      Keep $b + c$ as it is. What is the smallest number of those {{scenario.cases}} that one model must win for its
      lead to be significant at the 5% level, by the statistic with the continuity correction?
    answer: ceil(boundary)
    as: count
    marks: 3
    hint: If one model wins $w$ of the $n$ disagreements, then $|b - c| = 2w - n$.
    working: |
      If one model wins $w$ of the {{disagreements}} disagreements, then $|b - c| = 2w - {{disagreements}}$. So

      $$\frac{(2w - {{disagreements}} - 1)^2}{ {{disagreements}} } > 3.841$$

      $$w > \frac{ {{disagreements}} + 1 + \sqrt{3.841 \times {{disagreements}} } }{2} \approx {{show boundary decimals=2}}$$

      and $w$ is the next whole number.
    mistakes:
      - id: rounded-down
        answer: floor(boundary)
        feedback: With that many the statistic is still just short of the critical value. Round up.
  - prompt: >-
      On a test set {{times}} times as large, every count turns out {{times}} times as large, so the accuracies are
      unchanged. Calculate the corrected statistic for that test set.
    answer: mcnemar(times * only_A, times * only_B)
    decimals: 2
    marks: 2
    hint: Scale $b$ and $c$, but not the correction.
    mistakes:
      - id: scaled-statistic
        answer: times * statistic
        feedback: That scales the correction too. Multiply the two counts, and then take away 1.
  - type: written
    prompt: >-
      Use (d) and (g) to explain why “significant” does not mean “important”. What should a report give besides the
      result of the test?
    marks: 2
    hint: What changed between the two test sets, and what did not?
    model: >-
      The gap in accuracy is the same in both, yet the statistic grows with the test set, so with enough cases any gap
      at all becomes significant. A report should also give the size of the gap, best with a confidence interval, so
      that readers can judge whether it matters.
    rubric:
      - Says that the statistic grows with the test set while the gap stays the same.
      - Asks for the size of the difference, or an interval for it.
  - type: written
    prompt: >-
      A colleague would compare the two accuracies with a test for two independent samples. Why is that wrong here, and
      what is likely to be lost?
    marks: 2
    hint: Is a case that is hard for A likely to be hard for B?
    model: >-
      Both accuracies come from the same {{scenario.cases}}, and the models tend to fail on the same hard ones, so the
      samples are not independent. Ignoring the pairing overstates the variance of the difference, and a real
      difference is then more easily missed.
    rubric:
      - Says that the same cases are used, so the results are paired.
      - Says that the unpaired test has less power.

examples:
  # b = 30 and c = 14, so the statistic is 15² / 44.
  - given: { cases: 500, both_right: 380, A_right: 410, B_right: 394, times: 4 }
    expect: { a: [0.820, 0.788], b: [30, 14, 76], d: 5.11, e: B, g: 22.55 }
  - given: { cases: 500, both_right: 380, A_right: 392, B_right: 418, times: 3 }
    expect: { d: 12.50, e: C, f: 33 }
