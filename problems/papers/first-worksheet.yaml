title: First worksheet
course: Classification metrics
minutes: 60
instructions: Answer every question. You may use a calculator.
conventions: { rows: actual, decimals: 3 }
questions:
  - message-filter
  - card-fraud
  - name-the-cell
  - other-class
  - harmonic-mean
