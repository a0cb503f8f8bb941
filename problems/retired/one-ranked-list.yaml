title: Three scores for one ranked list
topics: [ranking, average-precision, precision-at-k]
difficulty: 2
minutes: 15
replaced-by: one-ranked-list-2
keeps: [terms]

scenarios:
  - { system: A library catalogue, items: books, collection: the library }
  - { system: A patent search tool, items: patents, collection: the database }
  - { system: A code search tool, items: files, collection: the repository }
  - { system: A picture search tool, items: photographs, collection: the archive }

variables:
  grades: shuffle([1, 1, 1, 1, pick([0, 1]), 0, 0, 0, 0, 0])
  relevant: sum(grades) + random(1, 2)
  r: ranking(grades, relevant=relevant)
  hits: filter(range(1, 10), i -> grades[i] == 1)
  old_rank: pick(filter(range(2, 10), i -> grades[i] > grades[i - 1]))
  moved: ranking(map(range(1, 10), i -> if(i == old_rank, 0, if(i == old_rank - 1, 1, grades[i]))), relevant=relevant)

require:
  - reciprocal_rank(r) >= 1 / 4

stem: |
  {{scenario.system}} returns ten {{scenario.items}} for a query. In the table, 1 marks a relevant result and 0 any other.
  There are {{relevant}} relevant {{scenario.items}} in {{scenario.collection}}, so not all were returned.

  {{ranking r}}

parts:
  - prompt: Find the reciprocal rank.
    answer: reciprocal_rank(r)
    hint: Only the first relevant result matters.
    explain: This suits a user who stops at the first good result.
  - prompt: Calculate the R-precision.
    answer: r_precision(r)
    marks: 2
    hint: It is the precision of the top $R$, where $R$ is the number of relevant items in the whole collection.
    explain: At rank {{relevant}} precision and recall are equal, and a perfect ranking would score 1 on both.
  - prompt: >-
      Calculate the average precision, with no interpolation. A relevant item that is never returned counts as a precision
      of 0.
    answer: average_precision(r)
    marks: 4
    hint: Find the precision at the rank of each relevant result. Add them, and divide by the number of relevant items in all.
    explain: This rewards finding every relevant item, and finding each one early.
  - type: choice
    select: many
    prompt: The results at ranks {{show "old_rank - 1"}} and {{old_rank}} change places. Which scores rise?
    marks: 2
    hint: A relevant result moves up one place. Ask whether each score can see that.
    options:
      - text: The reciprocal rank
        correct: old_rank == hits[1]
        feedback: It changes only when the first relevant result moves.
      - text: The R-precision
        correct: old_rank == relevant + 1
        feedback: It changes only when a relevant result enters or leaves the top {{relevant}}.
      - text: The average precision
        correct: true
        feedback: It rises whenever a relevant result moves above one that is not.
      - text: The precision of all ten results
        feedback: The same ten results are returned, and this takes no account of their order.
    explain: >-
      Afterwards the reciprocal rank is {{show "reciprocal_rank(moved)" decimals=3}}, the R-precision
      {{show "r_precision(moved)" decimals=3}} and the average precision {{show "average_precision(moved)" decimals=3}}.

examples:
  # (1/2 + 2/3 + 3/5 + 4/8) / 5.
  - given: { scenario: 1, grades: [0, 1, 1, 0, 1, 0, 0, 1, 0, 0], relevant: 5, old_rank: 2 }
    expect: { a: 0.500, b: 0.600, c: 0.453, d: [A, C] }
