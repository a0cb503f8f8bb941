title: Graded relevance and NDCG
topics: [ranking, ndcg]
difficulty: 2
minutes: 15
keeps: [terms]

scenarios:
  - { system: A recipe site, items: recipes, request: one search }
  - { system: A film service, items: films, request: one viewer }
  - { system: A help centre, items: articles, request: one question }
  - { system: A job board, items: vacancies, request: one applicant }

variables:
  grades: repeat(random(4, 5), random(0, 3))
  r: ranking(grades)
  gain: pick(["linear", "exponential"])
  swap: random(1, length(grades) - 1)
  swapped: ranking(map(range(1, length(grades)), i -> grades[if(i == swap, i + 1, if(i == swap + 1, i - 1, i))]))

require:
  - length(filter(grades, grade -> grade > 0)) >= 3 and max(grades) >= 2
  - ndcg(r) < 0.99

stem: |
  {{scenario.system}} ranks {{show "length(grades)"}} {{scenario.items}} for {{scenario.request}}. Each is then graded from
  0 (useless) to 3 (ideal). There are no other {{scenario.items}} to consider.

  {{ranking r label="Grade"}}

  The discounted cumulative gain (DCG) adds up $\text{gain} / \log_2(\text{rank} + 1)$ over the ranks. Take the gain to be
  {{#if "gain == 'linear'"}}the grade itself{{else}}$2^{\text{grade}} - 1${{/if}}.

parts:
  - prompt: Calculate the DCG of this ranking.
    answer: dcg(r, gain=gain)
    marks: 3
    hint: Rank 1 is divided by $\log_2 2 = 1$. On a calculator, $\log_2 x = \ln x / \ln 2$.
    explain: The same item is worth half as much at rank 3 as at rank 1.
  - prompt: Calculate the ideal DCG, that of the same items in their best order.
    answer: ideal_dcg(r, gain=gain)
    marks: 2
    hint: Sort the grades from highest to lowest, and use the same discounts.
  - prompt: Hence calculate the normalised DCG (NDCG).
    answer: ndcg(r, gain=gain)
    hint: Divide by the best that was possible.
    explain: >-
      The ranking earns {{show "ndcg(r, gain=gain)" as="percent" decimals=0}} of the best possible DCG. Normalising makes
      easy and hard requests comparable.
  - type: choice
    prompt: The items at ranks {{swap}} and {{show "swap + 1"}} change places. What happens to the NDCG?
    marks: 2
    hint: There is no need to work it out again. Which of the two has the higher grade?
    options:
      - text: It rises.
        correct: grades[swap] < grades[swap + 1]
        feedback: That happens when the item that moves up has the higher grade.
      - text: It stays the same.
        correct: grades[swap] == grades[swap + 1]
        feedback: That happens only when the two have the same grade. The ideal DCG ignores the order, but the DCG does not.
      - text: It falls.
        correct: grades[swap] > grades[swap + 1]
        feedback: That happens when the item that moves up has the lower grade.
    explain: >-
      An item of grade {{show "grades[swap + 1]"}} moves above one of grade {{show "grades[swap]"}}, and the ideal DCG
      does not change. The NDCG becomes {{show "ndcg(swapped, gain=gain)" decimals=3}}.

examples:
  - given: { scenario: 1, grades: [2, 1, 2, 0], gain: linear, swap: 2 }
    expect: { a: 3.631, b: 3.762, c: 0.965, d: A }
