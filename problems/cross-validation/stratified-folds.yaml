title: Folds with a rare class
topics: [cross-validation, imbalance, recall]
difficulty: 2
minutes: 22

scenarios:
  - { cases: insurance claims, one: claim, state: fraudulent }
  - { cases: biopsies, one: biopsy, state: malignant }
  - { cases: turbine blades, one: blade, state: cracked }
  - { cases: water samples, one: sample, state: contaminated }

variables:
  cases: random(800, 2000, step=200)
  held: shuffle([random(2, 4), random(5, 8), random(7, 11), random(11, 16)])
  found: map(held, n -> random(n / 3, n - 1))
  positives: sum(held)
  recalls: map(range(1, 4), i -> found[i] / held[i])
  mean_recall: mean(recalls)
  pooled_recall: sum(found) / positives
  fewest_in_a_fold: min(held)
  folds: pick([8, 10, 20])

require:
  - positives / 4 == floor(positives / 4)
  - abs(mean_recall - pooled_recall) >= 0.02

stem: |
  Only a few of {{grouped cases}} {{scenario.cases}} are {{scenario.state}}, which is the positive class. They are
  shuffled and cut into four folds of equal size, with no regard to class, and a classifier is cross-validated on them.

  | Fold | 1 | 2 | 3 | 4 |
  |---|---|---|---|---|
  | Positives in the fold |{{#each held as |n|}} {{n}} |{{/each}}
  | Positives that the classifier found |{{#each found as |n|}} {{n}} |{{/each}}

parts:
  - type: table
    prompt: Find the recall on each fold.
    columns: [Fold 1, Fold 2, Fold 3, Fold 4]
    rows:
      - - answer: recalls[1]
        - answer: recalls[2]
        - answer: recalls[3]
        - answer: recalls[4]
    places: course
    marks: 4
    hint: Each fold has its own number of positives to divide by.
  - prompt: Find the mean of the four recalls.
    answer: mean_recall
    places: course
    hint: Each fold counts the same, however many positives it has.
    mistakes:
      - id: micro-for-macro
        answer: pooled_recall
        feedback: You pooled the counts. Take the plain mean of the four recalls.
  - prompt: Now pool the predictions of all four folds, and find the recall of the whole.
    answer: pooled_recall
    places: course
    marks: 2
    hint: Add up each line of the table before you divide.
    explain: Pooling gives every positive the same weight. The mean gives more to one that lands in a fold with few.
    mistakes:
      - id: macro-for-micro
        answer: mean_recall
        feedback: That is the mean over the folds. Add up the counts first, and divide once.
  - prompt: >-
      Suppose that the classifier had found one more positive, in the fold that has the fewest. By how much would the
      mean in (b) rise?
    answer: 1 / (4 * fewest_in_a_fold)
    method: That fold's recall rises by 1 over its number of positives, and the mean by a quarter of that.
    places: course
    marks: 2
    hint: Find the rise in that fold's recall. It is one of four numbers in the mean.
    explain: One {{scenario.one}} moves the reported figure this far, which is why such folds give a noisy estimate.
    mistakes:
      - id: rise-in-one-fold
        answer: 1 / fewest_in_a_fold
        feedback: That is the rise in that fold's own recall. The mean shares it among four folds.
      - id: rise-in-pooled
        answer: 1 / positives
        feedback: That is the rise in the pooled recall, not in the mean over the folds.
  - prompt: Had the four folds been stratified, how many positives would there be in each *training* set?
    answer: positives - positives / 4
    as: count
    marks: 2
    method: Each fold holds a quarter of the positives, and a training set is the other three folds.
    hint: Stratifying gives every fold the same share of each class. A training set is all the folds but one.
    mistakes:
      - id: held-out-fold
        answer: positives / 4
        feedback: That is the number in each held-out fold. A training set is the other three folds.
  - prompt: >-
      A colleague would use {{folds}} folds, again without stratifying. Take each positive to be equally likely to
      land in any fold, independently of the others. Find the probability that fold 1 has no positives.
    answer: (1 - 1 / folds) ^ positives
    figures: 2
    marks: 2
    hint: Every one of the positives has to land somewhere else.
    method: Each positive misses fold 1 with the same probability, and all of them must.
    explain: Recall on such a fold is 0/0, so the mean over the folds is not even defined.
    mistakes:
      - id: complement
        answer: 1 - (1 - 1 / folds) ^ positives
        feedback: That is the probability that fold 1 has at least one positive.
  - type: written
    prompt: >-
      To even out the classes, the colleague would copy every positive {{scenario.one}} twenty times, and then cut the
      folds. Explain why the cross-validated recall would mislead, and say what should be done instead.
    marks: 3
    hint: Where do the copies of one positive end up?
    model: >-
      Copies of the same {{scenario.one}} would land in both the training folds and the held-out fold. The classifier
      could then score well by remembering them, so the recall would be far above what it achieves on new cases. Cut
      stratified folds first, and copy positives only within each training set.
    rubric:
      - Says that copies of one case fall on both sides of the split.
      - Concludes that the recall is overstated.
      - Splits first, and oversamples the training folds alone.

examples:
  - given: { cases: 1000, held: [2, 8, 10, 12], found: [1, 6, 9, 9], folds: 10 }
    expect: { a: [0.500, 0.750, 0.900, 0.750], b: 0.725, c: 0.781, d: 0.125, e: 24, f: 0.034 }
