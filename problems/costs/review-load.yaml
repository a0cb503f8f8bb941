title: Review load and money
topics: [cost, precision, recall]
difficulty: 2
minutes: 15

scenarios:
  - { owner: An insurer, item: claim, items: claims, positive: fraudulent, least: 300, most: 1000 }
  - { owner: A retailer, item: refund request, items: refund requests, positive: dishonest, least: 100, most: 600 }
  - { owner: A finance office, item: invoice, items: invoices, positive: overpriced, least: 200, most: 900 }
  - { owner: A customs post, item: declaration, items: declarations, positive: undervalued, least: 200, most: 1000 }

variables:
  total: pick([5000, 8000, 10000, 12000, 20000])
  positives: random(total / 100, total / 40, step=10)
  caught: random(0.6 * positives, 0.9 * positives, step=5)
  flagged: random(1.5 * caught, 3 * caught, step=10)
  minutes_each: pick([4, 5, 8, 10])
  saving_each: random(scenario.least, scenario.most, step=50)
  hourly_cost: pick([18, 24, 30])
  review_hours: flagged * minutes_each / 60
  saving: caught * saving_each
  extra_saving: (positives - caught) * saving_each
  extra_cost: (total - flagged) * minutes_each * hourly_cost / 60

labels:
  minutes_each: minutes per review
  saving_each: saving per case
  caught: cases found

require:
  - abs(extra_saving - extra_cost) >= 0.05 * extra_cost

stem: |
  {{scenario.owner}} handles {{grouped total}} {{scenario.items}} a month, of which {{positives}} are
  {{scenario.positive}}. A model flags {{flagged}} for review, and {{caught}} of those are {{scenario.positive}}.

  A review takes {{minutes_each}} minutes and always reaches the right verdict. Reviewers cost £{{hourly_cost}} an
  hour, and each {{scenario.positive}} {{scenario.item}} that they find saves £{{grouped saving_each}}.

parts:
  - prompt: >-
      Only the flagged {{scenario.items}} are reviewed. How many times as many reviews would it take to check all
      {{grouped total}} {{scenario.items}}?
    answer: total / flagged
    decimals: 1
    unit: times
    hint: Divide the number of reviews without the model by the number with it.
    explain: The reviewers see about 1 in {{show "total / flagged" decimals=0}} of the {{scenario.items}}.
    mistakes:
      - id: true-positives-only
        answer: total / caught
        feedback: Every flag has to be reviewed, false alarms included.
  - prompt: How many hours a month does it take to review the flagged {{scenario.items}}?
    answer: review_hours
    decimals: 1
    unit: hours
    marks: 2
    hint: Every flag is reviewed, whether or not it turns out to be right.
    explain: Reviewing everything would take about {{show "total * minutes_each / 60" decimals=0 grouped=true}} hours.
    mistakes:
      - id: false-alarms-only
        answer: (flagged - caught) * minutes_each / 60
        feedback: That is the time spent on false alarms alone. The true positives are reviewed too.
      - id: minutes-for-hours
        answer: flagged * minutes_each
        feedback: That is in minutes. Divide by 60.
  - prompt: How much does reviewing the flagged {{scenario.items}} save each month, before the reviewers are paid?
    answer: saving
    as: count
    unit: pounds
    hint: Only a case that is both flagged and really {{scenario.positive}} saves anything.
    explain: Recall decides the saving. The {{show "positives - caught"}} cases that the model misses save nothing.
    mistakes:
      - id: all-positives
        answer: positives * saving_each
        feedback: That counts the cases that the model misses, which are never reviewed.
      - id: all-flags
        answer: flagged * saving_each
        feedback: That counts the false alarms, which save nothing.
  - prompt: How much does it save each month once the reviewers are paid?
    answer: saving - review_hours * hourly_cost
    decimals: 0
    tolerance: { absolute: 2 }
    unit: pounds
    marks: 2
    hint: Cost the hours from (b), and take that from (c).
    explain: The reviews cost little beside what they save, even though many of them are false alarms.
    mistakes:
      - id: added-cost
        answer: saving + review_hours * hourly_cost
        feedback: You added the cost of the reviews. Take it away from the saving.
  - type: choice
    prompt: Would it pay to review the unflagged {{scenario.items}} as well?
    marks: 2
    hint: Set the value of the cases that the model misses against the cost of all the extra reviews.
    explain: It pays only if the cases that the model misses are worth more than all the extra reviews cost.
    options:
      - text: 'Yes'
        correct: extra_saving > extra_cost
        feedback: It pays only when the missed cases are worth more than the cost of reviewing everything unflagged.
      - text: 'No'
        correct: extra_saving < extra_cost
        feedback: It loses money only when reviewing everything unflagged costs more than the missed cases are worth.

examples:
  - given:
      { scenario: 1, total: 10000, positives: 200, caught: 150, flagged: 340, minutes_each: 5, saving_each: 800, hourly_cost: 30 }
    expect: { a: 29.4, b: 28.3, c: 120000, d: 119150, e: A }
