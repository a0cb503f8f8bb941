title: When does the upgrade pay?
topics: [cost, model-choice, recall, specificity]
difficulty: 3
minutes: 15

scenarios:
  - { owner: A railway, items: wheel sets, positive: worn, check: strip-down, least: 80, most: 200 }
  - { owner: A dairy, items: batches, positive: spoiled, check: laboratory test, least: 20, most: 60 }
  - { owner: A data centre, items: disks, positive: failing, check: replacement, least: 60, most: 150 }
  - { owner: A lender, items: applications, positive: fraudulent, check: investigation, least: 30, most: 90 }

variables:
  positives: random(100, 400, step=100)
  total: random(3000, 9000, step=500)
  negatives: total - positives
  old_recall: random(0.6, 0.78, step=0.01)
  new_recall: random(0.85, 0.97, step=0.01)
  old_specificity: random(0.97, 0.99, step=0.01)
  new_specificity: random(0.9, 0.95, step=0.01)
  cost_of_false_alarm: random(scenario.least, scenario.most, step=10)
  old_misses: (1 - old_recall) * positives
  old_false_alarms: (1 - old_specificity) * negatives
  new_misses: (1 - new_recall) * positives
  new_false_alarms: (1 - new_specificity) * negatives
  extra_false_alarms: new_false_alarms - old_false_alarms
  misses_avoided: old_misses - new_misses
  break_even_cost: extra_false_alarms * cost_of_false_alarm / misses_avoided
  low_estimate: round(break_even_cost * pick([0.4, 0.7, 1.3]), -1)
  high_estimate: 2 * low_estimate

labels:
  cost_of_false_alarm: cost of a false alarm
  break_even_cost: break-even cost

require:
  - extra_false_alarms >= 3 * misses_avoided
  - abs(high_estimate - break_even_cost) >= 0.05 * break_even_cost

stem: |
  {{scenario.owner}} screens {{grouped total}} {{scenario.items}} a year, of which {{positives}} are
  {{scenario.positive}} (the positive class). Each false alarm leads to a needless {{scenario.check}}, costing
  £{{cost_of_false_alarm}}. A new detector is on offer, and would cost the same to run as the old one. Count only
  the costs of errors.

  | Detector | Recall | Specificity |
  | :-: | :-: | :-: |
  | Old | {{show old_recall decimals=2}} | {{show old_specificity decimals=2}} |
  | New | {{show new_recall decimals=2}} | {{show new_specificity decimals=2}} |

parts:
  - type: table
    prompt: Find the expected number of each kind of error in a year.
    columns: [Detector, Misses, False alarms]
    rows:
      - - Old
        - answer: old_misses
        - answer: old_false_alarms
          mistakes:
            - id: wrong-denominator
              answer: (1 - old_specificity) * total
              feedback: Only a negative case can be a false alarm. Take the positives from the total first.
      - - New
        - answer: new_misses
        - answer: new_false_alarms
          mistakes:
            - id: wrong-denominator
              answer: (1 - new_specificity) * total
              feedback: Only a negative case can be a false alarm. Take the positives from the total first.
    as: count
    marks: 4
    hint: Recall applies to the positive cases alone, and specificity to the negative cases alone.
    explain: Neither detector is better on both counts, so the choice depends on what the errors cost.
  - prompt: At what cost per miss would the two detectors have the same total cost?
    answer: break_even_cost
    decimals: 0
    unit: pounds
    marks: 3
    hint: Write each detector's total cost with $c$ for the cost of a miss, and set the two equal.
    method: The totals are equal when the misses avoided are worth just what the extra false alarms cost.
    explain: If a miss costs more than this, the new detector is the cheaper.
    mistakes:
      - id: all-false-alarms
        answer: new_false_alarms * cost_of_false_alarm / misses_avoided
        feedback: The old detector raises false alarms too. Count only the extra ones.
      - id: inverted-ratio
        answer: misses_avoided * cost_of_false_alarm / extra_false_alarms
        feedback: The ratio is upside down. Divide the cost of the extra false alarms by the misses avoided.
  - type: choice
    prompt: >-
      The cost of a miss is known only to lie between £{{grouped low_estimate}} and £{{grouped high_estimate}}. Which
      detector is cheaper?
    marks: 2
    hint: The dearer a miss is, the more the higher recall is worth. Where does your answer to (b) fall?
    explain: >-
      The break-even cost, £{{show break_even_cost decimals=0 grouped=true}}, lies
      {{#if "break_even_cost > high_estimate"}}above{{else}}{{#if "break_even_cost < low_estimate"}}below{{else}}inside{{/if}}{{/if}}
      the range. A cost need not be known exactly, if it is known which side of that point it lies on.
    options:
      - text: The old one, throughout that range
        correct: high_estimate < break_even_cost
        feedback: This holds only when the whole range lies below the break-even cost.
      - text: The new one, throughout that range
        correct: low_estimate > break_even_cost
        feedback: This holds only when the whole range lies above the break-even cost.
      - text: It depends on where in that range the cost lies
        correct: low_estimate <= break_even_cost and break_even_cost <= high_estimate
        feedback: This holds only when the break-even cost falls inside the range.

examples:
  - given:
      positives: 200
      total: 5200
      old_recall: 0.7
      new_recall: 0.9
      old_specificity: 0.98
      new_specificity: 0.94
      cost_of_false_alarm: 50
      low_estimate: 330
    expect: { a: [60, 100, 20, 300], b: 250, c: B }
