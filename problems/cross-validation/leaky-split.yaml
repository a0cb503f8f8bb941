title: A split that leaks
topics: [cross-validation, accuracy]
difficulty: 2
minutes: 20

scenarios:
  - { task: grade eye disease, case: scan, source: patient }
  - { task: recognise emotion in speech, case: recording, source: speaker }
  - { task: detect leaf blight, case: photograph, source: plant }
  - { task: tell walking from running, case: trace, source: volunteer }

variables:
  each: random(2, 3)
  share: random(0.2, 0.4, step=0.05)
  tested: random(600, 1200, step=50)
  familiar: random((0.98 - share ^ (each - 1)) * tested, (1.01 - share ^ (each - 1)) * tested)
  right_on_familiar: random(0.92 * familiar, 0.98 * familiar)
  right: random(right_on_familiar + 0.6 * (tested - familiar), right_on_familiar + 0.8 * (tested - familiar))
  reported_accuracy: right / tested
  accuracy_on_new: (right - right_on_familiar) / (tested - familiar)
  future: random(200, 500, step=50)
  extra_errors: >-
    routes(future * (reported_accuracy - accuracy_on_new),
    future * (1 - accuracy_on_new) - future * (1 - reported_accuracy))
  leaks: repeat(4, random(0, 1))

labels:
  share: test share
  each: number from each
  tested: all test cases
  right: all right
  future: new cases
  accuracy_on_new: accuracy in use

require:
  - tested - familiar >= 50
  - sum(leaks) >= 1 and sum(leaks) <= 3

stem: |
  A model is built to {{scenario.task}}. The data hold {{plural each scenario.case}} from each {{scenario.source}}, and
  those from one {{scenario.source}} are much alike. Each {{scenario.case}} is put in the test set with probability
  {{share}}, independently of the others, and otherwise in the training set. In use, the model will meet only new
  {{scenario.source}}s.

  The model is right on {{right}} of the {{tested}} test {{scenario.case}}s. Call a test {{scenario.case}} *familiar*
  if the training set has another from the same {{scenario.source}}. An audit finds that {{familiar}} are familiar, and
  that the model is right on {{right_on_familiar}} of those.

parts:
  - prompt: Find the accuracy on the whole test set.
    answer: reported_accuracy
    places: course
    hint: Use all the test cases, familiar or not.
  - prompt: From the way that the split was made, find the probability that a given test {{scenario.case}} is familiar.
    answer: 1 - share ^ (each - 1)
    places: course
    decimals: 4
    marks: 2
    hint: It is unfamiliar only if all the others from its {{scenario.source}} are in the test set too.
    method: A test {{scenario.case}} is unfamiliar only if all the others from its {{scenario.source}} are in the test set too.
    explain: So the audit's count is no accident. A split of this kind leaks by design.
    mistakes:
      - id: counted-itself
        answer: 1 - share ^ each
        feedback: This {{scenario.case}} is already known to be in the test set. Only the others can fall either way.
      - id: complement
        answer: share ^ (each - 1)
        feedback: That is the probability that it is not familiar.
  - prompt: Use the audit to estimate the accuracy that the model will have in use.
    answer: accuracy_on_new
    places: course
    marks: 2
    hint: Which of the test cases are like those that it will meet in use?
    method: Only the unfamiliar test {{scenario.case}}s are like those that the model will meet.
    mistakes:
      - id: familiar-cases
        answer: right_on_familiar / familiar
        feedback: That is the accuracy on familiar cases, which the model will never meet in use.
      - id: wrong-denominator
        answer: (right - right_on_familiar) / tested
        feedback: Divide by the unfamiliar cases only, not by the whole test set.
  - prompt: >-
      The model is used on {{future}} {{scenario.case}}s from new {{scenario.source}}s. How many more errors should be
      expected than (a) suggests?
    answer: extra_errors
    decimals: 0
    marks: 2
    hint: Find the errors to expect at each of the two accuracies.
    mistakes:
      - id: all-errors
        answer: future * (1 - accuracy_on_new)
        feedback: That is all the errors to expect. Take away those that (a) already predicts.
  - type: written
    prompt: Say how the data should be divided for cross-validation, and why stratifying by class would not be enough.
    marks: 2
    hint: What is the unit that will be new when the model is in use?
    model: >-
      Assign whole {{scenario.source}}s to folds, so that none is in both a training set and its held-out fold.
      Stratifying only evens out the classes: it still scatters one {{scenario.source}}'s {{scenario.case}}s over
      several folds.
    rubric:
      - Keeps all the cases from one {{scenario.source}} in the same fold.
      - Says that stratifying balances the classes but still splits {{a scenario.source}}'s cases.
  - type: choice
    select: many
    prompt: The study is run again with sound folds. Which of these steps would still let a held-out fold leak into training?
    marks: 2
    hint: For each step, ask whether anything that is learnt or chosen depends on the held-out fold.
    explain: Whatever is fitted or chosen from data is part of training, and must be done afresh without the held-out fold.
    options:
      - text: >-
          {{#if "leaks[1] == 1"}}The features most correlated with the class are chosen once, before the folds are
          cut.{{else}}The features most correlated with the class are chosen again for each training set.{{/if}}
        correct: leaks[1] == 1
        feedback: Features chosen from a training set alone owe nothing to the held-out fold.
        if-right: The held-out fold's classes helped to choose the features.
      - text: >-
          {{#if "leaks[2] == 1"}}Each feature is scaled by its mean and spread over the whole data set.{{else}}Each
          held-out fold is scaled by the mean and spread of its training set.{{/if}}
        correct: leaks[2] == 1
        feedback: Applying the training set's scaling to the held-out fold passes nothing back to training.
        if-right: The held-out fold's values went into the mean and the spread.
      - text: >-
          {{#if "leaks[3] == 1"}}Training is stopped when the loss on the held-out fold stops falling.{{else}}Training
          is stopped when the loss on some {{scenario.source}}s set aside from the training set stops falling.{{/if}}
        correct: leaks[3] == 1
        feedback: Cases set aside from the training set are not the held-out fold.
        if-right: The held-out fold decided when training stopped.
      - text: >-
          {{#if "leaks[4] == 1"}}Missing values are filled in from the most similar cases in any fold.{{else}}Missing
          values in every fold are filled in with zero.{{/if}}
        correct: leaks[4] == 1
        feedback: A fixed rule learns nothing from any fold.
        if-right: Values from the held-out fold were copied into training cases.

examples:
  - given: { each: 3, share: 0.3, tested: 1000, familiar: 900, right_on_familiar: 855, right: 925, future: 400, leaks: [1, 0, 1, 0] }
    expect: { a: 0.925, b: 0.9100, c: 0.700, d: 90, f: [A, C] }
