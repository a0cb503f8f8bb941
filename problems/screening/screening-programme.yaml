title: Whom should a programme screen?
topics: [past-paper, screening, predictive-values, prevalence, cost]
difficulty: 3
minutes: 30

scenarios:
  - { condition: a liver disease, test: blood test, follow_up: scan, group: those with a family history }
  - { condition: an eye disease, test: retinal photograph, follow_up: hospital examination, group: those with diabetes }
  - { condition: a lung disease, test: breath test, follow_up: scan, group: those who have worked in dusty trades }
  - { condition: a bowel disease, test: home test, follow_up: hospital examination, group: those over 70 }

variables:
  population: pick([100000, 200000, 300000])
  prevalence: pick([0.004, 0.006, 0.008, 0.01, 0.012])
  sensitivity: random(0.8, 0.96, step=0.02)
  specificity: random(0.92, 0.98, step=0.01)
  cases: prevalence * population
  negatives: population - cases
  tp: sensitivity * cases
  fp: (1 - specificity) * negatives
  m: confusion(tp=tp, fp=fp, fn=cases - tp, tn=negatives - fp)
  test_cost: pick([4, 5, 8, 10])
  follow_up_cost: random(100, 300, step=50)
  total_cost: population * test_cost + (m.tp + m.fp) * follow_up_cost
  cost_per_case: total_cost / m.tp
  group_size: population / 10
  group_prevalence: random(4 * prevalence, 8 * prevalence, step=0.01)
  group_cases: group_prevalence * group_size
  group_TP: sensitivity * group_cases
  group_FP: (1 - specificity) * (group_size - group_cases)
  group_cost_per_case: (group_size * test_cost + (group_TP + group_FP) * follow_up_cost) / group_TP
  limit: pick([round(0.7 * group_cost_per_case, -2), round(2 * group_cost_per_case, -2), round(1.3 * cost_per_case, -2)])

labels:
  test_cost: cost of a test
  follow_up_cost: cost of a follow-up
  group_size: adults
  group_prevalence: prevalence
  group_cases: cases
  group_TP: TP
  group_FP: FP
  group_cost_per_case: cost per case

require:
  - abs(limit - group_cost_per_case) >= 0.05 * limit and abs(limit - cost_per_case) >= 0.05 * limit

stem: |
  A health service is deciding whether to screen {{grouped population}} adults for {{scenario.condition}}, which
  {{"100 * prevalence"}}% of them have. The {{scenario.test}} has a sensitivity (recall) of
  {{show sensitivity as="percent" decimals=0}} and a specificity of {{show specificity as="percent" decimals=0}}, and
  costs £{{test_cost}} a person. Everyone who tests positive then has {{a scenario.follow_up}}, which costs
  £{{follow_up_cost}} and settles the diagnosis.

parts:
  - prompt: How many of the adults have the disease?
    answer: cases
    as: count
    hint: Apply the prevalence to the whole population.
    explain: The other {{grouped negatives}} do not, and any of them could be a false alarm.
  - type: matrix
    prompt: Complete the matrix of expected counts if all of the adults are screened.
    answer: m
    rows: actual
    positive: disease
    negative: no disease
    marks: 4
    hint: Sensitivity splits those who have the disease, and specificity splits those who do not.
    explain: The false positives outnumber the true positives, because they come from a far larger group.
  - prompt: Calculate the positive predictive value (precision).
    answer: precision(m)
    marks: 2
    hint: Of all who test positive, what share have the disease?
    explain: About 1 follow-up in {{show "1 / precision(m)" decimals=0}} finds the disease.
  - prompt: Calculate the cost of the programme for each case found, counting both tests and follow-ups.
    answer: cost_per_case
    decimals: 0
    unit: pounds
    marks: 3
    hint: Everyone has the first test, and every positive result has a follow-up. Divide the total by the true positives.
    explain: Of the total, £{{grouped "m.fp * follow_up_cost"}} goes on following up false alarms.
    mistakes:
      - id: all-positives
        answer: total_cost / cases
        feedback: You divided by all the cases. Divide by those that are found.
      - id: left-out-false-alarms
        answer: (population * test_cost + m.tp * follow_up_cost) / m.tp
        feedback: The false positives have a follow-up too.
  - prompt: >-
      A second plan screens only {{scenario.group}}. This group holds {{grouped group_size}} of the adults, and
      {{"100 * group_prevalence"}}% of them have the disease. The sensitivity and specificity are unchanged.
      Calculate the positive predictive value in this group.
    answer: group_TP / (group_TP + group_FP)
    marks: 3
    hint: Find the expected true positives and false positives in the group.
    method: Work out the counts again, for the group alone.
    explain: >-
      That share of the positive results is true. The test is the same, but a higher prevalence makes a positive result
      far more believable.
    mistakes:
      - id: base-rate-neglect
        answer: precision(m)
        feedback: That is the value for all the adults. A predictive value changes with the prevalence.
  - prompt: Calculate the cost of the second plan for each case found.
    answer: group_cost_per_case
    decimals: 0
    unit: pounds
    marks: 2
    hint: Work as in (d), with the counts that you found for (e).
    explain: Far fewer people are tested, and far fewer false alarms followed up, for each case found.
  - type: choice
    prompt: The service will fund a plan that costs no more than £{{grouped limit}} for each case found. Which plans qualify?
    hint: Compare each of (d) and (f) with the limit.
    explain: The cost for each case found depends as much on who is screened as on the test.
    options:
      - text: Both plans
        correct: cost_per_case <= limit and group_cost_per_case <= limit
        feedback: This needs both (d) and (f) to be within the limit.
      - text: Only one of them
        correct: (cost_per_case <= limit) != (group_cost_per_case <= limit)
        feedback: This needs the limit to lie between (f) and (d).
      - text: Neither plan
        correct: cost_per_case > limit and group_cost_per_case > limit
        feedback: This needs both (d) and (f) to be over the limit.
  - type: written
    prompt: Compare the two plans, using figures. Give what the second plan gains and what it loses, and recommend one.
    marks: 4
    hint: How many of all the cases does each plan find? How many healthy people does each alarm?
    model: >-
      The second plan cuts the false alarms from {{grouped m.fp}} to {{grouped group_FP}},
      and the cost for each case found from £{{show cost_per_case decimals=0 grouped=true}} to
      £{{show group_cost_per_case decimals=0 grouped=true}}. But it finds only
      {{grouped group_TP}} of the {{grouped cases}} cases, against {{grouped tp}}, because those
      outside the group are never tested.
      {{#if "cost_per_case <= limit"}}Both plans are within the limit, so there is a good case for screening everyone, which finds more.{{/if}}
      {{#if "cost_per_case > limit and group_cost_per_case <= limit"}}Only the second plan is within the limit, so it is the one to fund.{{/if}}
      {{#if "group_cost_per_case > limit"}}Neither plan is within the limit, but the second comes closer and is the one to develop.{{/if}}
    rubric:
      - Notes the second plan's higher predictive value, or its fewer false alarms.
      - Notes its lower cost for each case found.
      - Notes that it misses every case outside the group, and so finds fewer in all.
      - Makes a recommendation that follows from the figures and the limit.

examples:
  - given:
      population: 100000
      prevalence: 0.01
      sensitivity: 0.9
      specificity: 0.95
      test_cost: 5
      follow_up_cost: 200
      group_prevalence: 0.05
      limit: 1000
    expect: { a: 1000, b: [900, 100, 4950, 94050], c: 0.154, d: 1856, e: 0.486, f: 522, g: B }
