# yaml-language-server: $schema=problem.schema.json
# The file's name is the problem's id. Only `title` and `parts` are required.
title: Inspecting a production line
topics: [precision, recall, f1]
difficulty: 1 # 1 to 3
minutes: 10

# One scenario is drawn for each sheet, and read as scenario.items.
scenarios:
  - { items: circuit boards, fault: Faulty }
  - { items: glass bottles, fault: Cracked }

# Evaluated in order. Whatever is drawn at random must be shown to the student.
variables:
  tp: random(30, 90)
  fn: random(5, 40)
  fp: random(5, 40)
  tn: random(400, 900, step=10)
  m: confusion(tp=tp, fp=fp, fn=fn, tn=tn)

# A draw that fails one of these is never issued.
require:
  - abs(fp - fn) >= 5

# Markdown, with $TeX$ for maths and {{ }} for values and tables.
stem: |
  A camera inspects {{m.total}} {{scenario.items}}. Take *{{scenario.fault}}* as the positive class.

  {{matrix m positive=scenario.fault negative="Sound"}}

# The tolerance, follow-through, feedback and worked solution all come from `answer`.
parts:
  - prompt: Calculate the precision.
    answer: precision(m)
    hint: Of the {{scenario.items}} that were flagged, what share deserved it?
  - prompt: Calculate the recall.
    answer: recall(m)
    as: percent # or decimal, or count
  - prompt: Hence calculate $F_1$.
    answer: f1(m)
    marks: 2
    explain: $F_1$ lies between precision and recall, nearer the smaller.
  - type: choice # the other types are table, matrix and written
    prompt: Which error does the camera make more often?
    options:
      - text: A false alarm
        correct: fp > fn
      - text: A miss
        correct: fn > fp

# Cases that you have worked yourself. `markscheme validate` checks them.
examples:
  - given: { tp: 80, fn: 20, fp: 40, tn: 860 }
    expect: { a: 0.667, b: 80.0, c: 0.727, d: A false alarm }
