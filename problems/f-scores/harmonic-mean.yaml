title: Why the harmonic mean?
topics: [f1, precision, recall, model-choice]
difficulty: 1
minutes: 8

scenarios:
  - { systems: search tools, task: finding relevant court judgments }
  - { systems: taggers, task: finding place names in old newspapers }
  - { systems: detectors, task: finding seals in aerial photographs }
  - { systems: proofreading tools, task: finding grammatical errors in essays }

variables:
  strength: pick(["precision", "recall"])
  precision_of_A: if(strength == "precision", random(0.85, 0.99, step=0.01), random(0.1, 0.4, step=0.01))
  recall_of_A: if(strength == "recall", random(0.85, 0.99, step=0.01), random(0.1, 0.4, step=0.01))
  precision_of_B: random(0.3, 0.7, step=0.01)
  recall_of_B: precision_of_B + pick([-0.2, -0.18, -0.16, -0.14, 0.14, 0.16, 0.18, 0.2])
  mean_of_A: (precision_of_A + recall_of_A) / 2
  mean_of_B: (precision_of_B + recall_of_B) / 2
  F1_of_A: f1(precision=precision_of_A, recall=recall_of_A)
  F1_of_B: f1(precision=precision_of_B, recall=recall_of_B)

labels:
  precision_of_A: precision
  recall_of_A: recall
  precision_of_B: precision
  recall_of_B: recall
  mean_of_A: mean for A
  mean_of_B: mean for B
  F1_of_A: '$F_1$ for A'
  F1_of_B: '$F_1$ for B'

require:
  - abs(mean_of_A - mean_of_B) >= 0.01 and abs(F1_of_A - F1_of_B) >= 0.01

stem: |
  Two {{scenario.systems}} are compared on the task of {{scenario.task}}.

  | System | Precision | Recall |
  | :-: | :-: | :-: |
  | A | {{show precision_of_A decimals=2}} | {{show recall_of_A decimals=2}} |
  | B | {{show precision_of_B decimals=2}} | {{show recall_of_B decimals=2}} |

parts:
  - type: table
    prompt: For each system, calculate the arithmetic mean of its precision and recall.
    columns: [System, Arithmetic mean]
    rows:
      - [A, { answer: mean_of_A }]
      - [B, { answer: mean_of_B }]
    hint: Add the two, and halve the total.
    explain: The arithmetic mean lets system A's high {{strength}} make up for its low score on the other metric.
  - prompt: Calculate $F_1$ for system A.
    answer: F1_of_A
    marks: 2
    hint: $F_1$ is the harmonic mean, which is twice the product divided by the sum.
    explain: The harmonic mean is pulled towards the lower of the two, so one high score cannot hide a poor one.
  - prompt: Calculate $F_1$ for system B.
    answer: F1_of_B
    marks: 2
    hint: Use the same formula as in (b).
    explain: System B's precision and recall are closer together, so its $F_1$ is only a little below its arithmetic mean.
  - type: choice
    prompt: Which system comes first on each of the two means?
    hint: Compare the two answers in (a), and then (b) with (c).
    explain: >-
      Moving from the arithmetic mean to $F_1$ takes {{show "mean_of_A - F1_of_A"}} from system A, but only
      {{show "mean_of_B - F1_of_B"}} from system B.
    options:
      - text: System A on both
        correct: mean_of_A > mean_of_B and F1_of_A > F1_of_B
        feedback: This needs system A to lead in (a), and (b) to be above (c).
      - text: System B on both
        correct: mean_of_A < mean_of_B and F1_of_A < F1_of_B
        feedback: This needs system B to lead in (a), and (c) to be above (b).
      - text: A different system on each
        correct: (mean_of_A > mean_of_B) != (F1_of_A > F1_of_B)
        feedback: This needs the system that leads in (a) to have the lower $F_1$.

examples:
  - given: { strength: '"precision"', precision_of_A: 0.9, recall_of_A: 0.1, precision_of_B: 0.5, recall_of_B: 0.3 }
    expect: { a: [0.5, 0.4], b: 0.18, c: 0.375, d: C }
