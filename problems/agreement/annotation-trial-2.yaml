title: Can these labels be trusted?
topics: [agreement, kappa, multi-class, past-paper]
difficulty: 2
minutes: 30

scenarios:
  - { items: forum posts, first: Civil, second: Rude, third: Abusive, merged: Uncivil }
  - { items: photographs of road surfaces, first: Sound, second: Cracked, third: Potholed, merged: Damaged }
  - { items: customer emails, first: Query, second: Grumble, third: Complaint, merged: Unhappy }

variables:
  noise: pick([2, 7, 13])
  outer: repeat(4, random(noise, noise + 5))
  inner: pick([repeat(2, random(0, 2)), repeat(2, random(0, 2)), repeat(2, random(6, 14))])
  minor: '[random(18, 40), random(14, 30)]'
  major: given([200 - sum(outer) - sum(inner) - sum(minor)])
  names: '[scenario.first, scenario.second, scenario.third]'
  m: multiclass([[major[1], outer[1], outer[2]], [outer[3], minor[1], inner[1]], [outer[4], inner[2], minor[2]]], classes=names)
  agreements: sum(major[1], minor[1], minor[2])
  observed_agreement: agreements / m.total
  merged_counts: '[[major[1], outer[1] + outer[2]], [outer[3] + outer[4], sum(minor[1], inner[1], inner[2], minor[2])]]'
  merged: multiclass(merged_counts, classes=[scenario.first, scenario.merged])
  kappa_before: kappa(m)
  kappa_after: kappa(merged)

labels:
  merged: merged labels
  observed_agreement: '$p_o$'

require:
  - sum(inner) >= 1
  - min(map([0.4, 0.6], edge -> abs(kappa_before - edge))) >= 0.006
  - abs(kappa_after - kappa_before) >= 0.012

stem: |
  A team needs labelled {{scenario.items}} to train and test a classifier. As a trial, two annotators, A and B, label the
  same {{m.total}} without conferring.

  {{matrix m classes=names actual="A" predicted="B"}}

parts:
  - prompt: To how many of the 200 do they give the same label?
    answer: agreements
    as: count
    hint: Agreements lie on the diagonal.
  - prompt: Calculate the observed agreement, $p_o$.
    answer: observed_agreement
    hint: Turn your count into a share.
  - prompt: Calculate $p_e$, the agreement expected if each kept their own share of each label but chose independently.
    answer: chance_agreement(m)
    marks: 3
    hint: Find the row and column totals first. Each label adds the product of its two shares.
    explain: They would agree this often without looking at the {{scenario.items}} at all.
  - prompt: Calculate Cohen's kappa.
    answer: kappa_before
    marks: 2
    hint: Divide $p_o - p_e$ by $1 - p_e$.
    explain: An observed agreement of {{show observed_agreement as="percent"}} looks less impressive once chance is allowed for.
  - type: choice
    prompt: How would you describe their agreement on this scale for kappa, after Landis and Koch?
    hint: Find the band that holds your value of kappa.
    explain: The band goes by kappa, not by the observed agreement.
    options:
      - text: No better than fair (0.4 or less)
        correct: kappa_before <= 0.4
        feedback: Kappa lies above this band.
        if-right: Kappa lies within this band.
      - text: Moderate (above 0.4, up to 0.6)
        correct: kappa_before > 0.4 and kappa_before <= 0.6
        feedback: Kappa lies {{#if "kappa_before > 0.6"}}above{{else}}below{{/if}} this band.
        if-right: Kappa lies within this band.
      - text: Substantial or better (above 0.6)
        correct: kappa_before > 0.6
        feedback: Kappa lies below this band. Use kappa, not the observed agreement.
        if-right: Kappa lies within this band.
  - type: table
    prompt: Someone suggests merging *{{scenario.second}}* and *{{scenario.third}}* into one label, *{{scenario.merged}}*. Complete the merged table.
    columns: [null, 'B: {{scenario.first}}', 'B: {{scenario.merged}}']
    as: count
    rows:
      - - 'A: {{scenario.first}}'
        - '{{show "major[1]"}}'
        - answer: merged_counts[1][2]
      - - 'A: {{scenario.merged}}'
        - answer: merged_counts[2][1]
        - answer: merged_counts[2][2]
          mistakes:
            - id: diagonal-only
              answer: sum(minor)
              feedback: You added only the two diagonal cells. Disagreements between the merged labels become agreements too.
    marks: 3
    hint: The four entries must still add up to 200.
  - prompt: Calculate Cohen's kappa for the merged labels.
    answer: kappa_after
    marks: 4
    hint: Both $p_o$ and $p_e$ have changed.
    mistakes:
      - id: old-chance-agreement
        answer: (accuracy(merged) - chance_agreement(m)) / (1 - chance_agreement(m))
        feedback: You kept the old chance agreement. With fewer labels it is higher, so work it out again.
        credit: 0.25
  - type: choice
    prompt: What did merging do?
    hint: Compare the two values of $p_o$, and then the two kappas.
    explain: >-
      Merging can only add agreements, but it raises the chance agreement too. Here kappa goes from {{show kappa_before}}
      to {{show kappa_after}}.
    options:
      - text: It raised both the observed agreement and kappa.
        correct: kappa_after > kappa_before
        feedback: Kappa rises when the merged labels were confused often enough to outweigh the rise in chance agreement.
      - text: It raised the observed agreement but lowered kappa.
        correct: kappa_after < kappa_before
        feedback: Kappa falls when the merged labels were seldom confused, so that the rise in chance agreement counts for more.
      - text: It raised the observed agreement, but kappa allows for that and did not change.
        feedback: Kappa allows for chance, not for how the labels are grouped. Work it out for both tables.
  - type: written
    prompt: >-
      The team plans to have A label the rest alone, and to report a classifier's accuracy against A's labels. Advise them,
      using your results, and say whether to merge the labels.
    marks: 4
    hint: If a classifier were exactly as good as B, what accuracy would it be given?
    model: >-
      A's labels are not the truth. A classifier that behaved just like B would score only
      {{show observed_agreement as="percent"}} against them, so small differences in accuracy near that level say little.
      Merging moves kappa from {{show kappa_before decimals=3}} to {{show kappa_after decimals=3}}, so
      {{#if "kappa_after > kappa_before"}}it is worth doing if the application does not need the distinction{{else}}it
      loses a distinction without making the labels more reliable{{/if}}. The team should study the disagreements, tighten
      the guidelines and repeat the trial, and have the test set labelled twice, with disputes settled by a third person.
    rubric:
      - Says that disagreement between annotators limits what a measured accuracy can show.
      - Quotes kappa rather than the observed agreement alone.
      - Gives advice on merging that fits their own two kappas.
      - Proposes a remedy, such as clearer guidelines or double labelling.

examples:
  # Totals 130, 42, 28 and 130, 44, 26; after merging, 130 and 70 for both.
  - given: { scenario: 1, noise: 2, outer: [6, 4, 7, 3], inner: [7, 10], minor: [28, 15], major: [120] }
    expect: { a: 163, b: 0.815, c: 0.487, d: 0.639, e: C, f: [10, 10, 60], g: 0.780, h: A }
