title: Three scores for one ranked list
topics: [ranking, average-precision, precision-at-k]
difficulty: 2
minutes: 15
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
  # Mostly a swap that the reciprocal rank or the R-precision might see.
  old_rank: pick([max(2, hits[1]), relevant + 1, relevant + 1, pick(filter(range(2, 10), i -> grades[i] != grades[i - 1]))])
  differ: grades[old_rank] != grades[old_rank - 1]
  moved: ranking(map(range(1, 10), i -> grades[if(i == old_rank, i - 1, if(i == old_rank - 1, i + 1, i))]), relevant=relevant)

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
    working: The first relevant result is at rank {{show "hits[1]"}}, so the reciprocal rank is 1 / {{show "hits[1]"}}.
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
    marks: 3
    hint: Find the precision at the rank of each relevant result. Add them, and divide by the number of relevant items in all.
    explain: This rewards finding every relevant item, and finding each one early.
  - type: choice
    select: many
    prompt: The results at ranks {{show "old_rank - 1"}} and {{old_rank}} change places. Which scores change?
    marks: 2
    hint: Does a relevant result move? If so, ask whether each score can see that.
    options:
      - text: The reciprocal rank
        correct: differ and (old_rank == hits[1] or old_rank - 1 == hits[1])
        feedback: It changes only when the first relevant result is then at another rank.
      - text: The R-precision
        correct: differ and old_rank == relevant + 1
        feedback: It changes only when the top {{relevant}} gain or lose a relevant result.
      - text: The average precision
        correct: differ
        feedback: It changes whenever a relevant result changes places with one that is not.
    explain: >-
      Afterwards the reciprocal rank is {{show "reciprocal_rank(moved)" decimals=3}}, the R-precision
      {{show "r_precision(moved)" decimals=3}} and the average precision {{show "average_precision(moved)" decimals=3}}.

examples:
  # (1/2 + 2/3 + 3/5 + 4/8) / 5.
  - given: { scenario: 1, grades: [0, 1, 1, 0, 1, 0, 0, 1, 0, 0], relevant: 5, old_rank: 2 }
    expect: { a: 0.500, b: 0.600, c: 0.453, d: [A, C] }
