title: Agreement among five raters
topics: [agreement, kappa]
difficulty: 3
minutes: 20
replaced-by: fleiss-kappa-2

scenarios:
  - { raters: volunteers, item: Galaxy, items: galaxies, first: Spiral, second: Elliptical, third: Irregular }
  - { raters: annotators, item: Review, items: reviews, first: Negative, second: Neutral, third: Positive }
  - { raters: tasters, item: Oil, items: olive oils, first: Fruity, second: Bitter, third: Rancid }

variables:
  counts: repeat(6, shuffle(pick([[5, 0, 0], [5, 0, 0], [4, 1, 0], [4, 1, 0], [3, 2, 0], [3, 1, 1], [2, 2, 1]])))
  split: filter(range(1, 6), i -> max(counts[i]) < 5)
  item: pick(split)
  band: max(1, ceil(5 * fleiss_kappa(counts)))
  sides: map(range(1, 5), i -> if(i < band, "above", if(i > band, "below", "within")))

require:
  - fleiss_kappa(counts) > 0
  - min(map(range(1, 3), j -> sum(map(counts, row -> row[j])))) >= 3
  - min(map([0.2, 0.4, 0.6, 0.8], edge -> abs(fleiss_kappa(counts) - edge))) >= 0.006

stem: |
  Five {{scenario.raters}} each put six {{scenario.items}} into one of three categories. The table shows how many chose
  each category.

  | {{scenario.item}} | {{scenario.first}} | {{scenario.second}} | {{scenario.third}} |
  |---|---|---|---|
  {{#each counts as |row i|}}
  | {{i}} | {{show "row[1]"}} | {{show "row[2]"}} | {{show "row[3]"}} |
  {{/each}}

  The agreement on one item is the share of the pairs of different raters who chose the same category for it.

parts:
  - prompt: Calculate the agreement on the item in row {{item}}.
    answer: fleiss_agreement(counts, item=item)
    marks: 2
    hint: Five raters make ten pairs, and $n$ raters who chose alike make $n(n - 1)/2$ agreeing pairs.
    working: >-
      Five raters make 10 pairs, and $n$ raters who chose alike make $n(n - 1)/2$ of them. Here
      {{show "10 * fleiss_agreement(counts, item=item)"}} of the 10 pairs agree.
    mistakes:
      - id: majority-share
        answer: max(counts[item]) / 5
        feedback: That is the share of raters in the largest group. Count agreeing pairs instead.
  - prompt: Calculate the observed agreement $p_o$, the mean agreement over the six items.
    answer: fleiss_agreement(counts)
    marks: 2
    hint: Rows with the same counts in another order have the same agreement.
  - prompt: Calculate the chance agreement $p_e$, the sum of the squares of each category's share of all the ratings.
    answer: fleiss_chance(counts)
    marks: 2
    hint: Add up each column. There are 30 ratings in all.
    explain: Two ratings drawn at random, whatever the item, would match about this often.
  - prompt: Hence calculate Fleiss' kappa.
    answer: fleiss_kappa(counts)
    marks: 2
    hint: As with two raters, divide $p_o - p_e$ by $1 - p_e$.
    explain: The raters' shares are pooled, so with two raters this would be the pooled kappa, not Cohen's.
  - type: choice
    prompt: How would you describe their agreement on this scale for kappa, after Landis and Koch?
    hint: Find the band that holds your value of kappa.
    options:
      - text: Slight or none (0.2 or less)
        correct: fleiss_kappa(counts) <= 0.2
        feedback: Kappa lies {{show "sides[1]"}} this band.
        if-right: Kappa lies within this band.
      - text: Fair (above 0.2, up to 0.4)
        correct: fleiss_kappa(counts) > 0.2 and fleiss_kappa(counts) <= 0.4
        feedback: Kappa lies {{show "sides[2]"}} this band.
        if-right: Kappa lies within this band.
      - text: Moderate (above 0.4, up to 0.6)
        correct: fleiss_kappa(counts) > 0.4 and fleiss_kappa(counts) <= 0.6
        feedback: Kappa lies {{show "sides[3]"}} this band.
        if-right: Kappa lies within this band.
      - text: Substantial (above 0.6, up to 0.8)
        correct: fleiss_kappa(counts) > 0.6 and fleiss_kappa(counts) <= 0.8
        feedback: Kappa lies {{show "sides[4]"}} this band.{{#if "band < 4"}} Use kappa, not the observed agreement.{{/if}}
        if-right: Kappa lies within this band.
      - text: Almost perfect (above 0.8)
        correct: fleiss_kappa(counts) > 0.8
        feedback: Kappa lies {{show "sides[5]"}} this band.{{#if "band < 5"}} Use kappa, not the observed agreement.{{/if}}
        if-right: Kappa lies within this band.
    explain: Six items give only a rough estimate, so a real study would use many more before naming a band.

examples:
  # Agreements 1, 0.6, 0.4, 1, 0.3 and 0.6; column totals 10, 12 and 8.
  - given: { scenario: 1, counts: [[5, 0, 0], [1, 4, 0], [0, 3, 2], [0, 0, 5], [3, 1, 1], [1, 4, 0]], item: 3 }
    expect: { a: 0.400, b: 0.650, c: 0.342, d: 0.468, e: C }
