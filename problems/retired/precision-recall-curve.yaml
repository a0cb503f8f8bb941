title: Drawing a precision-recall curve
topics: [precision-recall-curve, average-precision, thresholds]
difficulty: 2
minutes: 20
replaced-by: precision-recall-curve-2

scenarios:
  - { model: A sky survey's classifier, items: points of light, positive: a supernova }
  - { model: A drug-discovery model, items: compounds, positive: that the compound binds to its target }
  - { model: A mapping model, items: aerial photographs, positive: that an earthwork is visible }
  - { model: A network monitor, items: logins, positive: an intrusion }

variables:
  top: shuffle([1, 1, 1, 0, 0])
  bottom: shuffle([1, 1, 0, 0, 0, 0])
  labels: map(range(1, 12), i -> if(i == 12, 0, if(i <= 5, top[i], bottom[i - 5])))
  scores: map(sort(sample(range(2, 98), 12)), x -> 1 - x / 100)
  s: scored(labels, scores)
  t_high: scores[random(3, 4)]
  t_low: scores[random(6, 9)]
  high: at_threshold(s, t_high)
  low: at_threshold(s, t_low)
  least_precision: pick([0.55, 0.6, 0.65, 0.7])
  least_recall: pick([0.4, 0.6, 0.8])
  precise: filter(scores, t -> precision(at_threshold(s, t)) >= least_precision)
  enough: filter(precise, t -> recall(at_threshold(s, t)) >= least_recall)

require:
  - labels[1] == 1

stem: |
  {{scenario.model}} scores 12 {{scenario.items}}. Class 1, the positive class, means {{scenario.positive}}.
  A case is predicted positive when its score is at least the threshold $t$.

  {{scores s}}

parts:
  - type: table
    prompt: Find the recall and the precision at each of these thresholds.
    columns: [$t$, Recall, Precision]
    rows:
      - - '{{show t_high decimals=2}}'
        - answer: recall(high)
        - answer: precision(high)
      - - '{{show t_low decimals=2}}'
        - answer: recall(low)
        - answer: precision(low)
    marks: 4
    hint: Count the positives that score at least $t$. Divide by all the positives, then by all the cases that score at least $t$.
  - type: curve
    prompt: |
      Plot the point for each of the 12 scores taken as the threshold. Join the points in order, starting from (0, 1).

      {{grid x="Recall" y="Precision"}}
    points: >-
      map(range(0, 12), i -> if(i == 0, [0, 1],
      [recall(at_threshold(s, scores[i])), precision(at_threshold(s, scores[i]))]))
    marks: 3
    hint: Go down the scores. A positive moves the point to the right, and a negative moves it straight down.
    model: '{{pr s}}'
    rubric:
      - Moves right by 0.2 for each positive.
      - Drops straight down for each negative.
      - Ends at a recall of 1 and a precision of 5/12, the share of the cases that are positive.
  - prompt: >-
      Calculate the average precision: the mean of the precisions at the thresholds where the recall rises, with no
      interpolation.
    answer: average_precision(s)
    marks: 3
    hint: There is one precision to find for each of the five positives.
    explain: >-
      This sums up the area under the curve in steps. A perfect ordering scores 1, and flagging cases at random gives a
      precision of about 5/12 at any recall.
  - type: choice
    prompt: Is there a threshold with a precision of at least {{least_precision}} and a recall of at least {{least_recall}}?
    marks: 2
    hint: Precision can rise again after it falls, so check every point with enough recall.
    options:
      - text: 'Yes'
        correct: length(enough) > 0
        feedback: That needs one and the same point of the curve to meet both demands.
      - text: 'No'
        correct: length(enough) == 0
        feedback: That needs every point with enough recall to fall short on precision.
    explain: >-
      Among the thresholds with enough recall, the best precision is
      {{show "max(map(filter(scores, t -> recall(at_threshold(s, t)) >= least_recall), t -> precision(at_threshold(s, t))))" decimals=3}}.

examples:
  # Positives at ranks 1, 3, 4, 7 and 9: (1 + 2/3 + 3/4 + 4/7 + 5/9) / 5.
  - given:
      scenario: 1
      top: [1, 0, 1, 1, 0]
      bottom: [0, 1, 0, 1, 0, 0]
      scores: [0.97, 0.88, 0.81, 0.74, 0.66, 0.59, 0.52, 0.43, 0.37, 0.25, 0.16, 0.04]
      t_high: 0.74
      t_low: 0.52
      least_precision: 0.7
      least_recall: 0.6
    expect: { a: [0.6, 0.75, 0.8, 0.571], c: 0.709, d: A }
