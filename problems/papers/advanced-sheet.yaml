title: Advanced sheet
course: Classification metrics
minutes: 100
instructions: >-
  Answer every question. You may use a calculator. Each question gives the definitions that it needs, and they may not be
  the ones in your own notes.
conventions: { rows: actual, decimals: 3 }
questions:
  - moving-the-threshold
  - roc-from-scores
  - three-averages
  - two-raters
  - graded-relevance
  - report-with-gaps
