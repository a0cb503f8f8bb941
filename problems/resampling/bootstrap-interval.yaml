title: The bootstrap
topics: [resampling, confidence-intervals, past-paper]
difficulty: 2
minutes: 24

scenarios:
  - { model: a sentiment classifier, case: review, cases: reviews }
  - { model: a birdsong classifier, case: recording, cases: recordings }
  - { model: a crop disease classifier, case: photograph, cases: photographs }

variables:
  n: random(7, 12)
  outcomes: shuffle(map(range(1, n), i -> if(i <= 3, 0, 1)))
  resample: repeat(n, random(1, n))
  right: given(sum(map(resample, i -> outcomes[i])))
  level: random(70, 88)
  accuracies: repeat(5, level + random(-5, 5))
  spread: variance(accuracies)
  resamples: pick([40, 60, 80])
  shift: pick([-50, 0, 50]) + random(-10, 10)
  lowest: map(sort(sample(range(-48, -22), 6)), x -> (shift + x) / 10)
  highest: map(sort(sample(range(22, 48), 6)), x -> (shift + x) / 10)
  dropped: resamples / 20
  lower_limit: lowest[dropped + 1]
  upper_limit: highest[6 - dropped]

labels:
  right: draws that are right
  spread: variance

require:
  - right >= 3 and right < n and right != n - 3
  - spread >= 3
  - abs(lower_limit) >= 0.3 and abs(upper_limit) >= 0.3

stem: |
  The bootstrap is used to judge how far the accuracy of {{scenario.model}} can be trusted. To show the method, it is
  first tried on a test set of only {{n}} {{scenario.cases}}. In the table, 1 marks a right prediction.

  | {{capital scenario.case}} |{{#each outcomes as |y i|}} {{i}} |{{/each}}
  |---|{{#each outcomes as |y|}}---|{{/each}}
  | Right |{{#each outcomes as |y|}} {{y}} |{{/each}}

parts:
  - prompt: One bootstrap resample draws the {{scenario.cases}} numbered {{resample}}. Calculate the accuracy on this resample.
    answer: right / n
    places: course
    marks: 2
    hint: Anything that is drawn twice counts twice.
    mistakes:
      - id: original-sample
        answer: (n - 3) / n
        feedback: That is the accuracy on the test set itself. Score the draws, repeats included.
  - prompt: Find the probability that {{scenario.case}} 1 is left out of a new resample of this test set.
    answer: (1 - 1 / n) ^ n
    places: course
    marks: 2
    hint: It must be passed over in every one of the draws, which are independent.
    method: Each of the $n$ draws passes over it with probability $1 - 1/n$.
    explain: For a large test set this tends to $1/e$, so each resample leaves out over a third of the {{scenario.cases}}.
    mistakes:
      - id: complement
        answer: 1 - (1 - 1 / n) ^ n
        feedback: That is the probability that it is drawn at least once.
      - id: single-draw
        answer: 1 - 1 / n
        feedback: That is for a single draw. A resample has as many draws as the test set has cases.
  - prompt: >-
      On a larger test set, five resamples give these accuracies, in per cent: {{accuracies}}. Calculate the sample
      variance of these five numbers, dividing by one less than their count.
    answer: spread
    decimals: 1
    marks: 3
    hint: Find their mean, and then add up the squared deviations from it.
  - prompt: Hence give the bootstrap estimate of the accuracy's standard error, in percentage points.
    answer: sqrt(spread)
    decimals: 2
    hint: Each resample stands for a whole new test set.
    explain: The standard error is the standard deviation of the resampled scores. More resamples make it surer, but no smaller.
    mistakes:
      - id: divided-by-resamples
        answer: sqrt(spread / 5)
        feedback: You divided by the number of resamples. Their spread is already that of the accuracy.
  - type: table
    prompt: |
      Two models, A and B, are now scored on each of {{resamples}} resamples. These are the six lowest and the six highest
      values of A's accuracy minus B's, in percentage points.

      - Lowest: {{#each lowest as |x i|}}{{#if "i > 1"}}, {{/if}}${{show x decimals=1}}${{/each}}
      - Highest: {{#each highest as |x i|}}{{#if "i > 1"}}, {{/if}}${{show x decimals=1}}${{/each}}

      Find the 90% percentile interval for the difference: drop equally many values from each end, so that 90% of them
      remain, and give the least and the greatest that remain.
    columns: [Lower limit, Upper limit]
    decimals: 1
    places: own
    rows:
      - - answer: lower_limit
          mistakes:
            - id: last-dropped
              answer: lowest[dropped]
              feedback: That is the last value to be dropped. Give the first that remains.
        - answer: upper_limit
          mistakes:
            - id: last-dropped
              answer: highest[7 - dropped]
              feedback: That is the last value to be dropped. Give the first that remains.
    marks: 2
    hint: The 10% that are dropped are shared between the two ends.
    working: 5% of {{resamples}} is {{dropped}}, so drop the {{dropped}} lowest values and the {{dropped}} highest.
  - type: choice
    prompt: What does the interval show, at the 10% level?
    hint: Where does the interval lie in relation to 0?
    explain: >-
      An interval wholly above 0 favours A, and one wholly below 0 favours B. One that holds 0 leaves the question open,
      and does not show that the models are equally good.
    options:
      - { text: Model A is significantly more accurate., correct: lower_limit > 0 }
      - { text: Model B is significantly more accurate., correct: upper_limit < 0 }
      - { text: The difference is not significant., correct: lower_limit <= 0 and upper_limit >= 0 }
  - type: written
    prompt: Explain why a resample must be drawn with replacement, and why both models are scored on the same resamples.
    marks: 2
    hint: What would a full-size resample hold without replacement? Do the models find the same {{scenario.cases}} hard?
    model: >-
      Without replacement, every resample would be the test set itself in another order, and the score would never vary.
      The models tend to find the same {{scenario.cases}} hard, so on a shared resample the luck of the draw largely
      cancels in the difference. Separate resamples would make the interval too wide.
    rubric:
      - Says that without replacement every resample would give the same score.
      - Says that pairing removes the variation that the two models share.

examples:
  # Four draws of eight are right. (7/8)^8 = 0.3436. The deviations from 80 are -4, -1, 0, 2 and 3, and 30 / 4 = 7.5.
  - given:
      n: 8
      outcomes: [1, 0, 1, 1, 0, 1, 0, 1]
      resample: [1, 1, 2, 2, 2, 4, 5, 8]
      level: 80
      accuracies: [76, 79, 80, 82, 83]
      resamples: 60
      shift: 0
      lowest: [-4.1, -3.6, -3.0, -2.8, -2.5, -2.2]
      highest: [2.3, 2.6, 2.9, 3.3, 3.8, 4.4]
    expect: { a: 0.500, b: 0.344, c: 7.5, d: 2.74, e: [-2.8, 2.9], f: C }
