title: The AUC as a count of pairs
topics: [auc, roc]
difficulty: 2
minutes: 12

scenarios:
  - { judge: A triage tool, items: X-rays, positive: Fractured, negative: Intact }
  - { judge: A risk checklist, items: small firms, positive: Defaulted, negative: Repaid }
  - { judge: An inspection app, items: roofs, positive: Leaking, negative: Watertight }

variables:
  positives: sort(repeat(random(4, 5), random(3, 9)))
  negatives: sort(repeat(random(5, 7), random(1, 7)))
  all_pairs: length(positives) * length(negatives)
  pairs_in_order: sum(map(positives, p -> length(filter(negatives, n -> n < p))))
  tied_pairs: sum(map(positives, p -> length(filter(negatives, n -> n == p))))
  AUC: (pairs_in_order + tied_pairs / 2) / all_pairs
  change: pick(["multiplied by 10", "squared", "subtracted from 10", "replaced by its reciprocal", "replaced by 5"])
  reversed: change == "subtracted from 10" or change == "replaced by its reciprocal"
  flattened: change == "replaced by 5"

require:
  - tied_pairs >= 1 and AUC >= 0.6 and AUC <= 0.95

stem: |
  {{scenario.judge}} scores {{scenario.items}} from 1 to 9. A higher score points to the positive class,
  *{{scenario.positive}}*.

  | Actual class | Scores |
  |---|---|
  | {{scenario.positive}} | {{positives}} |
  | {{scenario.negative}} | {{negatives}} |

  The area under the ROC curve (AUC) is the share of the pairs of one positive and one negative in which the positive has
  the higher score. A tied pair counts as half.

parts:
  - prompt: How many such pairs of one positive and one negative are there?
    answer: all_pairs
    as: count
    hint: Every positive is paired with every negative.
    mistakes:
      - id: every-pair
        answer: (length(positives) + length(negatives)) * (length(positives) + length(negatives) - 1) / 2
        feedback: You also counted pairs from the same class. Each pair has one positive and one negative.
  - prompt: In how many of them does the positive have the strictly higher score?
    answer: pairs_in_order
    as: count
    marks: 2
    hint: Take each positive in turn, and count the negatives below it.
    method: For each positive in turn, count the negatives below it.
    mistakes:
      - id: ties-as-wins
        answer: pairs_in_order + tied_pairs
        feedback: You included the tied pairs. Count only the negatives that score lower.
  - prompt: How many of the pairs are tied?
    answer: tied_pairs
    as: count
    hint: A positive that equals two negatives makes two tied pairs.
    method: For each positive in turn, count the negatives with the same score.
  - prompt: Calculate the AUC.
    answer: AUC
    marks: 2
    hint: Count 1 for each pair in order and a half for each tie.
    explain: A score that knew nothing would have an AUC of about 0.5, and one that split the classes perfectly would have 1.
    mistakes:
      - id: ties-as-losses
        answer: pairs_in_order / all_pairs
        feedback: You gave nothing for the ties. Each counts as half a pair.
      - id: ties-as-wins
        answer: (pairs_in_order + tied_pairs) / all_pairs
        feedback: You counted the ties in full. Each counts as half a pair.
  - type: choice
    prompt: Every score is now {{change}}, and a higher score is still taken to point to the positive class. What is the new AUC?
    marks: 2
    hint: The AUC depends only on the order within each pair. What does the change do to that order?
    options:
      - text: The same as before.
        correct: not reversed and not flattened
        feedback: That happens when the change keeps every pair in the same order.
      - text: 1 minus the old AUC.
        correct: reversed
        feedback: That happens when the change reverses the order of the scores.
      - text: Exactly 0.5.
        correct: flattened
        feedback: That happens when the change leaves every pair tied.
      - text: Exactly 0.
        feedback: That would need every negative to score above every positive.
    explain: >-
      The change {{#if reversed}}reverses the order within every pair{{else}}{{#if flattened}}leaves every pair
      tied{{else}}keeps the order within every pair{{/if}}{{/if}}. The AUC judges that order alone, and says nothing of
      whether the scores are good probabilities.

examples:
  - given: { scenario: 1, positives: [4, 6, 7, 9], negatives: [1, 3, 4, 4, 7], change: squared }
    expect: { a: 20, b: 15, c: 3, d: 0.825, e: A }
