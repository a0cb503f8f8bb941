title: Working back from an F-score
topics: [f1, precision, recall]
difficulty: 3
minutes: 12

scenarios:
  - { system: tool that finds drug names in clinical notes }
  - { system: detector of cyclists in street video }
  - { system: tool that spots duplicate customer records }
  - { system: classifier that picks out whale calls }

variables:
  precision: random(0.55, 0.85, step=0.01)
  F1: precision - random(0.05, 0.16, step=0.01)
  recall: F1 * precision / (2 * precision - F1)
  highest_F1: 2 * precision / (precision + 1)
  target: round(highest_F1, 2) + pick([-0.08, -0.06, -0.04, 0.02, 0.03, 0.04])

labels:
  F1: '$F_1$'
  target: '$F_1$'
  highest_F1: '$F_1$'

stem: |
  A report on {{a scenario.system}} gives a precision of {{show precision decimals=2}} and an $F_1$ of
  {{show F1 decimals=2}}, but leaves out the recall. Treat both figures as exact.

parts:
  - prompt: Find the recall.
    answer: recall
    marks: 3
    hint: Start from $F_1 = 2PR / (P + R)$. Multiply out, and gather the terms in $R$.
    working: |
      Write $P$ for the precision and $R$ for the recall. Multiply out $F_1 = 2PR / (P + R)$, and gather the terms in $R$.

      $$F_1 P + F_1 R = 2PR \quad\Rightarrow\quad F_1 P = (2P - F_1) R$$

      $$R = \frac{F_1 P}{2P - F_1} = \frac{ {{F1}} \times {{precision}} }{2 \times {{precision}} - {{F1}} } \approx {{show recall decimals=5}}$$
    explain: $F_1$ always lies between precision and recall. It is below the precision here, so the recall is lower still.
    mistakes:
      - id: arithmetic-mean
        answer: 2 * F1 - precision
        feedback: You treated $F_1$ as the plain mean of precision and recall. It is their harmonic mean.
  - prompt: Suppose that the recall could be raised with no change in precision. Find the highest $F_1$ that could be reached.
    answer: highest_F1
    marks: 2
    hint: $F_1$ rises with recall. How high can recall go?
    working: |
      $F_1$ rises with the recall, so put $R = 1$.

      $$F_1 = \frac{2P}{P + 1} = \frac{2 \times {{precision}} }{ {{precision}} + 1} \approx {{show highest_F1 decimals=5}}$$
    explain: Even with a recall of 1, the false alarms hold $F_1$ down.
    mistakes:
      - id: arithmetic-mean
        answer: (precision + 1) / 2
        feedback: You took the plain mean of the precision and 1. $F_1$ is their harmonic mean.
      - id: capped-at-precision
        answer: precision
        feedback: $F_1$ passes the precision as soon as the recall does. Put in a recall of 1.
  - type: choice
    prompt: The developers want an $F_1$ of {{show target decimals=2}}. Could raising the recall alone be enough?
    hint: Compare the target with your answer to (b).
    explain: >-
      The target is {{#if "target > highest_F1"}}above{{else}}below{{/if}} the ceiling in (b). Each of precision and
      recall sets a ceiling on $F_1$, whatever happens to the other.
    options:
      - text: 'Yes'
        correct: target <= highest_F1
        feedback: A higher recall is enough only when the target is no higher than the ceiling in (b).
      - text: 'No'
        correct: target > highest_F1
        feedback: The precision has to rise too only when the target is above the ceiling in (b).
  - prompt: Find the lowest precision at which an $F_1$ of {{show target decimals=2}} is possible.
    answer: target / (2 - target)
    marks: 3
    hint: The precision can be lowest when the recall is as high as it can be.
    working: |
      The precision can be lowest when $R = 1$. Then $F_1 (P + 1) = 2P$, so $F_1 = (2 - F_1) P$.

      $$P = \frac{F_1}{2 - F_1} = \frac{ {{target}} }{2 - {{target}} } \approx {{show "target / (2 - target)" decimals=5}}$$
    explain: Any lower recall would need a higher precision than this.
    mistakes:
      - id: arithmetic-mean
        answer: 2 * target - 1
        feedback: You treated $F_1$ as the plain mean of the precision and 1. It is their harmonic mean.

examples:
  - given: { precision: 0.75, F1: 0.6, target: 0.9 }
    expect: { a: 0.500, b: 0.857, c: B, d: 0.818 }
