title: The same test in another setting
topics: [screening, predictive-values, prevalence, accuracy]
difficulty: 2
minutes: 16

scenarios:
  - { test: antigen test, condition: an infection, common: a hospital ward, rare: a workplace }
  - { test: questionnaire, condition: a sleep disorder, common: a sleep clinic, rare: a general practice }
  - { test: soil test, condition: lead pollution, common: an old mining area, rare: a farming area }
  - { test: acoustic test, condition: leaking pipes, common: an old district, rare: a modern district }

variables:
  sensitivity: random(0.7, 0.96, step=0.01)
  specificity: random(0.75, 0.95, step=0.01)
  move: pick(["down", "up"])
  first_prevalence: if(move == "down", random(0.25, 0.45, step=0.05), random(0.03, 0.1, step=0.01))
  second_prevalence: if(move == "up", random(0.25, 0.45, step=0.05), random(0.03, 0.1, step=0.01))
  first_place: if(move == "down", scenario.common, scenario.rare)
  second_place: if(move == "up", scenario.common, scenario.rare)
  first: rates(prevalence=first_prevalence, recall=sensitivity, specificity=specificity)
  second: rates(prevalence=second_prevalence, recall=sensitivity, specificity=specificity)

labels:
  first: first use
  second: second use

require:
  - abs(accuracy(first) - accuracy(second)) >= 0.008

stem: |
  {{a scenario.test capital=true}} for {{scenario.condition}} has a sensitivity (recall) of
  {{show sensitivity decimals=2}} and a specificity of {{show specificity decimals=2}}. Assume that these are the same
  wherever it is used.

parts:
  - type: table
    prompt: >-
      It is first used in {{first_place}}, where the prevalence is {{show first_prevalence as="percent" decimals=0}}.
      Calculate its positive predictive value (PPV, or precision), its negative predictive value (NPV) and its accuracy.
    columns: [PPV, NPV, Accuracy]
    rows:
      - [{ answer: precision(first) }, { answer: npv(first) }, { answer: accuracy(first) }]
    marks: 3
    hint: Find the share of all cases in each of the four cells, or imagine 10,000 cases and count them.
    method: Find each cell as a share of all the cases.
    explain: The four cells add up to 1.
  - type: table
    prompt: >-
      It is then used in {{second_place}}, where the prevalence is {{show second_prevalence as="percent" decimals=0}}.
      Calculate the same three metrics.
    columns: [PPV, NPV, Accuracy]
    rows:
      - [{ answer: precision(second) }, { answer: npv(second) }, { answer: accuracy(second) }]
    marks: 3
    hint: Build a new matrix. The sensitivity and specificity carry over, but the class sizes do not.
    explain: The test is the same, yet all three have changed. A predictive value means little without its prevalence.
  - type: choice
    select: many
    prompt: Which of these are higher in {{second_place}} than in {{first_place}}?
    marks: 2
    hint: Compare (a) and (b), one column at a time.
    explain: >-
      As the prevalence goes {{move}}, the PPV goes {{move}} with it and the NPV goes the other way. Accuracy moves
      towards the {{#if 'move == "up"'}}sensitivity{{else}}specificity{{/if}}.
    options:
      - text: The chance that a positive result is right
        correct: precision(second) > precision(first)
        feedback: This is the PPV, which is higher where the condition is more common.
      - text: The chance that a negative result is right
        correct: npv(second) > npv(first)
        feedback: This is the NPV, which is higher where the condition is rarer.
      - text: The share of all results that are right
        correct: accuracy(second) > accuracy(first)
        feedback: This is the accuracy, which is higher where more of the cases are in the class that the test handles better.

examples:
  - given: { sensitivity: 0.8, specificity: 0.9, move: '"down"', first_prevalence: 0.4, second_prevalence: 0.05 }
    expect: { a: [0.842, 0.871, 0.860], b: [0.296, 0.988, 0.895], c: 'B, C' }
