title: Metrics as probabilities
topics: [definitions, prevalence, predictive-values]
difficulty: 2
minutes: 20
keeps: [terms]

variables:
  prevalence: random(0.1, 0.4, step=0.05)
  recall: random(0.6, 0.95, step=0.01)
  false_rate: random(0.05, 0.3, step=0.01)
  m: rates(prevalence=prevalence, recall=recall, specificity=1 - false_rate)
  said: random(0, 1)
  named: random(1, 6)
  change: random(1, 6)
  changes:
    - Some more actual positives are added, and the classifier gets them all right.
    - Some more actual positives are added, and the classifier gets them all wrong.
    - Some more actual negatives are added, and the classifier gets them all right.
    - Some more actual negatives are added, and the classifier gets them all wrong.
    - A second copy of every actual negative is added.
    - A second copy of every case is added.

labels:
  prevalence: $P(Y = 1)$
  false_rate: FPR

stem: |
  A case is drawn at random. Its true class is $Y$ and a classifier's prediction is $\hat{Y}$, where 1 is positive and 0
  is negative. It is known that

  $$P(Y = 1) = {{show prevalence decimals=2}}, \quad P(\hat{Y} = 1 \mid Y = 1) = {{show recall decimals=2}}, \quad P(\hat{Y} = 1 \mid Y = 0) = {{show false_rate decimals=2}}$$

parts:
  - prompt: Find $P(\hat{Y} = 1)$.
    answer: m.tp + m.fp
    decimals: 4
    marks: 2
    hint: A positive prediction can come from either class. Weight each by how common it is.
    method: A positive prediction is either a true positive or a false one. Below, each cell is a share of all the cases.
    mistakes:
      - id: base-rate-neglect
        answer: recall + false_rate
        feedback: Each of those is a probability within one class. Weight it by the probability of that class.
  - prompt: Find $P(\hat{Y} \ne Y)$.
    answer: m.fp + m.fn
    decimals: 4
    marks: 2
    hint: There are two ways to be wrong.
    explain: This is the error rate, which is 1 minus the accuracy.
    mistakes:
      - id: base-rate-neglect
        answer: 1 - recall + false_rate
        feedback: Each kind of error has its rate within one class. Weight it by the probability of that class.
      - id: complement
        answer: m.tp + m.tn
        feedback: That is the probability that the prediction is right.
  - prompt: Find $P(Y = {{said}} \mid \hat{Y} = {{said}})$.
    answer: if(said == 1, precision(m), npv(m))
    marks: 3
    hint: Divide the probability that both hold by the probability of the condition.
    explain: Swapping the two sides of the bar gives a different metric, and only Bayes' rule leads from one to the other.
  - type: choice
    prompt: >-
      What is the usual name of
      {{#if "named == 1"}}$P(Y = 1 \mid \hat{Y} = 1)${{/if}}{{#if "named == 2"}}$P(\hat{Y} = 1 \mid Y = 1)${{/if}}{{#if "named == 3"}}$P(\hat{Y} = 0 \mid Y = 0)${{/if}}{{#if "named == 4"}}$P(Y = 0 \mid \hat{Y} = 0)${{/if}}{{#if "named == 5"}}$P(\hat{Y} = 1 \mid Y = 0)${{/if}}{{#if "named == 6"}}$P(\hat{Y} = 0 \mid Y = 1)${{/if}}?
    hint: What follows the bar says which cases the metric is a share of.
    options:
      - text: Precision
        correct: named == 1
        feedback: Precision is the chance that a positive prediction is right.
        if-right: Precision is the share of the predicted positives that are right.
      - text: Recall
        correct: named == 2
        feedback: Recall is the chance that an actual positive is predicted positive.
        if-right: Recall is the share of the actual positives that are found.
      - text: Specificity
        correct: named == 3
        feedback: Specificity is the chance that an actual negative is predicted negative.
        if-right: Specificity is the share of the actual negatives that are passed.
      - text: Negative predictive value
        correct: named == 4
        feedback: That is the chance that a negative prediction is right.
        if-right: The negative predictive value is the share of the predicted negatives that are right.
      - text: False positive rate
        correct: named == 5
        feedback: That is the chance that an actual negative is predicted positive.
        if-right: The false positive rate is the share of the actual negatives that are flagged.
      - text: False negative rate
        correct: named == 6
        feedback: That is the chance that an actual positive is predicted negative.
        if-right: The false negative rate is the share of the actual positives that are missed.
  - type: choice
    select: many
    prompt: >-
      The classifier is scored on a test set, and makes errors of both kinds. {{show "changes[change]"}} Which of these
      metrics change?
    marks: 2
    hint: Decide which of TP, FN, FP and TN grow, and look for them in each definition.
    explain: >-
      Each metric is a ratio of two cells: TP and FP for precision, TP and FN for recall, TN and FP for specificity, and
      TN and FN for the negative predictive value. It changes unless both stay as they are, or grow by the same factor.
    options:
      - text: Precision
        correct: change == 1 or change == 4 or change == 5
        feedback: Precision changes only if the ratio of TP to FP does.
      - text: Recall
        correct: change == 1 or change == 2
        feedback: Recall changes only if the ratio of TP to FN does.
      - text: Specificity
        correct: change == 3 or change == 4
        feedback: Specificity changes only if the ratio of TN to FP does.
      - text: Negative predictive value
        correct: change == 2 or change == 3 or change == 5
        feedback: It changes only if the ratio of TN to FN does.
  - type: written
    prompt: >-
      The classifier is moved to a population in which positives are rarer, though the cases within each class look just
      as before. Which of the three probabilities given at the start stay the same, and why? What happens to
      $P(Y = 1 \mid \hat{Y} = 1)$?
    marks: 3
    hint: Which probabilities are worked out within a single true class?
    model: >-
      The two that are conditional on $Y$ stay the same, since each describes the classifier within one class, and the
      classes themselves have not changed. $P(Y = 1 \mid \hat{Y} = 1)$ falls, because there are fewer true positives and
      more false ones among the positive predictions.
    rubric:
      - Names the two that are conditional on the true class.
      - Gives the reason that each is within one class.
      - Says that the probability falls.

examples:
  - given: { prevalence: 0.2, recall: 0.9, false_rate: 0.1, said: 1, named: 5, change: 5 }
    expect: { a: 0.2600, b: 0.1000, c: 0.692, d: False positive rate, e: [A, D] }
