title: Likelihood ratios
topics: [screening, likelihood-ratios, specificity, recall]
difficulty: 3
minutes: 15

scenarios:
  - { test: bedside scan, condition: a blood clot, subject: patient, expert: doctor }
  - { test: rapid test, condition: a throat infection, subject: child, expert: nurse }
  - { test: blood test, condition: kidney disease, subject: cat, expert: vet }
  - { test: tapping test, condition: internal decay, subject: tree, expert: surveyor }

variables:
  sensitivity: random(0.7, 0.95, step=0.01)
  specificity: random(0.7, 0.94, step=0.01)
  prior_probability: pick([0.1, 0.15, 0.2, 0.25, 0.3, 0.4])
  test: rates(prevalence=prior_probability, recall=sensitivity, specificity=specificity)
  prior_odds: prior_probability / (1 - prior_probability)
  odds_if_positive: prior_odds * lr_positive(test)
  odds_if_negative: prior_odds * lr_negative(test)
  probability_if_positive: odds_if_positive / (1 + odds_if_positive)
  probability_if_negative: odds_if_negative / (1 + odds_if_negative)
  rule_in: pick([0.5, 0.6, 0.7])
  rule_out: pick([0.03, 0.05, 0.08])

require:
  - sensitivity != specificity
  - abs(probability_if_positive - rule_in) >= 0.015
  - abs(probability_if_negative - rule_out) >= 0.004

stem: |
  {{a scenario.test capital=true}} for {{scenario.condition}} has a sensitivity (recall) of
  {{show sensitivity decimals=2}} and a specificity of {{show specificity decimals=2}}. Before testing,
  {{a scenario.expert}} puts the probability that a certain {{scenario.subject}} has {{scenario.condition}} at
  {{prior_probability}}.

parts:
  - prompt: Calculate the positive likelihood ratio, $\text{LR}_+$.
    answer: lr_positive(test)
    decimals: 2
    marks: 2
    hint: Divide the chance of a positive result with the condition by the chance of one without it.
    explain: A positive result multiplies the odds of the condition by this, whatever they were before.
    mistakes:
      - id: specificity-for-fpr
        answer: sensitivity / specificity
        feedback: You divided by the specificity. Divide by the false positive rate, which is 1 minus the specificity.
  - prompt: Calculate the negative likelihood ratio, $\text{LR}_-$.
    answer: lr_negative(test)
    marks: 2
    hint: Divide the chance of a negative result with the condition by the chance of one without it.
    explain: A negative result multiplies the odds by this. The nearer it is to 0, the more a negative result rules out.
  - prompt: Find the probability of {{scenario.condition}} after a positive result.
    answer: probability_if_positive
    marks: 3
    hint: Turn the probability into odds, multiply by the likelihood ratio, and turn the odds back into a probability.
    method: A likelihood ratio multiplies odds, so go from probability to odds and back.
    explain: This is the positive predictive value at a prevalence of {{prior_probability}}.
    mistakes:
      - id: odds-for-probability
        answer: odds_if_positive
        feedback: Those are the odds. Divide them by 1 plus the odds to get a probability.
      - id: probability-for-odds
        answer: prior_probability * lr_positive(test)
        feedback: A likelihood ratio multiplies odds, not probabilities. Turn the probability into odds first.
  - prompt: Find the probability of {{scenario.condition}} after a negative result.
    answer: probability_if_negative
    marks: 2
    hint: Start from the same prior odds, and use the other likelihood ratio.
    explain: A negative result lowers the probability, but does not bring it to 0.
    mistakes:
      - id: complement
        answer: 1 - probability_if_negative
        feedback: That is the probability of not having the condition, which is the negative predictive value.
  - type: choice
    select: many
    prompt: >-
      The {{scenario.expert}} will act if the probability is above {{rule_in}}, and dismiss the condition if it is
      below {{rule_out}}. Which statements are true?
    marks: 2
    hint: Hold (c) against the first limit, and (d) against the second.
    explain: >-
      Hold (c) against {{rule_in}}, and (d) against {{rule_out}}. A test can be good at ruling a condition in without
      being good at ruling it out, or the reverse.
    options:
      - text: A positive result would be enough to act.
        correct: probability_if_positive > rule_in
        feedback: This holds only when (c) is above {{rule_in}}.
      - text: A negative result would be enough to dismiss the condition.
        correct: probability_if_negative < rule_out
        feedback: This holds only when (d) is below {{rule_out}}.

examples:
  - given: { sensitivity: 0.9, specificity: 0.8, prior_probability: 0.2, rule_in: 0.6, rule_out: 0.05 }
    expect: { a: 4.50, b: 0.125, c: 0.529, d: 0.030, e: B }
