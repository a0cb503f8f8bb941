import { describe, expect, it } from 'vitest';
import { memoryClass } from '../support/memory-class.js';
import { problemOf } from '../support/problems.js';

const problem = problemOf(
  {
    variables: { m: 'confusion(tp=80, fp=40, fn=20, tn=860)' },
    parts: [{ answer: 'precision(m)' }, { answer: 'recall(m)' }, { answer: 'f1(m)', marks: 3 }],
  },
  'rates',
);
// The F1 of 0.3 and 0.6 is 0.4, and that of 0.3 and the right recall is 0.436.
const RESPONSES = { 'r.csv': 'student,1a,1b,1c\na,0.3,0.6,0.4\nb,0.3,0.8,0.436\n' };

async function issued() {
  const here = memoryClass();
  await here.issue(['a', 'b'], { bank: { ids: ['rates'], open: () => problem } });
  return here;
}

describe('marks in doubt', () => {
  it('stand, and are listed for the instructor alone', async () => {
    const here = await issued();
    expect((await here.grade(RESPONSES)).gradebook).toEqual({ a: 3, b: 4 });
    const [, ...rows] = here.read('results/review.csv').trim().split('\n');
    expect(rows).toEqual([expect.stringMatching(/^a,1c,,,.*in doubt: .*\(a\) and \(b\).*It keeps 3/)]);
    expect(here.holding('only marks follow')).toEqual(['results/review.csv']);
  });

  it('stay held while the mark typed for one in review.csv cannot be applied', async () => {
    const { grade, read, write } = await issued();
    const edit = (from, to) => write('results/review.csv', read('results/review.csv').replace(from, to));
    await grade(RESPONSES);
    edit('a,1c,,', 'a,1c,one,Guessed');
    expect([(await grade()).gradebook, (await grade()).gradebook]).toEqual([{ b: 4 }, { b: 4 }]);
    edit('a,1c,one', 'a,1c,1');
    expect((await grade()).gradebook).toEqual({ a: 1, b: 4 });
    expect(read('results/feedback/a.html')).toContain('Guessed');
  });

  it.each([0, 3])('are settled by an override of %i', async (marks) => {
    const here = await issued();
    here.write('overrides.csv', `student,label,marks,note\na,1c,${marks},Seen\n`);
    expect((await here.grade(RESPONSES)).totals.a).toBe(marks);
    expect(here.read('results/review.csv')).not.toMatch(/doubt/);
  });
});
