title: Fair in one way, or in another
topics: [group-fairness, predictive-values, prevalence]
difficulty: 3
minutes: 25

scenarios:
  - { model: A college's model flags students who are likely to drop out, people: students, event: drop out }
  - { model: A landlord's model flags tenants who are likely to fall into arrears, people: tenants, event: fall into arrears }
  - { model: An insurer's model flags drivers who are likely to make a claim, people: drivers, event: make a claim }

variables:
  base_X: random(0.1, 0.4, step=0.01)
  base_Y: random(0.1, 0.4, step=0.01)
  recall: random(0.65, 0.9, step=0.05)
  false_rate: random(0.1, 0.24, step=0.02)
  x: rates(prevalence=base_X, recall=recall, specificity=1 - false_rate)
  y: rates(prevalence=base_Y, recall=recall, specificity=1 - false_rate)
  precision_in_X: precision(x)
  new_rate: >-
    routes(base_Y * recall * (1 - precision_in_X) / (precision_in_X * (1 - base_Y)),
    false_rate * (base_Y / (1 - base_Y)) / (base_X / (1 - base_X)))
  size: random(400, 1000, step=100)
  change: routes(size * (new_rate - false_rate), size * new_rate - size * false_rate)

labels:
  x: group X
  y: group Y
  size: actual negatives
  base_X: $p_X$
  base_Y: $p_Y$
  false_rate: FPR
  new_rate: new FPR

require:
  - abs(base_X - base_Y) >= 0.08
  - new_rate < 0.5

stem: |
  {{scenario.model}}. In group X, {{show base_X as="percent" decimals=0}} of {{scenario.people}} go on to
  {{scenario.event}}, and in group Y, {{show base_Y as="percent" decimals=0}} do. In both groups the model has a recall
  of {{show recall decimals=2}} and a false positive rate of {{show false_rate decimals=2}}, so it meets the criterion
  of *equalised odds*.

parts:
  - type: table
    prompt: Find the share of each group that is flagged.
    columns: [Group X, Group Y]
    rows:
      - [{ answer: x.tp + x.fp }, { answer: y.tp + y.fp }]
    places: course
    marks: 4
    hint: Add the true positives and the false positives, each as a share of the whole group.
    explain: The shares differ, so the model does not meet demographic parity.
  - type: table
    prompt: Find the precision in each group.
    columns: [Group X, Group Y]
    rows:
      - [{ answer: precision_in_X }, { answer: precision(y) }]
    places: course
    marks: 4
    hint: What share of those who are flagged are true positives?
    explain: The same flag is stronger evidence in the group with the higher base rate.
  - prompt: >-
      The model is changed for group Y alone, so that its precision there equals that in group X while its recall stays
      as it is. Find the false positive rate that group Y must then have.
    answer: new_rate
    places: own
    marks: 3
    hint: The true positives of group Y do not change. How many false positives give the precision that you need?
    method: >-
      With a base rate $p$, the odds that a flag is wrong are
      $\frac{1 - \text{precision}}{\text{precision}} = \frac{(1 - p) \times \text{FPR}}{p \times \text{recall}}$.
      Put in Y's base rate and X's precision, and solve for the FPR.
    mistakes:
      - id: share-of-group
        answer: new_rate * (1 - base_Y)
        feedback: That is the false positives as a share of the whole group. Divide by the share who are actually negative.
  - prompt: >-
      Take {{grouped size}} {{scenario.people}} of group Y who would *not* {{scenario.event}}. By how many does the
      change alter the number of them who are flagged, on average? Give a fall as a negative number.
    answer: change
    figures: 2
    marks: 2
    hint: They are all actual negatives, so only the two false positive rates matter.
    mistakes:
      - id: whole-group
        answer: size * (1 - base_Y) * (new_rate - false_rate)
        feedback: These are all actual negatives already, so the base rate plays no part.
  - type: written
    prompt: >-
      A critic calls the first model unfair, and another calls the changed model unfair. Say what each can point to.
      Could a better model, though still one that raises some false alarms, satisfy both? Explain.
    marks: 4
    hint: Precision is fixed by three numbers. Which of them can the model not change?
    model: >-
      With the first model, a flag is more often wrong in group {{#if "base_X < base_Y"}}X{{else}}Y{{/if}}. With the
      changed one, someone who would not {{scenario.event}} is more likely to be flagged in group
      {{#if "base_X < base_Y"}}Y{{else}}X{{/if}}. No such model satisfies both. Precision is fixed by the recall, the
      false positive rate and the base rate, so if the first two are equal and the base rates differ, the precisions
      must differ too.
    rubric:
      - Says that the first model's precision differs between the groups.
      - Says that the changed model's false positive rate differs between them.
      - Concludes that both cannot be met at once.
      - Gives the unequal base rates as the reason.

examples:
  # X's odds are 1 to 4 and Y's are 3 to 7, so the rate is 0.1 × 12 / 7.
  - given: { base_X: 0.2, base_Y: 0.3, recall: 0.8, false_rate: 0.1, size: 700 }
    expect: { a: [0.240, 0.310], b: [0.667, 0.774], c: 0.171, d: 50 }
