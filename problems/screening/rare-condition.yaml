title: Screening for a rare condition
topics: [screening, prevalence, precision, recall, f1]
difficulty: 2
minutes: 15

scenarios:
  - { test: blood test, people: newborn babies, condition: a metabolic disorder }
  - { test: eye scan, people: adults, condition: a disease of the retina }
  - { test: hearing check, people: infants, condition: permanent hearing loss }
  - { test: heart trace, people: young athletes, condition: a heart defect }

variables:
  people_per_case: pick([250, 400, 500, 1000])
  screened: people_per_case * pick([200, 400, 600])
  recall: random(0.9, 0.99, step=0.01)
  precision: pick([0.04, 0.05, 0.08, 0.1, 0.125, 0.2])
  referrals_per_case: 1 / precision
  cases: screened / people_per_case
  cases_found: recall * cases
  referrals: cases_found * referrals_per_case
  capacity: round(referrals * pick([0.6, 0.8, 1.2, 1.5]), -2)

labels:
  people_per_case: ''

stem: |
  {{a scenario.test capital=true}} is used to screen {{scenario.people}} for {{scenario.condition}}, which 1 in
  {{grouped people_per_case}} of them has. Everyone who tests positive is referred to a clinic. In this population the test has
  a recall of {{show recall decimals=2}} and a precision of {{precision}}.

parts:
  - prompt: On average, how many referrals are made for each true case found?
    answer: referrals_per_case
    decimals: 1
    marks: 2
    hint: Precision is the number of true cases per referral.
    explain: One of these is the true case. The rest are false alarms.
    mistakes:
      - id: false-alarms-only
        answer: (1 - precision) / precision
        feedback: That is the number of false alarms for each true case. The true case is referred too.
  - prompt: Calculate $F_1$.
    answer: f1(precision=precision, recall=recall)
    marks: 2
    hint: Take the harmonic mean of the two figures given. The prevalence is not needed.
    explain: $F_1$ is dragged down by the precision, and hardly shows that almost every case is found.
  - type: table
    prompt: In one year, {{grouped screened}} {{scenario.people}} are screened. Find the expected numbers.
    columns: [Group, Number]
    rows:
      - [Have the condition, { answer: cases }]
      - [Have the condition and are referred, { answer: cases_found }]
      - - Are referred, in all
        - answer: referrals
          mistakes:
            - id: all-positives
              answer: cases * referrals_per_case
              feedback: Start from the cases that are found. Those that are missed are not referred.
    as: count
    marks: 3
    hint: Use the prevalence, then the recall, then your answer to (a).
    explain: >-
      The test misses only {{plural "cases - cases_found" "case"}}, but refers {{grouped "referrals - cases_found"}}
      {{scenario.people}} who do not have the condition.
  - type: choice
    prompt: The clinics can take {{grouped capacity}} referrals a year. Is that enough?
    hint: The clinics must see everyone who tests positive, not only the true cases.
    explain: Recall decides how many cases are found. Precision decides how much work it takes to find them.
    options:
      - text: 'Yes'
        correct: referrals <= capacity
        feedback: There is room only if all the referrals, false alarms included, come to {{grouped capacity}} or fewer.
      - text: 'No'
        correct: referrals > capacity
        feedback: The clinics are overloaded only if the referrals come to more than {{grouped capacity}}.
  - type: written
    prompt: A critic says that so low an $F_1$ makes the test useless. Give one argument against this, and one real drawback of the test.
    marks: 2
    hint: What happens next to someone who is wrongly referred, and to someone who is missed?
    model: >-
      $F_1$ weights precision and recall equally, but a missed case is far worse than a referral that the clinic can
      rule out, and the test finds {{show recall as="percent" decimals=0}} of cases. However,
      {{"100 * (1 - precision)"}}% of referrals are false alarms, which cause worry and take up the clinics' time.
    rubric:
      - Argues that recall matters more in screening, as a miss costs more than a referral.
      - Names a harm of the false alarms, such as worry, cost or needless procedures.

examples:
  - given: { people_per_case: 500, screened: 100000, recall: 0.99, precision: 0.08, capacity: 2000 }
    expect: { a: 12.5, b: 0.148, c: [200, 198, 2475], d: B }
