import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { handInLine } from '../../../src/class/intake/responses/hand-in-line.js';
import { paperNameOf } from '../../../src/class/intake/responses/hand-in.js';
import { feedbackFor } from '../../../src/student/homework/returned.js';
import { workspace } from '../../support/cli.js';
import { contentsIn } from '../../support/homework.js';
import { zipOf } from '../../support/lms.js';
import { accessibilityFaults, button, inChromium, shows } from '../browser.js';
import { drop, goTo, heading, link, openClass, rosterOf, saveClass, saved, studioTab } from './studio.js';

// 1a is 80/120 = 0.667, for 1 mark; 1b is written, for 3.
const PROBLEM = `title: Rates
variables: { m: 'confusion(tp=80, fp=40, fn=20, tn=860)' }
parts:
  - { prompt: Precision?, answer: precision(m) }
  - { type: written, prompt: Why?, marks: 3, model: Because., rubric: [Says what (2 marks)., Says why (1 mark).] }
`;
const FORM = 'student,1a,1b\ns01,0.667,Alike.\ns02,0.5,alike.\ns03,2/3 or so maybe,<b>Bold</b> claim.\n';
const SLOW = 180_000;

/** A class that the command line has set, and perhaps marked, open in the studio. */
async function classAt(screen, files = {}, setFor = ['--roster', 'roster.csv']) {
  const here = workspace({ 'rates.yaml': PROBLEM, 'roster.csv': rosterOf(5) });
  here.run('generate', 'rates.yaml', ...setFor, '--format', 'md', '--out', 'week');
  for (const [name, text] of Object.entries(files)) here.write(name, text);
  if (files['form.csv']) expect(here.run('grade', 'week', 'form.csv').status).toBe(0);
  const tab = await studioTab();
  await openClass(tab, here.path('week'));
  await goTo(tab, screen);
  const totalsIn = (...args) =>
    Object.fromEntries(
      JSON.parse(here.run('grade', ...args, '--json').stdout).results.map(({ student, marks }) => [
        student,
        marks,
      ]),
    );
  /** What the command line makes of the class as the studio now has it. */
  async function totals() {
    await saveClass(tab, here.path('back'));
    return totalsIn('back');
  }
  return { ...here, tab, totals, totalsIn };
}

async function press(tab, ...keys) {
  for (const key of keys) await tab.keyboard.press(key);
}

async function openScript(tab, id) {
  await tab.getByLabel('Sheet id, or').fill(id);
  await press(tab, 'Enter');
}

async function isAccessible(tab) {
  await tab.locator('[aria-busy=true]').waitFor({ state: 'detached' });
  expect(await accessibilityFaults(tab)).toEqual([]);
}

/** Skips on to the answer that has this text. */
async function findAnswer(tab, text) {
  if (!text.test(await tab.locator('.answer .given').innerText())) await press(tab, 'ArrowRight');
}

const row = (tab, text) => tab.getByRole('row', { name: text }).waitFor();

inChromium('the studio, from responses to results', () => {
  it(
    'collects: mends columns, settles doubts, takes a deadline and withdraws a file',
    async () => {
      const { tab, totals } = await classAt('Collect');
      await row(tab, /s01 .* Missing/);
      await drop(tab, 'Drop in responses', {
        'form.csv': 'Wer,Wann,Erste\ns01,2026-11-02 18:00,0.667\ns002,2026-11-02 09:00,0.667\n',
        'extra.csv': 'student,1a\ns04,0.667\n',
      });
      await shows(tab, 'form.csv: no header row was found');
      await row(tab, /s04 .* In 1 of 4/);
      for (const [name, use] of Object.entries({ Wer: 'student', Wann: 'time', Erste: '1a' })) {
        await tab.getByRole('combobox', { name }).selectOption(use);
        await tab.locator('.columns label:not(.unused)', { hasText: name }).waitFor();
      }
      await isAccessible(tab);
      await button(tab, 'Mark with these columns').click();
      await shows(tab, 'The student "s002" is not on the roster');
      await button(tab, 'Count it').click();
      await isAccessible(tab);
      await button(tab, 'Mark it as theirs').click();
      await row(tab, /s02 .* In 1 of 4/);

      await tab.getByLabel('Due').fill('soon');
      await button(tab, 'Apply').click();
      await shows(tab, 'the deadline "soon" is not a date');
      await tab.getByLabel('Due').fill('2026-11-02 17:00');
      await tab.getByLabel('Penalty').fill('50%');
      await button(tab, 'Apply').click();
      await row(tab, /s01 .* 1 day late 0.5 of 4/);

      await drop(tab, 'Drop in responses', { 'extra.csv': 'student,1a\ns05,0.667\n' });
      await button(tab, 'Keep their rows').click();
      await row(tab, /s05 .* In/);
      await button(tab, 'Withdraw extra-2.csv').click();
      await row(tab, /s04 .* Missing/);
      expect(await totals()).toEqual({ s01: 0.5, s02: 1, s05: 1 });
    },
    SLOW,
  );

  it(
    'keeps a half-typed deadline and a choice of columns through a reload',
    async () => {
      const { tab, totals } = await classAt('Collect', { 'form.csv': FORM });
      await tab.getByLabel('Due', { exact: true }).fill('2026-11-02 17:00');
      await button(tab, 'Columns of form.csv').click();
      await tab.locator('.columns select').nth(1).selectOption('ignore');
      await tab.reload();
      await shows(tab, 'not in force');
      expect(await tab.getByLabel('Due', { exact: true }).inputValue()).toBe('2026-11-02 17:00');
      await button(tab, 'Mark with these columns').click();
      await tab.locator('.columns').waitFor({ state: 'detached' });
      await button(tab, 'Apply').click();
      await shows(tab, '2 changes not saved');
      await tab.getByText('not in force').waitFor({ state: 'detached' });
      expect(await totals()).toEqual({ s01: 0, s02: 0, s03: 0 });
    },
    SLOW,
  );

  it(
    'takes paper scripts from the keyboard alone, through a reload',
    async () => {
      const { tab, totals, path } = await classAt('Collect');
      const [first, second] = JSON.parse(readFileSync(path('week/record.json'), 'utf8')).sheets;
      const begin = async (id) => {
        await tab.getByLabel('Sheet id, or').waitFor();
        await tab.keyboard.type(`${id}\n`);
      };
      await link(tab, 'Type from paper').click();
      await begin(first.id.toLowerCase());
      await shows(tab, 'as the key');
      await press(tab, '=');
      await row(tab, /1a .* Correct 1 of 1/);
      await isAccessible(tab);
      await press(tab, '2', 'Enter', 'Enter');
      await begin(second.id);
      await shows(tab, 'as the key');
      await tab.keyboard.type('0.8');
      await row(tab, /1a .* Incorrect/);
      await shows(tab, '1 change not saved');
      await tab.reload();
      await row(tab, /1a .* Incorrect/);
      await tab.locator('input:focus').waitFor();
      await press(tab, 'Control+Enter');
      await shows(tab, 'Saved Student 2 (s02)');
      await begin('ZZZZ');
      await shows(tab, 'the unknown sheet id "ZZZZ"');
      expect(await totals()).toEqual({ s01: 3, s02: 0 });
    },
    SLOW,
  );

  it(
    'brings back a script that was typed on someone else’s sheet, by its student’s id',
    async () => {
      const { tab, totals } = await classAt('Collect');
      await link(tab, 'Type from paper').click();
      await openScript(tab, 's01');
      await button(tab, 'Someone else sat this sheet').click();
      await tab.getByLabel('Id of the student').fill('s02');
      await tab.getByLabel('Answer to 1a').fill('0.667');
      await press(tab, 'Control+Enter');
      await shows(tab, '1 script is in so far');
      await openScript(tab, 'S02');
      await tab.getByLabel('Marks for 1b').fill('2');
      await press(tab, 'Control+Enter');
      await shows(tab, '2 changes not saved');
      expect(await totals()).toEqual({ s02: 3 });
    },
    SLOW,
  );

  it.each([
    ['a roster', ['--roster', 'roster.csv']],
    ['no roster', ['--count', '2']],
  ])(
    'gives a second student on one sheet none of the first’s answers, with %s',
    async (_, setFor) => {
      const { tab, totals, read } = await classAt('Collect', {}, setFor);
      const [sheet] = JSON.parse(read('week/record.json')).sheets;
      await link(tab, 'Type from paper').click();
      await openScript(tab, sheet.id);
      await tab.getByLabel('Answer to 1a').fill('0.667');
      await press(tab, 'Control+Enter');
      await shows(tab, '1 script is in so far');
      await openScript(tab, sheet.id);
      await shows(tab, 'typed for this sheet before');
      await button(tab, 'Someone else sat this sheet').click();
      await tab.getByLabel('Marks for 1b').fill('2');
      await press(tab, 'Control+Enter');
      await shows(tab, 'the id of the student who sat it');
      await tab.getByLabel('Id of the student').fill('s02');
      await press(tab, 'Control+Enter');
      await shows(tab, '2 scripts are in so far');
      expect(await totals()).toEqual({ [sheet.student?.id ?? sheet.id]: 1, s02: 2 });
    },
    SLOW,
  );

  it(
    'marks by keys, once for like answers, beside the overrides that a person began',
    async () => {
      const theirs = 's02;1a;0,5;Nearly;Tutor 1\r\n';
      const { tab, totals, read } = await classAt('Mark', {
        'form.csv': FORM,
        'week/overrides.csv': `student;label;marks;note;by\r\n${theirs}`,
      });
      await shows(tab, 'Because.');
      await findAnswer(tab, /alike/i);
      await shows(tab, '2 students');
      expect(await tab.locator('main').innerText()).not.toMatch(/s0\d|Student \d/);
      await press(tab, 'Enter');
      await shows(tab, 'press 0 for no marks');
      await press(tab, '1', 'c');
      await tab.keyboard.type('Say why.\n');
      await shows(tab, '<b>Bold</b> claim.');
      await press(tab, '2', 'q');
      await isAccessible(tab);
      await shows(tab, '1 change not saved');
      await tab.reload();
      await shows(tab, '<b>Bold</b> claim.');
      await press(tab, 'Enter');
      await shows(tab, '1b is done');
      await shows(tab, '2 changes not saved');
      await press(tab, 'Control+z');
      await shows(tab, '<b>Bold</b> claim.');
      await press(tab, 'f', 'q', 'Enter');
      await shows(tab, '1b is done');
      await press(tab, 'Enter');
      await shows(tab, 'Could not be read');
      await press(tab, 'a');
      await tab.keyboard.type('2/3');
      await isAccessible(tab);
      await press(tab, 'Enter');
      await link(tab, /^Return the marks$/).click();
      await shows(tab, '2.5 to 4');
      expect(await totals()).toEqual({ s01: 3, s02: 2.5, s03: 4 });
      expect(read('back/overrides.csv')).toBe(read('week/overrides.csv'));
      expect(read('back/decisions.jsonl')).toContain(
        '{"marks":"3","note":"Say why.","saw":"<b>Bold</b> claim."}',
      );
    },
    SLOW,
  );

  it(
    'shares marking with a colleague who has no class, and shows where they disagree',
    async () => {
      const { tab, totals, totalsIn, write } = await classAt('Share', {
        'form.csv': FORM,
        'week/overrides.csv': 'student,label,marks\ns03,1b,1\n',
      });
      await tab.getByLabel('Who is it for?').fill('Tutor 1');
      await tab.getByLabel('Include answers that already').check();
      const sent = await saved(tab, button(tab, 'Save the file to send'));
      expect(String(sent.bytes)).not.toMatch(/Student \d|"override"/);

      const other = await studioTab();
      await drop(other, 'Open a marking file', { 'cut.json': sent.bytes.subarray(0, 200) });
      await shows(other, 'cut.json: this marking file is cut short');
      await drop(other, 'Open a marking file', { [sent.name]: sent.bytes });
      await shows(other, 'Because.');
      await isAccessible(other);
      await press(other, '1', 'Enter');
      await shows(other, '1 change not saved');
      await other.reload();
      await shows(other, '1 left');
      await press(other, '1', 'Enter');
      const back = await saved(other, button(other, 'Save the file to send back'));
      write(back.name, back.bytes);
      expect(totalsIn('week', back.name)).toEqual({ s01: 3, s02: 2, s03: 1 });

      await drop(tab, 'Drop in returned marking', { [back.name]: back.bytes });
      await shows(tab, 'Markers disagree on 1 answer');
      await isAccessible(tab);
      await button(tab, /Give 2 of 3 Tutor 1/).click();
      await shows(tab, 'nobody disagrees');
      expect(await totals()).toEqual({ s01: 3, s02: 2, s03: 2 });
    },
    SLOW,
  );

  it(
    'returns the marks that the command line gave, with a mark changed and a part void',
    async () => {
      const overrides = 'student,label,marks\ns01,1b,2\ns02,1b,1\ns03,1b,3\ns09,1b,3\n';
      const { tab, totals, totalsIn, read } = await classAt('Return', {
        'form.csv': FORM,
        'week/overrides.csv': overrides,
      });
      await shows(tab, 'The student "s09" is unknown');
      await button(tab, 'Leave it out').click();
      await button(tab, 'Leave it out').waitFor({ state: 'detached' });
      await button(tab, 'Write the results').click();
      // The faulty row held its near match, until it was left out.
      expect(
        String((await saved(tab, button(tab, 'Save the marks as text'))).bytes).replace(/,\w+$/gm, ''),
      ).toBe(read('week/results/marks.csv').replace(/,\w+$/gm, ''));
      expect(totalsIn('week')).toEqual({ s01: 3, s02: 1, s03: 3 });

      await link(tab, 'Report').click();
      await tab.frameLocator('iframe').getByText('Class report').waitFor();
      await link(tab, 'Scripts').click();
      await link(tab, 's02').click();
      await button(tab, 'Change 1a').click();
      await tab.keyboard.type('7\n');
      await shows(tab, '7 is out of range');
      await isAccessible(tab);
      await tab.getByLabel('Marks, of 1').fill('0.5');
      await tab.getByLabel('Note, which').fill('Right method.');
      await tab.reload();
      await button(tab, 'Save the mark').click();
      await shows(tab, '1.5 of 4');
      await link(tab, 'Void a part').click();
      await button(tab, 'Void 1b').click();
      await isAccessible(tab);
      await button(tab, 'Void it for everyone').click();
      await button(tab, 'Count it again').waitFor();
      await link(tab, /^Results$/).click();
      await row(tab, 's02 1a: 0 → 0.5, 1b: 1 → void 1 → 0.5');
      await button(tab, 'Write the results').click();
      const pages = unzipSync((await saved(tab, button(tab, 'Save the feedback pages'))).bytes);
      await isAccessible(tab);
      expect(Object.values(pages).filter((page) => strFromU8(page).includes('Right method.'))).toHaveLength(
        1,
      );
      expect(await totals()).toEqual({ s01: 1, s02: 0.5, s03: 0 });
    },
    SLOW,
  );

  it(
    'takes an LMS’s zip, and gives feedback to upload to it',
    async () => {
      const { tab } = await classAt('Collect');
      await heading(tab, 'Collect answers');
      const zip = zipOf({
        'Student 1_101_assignsubmission_file/answers.yaml': 'student: s01\nanswers: { 1a: 0.667 }\n',
      });
      await drop(tab, 'Drop in responses', { 'download.zip': zip });
      await row(tab, /s01 .* In 1 of 4/);
      await button(tab, 'Give no marks').click();
      await row(tab, /s01 .* settled/);
      await tab.reload();
      await button(tab, /^Undo/).click();
      await row(tab, /s01 .* held/);
      await goTo(tab, 'Return');
      await tab.getByLabel('Include totals that wait').check();
      await button(tab, 'Write the results').click();
      const { name, bytes } = await saved(tab, button(tab, 'Save feedback to upload'));
      expect([name, Object.keys(unzipSync(bytes))]).toEqual([
        'feedback.zip',
        [expect.stringMatching(/^Student 1_101_assignsubmission_file/)],
      ]);
    },
    SLOW,
  );

  it(
    'takes a SCORM report, and gives the page that replaces the homework',
    async () => {
      const { tab, read } = await classAt('Collect', {}, ['--roster', 'roster.csv', '--homework']);
      const record = JSON.parse(read('week/record.json'));
      const [{ id: sheet, student }] = record.sheets;
      const returnKey = 'a'.repeat(32);
      const own = { sheet, student: student.id, attempt: 1, returnKey, answers: { '1a': '0.667' } };
      const line = handInLine({ format: 2, ...paperNameOf(record), ...own });
      const report = `Username,Attempt,Response 0,Response 1\n${student.id},1,${line.slice(0, 99)},${line.slice(99)}\n`;
      await heading(tab, 'Collect answers');
      await drop(tab, 'Drop in responses', { 'report.csv': report });
      await button(tab, 'Give no marks').click();
      await row(tab, /s01 .* settled/);
      await goTo(tab, 'Return');
      await button(tab, 'Write the results').click();
      const { name, bytes } = await saved(tab, button(tab, 'Save the returned SCORM package'));
      const page = strFromU8(unzipSync(bytes)['index.html']);
      expect([name, feedbackFor(contentsIn(page), returnKey)]).toEqual([
        'returned-scorm.zip',
        expect.stringContaining('1 / 4'),
      ]);
      await button(tab, 'Save the returned page').waitFor();
    },
    SLOW,
  );
});
