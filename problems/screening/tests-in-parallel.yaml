title: Two tests in parallel
topics: [screening, predictive-values, specificity, model-choice, past-paper]
difficulty: 3
minutes: 30

scenarios:
  - { first: a blood test, second: a scan, one: patient, many: patients, state: ill }
  - { first: an X-ray, second: an ultrasound test, one: casting, many: castings, state: cracked }
  - { first: a skin test, second: a blood test, one: cow, many: cows, state: infected }
  - { first: a scanner, second: a sniffer dog, one: parcel, many: parcels, state: illegal }

variables:
  prevalence: random(0.02, 0.1, step=0.01)
  sensitivity_of_A: random(0.65, 0.92, step=0.01)
  specificity_of_A: random(0.78, 0.96, step=0.01)
  sensitivity_of_B: random(0.65, 0.92, step=0.01)
  specificity_of_B: random(0.78, 0.96, step=0.01)
  a: rates(prevalence=prevalence, recall=sensitivity_of_A, specificity=specificity_of_A)
  b: rates(prevalence=prevalence, recall=sensitivity_of_B, specificity=specificity_of_B)
  combined_sensitivity: >-
    routes(1 - (1 - sensitivity_of_A) * (1 - sensitivity_of_B),
    sensitivity_of_A + sensitivity_of_B - sensitivity_of_A * sensitivity_of_B)
  combined_specificity: specificity_of_A * specificity_of_B
  either: rates(prevalence=prevalence, recall=combined_sensitivity, specificity=combined_specificity)
  extra_found: prevalence * (combined_sensitivity - sensitivity_of_A)
  extra_false_alarms: (1 - prevalence) * (specificity_of_A - combined_specificity)

labels:
  a: test A
  b: test B
  either: combined

require:
  - abs(youden(a) - youden(b)) >= 0.01
  - abs(youden(either) - max(youden(a), youden(b))) >= 0.01

stem: |
  Every {{scenario.one}} is given both {{scenario.first}} (test A) and {{scenario.second}} (test B). The combined result
  is positive if *either* test is. Of the {{scenario.many}} tested, {{show prevalence as="percent" decimals=0}} are
  {{scenario.state}}.

  | Test | Sensitivity (recall) | Specificity |
  |---|---|---|
  | A | {{show sensitivity_of_A decimals=2}} | {{show specificity_of_A decimals=2}} |
  | B | {{show sensitivity_of_B decimals=2}} | {{show specificity_of_B decimals=2}} |

  Assume that the two results are independent, given the true state.

parts:
  - prompt: Find the sensitivity of the combined result.
    answer: combined_sensitivity
    decimals: 4
    marks: 2
    hint: A true case is missed only if both tests miss it.
    method: A true case is missed only if both tests miss it.
    mistakes:
      - id: both-positive
        answer: sensitivity_of_A * sensitivity_of_B
        feedback: That is the chance that both tests are positive. Here one is enough.
      - id: complement
        answer: (1 - sensitivity_of_A) * (1 - sensitivity_of_B)
        feedback: That is the chance that both tests miss. Take it from 1.
  - prompt: Find the specificity of the combined result.
    answer: combined_specificity
    decimals: 4
    marks: 2
    hint: When is the combined result negative?
    method: An actual negative is cleared only if both tests clear it.
    explain: Testing in parallel raises the sensitivity above that of either test, and lowers the specificity below both.
    mistakes:
      - id: either-negative
        answer: 1 - (1 - specificity_of_A) * (1 - specificity_of_B)
        feedback: That is the chance that at least one test is negative. Here both must be.
  - prompt: Hence find the probability that {{a scenario.one}} with a positive combined result is {{scenario.state}}.
    answer: precision(either)
    marks: 2
    hint: Find the shares of all the {{scenario.many}} that are true positives and false positives.
  - type: table
    prompt: Find Youden's index, $J = \text{sensitivity} + \text{specificity} - 1$, for each way of testing.
    columns: [A alone, B alone, Combined]
    rows:
      - [{ answer: youden(a) }, { answer: youden(b) }, { answer: youden(either) }]
    decimals: 3
    marks: 3
    hint: For the last, use your answers to (a) and (b).
  - type: choice
    prompt: Which way of testing does Youden's index prefer?
    marks: 2
    hint: A test that is no better than chance has $J = 0$.
    explain: The highest index wins. A second test raises it only if it adds more sensitivity than it costs in specificity.
    options:
      - text: Test A alone
        correct: youden(a) > youden(b) and youden(a) > youden(either)
        feedback: That needs test A to have the highest index of the three.
      - text: Test B alone
        correct: youden(b) > youden(a) and youden(b) > youden(either)
        feedback: That needs test B to have the highest index of the three.
      - text: The two combined
        correct: youden(either) > youden(a) and youden(either) > youden(b)
        feedback: Two tests are not always better than one. The sensitivity gained must outweigh the specificity lost.
  - prompt: >-
      Until now, test A has been used alone. How many extra false alarms does adding test B cause for each extra true
      case that it finds?
    answer: extra_false_alarms / extra_found
    figures: 2
    marks: 4
    hint: Find each as a share of all the {{scenario.many}}. The two classes are not of the same size.
    method: Work out both changes as shares of all the {{scenario.many}} tested.
    mistakes:
      - id: base-rate-neglect
        answer: (specificity_of_A - combined_specificity) / (combined_sensitivity - sensitivity_of_A)
        feedback: You compared the two rates as if the classes were equally common. Weight each by the size of its class.
      - id: inverted-ratio
        answer: extra_found / extra_false_alarms
        feedback: That is the extra cases found for each extra false alarm. Turn it over.
  - type: written
    prompt: Explain why Youden's index may be a poor guide here, and how your answer to (f) should be used instead.
    marks: 3
    hint: What does $J$ leave out that (f) takes in? What do both leave out?
    model: >-
      The index values a point of sensitivity and a point of specificity alike. It ignores both how rare true cases are
      and what each kind of error costs. Adding test B is worthwhile if missing a true case is more than about
      {{show "extra_false_alarms / extra_found" decimals=0}} times as costly as a false alarm, leaving aside the cost of
      the test itself.
    rubric:
      - Says that the index ignores the prevalence.
      - Says that it ignores the costs of the errors.
      - Compares (f) with the cost of a miss relative to that of a false alarm.
  - type: written
    prompt: In practice, both tests tend to miss the same slight cases. How does that affect your answer to (a), and why?
    marks: 2
    hint: If A has missed a case, is B now more or less likely to miss it?
    model: >-
      The true sensitivity is lower than in (a). A case that A misses is more likely than others to be missed by B too,
      so both miss more often than the product of their miss rates suggests.
    rubric:
      - Says that (a) is too high.
      - Gives the reason that joint misses are commoner than independence implies.

examples:
  - given: { prevalence: 0.05, sensitivity_of_A: 0.8, specificity_of_A: 0.9, sensitivity_of_B: 0.7, specificity_of_B: 0.95 }
    expect: { a: 0.9400, b: 0.8550, c: 0.254, d: [0.700, 0.650, 0.795], e: C, f: 6.1 }
