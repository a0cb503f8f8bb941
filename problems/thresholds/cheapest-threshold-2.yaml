title: The cheapest threshold
topics: [thresholds, cost]
difficulty: 3
minutes: 20

scenarios:
  - { items: pumps, positive: about to fail, alarm: A needless service, miss: an unplanned stop, unit: 100 }
  - { items: parcels, positive: badly packed, alarm: Repacking a sound parcel, miss: a breakage, unit: 4 }
  - { items: insurance claims, positive: fraudulent, alarm: Investigating an honest claim, miss: paying a false one, unit: 150 }
  - { items: water mains, positive: leaking, alarm: Digging up a sound main, miss: a leak left running, unit: 500 }

variables:
  scores: map(sort(sample(range(1, 19), 8)), x -> 1 - x / 20)
  middle_labels: shuffle([1, 1, 1, 0, 0, 0])
  labels: map(range(1, 8), i -> if(i == 1, 1, if(i == 8, 0, middle_labels[i - 1])))
  s: scored(labels, scores)
  alarm_cost: scenario.unit * random(2, 4)
  miss_cost: scenario.unit * random(1, 12)
  new_miss_cost: scenario.unit * pick([1, 2, 3, 10, 15, 20])
  t_first: scores[random(3, 6)]
  first: at_threshold(s, t_first)
  costs: map(scores, t -> cost(at_threshold(s, t), fp=alarm_cost, fn=miss_cost))
  new_costs: map(scores, t -> cost(at_threshold(s, t), fp=alarm_cost, fn=new_miss_cost))
  best: filter(range(1, 8), i -> costs[i] == min(costs))
  new_best: filter(range(1, 8), i -> new_costs[i] == min(new_costs))
  t: scores[best[1]]
  # The cheapest threshold usually stays put, so only some such draws are kept.
  may_stay: pick([true, false])

require:
  - may_stay or new_best[1] != best[1]
  - length(best) == 1 and length(new_best) == 1
  - miss_cost != alarm_cost and new_miss_cost != miss_cost
  - t != t_first and first.fp != first.fn

stem: |
  A model scores eight {{scenario.items}}. Class 1, the positive class, marks those that are {{scenario.positive}}.
  A case is predicted positive when its score is at least the threshold $t$.

  {{scores s}}

  {{scenario.alarm}} (a false positive) costs £{{grouped alarm_cost}}, and {{scenario.miss}} (a false negative) costs
  £{{grouped miss_cost}}. Right predictions cost nothing.

parts:
  - type: table
    prompt: Count the errors at $t = {{show t_first decimals=2}}$.
    columns: [False positives, False negatives]
    as: count
    rows:
      - - answer: first.fp
        - answer: first.fn
    marks: 2
    hint: Look for 0s that score at least the threshold, and for 1s that score below it.
    working: >-
      The false positives are the 0s that score at least {{show t_first decimals=2}}, and the false negatives are the 1s
      that score below it.
  - prompt: What is the total cost of those errors, in pounds?
    answer: cost(first, fp=alarm_cost, fn=miss_cost)
    as: count
    marks: 2
    hint: Multiply each kind of error by its own cost, and add.
    explain: Accuracy would count the two kinds of error alike. The cost does not.
  - prompt: Give a threshold at which the total cost on these eight cases is as low as it can be.
    answer: t
    accept: cost(at_threshold(s, response), fp=alarm_cost, fn=miss_cost) == min(costs)
    decimals: 2
    marks: 3
    hint: The predictions change only when the threshold passes a score, so try each score in turn.
    working: The predictions change only as the threshold passes a score, so cost each score in turn.
    explain: |
      Any threshold above {{show "scores[best[1] + 1]" decimals=2}} and no higher than {{show t decimals=2}} makes the
      same predictions. Flagging nothing would cost £{{grouped "4 * miss_cost"}}.

      | Threshold | FP | FN | Cost |
      |---|---|---|---|
      {{#each scores as |score i|}}
      | {{show score decimals=2}} | {{show "at_threshold(s, score).fp"}} | {{show "at_threshold(s, score).fn"}} | £{{grouped "costs[i]"}} |
      {{/each}}
  - prompt: What is the total cost at the threshold that you chose, in pounds?
    answer: cost(at_threshold(s, t), fp=alarm_cost, fn=miss_cost)
    as: count
    marks: 2
    hint: Count the errors at your threshold, and cost them as in part (b).
    explain: The threshold was tuned on these very cases, so expect it to cost more per case on new ones.
  - type: choice
    prompt: Suppose that {{scenario.miss}} cost £{{grouped new_miss_cost}} instead. What would the cheapest threshold then do?
    marks: 2
    hint: The counts of errors at each threshold have not changed. Cost them again.
    options:
      - text: Flag more of the eight cases than before.
        correct: new_best[1] > best[1]
        feedback: That needs a miss to have become dearer, and by enough to pay for the extra false alarms.
      - text: Flag the same cases as before.
        correct: new_best[1] == best[1]
        feedback: That happens only if no other threshold becomes cheaper at the new price.
      - text: Flag fewer of the eight cases than before.
        correct: new_best[1] < best[1]
        feedback: That needs a miss to have become cheaper, and by enough to make some false alarms not worth paying for.
    explain: >-
      From the highest score down, the costs in pounds would be
      {{#each new_costs as |each i|}}{{#if "i > 1"}}; {{/if}}{{grouped each}}{{/each}}. The lowest is at
      $t = {{show "scores[new_best[1]]" decimals=2}}$.

examples:
  - given:
      scenario: 1
      scores: [0.90, 0.80, 0.70, 0.55, 0.45, 0.35, 0.20, 0.10]
      middle_labels: [1, 0, 1, 0, 0, 1]
      alarm_cost: 200
      miss_cost: 300
      new_miss_cost: 1000
      t_first: 0.35
    expect: { a: [3, 1], b: 900, c: 0.55, d: 500, e: A }
