import { cpSync, existsSync, readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { workspace } from '../../../support/cli.js';

/**
 * The quiz of quiz.ts. The second student's page has been scanned: they corrected 1a to 0.400 and found F1 from that,
 * which has been checked, and wrote beside 1d, which has not. `paper.png` is the first student's page, all right.
 */
function stored() {
  const here = workspace();
  cpSync(new URL('../../../fixtures/format-1/scanned', import.meta.url), here.path('exam'), {
    recursive: true,
  });
  return here;
}

describe('a folder of format 1', () => {
  it('has its paper read, and with --json nothing is written', () => {
    const here = stored();
    const before = here.read('exam/scanned/pages.json');
    const { scripts, warnings } = JSON.parse(
      here.run('scan', 'exam', 'exam/paper.png', 'lost.pdf', '--json').stdout,
    );
    const readings = ['0.667', '0.800', '0.727', '1000', '-12.5', 'B', 'A, C'];
    expect(scripts).toMatchObject([{ sheet: JSON.parse(here.read('exam/record.json')).sheets[0].id }]);
    expect(scripts[0].answers.slice(0, 7)).toEqual(
      readings.map((reading, at) => ({ label: `1${'abcdefg'[at]}`, reading, check: false })),
    );
    expect(warnings).toEqual([expect.stringMatching(/^lost.pdf: there is no such file/)]);
    expect(here.read('exam/scanned/pages.json')).toBe(before);
    expect(existsSync(here.path('exam/scanned/check.html'))).toBe(false);
  });

  it.each([
    ['pile.tif', ['read', 'blank']],
    ['600-dpi.tif', ['read']],
  ])('has the same paper read from %s, with fax compression, in a zip', (name, statuses) => {
    const here = stored();
    here.write(
      'scans.zip',
      zipSync({ [name]: readFileSync(new URL(`../../../fixtures/tiff/${name}`, import.meta.url)) }),
    );
    const { scripts, pages } = JSON.parse(here.run('scan', 'exam', 'scans.zip', '--json').stdout);
    expect(pages.map(({ status }) => status)).toEqual(statuses);
    expect(scripts[0].answers.slice(0, 7).map(({ reading }) => reading)).toEqual([
      '0.667',
      '0.800',
      '0.727',
      '1000',
      '-12.5',
      'B',
      'A, C',
    ]);
  });

  it('keeps its readings, checks and pictures when more is scanned', () => {
    const here = stored();
    expect(here.pipe('', 'scan', 'exam', 'exam/paper.png').stdout).toBe(
      '1 page: 1 read.\n2 of 2 sheets scanned so far; 1 reading needs a check.\n' +
        '1 page is in black and white, which can lose pencil altogether; scan in grey if you can.\n',
    );
    const { stdout } = here.run('grade', 'exam');
    expect(stdout).toMatch(/s01 +\w+ +8\/10 .*\ns02 +\w+ +7\/10 \(provisional\)/);
    expect(stdout).toMatch(/s02: a reading needs a check\n.*checks.csv/);
    expect(here.read('exam/results/feedback/s02.html').match(/alt="What you wrote"/g)).toHaveLength(8);
  });

  it.each(['answer-sheets/layout.json', 'scanned/pages.json'])(
    'is refused if %s is altered, or from a later release',
    (path) => {
      const here = stored();
      const text = here.read(`exam/${path}`);
      here.write(`exam/${path}`, text.replace('"page":1', '"page":2'));
      expect(here.run('grade', 'exam')).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('is damaged'),
      });
      here.write(`exam/${path}`, text.replace('"format":1', '"format":2'));
      expect(here.run('scan', 'exam')).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('later release'),
      });
    },
  );
});
