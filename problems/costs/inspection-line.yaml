title: Is the inspection system worth having?
topics: [past-paper, confusion-matrix, accuracy, baseline, cost]
difficulty: 2
minutes: 30

scenarios:
  - { owner: An electronics factory, item: circuit board, items: circuit boards, positive: faulty, negative: sound }
  - { owner: A furniture maker, item: flat pack, items: flat packs, positive: incomplete, negative: complete }
  - { owner: A clothing firm, item: jacket, items: jackets, positive: flawed, negative: flawless }
  - { owner: A pump manufacturer, item: valve, items: valves, positive: leaky, negative: watertight }

variables:
  total: pick([2000, 2500, 4000, 5000])
  positives: random(total / 40, total / 15, step=10)
  tp: random(0.6 * positives, 0.88 * positives)
  fp: random(0.5 * positives, 2.5 * positives)
  m: confusion(tp=tp, fp=fp, fn=positives - tp, tn=total - positives - fp)
  check_cost: random(2, 8)
  # These multiples let each of the three policies be the cheapest on some sheets.
  miss_cost: check_cost * pick([2, 2, 15, 25, 40, 150, 200])
  check_flagged: (m.tp + m.fp) * check_cost + m.fn * miss_cost
  check_none: (m.tp + m.fn) * miss_cost
  check_all: total * check_cost

labels:
  check_cost: cost of a check
  miss_cost: cost of a miss
  check_none: checking none
  check_flagged: checking the flagged
  check_all: checking all

require:
  - accuracy(m) > 0.8
  - tp != fp

stem: |
  {{scenario.owner}} tries an automatic inspection system on {{grouped total}} {{scenario.items}}. The system flags those that it
  predicts to be *{{scenario.positive}}*, the positive class. For the trial, the true state of each was also found.

  {{matrix m rows="predicted" positive=scenario.positive negative=scenario.negative}}

parts:
  - prompt: How many {{scenario.positive}} {{scenario.items}} does the system let through?
    answer: m.fn
    as: count
    hint: These are actually positive but predicted negative. Look in the first {{line of="actual"}}.
    explain: These are the false negatives, and the ones that would reach customers.
  - prompt: Calculate the system's accuracy.
    answer: accuracy(m)
    as: percent
    hint: Add the two cells where the prediction matches the truth.
    explain: The figure sounds high, but it has to be set against the baseline in (c).
  - prompt: Calculate the accuracy of predicting that every {{scenario.item}} is {{scenario.negative}}.
    answer: baseline_accuracy(m)
    as: percent
    hint: That prediction is right about all the actual negatives, including those that the system flagged.
    explain: >-
      Doing nothing is {{#if "baseline_accuracy(m) > accuracy(m)"}}more{{else}}only a little less{{/if}} accurate than
      the system, yet it finds no {{scenario.positive}} {{scenario.items}} at all.
  - type: table
    prompt: Calculate these metrics for the system.
    columns: [Precision, Recall, Specificity, $F_1$]
    rows:
      - [{ answer: precision(m) }, { answer: recall(m) }, { answer: specificity(m) }, { answer: f1(m) }]
    marks: 4
    hint: Here precision uses the first {{line of="predicted"}}, recall the first {{line of="actual"}} and specificity the second {{line of="actual"}}.
    explain: The system finds {{tp}} of the {{positives}} positives, at the price of {{fp}} false alarms.
  - type: table
    prompt: >-
      Checking one {{scenario.item}} by hand costs £{{check_cost}}, and always reveals the truth. Each
      {{scenario.positive}} {{scenario.item}} that goes out unchecked costs £{{grouped miss_cost}}. There are no other
      costs. Find the total cost of each policy for these {{grouped total}} {{scenario.items}}.
    columns: [Policy, Cost in pounds]
    rows:
      - [Check none, { answer: check_none }]
      - - Check only those flagged
        - answer: check_flagged
          mistakes:
            - id: false-alarms-only
              answer: m.fp * check_cost + m.fn * miss_cost
              feedback: Every flag is checked by hand, so the true positives cost a check too.
            - id: left-out-misses
              answer: (m.tp + m.fp) * check_cost
              feedback: That is the cost of the checks alone. Add the cost of the misses.
      - [Check all, { answer: check_all }]
    as: count
    marks: 6
    hint: For each policy, count the hand checks and the positives that go out unchecked.
    explain: Each policy trades the cost of checks against the cost of misses.
  - type: choice
    prompt: Which policy is the cheapest?
    hint: Compare your three answers to (e).
    explain: >-
      A miss costs as much as {{show "miss_cost / check_cost"}} checks. That ratio decides the policy,
      and accuracy takes no account of it.
    options:
      - text: Check none
        correct: check_none < min(check_flagged, check_all)
        feedback: This is cheapest only when a miss costs little more than a check.
      - text: Check only those flagged
        correct: check_flagged < min(check_none, check_all)
        feedback: This is cheapest only when the flagged cases are worth checking and the rest are not.
      - text: Check all
        correct: check_all < min(check_none, check_flagged)
        feedback: This is cheapest only when the system's misses cost more than checking everything that it passes.
  - type: written
    prompt: >-
      The supplier says, “With accuracy above 80%, the system is bound to save you money.” Assess this claim, using
      your results, and say what the supplier should quote instead.
    marks: 6
    hint: What accuracy comes free? Which numbers really decided (f)?
    model: >-
      The claim does not follow. Only {{positives}} of the {{grouped total}} {{scenario.items}} are
      {{scenario.positive}}, so doing nothing is {{show "baseline_accuracy(m)" as="percent"}} accurate. Accuracy also
      treats a miss and a false alarm alike, although they cost £{{grouped miss_cost}} and £{{check_cost}}. Using the
      system costs £{{grouped check_flagged}}, against £{{grouped "min(check_none, check_all)"}} for the
      better of the other policies, so at these costs it
      {{#if "check_flagged < min(check_none, check_all)"}}does save money, but not because of its accuracy{{else}}does not save money{{/if}}.
      The supplier should quote the recall and the false positive rate, from which a buyer can work out such costs.
    rubric:
      - Compares the accuracy with the do-nothing baseline.
      - Explains that the rarity of the positive class makes a high accuracy easy.
      - Notes that accuracy ignores the different costs of the two errors.
      - Quotes the cost with the system beside that of the best other policy.
      - Reaches a conclusion that agrees with those costs.
      - Says what the supplier should quote instead.

examples:
  - given: { total: 2000, positives: 100, tp: 80, fp: 120, check_cost: 5, miss_cost: 200 }
    expect: { a: 20, b: 93.0, c: 95.0, d: [0.400, 0.800, 0.937, 0.533], e: [20000, 5000, 10000], f: B }
