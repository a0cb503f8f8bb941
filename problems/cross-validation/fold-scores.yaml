title: Two models, fold by fold
topics: [cross-validation, significance, model-choice, past-paper]
difficulty: 3
minutes: 30

scenarios:
  - { task: sort support tickets by urgency, cases: tickets }
  - { task: tell ripe fruit from unripe, cases: photographs }
  - { task: recognise bird calls, cases: recordings }
  - { task: spot faulty bearings, cases: vibration traces }

variables:
  k: random(4, 6)
  cases: random(100 * k, 400 * k, step=100 * k)
  edge: pick([-0.05, -0.04, -0.03, -0.02, 0.02, 0.03, 0.04, 0.05])
  a: repeat(k, random(0.72, 0.88, step=0.01))
  b: map(a, x -> x + edge + random(-0.03, 0.03, step=0.01))
  differences: map(range(1, k), i -> b[i] - a[i])
  mean_of_A: mean(a)
  mean_of_B: mean(b)
  mean_difference: routes(mean(differences), mean_of_B - mean_of_A)
  standard_error: sd(differences) / sqrt(k)
  t: mean_difference / standard_error
  critical: given([3.182, 2.776, 2.571][k - 3])
  settings: random(6, 20)
  inner: random(3, 5)

labels:
  mean_difference: $\bar{d}$
  inner: inner folds

require:
  - sd(differences) >= 0.01
  - abs(t) >= 0.5 and abs(t) < 8
  - abs(abs(t) - critical) >= 0.2

stem: |
  Two models, A and B, are built to {{scenario.task}}. They are compared by {{k}}-fold cross-validation on
  {{grouped cases}} {{scenario.cases}}. The folds are of equal size, and both models use the same ones. The table gives
  the accuracy on each fold when it is held out.

  | Fold |{{#each a as |x i|}} {{i}} |{{/each}}
  |---|{{#each a as |x|}}---|{{/each}}
  | Model A |{{#each a as |x|}} {{show x decimals=2}} |{{/each}}
  | Model B |{{#each b as |x|}} {{show x decimals=2}} |{{/each}}

parts:
  - prompt: On how many {{scenario.cases}} was model A trained before it was tested on fold 1?
    answer: cases - cases / k
    as: count
    hint: One fold is held out, and all the others are used for training.
    method: It is trained on everything but the fold that is held out.
    mistakes:
      - id: held-out-fold
        answer: cases / k
        feedback: That is the size of the fold that is held out. The model is trained on all the others.
  - type: table
    prompt: Find each model's cross-validated accuracy.
    columns: [Model A, Model B]
    rows:
      - [{ answer: mean_of_A }, { answer: mean_of_B }]
    places: own
    marks: 2
    hint: The folds are of equal size, so each counts the same.
  - prompt: For each fold, let $d$ be B's accuracy minus A's. Find the mean difference, $\bar{d}$.
    answer: mean_difference
    decimals: 4
    hint: Keep the sign of each difference.
    mistakes:
      - id: reversed-sign
        answer: mean_of_A - mean_of_B
        feedback: That is A minus B. The question takes A from B.
  - prompt: Find $s$, the sample standard deviation of the {{k}} differences.
    answer: sd(differences)
    figures: 3
    marks: 3
    hint: Square each difference's distance from their mean, add, divide by one fewer than the folds, and take the root.
    explain: Pairing by fold removes what the models share, which is that some folds are harder than others.
  - prompt: Hence calculate the paired statistic $t = \bar{d} \big/ (s / \sqrt{k})$, where $k$ is the number of folds.
    answer: t
    figures: 3
    marks: 3
    hint: First find the standard error, $s / \sqrt{k}$.
    mistakes:
      - id: left-out-n
        answer: mean_difference / sd(differences)
        feedback: You divided by the standard deviation itself. The mean of several folds varies less than one fold does.
  - type: choice
    prompt: The critical value of $|t|$ for a two-sided test at the 5% level is {{critical}}. What does the test find?
    hint: Compare the size of $t$ with the critical value, and then look at its sign.
    explain: The size of $t$ says whether there is a difference, and a positive sign says that it favours B.
    options:
      - text: Model A is significantly more accurate.
        correct: t < -critical
        feedback: That needs a negative $t$ whose size is above the critical value.
      - text: Model B is significantly more accurate.
        correct: t > critical
        feedback: That needs a positive $t$ above the critical value.
      - text: The difference is not significant.
        correct: abs(t) <= critical
        feedback: That needs the size of $t$ to be below the critical value.
  - type: written
    prompt: The test treats the {{k}} differences as independent. Explain why they are not, and which way this misleads.
    marks: 2
    hint: How much training data do the models of any two folds share?
    model: >-
      Any two rounds share most of their training data, so their models, and hence their differences, tend to err
      together. The standard error is then too small, and the test finds significance more often than 5% of the time
      when the models are equally good.
    rubric:
      - Says that the training sets overlap.
      - Concludes that the variance is understated, so the test rejects too readily.
  - prompt: >-
      Model B has {{settings}} candidate settings. Within each of the {{k}} training sets, every setting is scored by
      {{inner}}-fold cross-validation, and the best is then trained once on that whole training set and tested on the
      held-out fold. How many times is model B trained in all?
    answer: k * (settings * inner + 1)
    as: count
    marks: 3
    hint: Count the trainings for one outer fold first.
    method: Each outer fold needs one training for every setting on every inner fold, and one more for the winner.
    mistakes:
      - id: left-out-refit
        answer: k * settings * inner
        feedback: You left out the training of the best setting on each whole training set.
        credit: 0.5
      - id: one-outer-fold
        answer: settings * inner + 1
        feedback: That is the work for one outer fold. It is done again for each.
  - type: written
    prompt: >-
      To save time, a colleague would score all {{settings}} settings on the {{k}} outer folds, and report the best
      mean as B's accuracy. Explain what is wrong with that figure, and why the method of (h) avoids the fault.
    marks: 4
    hint: Each mean is the true accuracy plus some luck. What does picking the largest do to the luck?
    model: >-
      Each setting's mean is its true accuracy plus noise from these particular cases. Taking the best of
      {{settings}} favours whichever was luckiest, so the figure is too high on average, and it is unfair to A, which
      had no such choice. In (h) the setting is chosen without ever seeing the held-out fold, so that fold still gives
      an honest test of the whole procedure, tuning included.
    rubric:
      - Says that the same folds both choose the setting and score it.
      - Explains that the best of many noisy scores is partly luck.
      - Concludes that the figure is too high, or that the comparison favours B.
      - Says that in (h) the held-out fold plays no part in the choice.

examples:
  # The differences are 0.02, 0.05, 0.01, 0.04 and 0.03, whose squared deviations add up to 0.001.
  - given:
      { k: 5, cases: 1000, edge: 0.03, a: [0.8, 0.75, 0.84, 0.78, 0.83], b: [0.82, 0.8, 0.85, 0.82, 0.86], critical: 2.776, settings: 10, inner: 3 }
    expect: { a: 800, b: [0.800, 0.830], c: 0.0300, d: 0.0158, e: 4.24, f: B, h: 155 }
