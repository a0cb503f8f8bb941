title: Class test
course: Classification metrics
minutes: 70
instructions: Answer every question, and show your working. You may use a calculator, but no notes.
questions:
  - { pick: 1, from: [either-way-round, error-rates] }
  - missing-cell
  - predictive-values
  - { pick: 1, from: [two-models, inspection-line] }
