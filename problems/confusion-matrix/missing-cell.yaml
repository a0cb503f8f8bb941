title: The missing cell
topics: [confusion-matrix, precision, recall, accuracy]
difficulty: 2
minutes: 8

scenarios:
  - { system: crop monitor, items: field plots, positive: infested, negative: clear }
  - { system: security tool, items: logins, positive: hostile, negative: legitimate }
  - { system: X-ray scanner, items: castings, positive: flawed, negative: sound }
  - { system: triage model, items: support tickets, positive: urgent, negative: routine }

variables:
  stated: pick(["precision", "recall"])
  stated_value: random(0.6, 0.9, step=0.05)
  tp: random(45, 220, step=20 * stated_value)
  known_errors: random(8, 70)
  tn: random(300, 900)
  missing_count: tp / stated_value - tp
  hidden: if(stated == "precision", "fp", "fn")
  m: >-
    if(stated == "precision",
      confusion(tp=tp, fp=missing_count, fn=known_errors, tn=tn),
      confusion(tp=tp, fp=known_errors, fn=missing_count, tn=tn))

labels:
  missing_count: '$x$'
  stated_value: ''

stem: |
  One count is missing from a report on {{a scenario.system}} that was tested on {{scenario.items}}. The report takes
  *{{scenario.positive}}* as the positive class, and says that the {{stated}} is exactly {{stated_value}}.

  {{matrix m rows="actual" positive=scenario.positive negative=scenario.negative hide=hidden}}

parts:
  - prompt: Find the missing count.
    answer: missing_count
    as: count
    marks: 3
    hint: Write out the definition of {{stated}} with $x$ for the missing count, and solve for $x$.
    working: |
      Write $x$ for the missing count. The {{stated}} is TP / (TP + $x$), so

      $$\frac{ {{tp}} }{ {{tp}} + x} = {{stated_value}} \quad\Rightarrow\quad {{tp}} + x = \frac{ {{tp}} }{ {{stated_value}} } = {{show "tp + missing_count"}} \quad\Rightarrow\quad x = {{missing_count}}$$
    mistakes:
      - id: whole-denominator
        answer: tp / stated_value
        feedback: That is the whole denominator of the {{stated}}. Take away the true positives.
      - id: share-of-true-positives
        answer: round(tp * (1 - stated_value))
        feedback: You took a share of the true positives. The {{stated}} is a share of a larger total, so divide by it.
  - prompt: Calculate the {{#if 'stated == "precision"'}}recall{{else}}precision{{/if}}.
    answer: if(stated == "precision", recall(m), precision(m))
    marks: 2
    hint: You do not need the missing count for this.
    explain: Precision and recall share a numerator, but each counts a different kind of error.
  - prompt: Calculate the accuracy.
    answer: accuracy(m)
    hint: The total must include the count that you found in (a).
    explain: Accuracy needs all four cells, so it could not be found until the matrix was complete.
    mistakes:
      - id: left-out-missing-cell
        answer: (tp + tn) / (tp + tn + known_errors)
        feedback: You left the missing count out of the total.

examples:
  - given: { stated: '"recall"', stated_value: 0.8, tp: 80, known_errors: 40, tn: 860 }
    expect: { a: 20, b: 0.667, c: 0.940 }
  - given: { stated: '"precision"', stated_value: 0.75, tp: 90, known_errors: 10, tn: 370 }
    expect: { a: 30, b: 0.900, c: 0.920 }
