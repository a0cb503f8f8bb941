title: How far down the list?
topics: [ranking, lift, precision, cost, past-paper]
difficulty: 2
minutes: 30

scenarios:
  - { owner: A charity, people: supporters, respond: donate, responded: Donated, contact: letter }
  - { owner: A theatre, people: past customers, respond: book, responded: Booked, contact: brochure }
  - { owner: A garden centre, people: members, respond: order, responded: Ordered, contact: catalogue }

variables:
  band: random(400, 1000, step=100)
  hits: '[random(0.22 * band, 0.32 * band), random(0.12 * band, 0.17 * band), random(0.065 * band, 0.095 * band), random(0.03 * band, 0.05 * band), random(0.005 * band, 0.02 * band)]'
  responders: sum(hits)
  top: confusion(tp=hits[1], fp=band - hits[1], fn=responders - hits[1], tn=4 * band - responders + hits[1])
  depth: random(2, 3)
  reached: if(depth == 2, hits[1] + hits[2], hits[1] + hits[2] + hits[3])
  deeper: confusion(tp=reached, fp=depth * band - reached, fn=responders - reached, tn=(5 - depth) * band - responders + reached)
  overall_rate: responders / (5 * band)
  price: random(2, 4)
  worth: given(round(price / pick([0.026, 0.057, 0.107, 0.19]) * random(0.9, 1.1, step=0.05)))
  break_even: price / worth

labels:
  top: top band
  deeper: top bands
  band: size of a band
  depth: bands
  price: cost of a contact
  worth: value of a response
  reached: responders reached
  break_even: break-even rate

require:
  - min(map(hits, n -> abs(n / band - break_even))) >= 0.004

stem: |
  {{scenario.owner}} has a model that ranks its {{scenario.people}} by how likely they are to {{scenario.respond}} when
  sent a {{scenario.contact}}. In a trial, all {{show "5 * band" grouped=true}} were sent one. The table cuts the ranked
  list into five bands of {{grouped band}}, with the highest scores in band 1.

  | Band | 1 | 2 | 3 | 4 | 5 |
  |---|---|---|---|---|---|
  | {{scenario.responded}} |{{#each hits as |n|}} {{n}} |{{/each}}

  The *lift* of a selection is its response rate divided by the response rate of the whole list.

parts:
  - prompt: Find the response rate of the whole list.
    answer: overall_rate
    decimals: 4
    hint: Add up all five bands.
  - prompt: Find the lift of band 1.
    answer: lift(top)
    decimals: 2
    marks: 2
    hint: Find the response rate within band 1 first.
    method: Taking those who respond as the positives, a response rate is a precision, and that of the whole list is the prevalence.
    explain: A {{scenario.contact}} sent to band 1 is this many times as likely to work as one sent at random.
    working: |
      $$\text{lift} = \frac{ {{show "hits[1]"}} / {{band}} }{ {{responders}} / {{show "5 * band"}} } \approx {{show "lift(top)" decimals=2}}$$
  - prompt: What share of all those who responded are in the top {{depth}} bands?
    answer: reached / responders
    places: course
    marks: 2
    hint: This is the recall of the selection, which marketers call its gain.
    mistakes:
      - id: swapped-precision-recall
        answer: reached / (depth * band)
        feedback: That is the response rate of those bands. Divide by all those who responded.
  - prompt: Find the lift of the top {{depth}} bands taken together.
    answer: lift(deeper)
    decimals: 2
    marks: 2
    hint: Pool the bands, and find their response rate.
    working: |
      $$\text{lift} = \frac{ {{reached}} / {{show "depth * band"}} }{ {{responders}} / {{show "5 * band"}} } \approx {{show "lift(deeper)" decimals=2}}$$
    explain: It is also the answer to (c) divided by the share of the list that is selected.
    mistakes:
      - id: one-band-only
        answer: hits[depth] / band / overall_rate
        feedback: That is the lift of band {{depth}} alone. Pool it with those above it.
  - prompt: >-
      Each {{scenario.contact}} costs £{{price}}, and each response brings in £{{worth}}. Find the lift at which a band
      just pays for itself.
    answer: break_even / overall_rate
    decimals: 2
    marks: 3
    hint: First find the response rate at which the income equals the cost.
    method: A band pays for itself when its response rate is the cost of a contact over the value of a response.
    mistakes:
      - id: rate-for-lift
        answer: break_even
        feedback: That is the response rate at which a band breaks even. Turn it into a lift.
  - type: choice
    prompt: The next campaign will go to a similar list, with the same response rates. Which bands should be included, for the most profit?
    marks: 2
    hint: Judge each band by its own lift, not by that of all the bands down to it.
    explain: >-
      A band is worth adding only if it pays for itself. The pooled lift can stay above the break-even value well after
      the last band added has begun to lose money.
    options:
      - text: Band 1 only
        correct: hits[2] / band < break_even
        feedback: That needs band 2 to lose money.
      - text: Bands 1 and 2
        correct: hits[2] / band > break_even and hits[3] / band < break_even
        feedback: That needs band 2 to pay for itself, and band 3 not to.
      - text: Bands 1 to 3
        correct: hits[3] / band > break_even and hits[4] / band < break_even
        feedback: That needs band 3 to pay for itself, and band 4 not to.
      - text: Bands 1 to 4
        correct: hits[4] / band > break_even and hits[5] / band < break_even
        feedback: That needs band 4 to pay for itself, and band 5 not to.
  - prompt: How much more profit, in pounds, comes from the top {{depth}} bands than from as many {{scenario.people}} picked at random?
    answer: worth * (reached - depth * responders / 5)
    decimals: 0
    tolerance: { relative: 0.015 }
    marks: 3
    hint: The two campaigns cost the same. How many responses does each bring?
    method: The costs are the same, and a random {{depth}} fifths of the list would hold {{depth}} fifths of the responders.
    mistakes:
      - id: whole-income
        answer: worth * reached
        feedback: That is all the income from those bands. A random selection would bring in some of it too.
  - type: written
    prompt: >-
      What is the lift of all five bands together? What is the highest lift that any model could give band 1 on this
      list? Explain both.
    marks: 3
    hint: At best, how many of those who responded could be in band 1?
    model: >-
      All five bands are the whole list, so their lift is 1. At best, band 1 holds everyone who responded, which it has
      room for. It then has all of the responses among a fifth of the people, so its lift is 5.
    rubric:
      - Gives 1, since the selection is the whole list.
      - Gives 5 as the highest.
      - Explains it as all the responders in a fifth of the list.
  - type: written
    prompt: >-
      Some {{scenario.people}} would {{scenario.respond}} even with no {{scenario.contact}}. Why does that weaken the case
      for choosing by lift, and what trial would settle the matter?
    marks: 2
    hint: Does a high score show that the {{scenario.contact}} makes any difference?
    model: >-
      The model finds those who are likely to {{scenario.respond}}, not those whom a {{scenario.contact}} persuades, and
      band 1 may be full of people who would have done so anyway. Leave a random part of each band uncontacted, and
      compare its response rate with that of the rest.
    rubric:
      - Says that a likely response is not the same as one caused by the contact.
      - Proposes a random control group that is not contacted.

examples:
  - given: { band: 1000, hits: [250, 130, 70, 40, 10], depth: 2, price: 3, worth: 50 }
    expect: { a: 0.1000, b: 2.50, c: 0.760, d: 1.90, e: 0.60, f: C, g: 9000 }
