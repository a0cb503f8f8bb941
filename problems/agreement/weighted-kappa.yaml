title: Near misses and weighted kappa
topics: [agreement, kappa, multi-class]
difficulty: 3
minutes: 25

scenarios:
  - { raters: examiners, verb: grade, items: essays, first: Fail, second: Pass, third: Merit }
  - { raters: vets, verb: rate, items: cases of lameness, first: Mild, second: Moderate, third: Severe }
  - { raters: engineers, verb: rate, items: bridges, first: Poor, second: Fair, third: Good }

variables:
  near: repeat(4, random(1, 8))
  far: repeat(2, random(0, 7))
  ends: repeat(2, random(15, 28))
  centre: given(100 - sum(near) - sum(far) - sum(ends))
  counts: '[[ends[1], near[1], far[1]], [near[2], centre, near[3]], [far[2], near[4], ends[2]]]'
  names: '[scenario.first, scenario.second, scenario.third]'
  m: multiclass(counts, classes=names)
  row_1: sum(counts[1])
  row_2: sum(counts[2])
  row_3: sum(counts[3])
  column_1: sum(map(counts, row -> row[1]))
  column_2: sum(map(counts, row -> row[2]))
  column_3: sum(map(counts, row -> row[3]))
  observed_1_apart: sum(near)
  observed_2_apart: sum(far)
  expected_1_apart: sum(row_1 * column_2, row_2 * column_1, row_2 * column_3, row_3 * column_2) / m.total
  expected_2_apart: sum(row_1 * column_3, row_3 * column_1) / m.total
  weights: pick(["linear", "quadratic"])
  weighted_kappa: kappa(m, weights=weights)

labels:
  row_1: ''
  row_2: ''
  row_3: ''
  column_1: ''
  column_2: ''
  column_3: ''
  observed_1_apart: observed one step apart
  observed_2_apart: observed two steps apart
  expected_1_apart: expected one step apart
  expected_2_apart: expected two steps apart

require:
  - centre >= 15
  - abs(weighted_kappa - kappa(m)) >= 0.012

stem: |
  Two {{scenario.raters}}, A and B, each {{scenario.verb}} the same 100 {{scenario.items}} on an ordered scale of three steps.

  {{matrix m classes=names actual="A" predicted="B" totals=true}}

  By chance, a cell is expected to hold its row total times its column total, divided by 100.

parts:
  - prompt: Calculate Cohen's kappa, with no weights.
    answer: kappa(m)
    marks: 3
    hint: Find the observed and the chance agreement from the diagonal and the totals.
    explain: This treats *{{scenario.first}}* against *{{scenario.third}}* as no worse than *{{scenario.first}}* against *{{scenario.second}}*.
  - type: table
    prompt: Find how many cases have ratings one step apart and two steps apart, as observed and as expected by chance.
    columns: [Steps apart, Observed, Expected]
    rows:
      - - '1'
        - answer: observed_1_apart
          as: count
        - answer: expected_1_apart
          decimals: 2
      - - '2'
        - answer: observed_2_apart
          as: count
        - answer: expected_2_apart
          decimals: 2
    marks: 4
    hint: Four cells lie one step from the diagonal, and two corner cells lie two steps from it.
    method: >-
      Add the cells at each distance from the diagonal. For the expected counts, use row total times column total over
      100.
    explain: Chance would produce far more disagreements in all than were observed.
  - prompt: >-
      With {{weights}} weights, a disagreement of one step counts 1 and a disagreement of two steps counts
      {{#if "weights == 'linear'"}}2{{else}}4{{/if}}. Calculate the weighted kappa,
      $1 - \text{observed disagreement} / \text{expected disagreement}$.
    answer: weighted_kappa
    marks: 3
    hint: Weight each row of your table, and add down each column.
    explain: >-
      Once weighted, their disagreement is {{show "1 - weighted_kappa" as="percent" decimals=0}} of what chance would give.
  - type: choice
    prompt: What does a comparison of the two kappas show?
    marks: 2
    hint: Weighting helps raters whose disagreements are mostly near misses.
    explain: >-
      The weighted kappa is the {{#if "weighted_kappa > kappa(m)"}}higher{{else}}lower{{/if}} of the two. Weights raise
      both the observed and the expected disagreement, so kappa rises only if they add less to the first.
    options:
      - text: Two-step gaps form a smaller share of their disagreements than chance would give.
        correct: weighted_kappa > kappa(m)
        feedback: That is so exactly when the weighted kappa is the higher.
      - text: Two-step gaps form a larger share of their disagreements than chance would give.
        correct: weighted_kappa < kappa(m)
        feedback: That is so exactly when the weighted kappa is the lower.
      - text: Nothing, since weighting always raises kappa.
        feedback: Weighting changes the expected disagreement as well as the observed, so kappa can move either way.

examples:
  # Totals 30, 40, 30 and 28, 42, 30: p_e = 0.342, and 1 - (20 + 4 × 3) / (48.4 + 4 × 17.4) = 0.729.
  - given: { scenario: 1, near: [6, 4, 5, 5], far: [2, 1], ends: [22, 24], centre: 31, weights: quadratic }
    expect: { a: 0.650, b: [20, 48.4, 3, 17.4], c: 0.729, d: A }
