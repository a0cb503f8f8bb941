title: An interval from few positives
topics: [confidence-intervals, recall]
difficulty: 3
minutes: 25

scenarios:
  - { model: A fall detector, events: falls }
  - { model: A smoke camera, events: fires }
  - { model: A seizure monitor, events: seizures }
  - { model: A leak sensor, events: leaks }

variables:
  events: random(18, 45)
  found: random(events - 4, events - 1)
  recall: found / events
  wald: wald_interval(found, events)
  wilson: wilson_interval(found, events)
  required: random(wilson.low - 0.06, wald.low + 0.06, step=0.01)
  perfect: random(12, 40)
  target: random(0.9, 0.97, step=0.01)

labels:
  wald: Wald
  wilson: Wilson
  found: detected
  events: actual positives
  perfect: $n$
  target: $r$

require:
  - abs(required - wald.low) >= 0.006 and abs(required - wilson.low) >= 0.006
  - perfect != events

stem: |
  {{scenario.model}} is tried on {{events}} {{scenario.events}}, which are independent of one another, and it detects
  {{found}} of them. With an observed proportion $\hat{p}$ of $n$ cases and $z = 1.96$, two 95% intervals are in
  common use. The Wald interval is $\hat{p} \pm z \sqrt{\hat{p}(1 - \hat{p})/n}$. The Wilson interval is

  $$\frac{\hat{p} + z^2/(2n)}{1 + z^2/n} \pm \frac{z \sqrt{\hat{p}(1 - \hat{p})/n + z^2/(4n^2)} }{1 + z^2/n}$$

parts:
  - prompt: Calculate the recall.
    answer: recall
    places: course
    marks: 2
    hint: Every one of the {{scenario.events}} is an actual positive.
  - type: table
    prompt: Calculate the Wald interval for the recall. Give each limit as the formula does, even if it is above 1.
    columns: [Lower limit, Upper limit]
    rows:
      - [{ answer: wald.low }, { answer: wald.high }]
    places: own
    marks: 3
    hint: Find the standard error first.
  - type: table
    prompt: Calculate the Wilson interval for the recall.
    columns: [Lower limit, Upper limit]
    rows:
      - [{ answer: wilson.low }, { answer: wilson.high }]
    places: own
    marks: 4
    hint: Work out the centre and the margin separately. They share a denominator.
    explain: The Wilson interval leans towards a half, and never leaves the range from 0 to 1.
  - type: choice
    prompt: >-
      A buyer will accept the device only if the whole 95% interval for its recall lies above
      {{show required decimals=2}}. By which interval does it pass?
    hint: Only the lower limits matter.
    explain: With few misses the Wald interval is too hopeful at its lower end, so the Wilson interval is the one to trust.
    options:
      - text: By both.
        correct: wald.low > required and wilson.low > required
        feedback: That needs both lower limits to be above the buyer's figure.
      - text: By just one of them.
        correct: (wald.low > required) != (wilson.low > required)
        feedback: That needs the buyer's figure to lie between the two lower limits.
      - text: By neither.
        correct: wald.low <= required and wilson.low <= required
        feedback: That needs both lower limits to be below the buyer's figure.
  - type: written
    prompt: >-
      A rival device detects all of the {{perfect}} {{scenario.events}} in its own trial. What does the Wald interval
      give for its recall, and why should that not be believed?
    marks: 2
    hint: Put $\hat{p} = 1$ into the standard error.
    model: >-
      The standard error comes to 0, so the interval is the single point 1, as if the device were certain never to miss.
      But a device that does sometimes miss could easily get through {{perfect}} {{scenario.events}} without doing so.
      The normal approximation fails when there are so few misses.
    rubric:
      - Finds that the interval has no width.
      - Says that so small a trial cannot rule out a lower recall.
  - prompt: >-
      Find the true recall at which the rival would have just a 5% chance of detecting all {{perfect}}. This is an exact
      one-sided 95% lower limit.
    answer: 0.05 ^ (1 / perfect)
    places: own
    marks: 2
    hint: With a recall of $r$, the chance of no misses in $n$ trials is $r^n$.
    method: With a recall of $r$, the chance of no misses in $n$ trials is $r^n$. Set that to 0.05, and solve for $r$.
    explain: A quick approximation is the rule of three, $1 - 3/n$.
    mistakes:
      - id: complement
        answer: 1 - 0.05 ^ (1 / perfect)
        feedback: That is the limit on the share that it misses. Take it from 1.
      - id: wrong-tail
        answer: 0.95 ^ (1 / perfect)
        feedback: At that recall a perfect trial has a 95% chance. The question asks for 5%.
  - prompt: >-
      How many {{scenario.events}} would the rival have to detect, with no miss, to bring that limit up to
      {{show target decimals=2}}? Round up.
    answer: ceil(ln(0.05) / ln(target))
    as: count
    marks: 3
    hint: Take logarithms of both sides of $r^n = 0.05$.
    method: Take logarithms of $r^n = 0.05$, and solve for $n$.
    mistakes:
      - id: rounded-down
        answer: floor(ln(0.05) / ln(target))
        feedback: With that many the limit is still just short. Round up.
        credit: 0.5

examples:
  - given: { events: 20, found: 18, required: 0.75, perfect: 30, target: 0.95 }
    expect: { a: 0.900, b: [0.769, 1.031], c: [0.699, 0.972], d: B, f: 0.905, g: 59 }
