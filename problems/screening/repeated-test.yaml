title: Testing twice
topics: [screening, predictive-values, prevalence, specificity]
difficulty: 3
minutes: 18

scenarios:
  - { test: saliva test, one: person, who: who, many: people, state: infected, action: treatment starts }
  - { test: blood test, one: sheep, who: that, many: sheep, state: infected, action: an animal is isolated }
  - { test: ultrasound test, one: weld, who: that, many: welds, state: cracked, action: a weld is cut out }
  - { test: strip test, one: sack, who: that, many: sacks of grain, state: contaminated, action: a sack is destroyed }

variables:
  prevalence: random(0.02, 0.08, step=0.01)
  sensitivity: random(0.8, 0.96, step=0.01)
  specificity: random(0.85, 0.96, step=0.01)
  once: rates(prevalence=prevalence, recall=sensitivity, specificity=specificity)
  combined_sensitivity: sensitivity ^ 2
  combined_specificity: 1 - (1 - specificity) ^ 2
  twice: rates(prevalence=prevalence, recall=combined_sensitivity, specificity=combined_specificity)
  certainty: pick([0.6, 0.7, 0.75, 0.8, 0.9])

labels:
  once: one test
  twice: combined

require:
  - abs(precision(twice) - certainty) >= 0.02
  - precision(once) < certainty - 0.02

stem: |
  {{a scenario.test capital=true}} has a sensitivity (recall) of {{show sensitivity decimals=2}} and a specificity of
  {{show specificity decimals=2}}. Of the {{scenario.many}} tested, {{show prevalence as="percent" decimals=0}} are
  {{scenario.state}}.

  Each {{scenario.one}} {{scenario.who}} tests positive is tested again, and the combined result is positive only if
  both tests are. Assume that the two results are independent, given the true state.

parts:
  - prompt: Find the probability that {{a scenario.one}} {{scenario.who}} is positive on the first test is {{scenario.state}}.
    answer: precision(once)
    marks: 2
    hint: This is the precision of one test. Find the shares of all cases that are true positives and false positives.
    method: Find the true and the false positives as shares of all those tested.
    explain: One positive result raises the probability from {{prevalence}} to this.
  - prompt: Find the sensitivity of the combined result.
    answer: combined_sensitivity
    decimals: 4
    hint: A true case has to be detected both times.
    method: A true case must be found both times.
    explain: Asking for two positives lowers the sensitivity, as there are now two chances to miss.
    mistakes:
      - id: either-positive
        answer: 1 - (1 - sensitivity) ^ 2
        feedback: That is the chance that at least one of two tests is positive. Here both must be.
  - prompt: Find the specificity of the combined result.
    answer: combined_specificity
    decimals: 4
    marks: 2
    hint: A false alarm now needs two false positives in a row.
    method: A false alarm now needs two false positives in a row.
    explain: The false positive rate is squared, so false alarms fall far more sharply than true positives do.
    mistakes:
      - id: both-negative
        answer: specificity ^ 2
        feedback: That is the chance of two negative results. One is enough to make the combined result negative.
      - id: complement
        answer: (1 - specificity) ^ 2
        feedback: That is the combined false positive rate. Take it from 1.
  - prompt: >-
      Hence find the probability that {{a scenario.one}} {{scenario.who}} is positive on both tests is
      {{scenario.state}}.
    answer: routes(precision(twice), precision(rates(prevalence=precision(once), recall=sensitivity, specificity=specificity)))
    decimals: 2
    marks: 3
    hint: Repeat (a) with the combined sensitivity and specificity, at the same prevalence.
    explain: Taking the answer to (a) as the prevalence for a single further test gives the same result.
    mistakes:
      - id: squared-precision
        answer: precision(once) ^ 2
        feedback: You squared the answer to (a). A second positive result makes the condition more likely, not less.
  - type: choice
    prompt: >-
      The rule is that {{scenario.action}} only when this probability is at least {{certainty}}. Are two positive
      results enough?
    hint: Compare your answer to (d) with {{certainty}}.
    explain: >-
      The answer to (d) is {{#if "precision(twice) >= certainty"}}above{{else}}below{{/if}} {{certainty}}. When the
      condition is rare, even two positive results can leave real doubt.
    options:
      - text: 'Yes'
        correct: precision(twice) >= certainty
        feedback: Two are enough only if (d) reaches {{certainty}}. The combined specificity does not decide it.
      - text: 'No'
        correct: precision(twice) < certainty
        feedback: More evidence is needed only if (d) falls short of {{certainty}}.
  - type: written
    prompt: Give one reason why the two results might not be independent, and say how that would affect your answer to (d).
    marks: 2
    hint: What might cause a false positive, and would it have gone away by the second test?
    model: >-
      Whatever caused the first false positive, such as a harmless feature that the test mistakes for the real thing,
      is likely to be there the second time too. False positives would then repeat more often than independence
      predicts, and the true probability would be lower than in (d).
    rubric:
      - Gives a plausible cause of error that would affect both tests.
      - Concludes that (d) overstates the probability when false positives tend to repeat.

examples:
  - given: { prevalence: 0.02, sensitivity: 0.9, specificity: 0.95, certainty: 0.8 }
    expect: { a: 0.269, b: 0.8100, c: 0.9975, d: 0.87, e: A }
