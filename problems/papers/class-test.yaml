title: Class test
course: Classification metrics
minutes: 70
instructions: Answer every question, and show your working. You may use a calculator, but no notes.
conventions: { rows: actual, decimals: 3 }
questions:
  - error-rates
  - missing-cell
  - predictive-values
  - { pick: 1, from: [two-models, inspection-line] }
