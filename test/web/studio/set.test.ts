import { fileURLToPath } from 'node:url';
import { unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { workspace } from '../../support/cli.js';
import { accessibilityFaults, button, field, inChromium, shows } from '../browser.js';
import {
  draftPaper,
  drop,
  goTo,
  heading,
  link,
  makeSheets,
  openClass,
  rosterOf,
  saveClass,
  saved,
  studioTab,
} from './studio.js';

const MATRIX = 'Reading a confusion matrix';
const totals = (tab) => tab.locator('.figures dd').allInnerTexts();

inChromium('setting a paper', () => {
  it('searches the bank, previews and marks a problem, and totals the paper as it grows', async () => {
    const tab = await studioTab();
    await link(tab, 'Set a new paper').click();
    await tab.getByLabel('Search the bank').fill('no such words');
    await shows(tab, 'No problem matches');
    await tab.getByLabel('Search the bank').fill('READING confusion-matrix');
    await button(tab, new RegExp(`^${MATRIX}`)).click();

    const counts = async () => (await tab.locator('.preview tbody td').allInnerTexts()).map(Number);
    const first = await counts();
    await button(tab, 'New numbers').click();
    await expect.poll(counts).not.toEqual(first);
    const [a, b, c, d] = await counts();
    await field(tab, 'a').fill(`${a + d}/${a + b + c + d}`);
    await shows(tab.locator('.feedback'), 'Correct');
    await button(tab, 'Solution').click();
    await shows(tab, 'Worked solution');

    const [marks, minutes] = /(\d+) marks · (\d+) min/
      .exec(await tab.locator('.problem > .facts').innerText())
      .slice(1);
    const parts = await tab.locator('.preview .worth').allInnerTexts();
    expect(Number(marks)).toBe(parts.reduce((sum, text) => sum + parseFloat(text), 0));
    await button(tab, 'Add to the paper').click();
    expect(await totals(tab)).toEqual(['1', marks, minutes]);
    await shows(tab, 'Covers: Confusion matrix');
    await button(tab, `Remove: ${MATRIX}`).click();
    expect(await totals(tab)).toEqual(['0', '0', '0']);
    await button(tab, 'Undo').click();
    expect(await accessibilityFaults(tab)).toEqual([]);
    await tab.reload();
    await heading(tab, 'Choose the questions');
    expect(await totals(tab)).toEqual(['1', marks, minutes]);
  });

  it('shows how a roster was read and lets its columns be mended, keeping names as text', async () => {
    const tab = await studioTab({ colorScheme: 'dark' });
    await draftPaper(tab, [MATRIX], 'Homework');
    expect(await button(tab, 'Make the sheets').isDisabled()).toBe(true);
    await link(tab, 'say who it is for').click();
    await drop(tab, 'Drop in your roster', { 'a.csv': 'student,name\ns01,Student 1\ns01,Student 2\n' });
    await shows(tab.getByRole('alert'), 'the id "s01" is also in row 2');

    const workbook = await writeExcelFile([
      ['Our class'],
      ['student', 'name'],
      ['s01', 'Student 1'],
    ]).toBuffer();
    await drop(tab, 'Choose another roster', { 'a.xlsx': workbook });
    await tab.getByRole('cell', { name: 'Student 1' }).waitFor();

    const name = '<img src=x onerror=alert(1)>';
    await drop(tab, 'Choose another roster', { 'b.csv': `Kennung;Wer\n0429;${name}\n0430;Student 2\n` });
    await tab.getByLabel('Kennung').selectOption('student');
    await shows(tab, '2 students');
    await tab.getByLabel(/^Wer/).selectOption('name');
    await tab.reload();
    await tab.getByRole('cell', { name }).waitFor();
    expect(await accessibilityFaults(tab)).toEqual([]);

    await link(tab, 'Make the files').click();
    await tab.getByLabel('Title').fill('<b>Week 1</b>');
    await tab.getByText('Match your course’s conventions').click();
    await tab.getByLabel('Your own terms').fill('Recall: sensitivity');
    expect(await accessibilityFaults(tab)).toEqual([]);
    await makeSheets(tab, ['Web pages', 'Word']);
    await shows(tab.locator('.class-bar'), '<b>Week 1</b>');
    const page = await saved(tab, button(tab, 'Save the homework page'));
    expect((await saved(tab, button(tab, 'Save the homework activity'))).name).toBe('homework-scorm.zip');
    const disk = workspace();
    await saveClass(tab, disk.path('week'));
    expect([page.name, page.bytes.toString()]).toEqual(['homework.html', disk.read('week/homework.html')]);
    const record = JSON.parse(disk.read('week/record.json'));
    expect(record).toMatchObject({ homework: true, sheets: [{ student: { id: '0429', name } }, {}] });
    expect(disk.read('week/sheets/0430.html')).toContain('Calculate the sensitivity');
    expect(disk.read('week/sheets/0430.docx')).toMatch(/^PK/);
  });

  it('makes an exam that the command line marks, prints to the same bytes, and adds a student to', async () => {
    const tab = await studioTab();
    const roster = `${rosterOf(1)}s02,Студент 2 王\n`;
    await draftPaper(tab, [MATRIX], 'Exam', roster);
    await tab.getByLabel('Add an answer sheet to scan').check();
    await makeSheets(tab, ['PDF']);
    await shows(tab, 'no font has 王 (U+738B), so the PDF shows boxes; add Noto Serif CJK SC under');
    await tab.getByText('Look at a sheet').click();
    await tab.getByText('Add late students, or another format', { exact: true }).click();
    await button(tab, 'Write the sheets').waitFor();
    expect(await accessibilityFaults(tab)).toEqual([]);
    const sheets = unzipSync((await saved(tab, button(tab, 'Save the sheets'))).bytes);
    expect(Object.keys(sheets).sort()).toEqual([
      'exercise-sheet-sheets/s01.pdf',
      'exercise-sheet-sheets/s02.pdf',
    ]);

    const disk = workspace({ 'later.csv': `${roster}s03,Student 3\n` });
    await saveClass(tab, disk.path('exam'));
    expect(disk.read('exam/print.pdf')).toMatch(/^%PDF/);
    const pdfs = () => ['sheets', 'solutions'].map((folder) => disk.read(`exam/${folder}/s01.pdf`)).join();
    const made = pdfs();
    const again = disk.run(
      'generate',
      'exam/paper/paper.yaml',
      '--roster',
      'later.csv',
      '--exam',
      '--format',
      'pdf',
      '--out',
      'exam',
    );
    expect(again.stderr).toContain('2 already issued, 1 new');
    expect(again.stderr).not.toContain('set aside');
    expect(pdfs() === made).toBe(true);

    const { tp, fp } = JSON.parse(disk.read('exam/record.json')).sheets[0].questions[0].values;
    disk.write('answers.csv', `student,1b\ns01,${tp}/${Number(tp) + Number(fp)}\n`);
    const { results } = JSON.parse(disk.run('grade', 'exam', 'answers.csv', '--json').stdout);
    expect(results[0].answers.find(({ label }) => label === '1b').verdict).toBe('correct');
  });

  it('adds a late student as the command line set the class, from a list of that student alone', async () => {
    const disk = workspace({ 'a.csv': 'Kennung;Wer\nk1;Student 1\n' });
    const flags = ['--column', '#1=student', '--column', 'Wer=name', '--paper', 'letter', '--large-print'];
    disk.run('generate', 'card-fraud', '--roster', 'a.csv', ...flags, '--format', 'tex', '--out', 'week');
    const tab = await studioTab();
    await openClass(tab, disk.path('week'));
    await shows(tab, 'A worksheet of 1 question');
    await tab.getByText('Add late students, or another format', { exact: true }).click();
    await drop(tab, 'Drop in your roster', { 'b.csv': 'Wer;Kennung;Role\nStudent 2;k2;\nStaff 1;t1;TA\n' });
    await tab.getByRole('cell', { name: 'k2' }).waitFor();
    expect(await accessibilityFaults(tab)).toEqual([]);
    await button(tab, 'Write the sheets').click();
    await shows(tab, 'Added 1 sheet.');
    await saveClass(tab, disk.path('later'));
    expect(disk.read('later/sheets/k2.tex')).toMatch(/fontsize=18pt.*letterpaper/s);
    const { sheets } = JSON.parse(disk.read('later/record.json'));
    expect(sheets.map(({ student, hasLeft }) => [student.name, hasLeft])).toEqual([
      ['Student 1', undefined],
      ['Student 2', undefined],
    ]);
  });

  it('cuts a problem, offers a choice and shares out versions', async () => {
    const PROSE = 'Four cells from a description';
    const tab = await studioTab();
    await link(tab, 'Set a new paper').click();
    await button(tab, `Add ${PROSE}`).click();
    await button(tab, `Parts of ${PROSE}`).click();
    await tab.getByRole('checkbox', { name: /^\(c\)/ }).uncheck();
    await tab.getByLabel('Marks for (d)').fill('4');
    await tab.getByLabel('Marks for (d)').blur();
    for (const _ of [1, 2]) await tab.getByLabel('drawn from a topic').selectOption('screening');
    await tab.getByLabel('Students answer').selectOption('2');
    // Parts of 4, 5 and 4 marks, and two questions count.
    expect((await totals(tab)).slice(0, 2)).toEqual(['3', '26']);
    expect(await accessibilityFaults(tab)).toEqual([]);
    await link(tab, 'Next: the students').click();
    await drop(tab, 'Drop in your roster', { 'a.csv': 'Kennung;Wer\nk1;Student 1\n' });
    await shows(tab, 'none of these headings is one that is known');
    await tab.getByRole('radio', { name: 'Anyone' }).check();
    await tab.getByLabel('How many sheets').fill('3');
    await tab.getByLabel('Sets of numbers').selectOption('2');
    await link(tab, 'Make the files').click();
    await makeSheets(tab);
    await shows(tab, 'of which 2 count');
    await shows(tab, 'There are 3 sheets, in 2 versions');
    await button(tab, 'Set a new paper like this one').click();
    await button(tab, /^Parts of Four cells.*: a, b, d$/).waitFor();
    expect((await totals(tab)).slice(0, 2)).toEqual(['3', '26']);
    await tab.goBack();
    const asked = tab.waitForEvent('dialog');
    await button(tab, 'Set a new paper like this one').click();
    expect((await asked).message()).toContain('the paper of 3 questions that you are building');
  });

  it('sets a new paper like an old one, down to its rules for marking', async () => {
    const tab = await studioTab();
    await openClass(tab, fileURLToPath(new URL('../../fixtures/format-1/class', import.meta.url)));
    await button(tab, 'Set a new paper like this one').click();
    await link(tab, 'Next: the students').click();
    await tab.getByRole('radio', { name: 'Anyone' }).check();
    await link(tab, 'Make the files').click();
    await makeSheets(tab);
    const disk = workspace();
    await saveClass(tab, disk.path('again'));
    expect(JSON.parse(disk.read('again/record.json')).heading).toMatchObject({
      title: 'A stored paper',
      minutes: 30,
      credits: { imprecise: '0.25', followThrough: '0.5' },
    });
  });

  it('shows progress, and leaves nothing behind when it is cancelled', async () => {
    const tab = await studioTab();
    await draftPaper(tab, [MATRIX], 'Practice', rosterOf(5000));
    await makeSheets(tab);
    await shows(tab, /\d of 5,000/);
    await button(tab, 'Cancel').click();
    await shows(tab, 'Cancelled. Nothing was changed.');
    await goTo(tab, 'Classes');
    await link(tab, 'Carry on with your paper').waitFor();
    await shows(tab, 'Carry on with a class');
  });

  it('saves a pool for an LMS, and refuses one past the limit in the command line’s words', async () => {
    const tab = await studioTab();
    await draftPaper(tab, [MATRIX], 'LMS quiz');
    await tab.getByLabel('Variants of each problem').fill('20000');
    await button(tab, 'Save the pool').click();
    await shows(tab.getByRole('alert'), 'the export is past the limit of 10,000 variants in all');
    await tab.getByLabel('Variants of each problem').fill('3');
    const { name, bytes } = await saved(tab, button(tab, 'Save the pool'));
    expect(name).toBe('exercise-sheet-moodle.xml');
    expect(bytes.toString().match(/<question type="cloze"/g)).toHaveLength(3);
    expect(await accessibilityFaults(tab)).toEqual([]);
  });

  it('shows how to import a pool before its notes on single problems, and the places that carry over', async () => {
    const tab = await studioTab();
    await draftPaper(tab, ['The sign test'], 'LMS quiz');
    await tab.getByText('Match your course’s conventions').click();
    await tab.getByLabel('Decimal places').selectOption('4');
    await tab.getByLabel('Variants of each problem').fill('1');
    await tab.reload();
    await tab.getByLabel('Decimal places').waitFor();
    await saved(tab, button(tab, 'Save the pool'));
    await shows(tab, 'Import it into the question bank as');
    await tab.getByText('notes on single problems').click();
    await shows(tab, /^sign-test \(a\) is written/);
  });
});
