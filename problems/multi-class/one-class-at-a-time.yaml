title: One class at a time
topics: [multi-class, confusion-matrix, precision, recall, accuracy]
difficulty: 1
minutes: 12

scenarios:
  - { task: sorts waste by its material, items: items, first: Glass, second: Metal, third: Paper }
  - { task: names trees from their leaves, items: leaves, first: Ash, second: Beech, third: Oak }
  - { task: files news stories by subject, items: stories, first: Arts, second: Politics, third: Sport }
  - { task: recognises vehicles at a junction, items: images, first: Bus, second: Car, third: Van }

variables:
  counts: map(range(1, 3), i -> map(range(1, 3), j -> if(i == j, random(25, 70), random(1, 14))))
  names: '[scenario.first, scenario.second, scenario.third]'
  m: multiclass(counts, classes=names)
  layout: pick(["actual", "predicted"])
  k: random(1, 3)
  name: names[k]
  chosen: one_vs_rest(m, k)
  recalls: map(range(1, 3), i -> recall(m, class=i))

require:
  - chosen.fp != chosen.fn
  - sort(recalls)[2] - min(recalls) >= 0.01

stem: |
  A classifier {{scenario.task}}. It is tested on {{m.total}} {{scenario.items}}.

  {{matrix m rows=layout classes=names}}

parts:
  - prompt: Calculate the accuracy.
    answer: accuracy(m)
    hint: The right predictions lie on the diagonal.
    explain: Accuracy is one figure for the whole matrix. Precision and recall belong to a class.
  - type: table
    prompt: Take *{{name}}* as the positive class, and the other two together as the negative class. Find the four counts.
    columns: [TP, FP, FN, TN]
    as: count
    rows:
      - - answer: chosen.tp
        - answer: chosen.fp
        - answer: chosen.fn
        - answer: chosen.tn
          mistakes:
            - id: diagonal-only
              answer: sum(counts[1][1], counts[2][2], counts[3][3]) - chosen.tp
              feedback: You counted only the rest of the diagonal. A mix-up between the other two classes is a true negative too.
    marks: 4
    hint: Check which axis is which. A true negative is any case that is neither actually in this class nor predicted to be.
    explain: The four counts add up to {{m.total}}.
  - prompt: Calculate the precision for *{{name}}*.
    answer: precision(m, class=k)
    marks: 2
    hint: Divide by everything predicted to be in this class.
    explain: When the classifier says *{{name}}*, it is right {{show "precision(chosen)" as="percent" decimals=0}} of the time.
  - prompt: Calculate the recall for *{{name}}*.
    answer: recall(m, class=k)
    marks: 2
    hint: Divide by everything actually in this class.
    explain: It finds {{chosen.tp}} of the {{show "chosen.tp + chosen.fn"}} cases of this class.
  - type: choice
    prompt: Which class has the largest share of its actual cases given the wrong label?
    marks: 2
    hint: That is the class with the lowest recall.
    options:
      - text: '{{scenario.first}}'
        correct: recalls[1] < recalls[2] and recalls[1] < recalls[3]
        feedback: Its recall is {{show "recalls[1]" decimals=3}}.
      - text: '{{scenario.second}}'
        correct: recalls[2] < recalls[1] and recalls[2] < recalls[3]
        feedback: Its recall is {{show "recalls[2]" decimals=3}}.
      - text: '{{scenario.third}}'
        correct: recalls[3] < recalls[1] and recalls[3] < recalls[2]
        feedback: Its recall is {{show "recalls[3]" decimals=3}}.
    explain: The share of a class that is missed is 1 minus its recall, so the lowest recall marks the class most often missed.

examples:
  - given: { scenario: 1, counts: [[50, 4, 6], [10, 30, 5], [2, 8, 45]], layout: actual, k: 2 }
    expect: { a: 0.781, b: [30, 12, 15, 103], c: 0.714, d: 0.667, e: B }
