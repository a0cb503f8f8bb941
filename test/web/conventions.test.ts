import { expect, it } from 'vitest';
import { workspace } from '../support/cli.js';
import { addressOf, answer, inChromium, newTab, part, shows } from './browser.js';

const FILES = {
  'counts.yaml': `title: Counts
variables: { m: 'confusion(tp=80, fp=40, fn=20, tn=860)' }
stem: There are 80 hits, 40 false alarms, 20 misses and 860 others.
parts:
  - { type: matrix, prompt: Fill it in., answer: m }
  - { prompt: Find the precision., answer: precision(m) }
`,
  'course.yaml': 'rows: predicted\npredicted: System\ndecimals: 2\nterms: { precision: PPV }\n',
};

inChromium('a question code', () => {
  it('opens the cells and places that were printed, in check and on a page of either kind', async () => {
    const { run, read, path } = workspace(FILES);
    const issue = (out, ...flags) => {
      run('generate', 'counts.yaml', '--out', out, '--format', 'md,html', ...flags);
      const { id } = JSON.parse(read(`${out}/record.json`)).sheets[0];
      return /counts\/\w{4}-\w{4}/.exec(read(`${out}/sheets/${id}.md`))[0];
    };
    const printed = [
      [issue('plain'), '20', '0.667', '3 decimal places'],
      [issue('course', '--conventions', 'course.yaml'), '40', '0.67', '2 decimal places'],
    ];
    const tab = await newTab();
    for (const [code, topRight, precision, places] of printed) {
      const { answers } = JSON.parse(
        run('check', code, `a.2=${topRight}`, `b=${precision}`, '--json').stdout,
      );
      expect([answers[1].verdict, answers[4].verdict]).toEqual(['correct', 'correct']);
      for (const [page, term] of [
        ['plain', 'precision'],
        ['course', 'PPV'],
      ]) {
        await tab.goto(addressOf(path(`${page}/sheets/practice.html`), `#${code}`));
        await shows(part(tab, 'b'), places);
        await shows(part(tab, 'b'), `Find the ${term}.`);
        const corner = await part(tab, 'a').locator('tbody th').first().innerText();
        expect(corner.startsWith('Actual')).toBe(topRight === '20');
      }
      expect(await answer(tab, 'b', precision)).toContain('Correct');
    }
  }, 120_000);
});
