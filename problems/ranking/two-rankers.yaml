title: Which ranker should go live?
topics: [ranking, ndcg, precision-at-k, average-precision, model-choice, past-paper]
difficulty: 3
minutes: 30
keeps: [terms]

scenarios:
  - { owner: A bookshop, items: books }
  - { owner: A travel site, items: hotels }
  - { owner: A university library, items: articles }
  - { owner: A hardware shop, items: products }

variables:
  a_grades: shuffle([3, random(2, 3), random(1, 2), 1, 0, 0, 0])
  order: shuffle(range(1, 7))
  b_grades: map(order, i -> a_grades[i])
  a: ranking(a_grades)
  b: ranking(b_grades)
  DCG_of_A: dcg(a, 4)
  DCG_of_B: dcg(b, 4)
  ideal_DCG: ideal_dcg(a, 4)
  NDCG_of_A: DCG_of_A / ideal_DCG
  NDCG_of_B: DCG_of_B / ideal_DCG
  AP_of_A: average_precision(a)
  AP_of_B: average_precision(b)

labels:
  a: ranker A
  b: ranker B
  AP_of_A: AP of A
  AP_of_B: AP of B
  DCG_of_A: DCG of A
  DCG_of_B: DCG of B
  ideal_DCG: ideal DCG

require:
  - precision_at(a, 4) >= 0.5 and precision_at(b, 4) >= 0.5
  - abs(NDCG_of_A - NDCG_of_B) >= 0.02 and abs(AP_of_A - AP_of_B) >= 0.02
  - max(NDCG_of_A, NDCG_of_B) < 0.99 and max(AP_of_A, AP_of_B) < 1

stem: |
  {{scenario.owner}} tries two rankers, A and B, on one query. Each orders the same seven {{scenario.items}}, which are
  graded from 0 (useless) to 3 (ideal). The table gives the grade of the item at each rank.

  | Rank | 1 | 2 | 3 | 4 | 5 | 6 | 7 |
  |---|---|---|---|---|---|---|---|
  | Ranker A |{{#each a_grades as |grade|}} {{grade}} |{{/each}}
  | Ranker B |{{#each b_grades as |grade|}} {{grade}} |{{/each}}

  For precision and average precision, an item is relevant if its grade is 1 or more. DCG@4 adds up
  $\text{grade} / \log_2(\text{rank} + 1)$ over the top four ranks.

parts:
  - type: table
    prompt: The first page shows four results. Find each ranker's precision@4.
    columns: [Ranker A, Ranker B]
    decimals: 2
    rows:
      - - answer: precision_at(a, 4)
        - answer: precision_at(b, 4)
    marks: 2
    hint: Count the grades above 0 in the top four.
    working: >-
      A has {{show "4 * precision_at(a, 4)"}} relevant items in its top four, and B has {{show "4 * precision_at(b, 4)"}}.
      Divide each by 4.
    explain: Precision@4 sees neither the order within the page nor how good each relevant item is.
  - type: table
    prompt: Calculate each ranker's average precision over all seven ranks, with no interpolation.
    columns: [Ranker A, Ranker B]
    rows:
      - - answer: AP_of_A
        - answer: AP_of_B
    marks: 4
    hint: Take the mean of the precisions at the ranks of the four relevant items.
    explain: Average precision sees the order, but treats grades 1, 2 and 3 alike.
  - type: table
    prompt: Calculate each ranker's DCG@4.
    columns: [Ranker A, Ranker B]
    rows:
      - - answer: DCG_of_A
        - answer: DCG_of_B
    marks: 4
    hint: The four divisors are $\log_2 2$, $\log_2 3$, $\log_2 4$ and $\log_2 5$.
  - prompt: Calculate the ideal DCG@4, the highest that any order of the seven items could give.
    answer: ideal_DCG
    marks: 2
    hint: Sort all seven grades before you take the top four.
    explain: It is the same for both rankers, since they order the same items.
  - type: table
    prompt: Hence calculate each ranker's NDCG@4.
    columns: [Ranker A, Ranker B]
    rows:
      - - answer: NDCG_of_A
        - answer: NDCG_of_B
    marks: 2
    hint: Divide each DCG by the ideal DCG.
    explain: Each is the share of the best possible first page that the ranker delivers.
  - type: choice
    prompt: Which ranker do the two measures prefer?
    hint: Compare your answers to part (b), and then your answers to part (e).
    options:
      - text: Both prefer A.
        correct: AP_of_A > AP_of_B and NDCG_of_A > NDCG_of_B
        feedback: That needs A to be ahead in both part (b) and part (e).
      - text: Both prefer B.
        correct: AP_of_A < AP_of_B and NDCG_of_A < NDCG_of_B
        feedback: That needs B to be ahead in both part (b) and part (e).
      - text: Average precision prefers A, and NDCG@4 prefers B.
        correct: AP_of_A > AP_of_B and NDCG_of_A < NDCG_of_B
        feedback: That needs A to be ahead in part (b) and B in part (e).
      - text: Average precision prefers B, and NDCG@4 prefers A.
        correct: AP_of_A < AP_of_B and NDCG_of_A > NDCG_of_B
        feedback: That needs B to be ahead in part (b) and A in part (e).
    explain: The two can disagree, because only NDCG uses the grades and only average precision looks past rank 4.
  - type: written
    prompt: >-
      Users seldom look past the first page, and value an ideal result more than a passable one. Say which measure
      suits them and which ranker it favours. What more would you want to know before that ranker goes live?
    marks: 5
    hint: Match what each measure sees to what the users do. How much evidence is one query?
    model: >-
      NDCG@4 suits them, because it stops at the end of the first page and gives more for higher grades, while precision@4
      and average precision treat every relevant item alike. It favours ranker
      {{#if "NDCG_of_A > NDCG_of_B"}}A{{else}}B{{/if}}, by {{show "max(NDCG_of_A, NDCG_of_B)" decimals=3}} to
      {{show "min(NDCG_of_A, NDCG_of_B)" decimals=3}}. One query proves little, so compare the mean over many typical
      queries, and check that the gap is larger than chance would give.
    rubric:
      - Chooses NDCG@4.
      - Justifies it by the cut-off at the first page.
      - Justifies it by its use of the grades.
      - Names the ranker that their own figures favour.
      - Asks for many queries, or for a trial with real users.

examples:
  # B's grades are 1, 2, 1, 0, 3, 0, 0: it finds the relevant items sooner, but leaves the best off the first page.
  - given: { scenario: 1, a_grades: [3, 0, 2, 0, 1, 1, 0], order: [5, 3, 6, 2, 1, 4, 7] }
    expect: { a: [0.5, 0.75], b: [0.733, 0.950], c: [4.000, 2.762], d: 5.193, e: [0.770, 0.532], f: D }
