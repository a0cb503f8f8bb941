title: Tilting the F-score
topics: [f-beta, precision, recall]
difficulty: 2
minutes: 12

scenarios:
  - { system: document filter, items: documents, positive: relevant, negative: irrelevant, owner: legal team }
  - { system: grammar checker, items: sentences, positive: ungrammatical, negative: grammatical, owner: publisher }
  - { system: camera trap, items: images, positive: animal, negative: empty, owner: wildlife trust }
  - { system: alerting tool, items: server events, positive: incident, negative: routine, owner: support team }

variables:
  tp: random(60, 180)
  low: pick(["precision", "recall"])
  fp: if(low == "precision", random(50, 120), random(8, 30))
  fn: if(low == "recall", random(50, 120), random(8, 30))
  tn: random(400, 900)
  m: confusion(tp=tp, fp=fp, fn=fn, tn=tn)
  worry: pick(["miss", "false alarm"])

stem: |
  {{a scenario.owner capital=true}} tests {{a scenario.system}} on {{grouped m.total}} {{scenario.items}}. Take
  *{{scenario.positive}}* as the positive class.

  {{matrix m rows="actual" positive=scenario.positive negative=scenario.negative}}

  For precision $P$ and recall $R$,

  $$F_\beta = \frac{(1 + \beta^2) P R}{\beta^2 P + R}.$$

parts:
  - type: table
    prompt: Calculate the precision and the recall.
    columns: [Precision, Recall]
    rows:
      - [{ answer: precision(m) }, { answer: recall(m) }]
    marks: 2
    hint: Here precision uses the first {{line of="predicted"}}, and recall the first {{line of="actual"}}.
    explain: The weaker of the two is the {{low}}.
  - prompt: Calculate $F_2$.
    answer: fbeta(m, 2)
    marks: 2
    hint: With $\beta = 2$, $\beta^2$ is 4. It multiplies the precision in the denominator.
    explain: $F_1$ is {{show "f1(m)"}}, and $F_2$ moves from there towards the recall.
  - prompt: Calculate $F_{0.5}$.
    answer: fbeta(m, 0.5)
    marks: 2
    hint: With $\beta = 0.5$, $\beta^2$ is 0.25.
    explain: $F_{0.5}$ moves from $F_1$ towards the precision.
  - type: choice
    prompt: >-
      The {{scenario.owner}} considers a {{worry}} to be much worse than a
      {{#if 'worry == "miss"'}}false alarm{{else}}miss{{/if}}. Which of the two scores should it use?
    hint: Which of precision and recall counts that error? Which score lies nearer to it?
    explain: >-
      A {{worry}} lowers the {{#if 'worry == "miss"'}}recall{{else}}precision{{/if}}, so use the score that lies nearer to
      that. Choose $\beta$ from what the errors cost, not from which score comes out higher.
    options:
      - text: $F_2$
        correct: worry == "miss"
        feedback: A $\beta$ above 1 favours recall, so it suits someone who most wants to avoid misses.
      - text: $F_{0.5}$
        correct: worry == "false alarm"
        feedback: A $\beta$ below 1 favours precision, so it suits someone who most wants to avoid false alarms.

examples:
  - given: { tp: 80, low: '"precision"', fp: 40, fn: 20, tn: 860, worry: '"miss"' }
    expect: { a: [0.667, 0.800], b: 0.769, c: 0.690, d: A }
