title: Two ideas of chance
topics: [agreement, kappa]
difficulty: 2
minutes: 15
replaced-by: pooled-kappa-2

scenarios:
  - { raters: assessors, verb: judge, items: documents, first: Relevant, second: Irrelevant }
  - { raters: annotators, verb: label, items: sentences, first: Opinion, second: Fact }
  - { raters: surveyors, verb: inspect, items: chimneys, first: Repair, second: Leave }

variables:
  total: pick([100, 200])
  both_first: random(0.2 * total, 0.45 * total)
  # One rater is the more generous, or the two kappas would be nearly the same.
  splits: shuffle([random(0.14 * total, 0.28 * total), random(0.01 * total, 0.06 * total)])
  both_second: given(total - both_first - sum(splits))
  names: '[scenario.first, scenario.second]'
  m: multiclass([[both_first, splits[1]], [splits[2], both_second]], classes=names)
  standard: round(pooled_kappa(m), 2) + pick([-0.05, -0.03, 0.01, 0.01, 0.01, 0.06])

require:
  - abs(kappa(m) - standard) >= 0.004 and abs(pooled_kappa(m) - standard) >= 0.004
  # Otherwise one p_e, or one kappa, given to two figures would pass for the other.
  - chance_agreement(m, pooled=true) - chance_agreement(m) > 0.005 and kappa(m) - pooled_kappa(m) > 0.005

stem: |
  Two {{scenario.raters}}, A and B, each {{scenario.verb}} the same {{total}} {{scenario.items}}.

  {{matrix m classes=names actual="A" predicted="B"}}

  Kappa is $(p_o - p_e) / (1 - p_e)$, where $p_o$ is the observed agreement and $p_e$ the agreement expected by chance.
  Cohen's kappa finds $p_e$ from each rater's own share of each label. The pooled kappa (Scott's $\pi$) gives both raters
  the same shares, taken from all {{show "2 * total"}} labels together.

parts:
  - prompt: Calculate Cohen's $p_e$.
    answer: chance_agreement(m)
    decimals: 4
    marks: 2
    hint: For each label, multiply its row total by its column total. Add, and divide by the square of the number of cases.
    mistakes:
      - id: equal-categories
        answer: 1 / 2
        feedback: That would be the agreement if they tossed coins. Use the shares of the labels that they really gave.
  - prompt: Calculate Cohen's kappa.
    answer: kappa(m)
    marks: 2
    hint: The observed agreement is the share of the cases on the diagonal.
  - prompt: Calculate the pooled $p_e$.
    answer: chance_agreement(m, pooled=true)
    decimals: 4
    marks: 2
    hint: Find each label's share of all the labels given by either rater. Square the shares, and add.
    explain: Pooling never lowers the chance agreement, and raises it when the raters use the labels at different rates.
    mistakes:
      - id: equal-categories
        answer: 1 / 2
        feedback: That would be the agreement if they tossed coins. Use the shares of the labels that they really gave.
  - prompt: Calculate the pooled kappa.
    answer: pooled_kappa(m)
    marks: 2
    hint: The observed agreement has not changed.
    explain: >-
      It is the lower of the two. A says *{{scenario.first}}* {{show "both_first + splits[1]"}} times and B
      {{show "both_first + splits[2]"}} times, and the pooled kappa holds that difference against them.
  - type: choice
    prompt: The project requires “a kappa of at least {{show standard decimals=2}}”. Is that met?
    hint: Compare each of your two kappas with the figure required.
    options:
      - text: Yes, by both kappas.
        correct: kappa(m) >= standard and pooled_kappa(m) >= standard
        feedback: That needs even the lower kappa to reach {{show standard decimals=2}}.
      - text: By Cohen's kappa only.
        correct: kappa(m) >= standard and pooled_kappa(m) < standard
        feedback: That needs {{show standard decimals=2}} to lie between the two kappas.
      - text: By the pooled kappa only.
        feedback: The pooled kappa is never higher than Cohen's.
      - text: No, by neither.
        correct: kappa(m) < standard and pooled_kappa(m) < standard
        feedback: That needs even the higher kappa to fall short of {{show standard decimals=2}}.
    explain: >-
      Each kappa is held against {{show standard decimals=2}}. The two are usually close, but a report should say which it
      uses.

examples:
  - given: { scenario: 1, total: 100, both_first: 20, splits: [20, 10], both_second: 50, standard: 0.4 }
    expect: { a: 0.5400, b: 0.348, c: 0.5450, d: 0.341, e: D }
