title: Can the probabilities be trusted?
topics: [calibration, thresholds, cost, past-paper]
difficulty: 3
minutes: 30

scenarios:
  - { event: a customer will cancel, cases: customers, happened: Cancelled, action: An offer }
  - { event: a patient will miss an appointment, cases: appointments, happened: Missed, action: A phone call }
  - { event: a parcel will be late, cases: parcels, happened: Late, action: An upgrade }
  - { event: a pump will fail within a month, cases: pumps, happened: Failed, action: An inspection }

variables:
  cases: '[random(120, 240, step=10), random(60, 110, step=10), random(40, 80, step=10), random(30, 70, step=10)]'
  scores: '[random(0.14, 0.18, step=0.01), random(0.35, 0.41, step=0.01), random(0.59, 0.65, step=0.01), random(0.81, 0.86, step=0.01)]'
  lean: pick([[1, 1, 1, 1], [-1, -1, -1, -1], [1, 1, -1, -1], [-1, -1, 1, 1]])
  positives: map(range(1, 4), i -> round(cases[i] * (scores[i] + lean[i] * random(0.04, 0.11, step=0.01))))
  shares: map(range(1, 4), i -> positives[i] / cases[i])
  too_low_below: shares[1] > scores[1] and shares[2] > scores[2]
  too_high_below: shares[1] < scores[1] and shares[2] < scores[2]
  too_low_above: shares[3] > scores[3] and shares[4] > scores[4]
  too_high_above: shares[3] < scores[3] and shares[4] < scores[4]
  wasted: random(4, 15)
  missed: random(20, 60, step=5)

labels:
  wasted: $c_{\text{FP}}$
  missed: $c_{\text{FN}}$

stem: |
  A model gives the probability that {{scenario.event}}. Its scores for a test set of {{scenario.cases}} are sorted
  into four bins.

  | Bin | Scores | {{capital scenario.cases}} | Mean score | {{scenario.happened}} |
  |---|---|---|---|---|
  | 1 | 0 to 0.25 | {{show "cases[1]"}} | {{show "scores[1]" decimals=2}} | {{show "positives[1]"}} |
  | 2 | 0.25 to 0.5 | {{show "cases[2]"}} | {{show "scores[2]" decimals=2}} | {{show "positives[2]"}} |
  | 3 | 0.5 to 0.75 | {{show "cases[3]"}} | {{show "scores[3]" decimals=2}} | {{show "positives[3]"}} |
  | 4 | 0.75 to 1 | {{show "cases[4]"}} | {{show "scores[4]" decimals=2}} | {{show "positives[4]"}} |

  The positive class is *{{scenario.happened}}*.

parts:
  - type: table
    prompt: Find the share of each bin that is positive.
    columns: [Bin 1, Bin 2, Bin 3, Bin 4]
    rows:
      - - answer: shares[1]
        - answer: shares[2]
        - answer: shares[3]
        - answer: shares[4]
    places: course
    marks: 4
    hint: Divide each bin's positives by that bin's own size.
  - type: curve
    prompt: |
      Draw the reliability diagram, with the line on which a perfectly calibrated model would lie.

      {{grid x="Mean score" y="Share positive"}}
    points: map(range(1, 4), i -> [scores[i], shares[i]])
    diagonal: true
    marks: 2
    hint: Each bin is one point.
    model: |
      {{plot scores shares x="Mean score" y="Share positive" diagonal=true}}
    rubric:
      - Plots their four shares against the mean scores.
      - Draws the diagonal from (0, 0) to (1, 1).
  - type: choice
    prompt: Which describes the model's probabilities?
    marks: 2
    shuffle: true
    hint: In each bin, is the mean score above or below what happened?
    explain: A point above the diagonal is a bin in which the event happens more often than the model says.
    options:
      - text: They are too low throughout.
        correct: too_low_below and too_low_above
        feedback: That needs the share of positives to be above the mean score in every bin.
      - text: They are too high throughout.
        correct: too_high_below and too_high_above
        feedback: That needs the share of positives to be below the mean score in every bin.
      - text: 'They are overconfident: too near to 0 and 1.'
        correct: too_low_below and too_high_above
        feedback: That needs the shares of positives to be nearer to a half than the scores are, at both ends.
      - text: 'They are underconfident: too near to a half.'
        correct: too_high_below and too_low_above
        feedback: That needs the shares of positives to be further from a half than the scores are, at both ends.
  - prompt: >-
      Calculate the expected calibration error (ECE): the mean, over all the {{scenario.cases}}, of the size of the gap
      in their bin between the mean score and the share that is positive.
    answer: expected_calibration_error(cases=cases, positives=positives, scores=scores)
    places: own
    marks: 3
    hint: A large bin counts for more than a small one, and no gap counts as negative.
  - prompt: If the scores were perfectly calibrated, how many positives would you expect in the whole test set?
    answer: sum(map(range(1, 4), i -> cases[i] * scores[i]))
    decimals: 1
    marks: 2
    hint: A case with a score of 0.2 adds 0.2 to the expected number.
    method: Each bin is expected to hold its size times its mean score.
    explain: >-
      There were in fact {{show "sum(positives)"}}. Errors in different bins can cancel in such a total, which is why
      the ECE drops their signs.
    mistakes:
      - id: counted-predictions
        answer: cases[3] + cases[4]
        feedback: That counts the scores above a half. Every case adds its own probability, however small.
  - prompt: >-
      {{scenario.action}} costs £{{wasted}} if it turns out not to be needed, and going without one that was needed
      costs £{{missed}}. A right decision costs nothing. Above what true probability is it cheaper, on average, to act?
    answer: wasted / (wasted + missed)
    places: course
    marks: 3
    hint: At a probability $p$, write down the expected cost of acting and that of not acting, and make them equal.
    method: >-
      At a probability $p$, acting costs $(1 - p) \, c_{\text{FP}}$ on average, and not acting costs
      $p \, c_{\text{FN}}$. The threshold is where the two are equal.
    explain: This threshold can be applied to a model's scores only if they are calibrated.
    mistakes:
      - id: swapped-costs
        answer: missed / (wasted + missed)
        feedback: You swapped the two costs. When a miss is the dearer error, the threshold is below a half.
      - id: odds-for-probability
        answer: wasted / missed
        feedback: That is the odds at the threshold, not the probability.
  - type: written
    prompt: >-
      The scores are recalibrated by passing them through a strictly increasing function, fitted on other data. What
      happens to the area under the ROC curve, and why?
    marks: 2
    hint: What does the ROC curve use of the scores?
    model: >-
      It does not change. The ROC curve depends only on the order of the scores, and a strictly increasing function
      keeps every case in its place.
    rubric:
      - Says that the area is unchanged.
      - Gives the reason that the order of the cases is kept.
  - type: written
    prompt: Describe a model whose ECE on this test set would be almost 0, but which would be of no use. Why is it useless?
    marks: 2
    hint: Must a calibrated model give different cases different scores?
    model: >-
      Give every case the same score, the overall share of positives, which is
      {{show "sum(positives) / sum(cases)" decimals=2}}. There is then one bin, with no gap. But it cannot tell a likely
      case from an unlikely one: calibration is not discrimination.
    rubric:
      - Gives every case the overall share of positives.
      - Says that this does not separate the classes.

examples:
  # The gaps are 0.05, 0.05, 0.10 and 0.05, so the ECE is (10 + 5 + 5 + 2.5) / 400.
  - given:
      { cases: [200, 100, 50, 50], scores: [0.15, 0.4, 0.62, 0.85], lean: [1, 1, -1, -1], positives: [40, 45, 26, 40], wasted: 10, missed: 40 }
    expect: { a: [0.200, 0.450, 0.520, 0.800], c: C, d: 0.056, e: 143.5, f: 0.200 }
