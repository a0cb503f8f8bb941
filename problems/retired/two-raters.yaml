title: Agreement beyond chance
topics: [agreement, kappa]
difficulty: 1
minutes: 12
replaced-by: two-raters-2

scenarios:
  - { raters: examiners, verb: mark, items: driving tests, first: Pass, second: Fail }
  - { raters: assessors, verb: judge, items: search results, first: Relevant, second: Irrelevant }
  - { raters: moderators, verb: review, items: comments, first: Remove, second: Keep }
  - { raters: radiologists, verb: read, items: scans, first: Abnormal, second: Normal }

variables:
  total: pick([50, 80, 100, 200])
  agreed_on_first_label: random(0.15 * total, 0.5 * total)
  only_a: random(0.02 * total, 0.2 * total)
  only_b: random(0.02 * total, 0.15 * total)
  agreed_on_second_label: given(total - agreed_on_first_label - only_a - only_b)
  names: '[scenario.first, scenario.second]'
  m: multiclass([[agreed_on_first_label, only_a], [only_b, agreed_on_second_label]], classes=names)
  observed_agreement: (agreed_on_first_label + agreed_on_second_label) / m.total
  band: max(1, ceil(5 * kappa(m)))
  sides: map(range(1, 5), i -> if(i < band, "above", if(i > band, "below", "within")))

labels:
  agreed_on_first_label: ''
  agreed_on_second_label: ''
  observed_agreement: '$p_o$'

require:
  - min(map([0.2, 0.4, 0.6, 0.8], edge -> abs(kappa(m) - edge))) >= 0.006

stem: |
  Two {{scenario.raters}}, A and B, each {{scenario.verb}} the same {{total}} {{scenario.items}} without conferring.

  {{matrix m classes=names actual="A" predicted="B" totals=true}}

parts:
  - prompt: Calculate the observed agreement, $p_o$.
    answer: observed_agreement
    hint: On what share of the cases do they give the same label?
    explain: Some of this agreement is luck, which is why it is not reported alone.
    mistakes:
      - id: one-class-only
        answer: agreed_on_first_label / total
        feedback: You counted only the cases where both say *{{scenario.first}}*. They also agree when both say *{{scenario.second}}*.
  - prompt: Calculate $p_e$, the agreement expected if each kept their own share of each label but chose independently.
    answer: chance_agreement(m)
    marks: 3
    hint: For each label, multiply A's share of it by B's share of it. Then add.
    explain: They would agree this often without looking at the {{scenario.items}} at all.
    mistakes:
      - id: equal-categories
        answer: 1 / 2
        feedback: That would be the agreement if they tossed coins. Use the shares of the labels that they really gave.
  - prompt: Hence calculate Cohen's kappa.
    answer: kappa(m)
    marks: 2
    hint: Divide the agreement beyond chance, $p_o - p_e$, by the most that it could be, $1 - p_e$.
    explain: They get {{show "kappa(m)" as="percent" decimals=0}} of the way from chance agreement to perfect agreement.
  - type: choice
    prompt: How would you describe their agreement on this scale for kappa, after Landis and Koch?
    hint: Find the band that holds your value of kappa.
    options:
      - text: Slight or none (0.2 or less)
        correct: kappa(m) <= 0.2
        feedback: Kappa lies {{show "sides[1]"}} this band.
        if-right: Kappa lies within this band.
      - text: Fair (above 0.2, up to 0.4)
        correct: kappa(m) > 0.2 and kappa(m) <= 0.4
        feedback: Kappa lies {{show "sides[2]"}} this band.
        if-right: Kappa lies within this band.
      - text: Moderate (above 0.4, up to 0.6)
        correct: kappa(m) > 0.4 and kappa(m) <= 0.6
        feedback: Kappa lies {{show "sides[3]"}} this band.
        if-right: Kappa lies within this band.
      - text: Substantial (above 0.6, up to 0.8)
        correct: kappa(m) > 0.6 and kappa(m) <= 0.8
        feedback: Kappa lies {{show "sides[4]"}} this band.{{#if "band < 4"}} Use kappa, not the observed agreement.{{/if}}
        if-right: Kappa lies within this band.
      - text: Almost perfect (above 0.8)
        correct: kappa(m) > 0.8
        feedback: Kappa lies {{show "sides[5]"}} this band.{{#if "band < 5"}} Use kappa, not the observed agreement.{{/if}}
        if-right: Kappa lies within this band.
    explain: The bands are a convention. Kappa also measures only consistency, since two raters can agree and both be wrong.

examples:
  - given: { scenario: 1, total: 100, agreed_on_first_label: 20, only_a: 20, only_b: 10, agreed_on_second_label: 50 }
    expect: { a: 0.700, b: 0.540, c: 0.348, d: B }
