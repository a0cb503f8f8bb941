import { describe, expect, it } from 'vitest';
import { parseCode, questionForCode } from '../../../src/core/question/code.js';
import { loadDefinition } from '../../../src/core/problem/load.js';
import { openBank } from '../../../src/node/bank.js';
import { memoryClass } from '../../support/memory-class.js';
import { problemOf } from '../../support/problems.js';

const problem = problemOf(
  `title: Counts
variables: { hits: 'random(81, 84)', m: 'confusion(tp=hits, fp=40, fn=20, tn=860)' }
parts:
  - { type: matrix, prompt: Complete it., answer: m, rows: actual, marks: 4 }
`,
  'counts',
);
const URL = 'https://example.org/practice.html';

/** The first student loses marks, and the second none. */
async function returned(ids, options = {}, grading = {}) {
  const here = memoryClass();
  const bank = { ids: ['counts'], open: () => problem };
  const { record } = await here.issue(ids, { bank, names: ['counts'], ...options });
  const hits = record.sheets.map(({ questions }) => questions[0].values.hits);
  const form = `student,1a.1,1a.2,1a.3,1a.4\na,${hits[0]},<b>,,860\nb,${hits[1]},20,40,860`;
  await here.grade({ 'form.csv': form }, grading);
  return {
    hits,
    page: here.read('results/feedback/a.html'),
    faultless: here.read('results/feedback/b.html'),
  };
}

describe('a feedback page', () => {
  it('shows a table as the student’s own grid, with words only for the cells that need them', async () => {
    const { page, hits } = await returned(['a', 'b']);
    const [grid] = /<div class="own-grid">.*?<\/table>/s.exec(page);
    const cells = Array.from(grid.matchAll(/<strong>(.*?)<\/strong>/g), ([, cell]) => cell);
    expect(cells).toEqual([`${hits[0]} ✓`, '&lt;b&gt; ✗', '– ✗', '860 ✓']);
    expect(page.match(/class="given /g)).toHaveLength(1);
  });

  it('offers, where marks were lost, the one set of numbers that nobody was given', async () => {
    const { page, faultless, hits } = await returned(['a', 'b', 'c'], { url: URL });
    const [, code] = /href="https:\/\/example.org\/practice.html#(.*?)"/.exec(page);
    const offered = questionForCode(problem, parseCode(code)).draws.values.hits;
    expect([...hits, offered].toSorted()).toEqual(['81', '82', '83', '84']);
    expect(faultless).not.toContain('another question');
    expect((await returned(['a', 'b', 'c'])).page).toContain(`enter <code>${code}</code>`);
  });

  it('offers no code once every set of numbers is somebody’s', async () => {
    const { page } = await returned(['a', 'b', 'c', 'd'], { url: URL });
    expect(page).toContain(`${URL}#/problem/counts"`);
    expect(page).not.toMatch(/counts\/\w{4}-/);
  });

  it.each([{}, { exam: false, practice: true }])(
    'offers nothing for a problem whose key was corrected, since a published page has the wrong one (%j)',
    async (kind) => {
      const rekey = () => problemOf(problem.file.text.replace('tn=860', 'tn=861'), 'counts');
      const { page } = await returned(['a', 'b'], { url: URL, ...kind }, { rekey });
      expect(page).toContain('860 ✗');
      expect(page).not.toMatch(/example\.org|counts\//);
    },
  );

  it('offers the whole problem for a cut one, since only that is on a published page', async () => {
    const [here, bank] = [memoryClass(), openBank()];
    const text = 'title: Cut\nquestions: [{ problem: message-filter, parts: [a, b] }]';
    const paper = loadDefinition('cut', { path: 'cut.yaml', text });
    const open = (name) => (name === 'cut' ? paper : bank.open(name));
    await here.issue(['a'], { bank: { ...bank, open }, names: ['cut'] });
    await here.grade({ 'form.csv': 'student,1a,1b\na,0.001,0.001' });
    const [, code] = /enter <code>(message-filter\/.*?)<\/code>/.exec(here.read('results/feedback/a.html'));
    expect(questionForCode(bank.open('message-filter'), parseCode(code)).parts).toHaveLength(4);
  });

  it('offers an author’s own problem only if it was set for practice', async () => {
    const own = { url: URL, pathOf: () => '../counts.yaml' };
    expect((await returned(['a', 'b'], own)).page).not.toMatch(/example\.org|counts\//);
    expect((await returned(['a', 'b'], { ...own, exam: false, practice: true })).page).toContain(
      `${URL}#counts/`,
    );
  });
});
