title: A paired permutation test
topics: [resampling, significance, past-paper]
difficulty: 3
minutes: 24

scenarios:
  - { systems: part-of-speech taggers, unit: language, units: languages }
  - { systems: skin lesion classifiers, unit: hospital, units: hospitals }
  - { systems: spam filters, unit: mailbox, units: mailboxes }

variables:
  d: shuffle([random(4, 9), random(3, 8), random(2, 6), random(1, 5), -random(1, 5)])
  b: repeat(5, random(70, 88))
  a: given(map(range(1, 5), i -> b[i] + d[i]))
  observed: given(sum(d))
  signs: [1, -1]
  # Changing every sign leaves the size of the total as it was, so the first sign is fixed and the count doubled.
  totals: given(map(signs, p -> map(signs, q -> map(signs, r -> map(signs, s -> abs(d[1] + p * d[2] + q * d[3] + r * d[4] + s * d[5]))))))
  extreme: given(2 * sum(map(totals, x -> sum(map(x, y -> sum(map(y, z -> length(filter(z, t -> t >= observed)))))))))
  level: pick([0.05, 0.02, 0.01, 0.005])
  fewest: given(length(filter(range(1, 12), k -> 2 / 2 ^ k >= level)) + 1)
  shuffles: pick([199, 399, 499, 999])
  reached: random(2, (shuffles + 1) / 11)
  estimate: (reached + 1) / (shuffles + 1)

labels:
  observed: total difference
  extreme: extreme patterns
  shuffles: random patterns
  reached: those as extreme
  estimate: $p$

require:
  - observed >= 8 and extreme <= 14
  - abs(estimate - 0.05) >= 0.004

stem: |
  Two {{scenario.systems}}, A and B, are each tested on the same five {{scenario.units}}. The table gives their
  accuracies, in per cent.

  | {{capital scenario.unit}} | 1 | 2 | 3 | 4 | 5 |
  |---|---|---|---|---|---|
  | A |{{#each a as |x|}} {{x}} |{{/each}}
  | B |{{#each b as |x|}} {{x}} |{{/each}}

  If the systems are interchangeable, the two scores for any {{scenario.unit}} could as well have been swapped, which
  changes the sign of their difference. A paired permutation test looks at every pattern of swaps.

parts:
  - prompt: The test statistic is the total of the five differences, A minus B, in percentage points. Find it.
    answer: observed
    as: count
    hint: Keep the sign of each difference.
    working: The differences are ${{d}}$, which add up to {{observed}}.
    mistakes:
      - id: unsigned-differences
        answer: sum(map(d, x -> abs(x)))
        feedback: You added the sizes of the differences. One of them is negative.
  - prompt: >-
      Of all the patterns of signs that the five differences could have, how many give a total at least as far from 0 as
      the one observed, in either direction? Include the observed pattern.
    answer: extreme
    as: count
    marks: 3
    hint: Start with every sign positive. Which sets of differences can turn negative without taking the total below (a)?
    working: >-
      With every sign positive, the total is {{"sum(map(d, x -> abs(x)))"}}. Making a difference negative lowers that by
      twice its size. So the total stays at {{observed}} or more just when the sizes of the negative differences add up
      to {{"-min(d)"}} or less. There are {{"extreme / 2"}} such sets of differences, counting the empty set. Reversing
      every sign gives as many again below 0.
    mistakes:
      - id: one-sided
        answer: extreme / 2
        feedback: You counted only the totals in A's favour. Each has a mirror image that is as far below 0.
  - prompt: Hence calculate the exact two-sided $p$-value.
    answer: extreme / 2 ^ 5
    places: own
    marks: 2
    hint: Each difference has two possible signs, and every pattern is equally likely.
    explain: With so few {{scenario.units}}, even a lead for A on most of them could well be chance.
    mistakes:
      - id: counted-orders
        answer: extreme / 120
        feedback: You divided by the orders of five things. The test swaps within pairs, so each pair has two arrangements.
  - prompt: What is the fewest {{scenario.units}} with which this two-sided test could ever give a $p$-value below {{level}}?
    answer: fewest
    as: count
    marks: 2
    hint: Suppose that A wins every time. How many patterns are then as extreme as the one observed?
    working: >-
      At best, only the observed pattern and its mirror image are as extreme, so with $k$ pairs $p = 2/2^k$. That is
      {{"2 / 2 ^ (fewest - 1)"}} for $k = {{"fewest - 1"}}$, and {{"2 / 2 ^ fewest"}} for $k = {{fewest}}$.
    mistakes:
      - id: one-sided-minimum
        answer: fewest - 1
        feedback: That would do for a one-sided test. The mirror image of the observed pattern counts too.
  - prompt: >-
      A larger study has too many patterns to list, so {{shuffles}} are drawn at random. Of those, {{reached}} are at
      least as extreme as the one observed. Estimate the $p$-value, counting the observed pattern as one more draw.
    answer: estimate
    decimals: 4
    places: own
    marks: 2
    hint: The observed pattern is one of the patterns, and it is as extreme as itself.
    explain: Counting the observed pattern keeps the estimate from ever being 0, which no exact $p$-value is.
    mistakes:
      - id: left-out-observed
        answer: reached / shuffles
        feedback: You left out the observed pattern. Add 1 to both counts.
  - type: choice
    prompt: What does the larger study find at the 5% level?
    hint: Compare (e) with 0.05.
    explain: The difference is significant just when $p$ is below 0.05. A larger $p$ does not show that the systems are alike.
    options:
      - { text: The systems differ significantly., correct: estimate < 0.05 }
      - { text: The difference is not significant., correct: estimate >= 0.05 }
  - type: written
    prompt: Give one advantage of this test over the sign test, and one over the paired $t$-test.
    marks: 2
    hint: What does the sign test ignore? What does the $t$-test assume?
    model: >-
      It uses the size of each difference, which the sign test ignores, so it can detect more. Unlike the $t$-test, it
      does not assume that the differences are normally distributed, which five values could not confirm.
    rubric:
      - Says that it uses the sizes of the differences.
      - Says that it needs no assumption of normality.

examples:
  # The negative sizes may be none, 1, 2, 3, or 1 and 2: five sets, and their mirror images. 2/2^6 is the first below 0.05.
  - given: { d: [7, 2, -3, 5, 1], b: [80, 80, 80, 80, 80], level: 0.05, shuffles: 499, reached: 11 }
    expect: { a: 12, b: 10, c: 0.313, d: 6, e: 0.0240, f: A }
