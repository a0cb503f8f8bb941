title: Mean and interpolated average precision
topics: [ranking, average-precision, precision-recall-curve, past-paper]
difficulty: 3
minutes: 30
keeps: [terms]

scenarios:
  - { system: A legal search engine, items: judgments }
  - { system: A recipe search engine, items: recipes }
  - { system: A picture library's search engine, items: photographs }
  - { system: A patent search engine, items: patents }

variables:
  first: shuffle([1, 1, 1, 1, 0, 0, 0, 0])
  second: shuffle([1, 1, 0, 0, 0, 0, 0, 0])
  third: shuffle([1, 1, 1, 0, 0, 0, 0, 0])
  in_second: random(2, 3)
  in_third: random(4, 6)
  one: ranking(first)
  two: ranking(second, relevant=in_second)
  three: ranking(third, relevant=in_third)
  low: pick([0.2, 0.3, 0.4])
  high: pick([0.6, 0.7])

labels:
  one: query 1
  two: query 2
  three: query 3

require:
  - interpolated_average_precision(one) - average_precision(one) >= 0.02
  - interpolated_precision(one, low) != interpolated_precision(one, high)
  - interpolated_precision(one, high) < 1

stem: |
  {{scenario.system}} returns eight {{scenario.items}} for each of three queries. In the table, 1 marks a relevant
  result. The last figure for each query counts its relevant {{scenario.items}} in the whole collection, returned or not.

  | Rank | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | Relevant in all |
  |---|---|---|---|---|---|---|---|---|---|
  | Query 1 |{{#each first as |x|}} {{x}} |{{/each}} 4 |
  | Query 2 |{{#each second as |x|}} {{x}} |{{/each}} {{in_second}} |
  | Query 3 |{{#each third as |x|}} {{x}} |{{/each}} {{in_third}} |

parts:
  - type: table
    prompt: >-
      Calculate the average precision for each query, with no interpolation. A relevant item that is never returned
      counts as a precision of 0.
    columns: [Query 1, Query 2, Query 3]
    rows:
      - - answer: average_precision(one)
        - answer: average_precision(two)
        - answer: average_precision(three)
    marks: 9
    hint: Add the precision at the rank of each relevant result, and divide by the number that are relevant in all.
  - prompt: Hence calculate the mean average precision (MAP).
    answer: mean_average_precision(one, two, three)
    hint: Each query counts the same.
  - type: table
    prompt: >-
      The *interpolated precision* at a recall $r$ is the highest precision at any rank whose recall is $r$ or more. Find
      it for query 1 at each of these recalls.
    columns: ['Recall {{low}}', 'Recall {{high}}']
    rows:
      - - answer: interpolated_precision(one, low)
        - answer: interpolated_precision(one, high)
    marks: 2
    hint: List the recall and the precision at each relevant result, and look ahead as well.
  - prompt: >-
      Calculate the 11-point interpolated average precision for query 1: the mean of the interpolated precision at the
      recalls 0, 0.1, 0.2, …, 1.
    answer: interpolated_average_precision(one)
    marks: 3
    hint: Several levels share a value. Count how many fall to each relevant result, and include recall 0.
    explain: Interpolation can raise a precision but never lowers one, so the two kinds of average should not be compared.
  - type: written
    prompt: >-
      Describe the shape of a precision-recall curve before and after interpolation, and give a reason, in terms of a
      user, for interpolating.
    marks: 3
    hint: What happens to the precision at a relevant result, and at one that is not?
    model: >-
      The raw curve is a saw-tooth: precision drops at each irrelevant result and climbs again at the next relevant one.
      The interpolated curve is a staircase that never rises. A user who wants at least a given recall would gladly read a
      little further if that made both the recall and the precision higher, so the best precision still to come is the
      fair figure.
    rubric:
      - Describes the raw curve as falling and rising.
      - Says that the interpolated curve never rises.
      - Says that a user would read on to a point that is better in both ways.
  - type: written
    prompt: >-
      An update moves one relevant result from rank 2 to rank 1, in a query where it was the first to be found. Does MAP
      gain more if that query has few relevant items or many? Explain.
    marks: 2
    hint: One precision rises from a half to 1. What is it divided by?
    model: >-
      It gains more if there are few. That result's precision rises by a half in either case, but the sum is divided by the
      query's number of relevant items, and every query then counts the same in the mean.
    rubric:
      - Says that it gains more with few.
      - Gives the reason that the same rise is divided by the number of relevant items.

examples:
  # Query 1 has the precisions 1, 1/2, 3/5 and 1/2. Interpolated, three levels have 1, five have 3/5 and three have 1/2.
  - given:
      first: [1, 0, 0, 1, 1, 0, 0, 1]
      second: [0, 1, 0, 1, 0, 0, 0, 0]
      third: [1, 1, 0, 0, 0, 1, 0, 0]
      in_second: 2
      in_third: 5
      low: 0.2
      high: 0.6
    expect: { a: [0.650, 0.500, 0.500], b: 0.550, c: [1.000, 0.600], d: 0.682 }
