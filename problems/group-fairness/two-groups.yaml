title: One model, two groups
topics: [group-fairness, recall, precision, past-paper]
difficulty: 2
minutes: 30

scenarios:
  - { model: A lender's model approves applicants whom it expects to repay, people: applicants, positive: Repays, negative: Defaults, selected: approved, deserving: would repay, attribute: age }
  - { model: An employer's model shortlists candidates whom it expects to pass a skills test, people: candidates, positive: Passes, negative: Fails, selected: shortlisted, deserving: would pass, attribute: sex }
  - { model: A college's model admits applicants whom it expects to finish the course, people: applicants, positive: Finishes, negative: Leaves, selected: admitted, deserving: would finish, attribute: ethnicity }

variables:
  sizes: '[random(200, 300, step=10), random(240, 360, step=10), random(90, 170, step=10), random(140, 220, step=10)]'
  x: confusion(tp=random(0.7 * sizes[1], 0.88 * sizes[1]), fn=random(0.12 * sizes[1], 0.28 * sizes[1]), fp=random(0.1 * sizes[2], 0.28 * sizes[2]), tn=random(0.72 * sizes[2], 0.9 * sizes[2]))
  y: confusion(tp=random(0.66 * sizes[3], 0.88 * sizes[3]), fn=random(0.12 * sizes[3], 0.34 * sizes[3]), fp=random(0.1 * sizes[4], 0.28 * sizes[4]), tn=random(0.72 * sizes[4], 0.9 * sizes[4]))
  rate_in_X: (x.tp + x.fp) / x.total
  rate_in_Y: (y.tp + y.fp) / y.total
  lower_rate: min(rate_in_X, rate_in_Y)
  higher_rate: max(rate_in_X, rate_in_Y)
  prevalence_in_X: prevalence(x)
  prevalence_in_Y: prevalence(y)
  gaps: '[abs(rate_in_X - rate_in_Y), abs(recall(x) - recall(y)), abs(fpr(x) - fpr(y)), abs(precision(x) - precision(y))]'

labels:
  x: group X
  y: group Y

require:
  - min(map(gaps, gap -> abs(gap - 0.05))) >= 0.005
  - gaps[1] >= 0.015 and gaps[2] >= 0.015
  - abs(prevalence(x) - prevalence(y)) >= 0.03

stem: |
  {{scenario.model}}. It is audited on two groups, X and Y, whose true outcomes are all known. The positive class is
  *{{scenario.positive}}*, and those who are predicted positive are {{scenario.selected}}.

  **Group X**

  {{matrix x positive=scenario.positive negative=scenario.negative}}

  **Group Y**

  {{matrix y positive=scenario.positive negative=scenario.negative}}

parts:
  - type: table
    prompt: Find each group's selection rate, which is the share of its {{scenario.people}} who are {{scenario.selected}}.
    columns: [Group X, Group Y]
    rows:
      - - answer: rate_in_X
          mistakes:
            - id: transposed-matrix
              answer: prevalence(x)
              feedback: That is the share who are actually positive. Count those who are predicted positive.
        - answer: rate_in_Y
          mistakes:
            - id: transposed-matrix
              answer: prevalence(y)
              feedback: That is the share who are actually positive. Count those who are predicted positive.
    places: course
    marks: 2
    hint: Count everyone who is predicted positive, rightly or wrongly.
  - prompt: Find the disparate impact ratio, which is the lower selection rate divided by the higher.
    answer: lower_rate / higher_rate
    decimals: 2
    hint: Use your two answers to (a).
    explain: A common rule of thumb treats a ratio below 0.8 as a sign of adverse impact.
    mistakes:
      - id: inverted-ratio
        answer: higher_rate / lower_rate
        feedback: The ratio is upside down. The lower rate goes on top.
  - type: table
    prompt: Complete the table.
    columns: [Metric, Group X, Group Y]
    rows:
      - [Recall, { answer: recall(x) }, { answer: recall(y) }]
      - [False positive rate, { answer: fpr(x) }, { answer: fpr(y) }]
      - [Precision, { answer: precision(x) }, { answer: precision(y) }]
    places: course
    marks: 6
    hint: Work within one group at a time. The three metrics have three different denominators.
  - type: choice
    select: many
    prompt: The auditor treats two rates as equal if they differ by less than 0.05. Which of these criteria does the model meet?
    marks: 3
    hint: Match each criterion to (a) or to one metric of (c).
    explain: >-
      In order, the criteria compare the selection rates, the recalls, the false positive rates and the precisions.
      Meeting both the second and the third is called equalised odds.
    options:
      - text: 'Demographic parity: the groups are {{scenario.selected}} equally often.'
        correct: gaps[1] < 0.05
        feedback: Demographic parity compares the selection rates.
      - text: 'Equal opportunity: someone who {{scenario.deserving}} has the same chance of being {{scenario.selected}} in either group.'
        correct: gaps[2] < 0.05
        feedback: Equal opportunity compares the recalls.
      - text: 'Predictive equality: an actual negative has the same chance of being {{scenario.selected}} in either group.'
        correct: gaps[3] < 0.05
        feedback: Predictive equality compares the false positive rates.
      - text: 'Predictive parity: someone who is {{scenario.selected}} is equally likely to be a true positive in either group.'
        correct: gaps[4] < 0.05
        feedback: Predictive parity compares the precisions.
  - prompt: >-
      Suppose that the model were replaced by one that makes no errors. By how much would the two groups' selection
      rates then differ? Give the size of the gap, with no sign.
    answer: abs(prevalence_in_X - prevalence_in_Y)
    places: course
    marks: 3
    hint: Whom does a perfect model select?
    method: A perfect model selects exactly the actual positives, so each selection rate becomes that group's prevalence.
  - type: written
    prompt: >-
      Use (e) to give one argument against requiring exact demographic parity. Then give one reason why an auditor might
      still want it.
    marks: 2
    hint: Could a perfect model meet it? Are the recorded outcomes themselves beyond question?
    model: >-
      The groups' base rates differ, so even a perfect model fails exact parity, and meeting it means making errors on
      purpose. But the base rates may themselves come from past unfairness, or from biased records, which a model that is
      faithful to them would carry on.
    rubric:
      - Says that with unequal base rates, parity forces errors.
      - Says that the outcomes may reflect bias or unequal opportunity.
  - type: written
    prompt: >-
      The groups are defined by {{scenario.attribute}}. The developer says that the model cannot treat them differently,
      because {{scenario.attribute}} is not one of its inputs. Explain why that does not follow, and what is needed to
      find out.
    marks: 3
    hint: What else in an application might go with {{scenario.attribute}}?
    model: >-
      Other inputs, such as address, schooling or gaps in employment, can be correlated with {{scenario.attribute}}, and
      the model can use them as proxies. Its decisions and its errors can then differ between the groups. The only way to
      know is to record each person's group, and compare the rates as this audit does.
    rubric:
      - Says that other inputs can stand in for the attribute.
      - Gives a plausible example of such an input.
      - Says that results must be measured for each group.

examples:
  - given:
      sizes: [200, 300, 100, 200]
      x: confusion(tp=160, fn=40, fp=60, tn=240)
      y: confusion(tp=70, fn=30, fp=36, tn=164)
    expect: { a: [0.440, 0.353], b: 0.80, c: [0.800, 0.700, 0.200, 0.180, 0.727, 0.660], d: [C], e: 0.067 }
