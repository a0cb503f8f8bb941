title: A fixed review budget
topics: [ranking, precision-at-k, recall]
difficulty: 1
minutes: 10
keeps: [terms]

scenarios:
  - { reviewer: An auditor, items: expense claims, relevant: are improper, minutes_per_item: 20 }
  - { reviewer: A paralegal, items: contracts, relevant: bear on the case, minutes_per_item: 30 }
  - { reviewer: A security analyst, items: alerts, relevant: are real attacks, minutes_per_item: 15 }
  - { reviewer: A researcher, items: papers, relevant: belong in the survey, minutes_per_item: 10 }

variables:
  grades: map(range(1, 11), i -> if(random(1, 18) > i + 2, 1, 0))
  relevant: sum(grades) + random(2, 12)
  items: random(200, 600, step=50)
  r: ranking(grades, relevant=relevant)
  minutes_available: scenario.minutes_per_item * random(4, 8)
  k: minutes_available / scenario.minutes_per_item
  longer: k + random(2, 3)

require:
  - sum(grades) >= 4 and precision_at(r, k) < 1 and precision_at(r, k) > 0.3
  - relevant > k
  - abs(precision_at(r, longer) - precision_at(r, k)) >= 0.02

stem: |
  A model ranks {{items}} {{scenario.items}}, of which {{relevant}} {{scenario.relevant}} and so count as relevant. The
  table shows the top of the ranking, with 1 for a relevant item and 0 for any other.

  {{ranking r}}

  {{scenario.reviewer}} has {{minutes_available}} minutes, takes {{scenario.minutes_per_item}} minutes over each item, and works
  down from rank 1.

parts:
  - prompt: How many items, $k$, are reviewed?
    answer: k
    as: count
    hint: Divide the time available by the time for one item.
  - prompt: Calculate precision@$k$ for that $k$.
    answer: precision_at(r, k)
    marks: 2
    hint: What share of the items reviewed are relevant?
    working: >-
      Of the top {{k}}, {{show "k * precision_at(r, k)"}} are relevant, so precision@{{k}} is
      {{show "k * precision_at(r, k)"}} / {{k}}.
    explain: >-
      That share of the time goes on relevant items. Reviewing at random would give about
      {{show "relevant / items" decimals=3}}.
  - prompt: Calculate recall@$k$ for that $k$.
    answer: recall_at(r, k)
    marks: 2
    hint: Divide by all the relevant items, including those too far down to be shown.
    explain: With this budget even a perfect ranking would have a recall of only {{show "k / relevant" decimals=3}}.
  - type: choice
    prompt: With more time, the top {{longer}} are reviewed instead. What happens to the precision and the recall?
    marks: 2
    hint: Work out precision@{{longer}} and recall@{{longer}}, and compare.
    options:
      - text: Both rise.
        correct: precision_at(r, longer) > precision_at(r, k)
        feedback: That needs the extra items to hold a larger share of relevant ones than the first {{k}} do.
      - text: Precision falls and recall rises.
        correct: precision_at(r, longer) < precision_at(r, k) and recall_at(r, longer) > recall_at(r, k)
        feedback: That needs the extra items to hold some relevant ones, but a smaller share than the first {{k}} do.
      - text: Precision falls and recall stays the same.
        correct: recall_at(r, longer) == recall_at(r, k)
        feedback: That needs none of the extra items to be relevant.
    explain: Going further down can move the precision either way, but it never lowers the recall.

examples:
  - given: { scenario: 1, grades: [1, 1, 0, 1, 0, 0, 1, 0, 0, 1, 0], relevant: 8, items: 400, minutes_available: 100, longer: 8 }
    expect: { a: 5, b: 0.600, c: 0.375, d: B }
