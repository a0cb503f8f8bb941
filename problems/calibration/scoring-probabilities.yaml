title: Scoring two sets of probabilities
topics: [calibration, model-choice, past-paper]
difficulty: 2
minutes: 30

scenarios:
  - { event: it will rain, case: Day, cases: days }
  - { event: a flight will be delayed, case: Flight, cases: flights }
  - { event: a loan will be repaid early, case: Loan, cases: loans }
  - { event: the home team will win, case: Match, cases: matches }

variables:
  outcomes: shuffle([1, 1, 0, 0, random(0, 1)])
  surprise: random(1, 5)
  # The probability that each kind of model gives to what happened.
  cautious: map(range(1, 5), i -> if(i == surprise, random(0.25, 0.4, step=0.05), random(0.55, 0.7, step=0.05)))
  bold: map(range(1, 5), i -> if(i == surprise, pick([0.01, 0.02, 0.03, 0.04, 0.05, 0.1, 0.15]), random(0.85, 0.95, step=0.05)))
  styles: shuffle([cautious, bold])
  a_scores: given(map(range(1, 5), i -> if(outcomes[i] == 1, styles[1][i], 1 - styles[1][i])))
  b_scores: given(map(range(1, 5), i -> if(outcomes[i] == 1, styles[2][i], 1 - styles[2][i])))
  a: scored(outcomes, a_scores)
  b: scored(outcomes, b_scores)
  base_rate: random(0.15, 0.4, step=0.01)
  stated: random(0.03, 0.1, step=0.01)
  lowest_score: routes(base_rate * (1 - base_rate), base_rate * (1 - base_rate) ^ 2 + (1 - base_rate) * base_rate ^ 2)

labels:
  a: model A
  b: model B
  lowest_score: lowest Brier score
  base_rate: $p$
  stated: $s$

require:
  - abs(brier(a) - brier(b)) >= 0.008 and abs(log_loss(a) - log_loss(b)) >= 0.02

stem: |
  Two models, A and B, each give the probability that {{scenario.event}}. Here are their scores for five
  {{scenario.cases}}. The outcome is 1 if it happened, and 0 if not.

  | {{scenario.case}} | 1 | 2 | 3 | 4 | 5 |
  |---|---|---|---|---|---|
  | Outcome |{{#each outcomes as |y|}} {{y}} |{{/each}}
  | Model A |{{#each a_scores as |s|}} {{show s decimals=2}} |{{/each}}
  | Model B |{{#each b_scores as |s|}} {{show s decimals=2}} |{{/each}}

parts:
  - type: table
    prompt: Calculate each model's Brier score, the mean of $(\text{score} - \text{outcome})^2$.
    columns: [Model A, Model B]
    rows:
      - [{ answer: brier(a) }, { answer: brier(b) }]
    decimals: 4
    marks: 4
    hint: Square each of the five errors before you take the mean.
  - type: table
    prompt: Calculate each model's mean log loss, using natural logarithms.
    columns: [Model A, Model B]
    rows:
      - [{ answer: log_loss(a) }, { answer: log_loss(b) }]
    decimals: 3
    marks: 6
    hint: Each case costs $-\ln q$, where $q$ is the probability given to what happened. For an outcome of 0, that is 1 minus the score.
  - type: choice
    prompt: Which model does each measure prefer?
    hint: Both measures are losses.
    explain: Lower is better for both.
    options:
      - text: Both prefer A.
        correct: brier(a) < brier(b) and log_loss(a) < log_loss(b)
        feedback: That needs A to have the lower value in both (a) and (b).
      - text: Both prefer B.
        correct: brier(a) > brier(b) and log_loss(a) > log_loss(b)
        feedback: That needs B to have the lower value in both (a) and (b).
      - text: The Brier score prefers A, and log loss prefers B.
        correct: brier(a) < brier(b) and log_loss(a) > log_loss(b)
        feedback: That needs A to be lower in (a), and B in (b).
      - text: The Brier score prefers B, and log loss prefers A.
        correct: brier(a) > brier(b) and log_loss(a) < log_loss(b)
        feedback: That needs B to be lower in (a), and A in (b).
  - type: written
    prompt: >-
      Explain why accuracy, at a threshold of 0.5, cannot separate these models. Then compare what the Brier score and
      log loss charge for one wrong forecast as it nears certainty.
    marks: 3
    hint: Which side of 0.5 is each score on? What happens to each loss as $q$ goes to 0?
    model: >-
      On every one of the {{scenario.cases}} the two scores are on the same side of 0.5, so the models make the same
      predictions, and accuracy ignores how sure they were. One forecast can add at most 1 to the sum of squared errors,
      but $-\ln q$ grows without limit as $q$ nears 0, so a single confident error can outweigh everything else in the
      log loss.
    rubric:
      - Says that both models make the same predictions at 0.5.
      - Says that a squared error is at most 1.
      - Says that the log loss has no limit.
  - prompt: >-
      In the long run the outcome is 1 for a share {{show base_rate decimals=2}} of the {{scenario.cases}}. A third model
      gives all of them the score {{show stated decimals=2}}. Find its Brier score in the long run.
    answer: base_rate * (1 - stated) ^ 2 + (1 - base_rate) * stated ^ 2
    places: own
    marks: 2
    hint: There are only two squared errors. Weight each by how often it occurs.
    method: With a score $s$, the error is $1 - s$ for a share $p$ of the {{scenario.cases}}, and $s$ for the rest.
    mistakes:
      - id: squared-gap
        answer: (base_rate - stated) ^ 2
        feedback: You compared the score with the long-run share. Compare it with each outcome, which is 1 or 0.
      - id: swapped-weights
        answer: (1 - base_rate) * (1 - stated) ^ 2 + base_rate * stated ^ 2
        feedback: The weights are the wrong way round. The large error comes when the outcome is 1.
  - prompt: What is the lowest long-run Brier score that a model can reach by giving them all the same score?
    answer: lowest_score
    places: own
    marks: 2
    hint: Write (e) for any score $s$, and find the $s$ that makes it least.
    method: >-
      The Brier score is $p(1 - s)^2 + (1 - p)s^2 = (s - p)^2 + p(1 - p)$, which is least when $s = p$.
    explain: This is the baseline that any useful model must beat.
    mistakes:
      - id: score-for-loss
        answer: base_rate
        feedback: That is the best score to give. Now find the Brier score that it earns.
  - type: written
    prompt: The Brier score is a *proper* scoring rule. Say what that means, and why it matters when models are chosen by it.
    marks: 2
    hint: Which score was best in (f)?
    model: >-
      Its expected value is lowest when the score given is the true probability. A model therefore gains nothing by
      exaggerating or by hedging, so choosing by it favours probabilities that can be taken at face value.
    rubric:
      - Says that the true probability gives the best expected score.
      - Says that it therefore rewards honest, calibrated probabilities.

examples:
  - given:
      outcomes: [1, 0, 1, 0, 1]
      surprise: 5
      cautious: [0.6, 0.6, 0.6, 0.7, 0.3]
      bold: [0.9, 0.9, 0.9, 0.9, 0.02]
      styles: [[0.6, 0.6, 0.6, 0.7, 0.3], [0.9, 0.9, 0.9, 0.9, 0.02]]
      a_scores: [0.6, 0.4, 0.6, 0.3, 0.3]
      b_scores: [0.9, 0.1, 0.9, 0.1, 0.02]
      base_rate: 0.3
      stated: 0.1
    expect: { a: [0.2120, 0.2001], b: [0.619, 0.867], c: D, e: 0.250, f: 0.210 }
