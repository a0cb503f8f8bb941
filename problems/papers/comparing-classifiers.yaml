title: Comparing two classifiers
course: Classification metrics
minutes: 120
instructions: >-
  Answer all the questions. You may use a calculator, but no notes or statistical tables: every critical value that you
  need is given. Show your working: an answer that follows correctly from an earlier slip still earns its marks.
conventions: { rows: actual, decimals: 3 }
questions:
  - error-bars
  - pick: 1
    from: [mcnemar-test, sign-test]
  - fold-scores
  - scoring-probabilities
