import { describe, expect, it } from 'vitest';
import { voidsForEveryone } from '../../src/class/decisions/marks.js';
import { totalTerm } from '../../src/workflow/total.js';
import { issuedClass, tools } from '../support/memory-class.js';
import { classScoring } from '../support/term.js';

const HEADER = 'student,label,marks\n';

describe('an answer that is void for one student alone', () => {
  /** Both are right about 1a (1 mark) and 1b (3), and a day late. Only a's 1a is void. */
  async function marked(overrides, options = {}) {
    const here = await issuedClass(['a', 'b']);
    here.write('overrides.csv', `${HEADER}a,1a,void\n*,1b,full\n${overrides}`);
    const rows = ['a', 'b'].map((id) => `2026-11-03 9:00,${id},0.667,Yes`);
    const form = ['Timestamp,student,1a,1b', ...rows].join('\n');
    return { ...here, ...(await here.grade({ 'form.csv': form }, options)) };
  }

  it.each([
    ['a late penalty in marks', '', { due: '2026-11-02 17:00', latePenalty: '1 mark' }, 3],
    ['a late penalty in per cent', '', { due: '2026-11-02 17:00', latePenalty: '10%' }, 3.6],
    ['a change to the total', '*,total,-2', {}, 2],
    ['two changes', '*,total,+1\na,total,-2\nb,total,-2', {}, 3],
  ])('does not alter what %s costs them', async (_, overrides, options, total) => {
    expect((await marked(overrides, options)).gradebook).toEqual({ a: total, b: total });
  });

  it('has the feedback say what a change comes to', async () => {
    const page = (await marked('*,total,-2')).read('results/feedback/a.html').replace(/<.*?>/g, '');
    // Half of the paper's 4 marks is half of their 3.
    expect(page).toMatch(
      /1\.5 \/ 3.*earned 3\..*−2 of the whole paper's marks, which is −1\.5.*shows 2 \/ 4/s,
    );
  });

  it('is not among the voids that the studio takes back to count a part again', async () => {
    const labelsFor = async (overrides) => {
      const { voids } = await (await marked(overrides)).overview();
      return voidsForEveryone([{ label: '1a' }], voids).map(({ student, label }) => `${student} ${label}`);
    };
    expect([await labelsFor('b,1a,void'), await labelsFor('*,1,void')]).toEqual([[], ['* 1']]);
  });

  it('does not lower the mean that the studio shows', async () => {
    const { totals } = await (await marked('b,total,-1')).overview();
    expect(totals).toEqual({ mean: '3.5', lowest: '3', highest: '4', outOf: '4' });
  });
});

describe('a paper that is wholly void', () => {
  it.each([
    ['everyone', '*,1,void', { ann: 80, ben: 60 }],
    ['an absentee alone', 'ben,1a,void\nben,1b,void\nben,1c,void\nben,1d,void', { ann: 90, ben: 60 }],
    ['nobody, as one part is left', '*,1a,void\n*,1b,void\n*,1c,void', { ann: 90, ben: 30 }],
  ])('for %s costs an absentee what it costs the rest', async (_, voids, expected) => {
    const classes = {
      one: await classScoring({ ann: 8, ben: 6 }),
      two: await classScoring({ ann: 10, ben: 'absent' }),
    };
    classes.two.write('overrides.csv', HEADER + voids);
    const text = 'title: T\ncomponents: [{ name: All, weight: 100, classes: [one, two] }]';
    const open = (name) => ({ ...classes[name].folder, shown: (path) => `${name}/${path}` });
    const { totals } = await totalTerm({ path: 'term.yaml', text }, open, tools);
    expect(Object.fromEntries(totals.map(({ student, total }) => [student.id, Number(total)]))).toEqual(
      expected,
    );
  });
});
