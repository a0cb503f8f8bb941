import { expect, it } from 'vitest';
import { workspace } from '../../support/cli.js';
import { zipOf } from '../../support/lms.js';
import { accessibilityFaults, button, inChromium, shows } from '../browser.js';
import { drop, goTo, link, openClass, rosterOf, saveClass, studioTab } from './studio.js';

// 1a is 80/120 = 0.667 and 1b is 80/100 = 0.8, for 1 mark each; 1c is written, for 3.
const PROBLEM = `title: Rates
variables: { m: 'confusion(tp=80, fp=40, fn=20, tn=860)' }
parts:
  - { prompt: Precision?, answer: precision(m) }
  - { prompt: Recall?, answer: recall(m) }
  - { type: written, prompt: Why?, marks: 3, model: Because. }
`;
const SLOW = 180_000;

async function classWith(form, flags, files = {}) {
  const here = workspace({ 'rates.yaml': PROBLEM, 'roster.csv': rosterOf(5), 'form.csv': form });
  here.run('generate', 'rates.yaml', '--roster', 'roster.csv', '--format', 'md', '--out', 'week');
  here.run('grade', 'week', 'form.csv', ...flags);
  for (const [name, text] of Object.entries(files)) here.write(name, text);
  const tab = await studioTab();
  await openClass(tab, here.path('week'));
  await goTo(tab, 'Collect');
  const asked = [];
  tab.on('dialog', (dialog) => asked.push(dialog.message()));
  async function results() {
    await saveClass(tab, here.path('back'));
    const all = JSON.parse(here.run('grade', 'back', '--json').stdout).results;
    return Object.fromEntries(all.map(({ student, marks, status }) => [student, `${marks} ${status}`]));
  }
  return { ...here, tab, asked, results };
}

const row = (tab, text) => tab.getByRole('row', { name: text }).waitFor();

async function openScript(tab, id) {
  await link(tab, 'Type from paper').click();
  await tab.getByLabel('Sheet id, or').fill(id);
  await tab.keyboard.press('Enter');
}

inChromium('the studio, when things go wrong', () => {
  it(
    'mends a late, split row, and moves and deletes typed scripts',
    async () => {
      const { tab, asked, results, read, write, run } = await classWith(
        'Timestamp,student,1a,1b,1c\n2026-11-02 18:00,s01,0,667,0.8,Few are positive.\n2026-11-02 09:00,s02,0.667,0.8,Mine.\n2026-11-02 10:00,s002,0.667,0.8,Other.\n',
        ['--due', '2026-11-02 17:00', '--late-penalty', '1 mark'],
        { 'week/overrides.xlsx': 'Kept.', 'week/overrides.csv': 'student,label,marks\n*,1b,void\n' },
      );
      await shows(tab, 'overrides.xlsx');
      await button(tab, 'Set it aside').click();
      await shows(tab, '2 students are held');

      await openScript(tab, 's03');
      await row(tab, /1b .*Void/);
      await tab.getByLabel('Answer to 1a').press('Enter');
      expect(await tab.locator('input:focus').getAttribute('name')).toBe('1c');
      await tab.getByLabel('Answer to 1a').fill('0.5');
      await link(tab, 'From files').click();
      await button(tab, 'Type it in by hand').click();
      await tab.getByLabel('What they wrote for 1c').waitFor();
      expect(asked.splice(0)).toEqual([expect.stringContaining('is half typed')]);
      expect(await tab.getByLabel('Answer to 1a').inputValue()).toBe('');
      await tab.getByLabel('Answer to 1a').fill('0.667');
      expect(await accessibilityFaults(tab)).toEqual([]);
      await tab.keyboard.press('Control+Enter');
      await shows(tab, '2 scripts are in so far');

      await openScript(tab, 's03');
      await tab.getByLabel('Answer to 1a').fill('0.667');
      await tab.getByLabel('Marks for 1c').fill('2');
      await tab.keyboard.press('Control+Enter');
      await shows(tab, '3 scripts are in so far');
      await openScript(tab, 's03');
      expect(await tab.getByLabel('Marks for 1c').inputValue()).toBe('2');
      await button(tab, 'Correct whose it is').click();
      await tab.getByLabel('Id of the student').fill('s04');
      await tab.keyboard.press('Control+Enter');
      await link(tab, 'From files').click();
      await row(tab, /s04 .* 3 of 4/);
      await row(tab, /s03 .* Missing/);
      await openScript(tab, 's04');
      await button(tab, 'Delete the typed script').click();
      await link(tab, 'From files').click();
      await row(tab, /s04 .* Missing/);

      await goTo(tab, 'Mark');
      await shows(tab, '1 student will stay held');
      if (!(await tab.locator('.answer .given').innerText()).includes('|')) await button(tab, 'Skip').click();
      await shows(tab, '0 | 667 | 0.8 | Few are positive.');
      await tab.keyboard.type('f\n');
      await goTo(tab, 'Return');
      await shows(tab, '1 student is held');
      await button(tab, 'Count it').click();
      await button(tab, 'Add it as another attempt').click();
      await shows(tab, '2 issues settled');
      expect(asked).toEqual([expect.stringContaining('Work from s02 is already in')]);
      // 1 for 1a and 3 for 1c, less 1 for the day.
      expect(await results()).toEqual({ s01: '3 settled', s02: '1 held' });
      expect(read('back/decisions.jsonl')).toContain('Few are positive.');
      write('back/overrides.csv', 'student,label,marks\n');
      expect(JSON.parse(run('grade', 'back', '--json').stdout).results[0]).toMatchObject({
        student: 's01',
        status: 'held',
      });
    },
    SLOW,
  );

  it(
    'decides one thing for each press, adds up changes, and loses no drop',
    async () => {
      const { tab, results } = await classWith(
        'student,1a,1b,1c\ns01,0.667,0.8,One.\ns02,0.667,0.8,Two.\ns03,0.667,0.8,Three.\n',
        [],
      );
      const handIn = 'student: s05\nanswers: { 1a: 0.667 }\n';
      await row(tab, /s01 .* In/);
      await drop(tab, 'Drop in responses', { 'form.csv': 'student,1a,1b,1c\ns01,0.667,0.8,One.\n' });
      await drop(tab, 'Drop in responses', { 'odd.csv': 'student,Erste\ns04,1\n' });
      await drop(tab, 'Drop in responses', { 'c.zip': zipOf({ '5student_LATE_75_9005_a.yaml': handIn }) });
      await row(tab, /s05 .* Late/);
      await shows(tab, 'odd.csv: no column is headed');
      expect(await tab.locator('main').innerText()).not.toMatch(/--[a-z]|overrides/);
      await button(tab, 'Keep their rows').click();
      await shows(tab, 'rows kept from an earlier version');
      await button(tab, 'Withdraw c.zip').click();
      await row(tab, /s05 .* Missing/);

      await goTo(tab, 'Mark');
      await shows(tab, '3 left');
      await tab.keyboard.type('f\nf\nf\n');
      await shows(tab, '1c is done');
      await shows(tab, '6 changes not saved');
      await button(tab, /^Undo/).click();
      await tab.keyboard.press('Enter');
      await shows(tab, '1 left');
      await button(tab, /^Undo/).dblclick({ delay: 150 });
      await shows(tab, '2 left');
      await tab.keyboard.press('f');
      await button(tab, /^Save, and go on/).dblclick({ delay: 150 });
      await shows(tab, '1 left');
      expect(await tab.locator('.scoring [role=alert]').innerText()).toBe('');
      await tab.keyboard.type('f\n');

      await goTo(tab, 'Return');
      await link(tab, 'Scripts').click();
      await link(tab, 's01').click();
      for (const [by, total] of [
        ['-2', '3 of 5'],
        ['-1', '2 of 5'],
      ]) {
        await button(tab, 'Change the total').click();
        await tab.keyboard.type(`${by}\n`);
        await tab.locator('.total', { hasText: total }).waitFor();
      }
      await tab.getByText('History', { exact: true }).click();
      await row(tab, /instructor studio Changed the total by -2/);
      expect(await accessibilityFaults(tab)).toEqual([]);
      await link(tab, 'Next →').click();
      await button(tab, 'Excuse').dblclick({ delay: 150 });
      await button(tab, 'Stop excusing').waitFor();
      expect(await results()).toMatchObject({
        s01: '2 settled',
        s02: expect.stringContaining('excused'),
        s03: '5 settled',
      });
    },
    SLOW,
  );
});
