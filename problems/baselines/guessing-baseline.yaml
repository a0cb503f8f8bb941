title: What guessing scores
topics: [baseline, precision, recall, f1]
difficulty: 3
minutes: 14

scenarios:
  - { items: pairs of questions, positive: duplicate, negative: distinct }
  - { items: news headlines, positive: misleading, negative: fair }
  - { items: chemical compounds, positive: active, negative: inactive }
  - { items: code changes, positive: faulty, negative: sound }

variables:
  total: random(1000, 4000, step=200)
  positives: random(0.15 * total, 0.45 * total, step=20)
  chance: pick([0.1, 0.2, 0.25, 0.3, 0.4, 0.6, 0.7, 0.75, 0.8])
  negatives: total - positives
  tp: chance * positives
  fp: chance * negatives
  guess: confusion(tp=tp, fp=fp, fn=positives - tp, tn=negatives - fp)
  highest_F1: f1(precision=precision(guess), recall=1)
  reported: round(highest_F1, 2) + pick([-0.08, -0.06, -0.04, 0.04, 0.07, 0.1, 0.15])

labels:
  chance: probability
  highest_F1: 'highest $F_1$'

stem: |
  A benchmark holds {{grouped total}} {{scenario.items}}, of which {{grouped positives}} are labelled
  *{{scenario.positive}}*, the positive class. A guesser ignores its input, and predicts *{{scenario.positive}}* at
  random with probability {{chance}}.

parts:
  - type: matrix
    prompt: Complete the guesser's matrix of expected counts.
    answer: guess
    rows: actual
    positive: '{{scenario.positive}}'
    negative: '{{scenario.negative}}'
    marks: 4
    hint: The guesser flags the same share of the positives as of the negatives.
    explain: The two {{line of="actual"}}s are in the same proportion, which is the mark of a classifier with no skill.
  - type: table
    prompt: Calculate the precision, recall and $F_1$ of that matrix.
    columns: [Precision, Recall, $F_1$]
    rows:
      - [{ answer: precision(guess) }, { answer: recall(guess) }, { answer: f1(guess) }]
    marks: 3
    hint: Work as for any other matrix, then compare your answers with the numbers in the question.
    explain: A guesser's precision is the prevalence, however often it flags. Its recall is the chance that it flags.
  - prompt: The guesser may use any probability up to 1. Find the highest $F_1$ that its expected counts can give.
    answer: highest_F1
    marks: 3
    hint: Which of precision and recall changes with the probability? Make that one as large as you can.
    method: Precision stays at the prevalence while recall rises, so the best that the guesser can do is to flag everything.
    explain: >-
      The baseline for $F_1$ is therefore no fixed number: it depends on the prevalence.
    mistakes:
      - id: coin-toss
        answer: f1(precision=positives / total, recall=0.5)
        feedback: That is the score for a probability of 0.5. A higher probability raises recall at no cost in precision.
  - type: choice
    prompt: A published model has an $F_1$ of {{show reported decimals=2}} on this benchmark. Does it beat the guesser, whatever probability the guesser uses?
    hint: Compare it with the best guesser, not with the first one.
    explain: >-
      The model is {{#if "reported > highest_F1"}}above{{else}}below{{/if}} the best guesser, in (c). An $F_1$ means
      little until it is set beside that of flagging everything.
    options:
      - text: 'Yes'
        correct: reported > highest_F1
        feedback: The model beats every guesser only when its score is above the answer to (c).
      - text: 'No'
        correct: reported < highest_F1
        feedback: Some guesser does better only when the model's score is below the answer to (c).

examples:
  - given: { total: 1000, positives: 200, chance: 0.3, reported: 0.29 }
    expect: { a: [60, 140, 240, 560], b: [0.200, 0.300, 0.240], c: 0.333, d: B }
