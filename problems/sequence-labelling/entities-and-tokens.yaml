title: Scoring entities and scoring tokens
topics: [sequence-labelling, f1, past-paper]
difficulty: 2
minutes: 24

variables:
  tokens: '["Northern", "Freight", "flew", "Cheddar", "from", "New", "York", "City", "to", "Cape", "Town", "in", "March", "for", "Blue", "Star", "Hotels", "and", "Ocean", "Foods"]'
  gold: '["B-ORG", "I-ORG", "O", "O", "O", "B-LOC", "I-LOC", "I-LOC", "O", "B-LOC", "I-LOC", "O", "O", "O", "B-ORG", "I-ORG", "I-ORG", "O", "B-ORG", "I-ORG"]'
  # The tags of a wrong type, or of an entity that is not there.
  mistyped: '["B-LOC", "I-LOC", "O", "B-LOC", "O", "B-ORG", "I-ORG", "I-ORG", "O", "B-ORG", "I-ORG", "O", "B-ORG", "O", "B-LOC", "I-LOC", "I-LOC", "O", "B-LOC", "I-LOC"]'
  # What befalls each of the five entities: 1 found exactly, 2 cut short, 3 given the wrong type, 4 missed.
  fates: shuffle([1, 1, 2, random(1, 4), random(2, 4)])
  # The same for "Cheddar" and "March", which are not entities, and for the other words.
  extras: '[random(3, 4), random(3, 4)]'
  states: '[fates[1], fates[1], 4, extras[1], 4, fates[2], fates[2], fates[2], 4, fates[3], fates[3], 4, extras[2], 4, fates[4], fates[4], fates[4], 4, fates[5], fates[5]]'
  ends: [0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 1]
  tags: given(map(range(1, 20), i -> if(states[i] == 3, mistyped[i], if(states[i] + 2 * ends[i] == 4 or states[i] == 4, "O", gold[i]))))
  gold_entities: 5
  gold_tokens: 12
  system_entities: given(length(filter(fates, f -> f < 4)) + length(filter(extras, f -> f < 4)))
  right_entities: given(length(filter(fates, f -> f == 1)))
  system_tokens: given(length(filter(tags, tag -> tag != "O")))
  right_tokens: given(length(filter(range(1, 20), i -> tags[i] != "O" and tags[i] == gold[i])))
  by_entity: confusion(tp=right_entities, fp=system_entities - right_entities, fn=gold_entities - right_entities, tn=0)
  by_token: confusion(tp=right_tokens, fp=system_tokens - right_tokens, fn=gold_tokens - right_tokens, tn=0)
  exact: random(300, 600)
  wrong_span: random(30, 90)
  wrong_type: random(20, 60)
  missed: random(110, 220)
  spurious: random(10, 45)
  whole: confusion(tp=exact, fp=wrong_span + wrong_type + spurious, fn=wrong_span + wrong_type + missed, tn=0)

labels:
  by_entity: entities
  by_token: tokens
  whole: test set
  exact: found exactly

require:
  - system_entities != 5 and system_tokens != 12
  - f1(by_token) - f1(by_entity) >= 0.05

stem: |
  A named-entity recogniser marks organisations (ORG) and locations (LOC). The tag B begins an entity, I continues it,
  and O is outside any entity. The gold standard for this sentence has {{gold_entities}} entities, which cover
  {{gold_tokens}} tokens.

  | Token | Gold | System |
  |---|---|---|
  {{#each tokens as |token i|}}
  | {{token}} | {{"gold[i]"}} | {{"tags[i]"}} |
  {{/each}}

parts:
  - type: table
    prompt: An entity is right only if its first token, its last token and its type all match the gold standard. Count the system's entities.
    columns: [Entities marked, Of which right]
    as: count
    rows:
      - [{ answer: system_entities }, { answer: right_entities }]
    marks: 2
    hint: Each B tag in the system's column begins one entity. Check where each one ends.
  - prompt: Hence calculate the entity-level $F_1$ for the sentence.
    answer: f1(by_entity)
    marks: 2
    hint: Precision is out of the entities that the system marked, and recall is out of the gold entities.
  - type: table
    prompt: Now score each token by itself. Count the tokens to which the system gives a tag other than O.
    columns: [Tokens tagged, Of which with the gold tag]
    as: count
    rows:
      - [{ answer: system_tokens }, { answer: right_tokens }]
    marks: 2
    hint: A token can have the right tag even though its entity is cut short.
  - prompt: Hence calculate the token-level $F_1$, micro-averaged over the tags other than O.
    answer: f1(by_token)
    marks: 2
    hint: Precision is out of the tokens that the system tagged, and recall is out of the gold entities' tokens.
    explain: Tokens that are rightly left as O earn nothing, or a system that found no entity would still score well.
  - type: table
    prompt: >-
      On the whole test set, the system finds {{exact}} gold entities exactly. It marks {{wrong_span}} more with a wrong
      span and {{wrong_type}} with the right span but the wrong type, each as one entity. It has missed the other
      {{missed}} altogether. It also marks {{spurious}} spurious entities, which overlap no gold one. Give the
      entity-level counts.
    columns: [False positives, False negatives]
    as: count
    rows:
      - - answer: whole.fp
          mistakes:
            - id: near-misses-left-out
              answer: spurious
              feedback: You counted only the spurious entities. One with a wrong span or type is a false positive too.
        - answer: whole.fn
          mistakes:
            - id: near-misses-left-out
              answer: missed
              feedback: You counted only the entities that were missed altogether. One that is marked wrongly has not been found either.
    marks: 2
    hint: When a span is wrong, is the system's entity in the gold standard? Is the gold entity in the system's output?
    explain: A near miss is charged twice, once as each kind of error.
  - prompt: Hence calculate the entity-level $F_1$ on the test set.
    answer: f1(whole)
    marks: 2
    hint: Only the entities that were found exactly are true positives.
  - type: written
    prompt: >-
      Explain why (d) is higher than (b). The output is to fill a database of company names: say which score should be
      reported, and why.
    marks: 3
    hint: What does an entity that is cut short earn under each score? What use is it in the database?
    model: >-
      An entity that is cut short earns credit for its right tokens, but at entity level it is both a false positive and
      a false negative. The entity-level score should be reported, because part of a name is a wrong entry in the
      database, and the token-level score would overstate how many entries can be used.
    rubric:
      - Says that token-level scoring gives credit for part of an entity.
      - Says that at entity level a partial match is an error, of both kinds.
      - Chooses the entity level, because only whole names are of use.

examples:
  # 2 × 2 / (5 + 6); 2 × 8 / (12 + 11); 2 × 400 / (800 + 100 + 230).
  - given: { fates: [1, 2, 3, 2, 1], extras: [3, 4], exact: 400, wrong_span: 50, wrong_type: 30, missed: 150, spurious: 20 }
    expect: { a: [6, 2], b: 0.364, c: [11, 8], d: 0.696, e: [100, 230], f: 0.708 }
