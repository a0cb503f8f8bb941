import { Shelf } from '../../src/student/storage/shelf.js';
import { Practice } from '../../src/student/practice/practice.js';

/** TP 80, FP 40, FN 20, TN 860: precision 2/3, recall 4/5, F1 8/11. */
export const FILTER = `
title: A filter
topics: [precision]
variables:
  m: confusion(tp=80, fp=40, fn=20, tn=860)
stem: |
  {{matrix m rows="actual"}}
parts:
  - { prompt: Calculate the precision., answer: precision(m), hint: Look down the first column. }
  - { prompt: Calculate the recall., answer: recall(m) }
  - { prompt: Calculate $F_1$., answer: f1(m), marks: 2 }
`;

export const EVERY_KIND = `
title: Every kind of part
topics: [thresholds]
variables:
  s: scored([1, 1, 0, 1, 0], [0.9, 0.8, 0.6, 0.4, 0.2])
  m: at_threshold(s, 0.6)
stem: |
  {{scores s}}

  {{roc s}}

  | Model | $F_1$ |
  |---|---|
  | Old | 0.5 |
parts:
  - { type: matrix, prompt: Complete it at 0.6., answer: m, rows: actual, marks: 2, hint: Count them. }
  - { prompt: Calculate the precision., answer: precision(m), as: percent }
  - type: choice
    prompt: Is the recall above a half?
    options: [{ text: It is not. }, { text: It is., correct: recall(m) > 0.5 }]
  - type: choice
    select: many
    prompt: Which are there?
    options:
      - { text: A false positive, correct: m.fp > 0 }
      - { text: A tie }
      - { text: A false negative, correct: m.fn > 0 }
  - { type: written, prompt: Discuss., marks: 2, model: It depends on costs., rubric: [Names a cost., Gives a view.] }
`;

export const CURVE = `
title: A curve
stem: Some data.
parts:
  - { type: table, prompt: Find a point., columns: [FPR, TPR], rows: [[{ answer: 1/4 }, { answer: 1/2 }]] }
  - type: written
    prompt: '{{grid x="False positive rate" y="True positive rate"}}'
    model: A curve.
`;

/** A browser's storage, in memory. */
export function shelfOf(entries = {}) {
  const items = new Map(Object.entries(entries));
  return {
    items,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}

/** Stands for IndexedDB. */
export function databaseOf(held = {}) {
  const entries = new Map(Object.entries(held));
  const put = async (key, text) => (text === undefined ? entries.delete(key) : entries.set(key, text));
  return { entries, put };
}

/** A visit to a page. With no database, it is one on which IndexedDB did not open, or one to an earlier release. */
export function visitTo(storage, database, onChange) {
  const shelf = new Shelf(() => storage, { onChange });
  if (database) shelf.join(database);
  return shelf;
}

export const CREDITS = { imprecise: '0.5', followThrough: '1' };

let ticks = 1_800_000_000_000;

/** A page at `page`. Its clock moves on each time that it is read, unless `now` is given. */
export function practiceOf(
  problems,
  shelf = shelfOf(),
  papers = [],
  { page = '/p.html', now = () => ticks++, database } = {},
) {
  return new Practice(
    { title: 'T', credits: CREDITS, problems, papers },
    { storage: visitTo(shelf, database), page, now, newSeed: () => String(ticks++), onChange: () => {} },
  );
}

export const typing = (typed) => (attempt) => ({ ...attempt, typed: { ...attempt.typed, ...typed } });

export const paperOf = (id, ...problems) => ({
  id,
  title: 'Quiz',
  credits: CREDITS,
  questions: problems.map((problem) => ({ pick: 1, from: [problem.id] })),
});
