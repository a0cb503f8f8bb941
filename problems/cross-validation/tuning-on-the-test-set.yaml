title: Which score to report
topics: [cross-validation, model-choice, significance]
difficulty: 2
minutes: 20

scenarios:
  - { model: decision tree, setting: depth }
  - { model: nearest-neighbour classifier, setting: number of neighbours }
  - { model: neural network, setting: number of layers }

variables:
  level: random(0.72, 0.88, step=0.01)
  validation: map(sample(range(0, 12), 5), x -> level + x * 0.005)
  test: map(sample(range(0, 12), 5), x -> level + x * 0.005 - 0.01)
  chosen: filter(range(1, 5), i -> validation[i] == max(validation))[1]
  honest: test[chosen]
  highest_test_accuracy: max(test)
  gap: highest_test_accuracy - honest
  cases: random(10, 16)
  errors: random(2, 3)
  lucky: binomial_cdf(errors, cases, 0.5)
  teams: random(10, 40, step=5)

labels:
  honest: proper figure
  lucky: $q$
  teams: entries

require:
  - max(test) - honest >= 0.01
  - honest != max(validation) and max(test) != max(validation)
  - (1 - lucky) ^ teams > 0.1 and (1 - lucky) ^ teams < 0.85

stem: |
  Five versions of {{a scenario.model}} are trained, which differ in their {{scenario.setting}}. Each is scored on
  a validation set and on a separate test set.

  | {{capital scenario.setting}} | 3 | 5 | 7 | 9 | 11 |
  |---|---|---|---|---|---|
  | Validation accuracy |{{#each validation as |x|}} {{show x decimals=3}} |{{/each}}
  | Test accuracy |{{#each test as |x|}} {{show x decimals=3}} |{{/each}}

parts:
  - prompt: One version is to be chosen and used. Which figure should be reported as its accuracy on new data?
    answer: honest
    places: own
    tolerance: { absolute: 0 }
    marks: 2
    hint: One set is for choosing, and the other for reporting.
    method: >-
      Choose by the validation accuracy, which is highest when the {{scenario.setting}} is {{show "2 * chosen + 1"}}.
      Then report that version's accuracy on the test set.
    mistakes:
      - id: best-on-test
        answer: max(test)
        feedback: That version was picked for its test score, so the test set no longer gives an honest estimate.
      - id: validation-score
        answer: max(validation)
        feedback: That score won the choice, so it is partly luck. Report the score on data that played no part.
  - prompt: Find the gap, if there is one, between your answer to (a) and the highest test accuracy in the table.
    # A wrong answer to (a) may be the larger of the two.
    answer: routes(gap, abs(gap))
    places: own
    tolerance: { absolute: 0 }
    hint: Take the smaller of the two from the larger.
    explain: Reporting the highest test accuracy would overstate the proper figure by that much.
  - prompt: >-
      Now imagine a contest whose test set has only {{cases}} cases, in two
      classes. One entry guesses each case by tossing a fair coin. Find the probability that it gets at least
      {{show "cases - errors"}} right.
    answer: lucky
    figures: 3
    marks: 3
    hint: That is at most {{errors}} wrong. The number wrong is binomial.
    method: At least {{show "cases - errors"}} right is at most {{errors}} wrong, and the number wrong, $X$, is binomial.
    mistakes:
      - id: single-term
        answer: lucky - binomial_cdf(errors - 1, cases, 0.5)
        feedback: That is the chance of exactly {{show "cases - errors"}} right. Add the chance of each higher score too.
      - id: left-out-observed
        answer: binomial_cdf(errors - 1, cases, 0.5)
        feedback: That is the chance of more than {{show "cases - errors"}} right. Add the chance of exactly that many.
      - id: complement
        answer: 1 - lucky
        feedback: That is the chance of fewer than {{show "cases - errors"}} right. Add the chances of that many and more.
  - prompt: >-
      There are {{teams}} entries, and all of them toss coins, independently. Find the probability that the winner gets
      at least {{show "cases - errors"}} right.
    answer: 1 - (1 - lucky) ^ teams
    places: course
    decimals: 2
    marks: 2
    hint: The winner falls short only if every entry does.
    method: The winner falls short only if every entry does.
    explain: >-
      The winner may well score {{show "1 - errors / cases" as="percent" decimals=0}} or more, yet its accuracy on new
      data is 50%.
    mistakes:
      - id: added-chances
        answer: teams * lucky
        feedback: Adding the chances counts twice the contests in which several entries are lucky.
      - id: complement
        answer: (1 - lucky) ^ teams
        feedback: That is the probability that no entry does so well.
  - type: written
    prompt: >-
      Suppose that a version is chosen by its test accuracy, though none was *trained* on the test set. Is that accuracy
      a fair estimate for new data? Explain, and name two things that affect how far it can be trusted.
    marks: 3
    hint: None of the coin-tossing entries was trained on the test set either.
    model: >-
      No. Choosing among versions by their test scores is itself a way of fitting to the test set. Each score is partly
      luck, and the highest tends to be one whose luck was good, which will not be repeated on new data. The bias grows
      with the number of versions tried, and as the test set gets smaller.
    rubric:
      - Says that choosing by the test score also fits the test set, since the best score is partly luck.
      - Names the number of versions tried.
      - Names the size of the test set.

examples:
  # At most 2 wrong of 10 is (1 + 10 + 45) / 1024.
  - given:
      { level: 0.8, validation: [0.81, 0.85, 0.83, 0.82, 0.8], test: [0.8, 0.82, 0.845, 0.81, 0.79], cases: 10, errors: 2, teams: 20 }
    expect: { a: 0.820, b: 0.025, c: 0.0547, d: 0.68 }
