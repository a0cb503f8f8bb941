title: The sign test
topics: [significance, model-choice, past-paper]
difficulty: 3
minutes: 30

scenarios:
  - { systems: search engines, unit: query, units: queries, score: relevant results in the top ten }
  - { systems: photo taggers, unit: album, units: albums, score: photographs tagged correctly out of ten }
  - { systems: speech recognisers, unit: speaker, units: speakers, score: commands understood out of ten }

variables:
  count: random(12, 15)
  lean: pick([-1, 1])
  a: repeat(count, random(2, 8))
  b: map(a, x -> x + lean * pick([-1, 0, 1, 1, 1, 1, 2, 2, 2]))
  wins_for_A: length(filter(range(1, count), i -> a[i] > b[i]))
  wins_for_B: length(filter(range(1, count), i -> a[i] < b[i]))
  ties: length(filter(range(1, count), i -> a[i] == b[i]))
  ties_to_each_side: ceil(ties / 2)
  fewer: min(wins_for_A, wins_for_B)
  n: sum(wins_for_A, wins_for_B, 2 * ties_to_each_side)
  k: fewer + ties_to_each_side
  p: sign_test(plus=wins_for_A, minus=wins_for_B, ties=ties)
  rivals: random(4, 12)

labels:
  fewer: fewer wins
  rivals: tests

require:
  - ties >= 1 and ties <= 4 and fewer >= 1
  - p < 0.5 and abs(p - 0.05) >= 0.003

stem: |
  Two {{scenario.systems}}, A and B, are tried on the same {{count}} {{scenario.units}}, chosen at random. The table
  gives the number of {{scenario.score}}.

  | {{capital scenario.unit}} |{{#each a as |x i|}} {{i}} |{{/each}}
  |---|{{#each a as |x|}}---|{{/each}}
  | A |{{#each a as |x|}} {{x}} |{{/each}}
  | B |{{#each b as |x|}} {{x}} |{{/each}}

  They are to be compared by a two-sided sign test.

parts:
  - type: written
    prompt: State the null hypothesis, and say why a two-sided test is the right one here.
    marks: 2
    hint: What would the wins look like if neither system were better? Was a winner named in advance?
    model: >-
      The null hypothesis is that on {{a scenario.unit}} chosen at random, A is as likely to beat B as B is to beat A.
      Neither was named as the better before the data were seen, so a lopsided result in either direction counts
      against it.
    rubric:
      - Says that each system is equally likely to win on {{a scenario.unit}}.
      - Says that a difference in either direction would count.
  - type: table
    prompt: Count the {{scenario.units}} of each kind.
    columns: [A is better, Tied, B is better]
    as: count
    rows:
      - [{ answer: wins_for_A }, { answer: ties }, { answer: wins_for_B }]
    marks: 3
    hint: Only the direction of each difference matters, not its size.
  - type: table
    prompt: >-
      Add half of the ties, rounded up, to each system's wins. Give the total of the two counts, $n$, and the smaller
      of them, $k$.
    columns: [$n$, $k$]
    as: count
    rows:
      - - answer: n
        - answer: k
    marks: 2
    hint: With an odd number of ties, $n$ is one more than the number of {{scenario.units}}.
  - prompt: Hence calculate the exact two-sided $p$-value, from the binomial distribution with your $n$ and $k$.
    answer: p
    figures: 3
    marks: 3
    hint: Find the chance of $k$ or fewer heads in $n$ tosses of a fair coin, and double it.
    method: Under the null hypothesis, one system's wins, $X$, are like the heads in $n$ tosses of a fair coin.
  - type: choice
    prompt: What does the test find at the 5% level?
    hint: Compare $p$ with 0.05, and then see which system won more often.
    explain: >-
      {{#if "p < 0.05"}}Systems that were equally good would give so uneven a split less than 5% of the time.{{else}}That
      does not show that the systems are equally good.{{/if}}
    options:
      - text: System A is significantly better.
        correct: p < 0.05 and wins_for_A > wins_for_B
        feedback: That needs $p$ below 0.05, with more wins for A.
      - text: System B is significantly better.
        correct: p < 0.05 and wins_for_B > wins_for_A
        feedback: That needs $p$ below 0.05, with more wins for B.
      - text: The difference is not significant.
        correct: p >= 0.05
        feedback: That needs $p$ to be 0.05 or more.
  - prompt: Many textbooks leave out the tied {{scenario.units}} altogether. Calculate the exact two-sided $p$-value that way.
    answer: sign_test(plus=wins_for_A, minus=wins_for_B)
    figures: 3
    marks: 3
    hint: Now $n$ counts only the {{scenario.units}} on which the systems differ.
    explain: Sharing out the ties counts them as evidence that the systems are alike, so it is the more cautious rule.
    mistakes:
      - id: kept-ties
        answer: p
        feedback: That still shares out the ties. Leave them out of both counts.
  - type: written
    prompt: >-
      A report says: “The $p$-value is the probability that the two systems are equally good.” Explain the error, and
      say what $p$ is the probability of.
    marks: 2
    hint: Which is assumed, and which is uncertain, when $p$ is worked out?
    model: >-
      The $p$-value is worked out by assuming that the systems are equally good, so it cannot be the probability that
      they are. It is the probability, on that assumption, of a split of wins at least as uneven as this one.
    rubric:
      - Says that $p$ assumes the null hypothesis, and so is not its probability.
      - Describes it as the chance of a result at least this extreme.
  - prompt: >-
      A is later tested against {{rivals}} other systems, none of which really differs from it. Suppose that each test,
      independently, has a 5% chance of finding a difference. Find the probability that at least one does.
    answer: 1 - 0.95 ^ rivals
    places: course
    marks: 2
    hint: First find the probability that none does.
    method: Take from 1 the probability that every test rightly finds nothing.
    explain: The Bonferroni correction guards against this by testing each at the level 0.05/{{rivals}}.
    mistakes:
      - id: added-chances
        answer: 0.05 * rivals
        feedback: Adding the chances counts twice the cases in which several tests go wrong. It is only an upper bound.
      - id: complement
        answer: 0.95 ^ rivals
        feedback: That is the probability that no test finds a difference.
  - type: written
    prompt: What information in the table does the sign test ignore? Name a test that would use it.
    marks: 2
    hint: Would $p$ change if every win were by five?
    model: >-
      It ignores the size of each difference: a win by one counts the same as a win by five. A paired permutation test,
      the Wilcoxon signed-rank test or a paired $t$-test would use the sizes.
    rubric:
      - Says that the sizes of the differences are ignored.
      - Names a paired test that uses them.

examples:
  # With the ties, 2 × (1 + 13 + 78 + 286) / 2^13. Without them, 2 × (1 + 9) / 2^9.
  - given:
      { count: 12, lean: 1, a: [5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5], b: [6, 7, 6, 6, 7, 6, 6, 7, 4, 5, 5, 5], rivals: 10 }
    expect: { b: [1, 3, 8], c: [13, 3], d: 0.0923, e: C, f: 0.0391, h: 0.401 }
