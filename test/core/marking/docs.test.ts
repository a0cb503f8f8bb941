import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { marksOf, questionOf } from '../../support/problems.js';

const page = readFileSync(new URL('../../../docs/marking.md', import.meta.url), 'utf8');
const question = questionOf(/```yaml\n([^`]*)```/.exec(page)[1]);
const rows = [...page.matchAll(/^\| (`[a-e][.\d]*: .*) \| `([a-z-]+)` \| (.*) \|$/gm)].map((row) =>
  row.slice(1),
);

/** More answers to the page's question than it has room for. */
const MORE = [
  ['`c: .8`', 'correct', 'so are `0.800`, `8e-1` and `80%`'],
  ['`c: 8 × 10⁻¹`', 'correct', 'so are `8x10^-1` and `8 e-1`'],
  [
    '`c: the recall is about 0.8`',
    'correct',
    'one value in a short sentence; so are `80 out of 100` and `80% of the posts`',
  ],
  [
    '`b: 0.667 or 67%`',
    'correct',
    'one value in two forms; the more exact is marked, and the other must have two figures or more',
  ],
  ['`e: recall`', 'correct', "an option's own name"],
  ['`e: B (0.8 > 0.667)`', 'correct', 'so is any remark after a letter'],
  ['`e: B (precision)`', 'unreadable', 'the remark is a rival answer; so is `0.667 (about 0.8)`'],
  [
    '`b: 0.6-0.7`',
    'unreadable',
    'a range; it is taken for a subtraction only if the difference would earn marks or fit a named mistake',
  ],
  [
    '`b: less than 0.667`',
    'unreadable',
    'so is any word that may change the value, such as `not`, `half` or `thousand`',
  ],
  ['`e: not precision`', 'unreadable', 'a negation; so is a hedge, such as `A or B`'],
  ['`d: 0.728`', 'correct', '2 × 0.534 / 1.467, from rounded precision and recall'],
  ['`d: 0.72727`', 'correct', 'more places than were asked for'],
  ['`b: 0.668`', 'incorrect', 'a single ratio has no steps to round'],
  ['`b: 0.670`', 'incorrect', 'it has its three places, and they are wrong'],
  ['`d: 0.738`', 'incorrect', 'no working comes to that'],
  ['`b: 0.6` `c: 0.8` `d: 0.69`', 'imprecise', 'F1 of their own precision, rounded too far'],
  ['`b: 70/(70+40)`', 'method', 'one number, though it is used twice'],
  ['`a.1: 70` `a.2: 30` `a.3: 50` `a.4: 850`', 'follow-through', 'each cell found from their own TP'],
  ['`a.1: 80` `a.2: 20` `a.3: 50` `b: 0.615`', 'follow-through', '80/130, from their own FP'],
  ['`b: 0.85` `c: 0.9` `e: A`', 'incorrect', 'true neither of theirs nor of the right ones'],
  [
    '`a.1: 860` `a.2: 40` `a.3: 20` `a.4: 80` `b: 0.977`',
    'follow-through',
    '860/880, from a matrix read backwards',
  ],
  ['`a.1: 80` `a.2: 80` `a.3: 80` `a.4: 80` `b: 0.5`', 'incorrect', 'one number all over the table'],
  ['`d: 0.733`', 'incorrect', '`arithmetic-mean`'],
  ['`b: 0.8`', 'incorrect', '`swapped-precision-recall`'],
  ['`b: 0.5` `c: 0.8` `d: 0.65`', 'incorrect', '`arithmetic-mean`, of their own numbers'],
];

describe('the examples in docs/marking.md', () => {
  it('are all found', () => {
    const tables = page.split('| Answers | Verdict | Why |\n').slice(1);
    expect(rows).toHaveLength(tables.flatMap((table) => table.split('\n\n')[0].split('\n').slice(1)).length);
  });

  it.each([...rows, ...MORE])('%s is %s', (script, verdict, why) => {
    const answers = [...script.matchAll(/`(.+?): (.+?)`/g)].map((answer) => answer.slice(1));
    const mark = marksOf(question, Object.fromEntries(answers))[answers.at(-1)[0]];
    const mistake = /^`([a-z-]+)`/.exec(why)?.[1];
    expect(mark).toMatchObject(mistake ? { verdict, mistake } : { verdict });
  });
});
