title: First worksheet
course: Classification metrics
minutes: 30
instructions: Answer every question. You may use a calculator.
questions:
  - message-filter
  - card-fraud
