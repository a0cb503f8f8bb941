title: Mock examination
course: Classification metrics
minutes: 120
instructions: >-
  Answer all the questions. You may use a calculator, but no notes. Show your working: an answer that follows correctly
  from an earlier slip still earns its marks.
conventions: { rows: actual, decimals: 3 }
questions:
  - unpacking-ravel
  - precision-recall-curve
  - pick: 1
    from: [screening-programme, balanced-test-set]
  - pick: 1
    from: [choosing-a-threshold, comparing-roc-curves]
  - pick: 1
    from: [the-rare-class, annotation-trial, two-rankers]
