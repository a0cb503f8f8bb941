import { expect, it } from 'vitest';
import { grown } from '../../../src/class/intake/scan/layout.js';
import { blot, hand, issuedQuiz, RIGHT } from '../../class/intake/scan/quiz.js';
import { workspace } from '../../support/cli.js';
import { jpegFile } from '../../support/paper/degrade.js';
import { pdfOf } from '../../support/paper/exam.js';
import { greyOfPng } from '../../../src/class/intake/scan/pixels/png.js';
import { button, accessibilityFaults } from '../browser.js';
import { drop, heading, inStudio, link, openClass, saveClass, studioTab } from './studio.js';

inStudio('scanning in the studio', () => {
  it('reads scans, takes checks by keyboard and a page by its student, and the command line agrees', async () => {
    const quiz = await issuedQuiz();
    const here = workspace(
      Object.fromEntries([...quiz.issued].map(([path, bytes]) => [`exam/${path}`, bytes])),
    );
    const corrections = (pen) =>
      ['1a', '1d'].forEach((label) => pen.digit(quiz.place(label).correction, hand(4)));
    const second = quiz.sheets[1].id;
    const tab = await studioTab();
    await openClass(tab, here.path('exam'));
    await link(tab, 'Scan the answer sheets').click();
    await heading(tab, 'Scan the answer sheets');
    await drop(tab, 'Drop in scans', {
      'pile.pdf': pdfOf([
        await quiz.page(1, { ...RIGHT, '1a': '0.900', '1c': '0.533' }, { more: corrections }),
      ]),
      'photo.jpg': jpegFile(greyOfPng(await quiz.page(0))),
      'smudged.png': await quiz.page(2, RIGHT, {
        more: (_, paper) => blot(paper, grown(quiz.layout.code, -2), 0),
      }),
      'notes.txt': 'Not a scan.',
    });
    await tab.getByRole('heading', { name: '2 readings to check' }).waitFor();
    await tab.getByText('Pages in the last scan: 2 read and 1 unidentified.').waitFor();
    await tab.getByText('notes.txt: it is not a PDF').waitFor();
    expect(await tab.getByLabel(`1a on sheet ${second}`).inputValue()).toBe('0.900');
    expect(await accessibilityFaults(tab)).toEqual([]);

    // F1 follows from the corrected precision: 2 × 0.4 × 0.8 / 1.2.
    await tab.keyboard.type('0.400\n');
    await tab.getByAltText(`The handwriting of 1d on sheet ${second}`).waitFor();
    await tab.keyboard.press('Enter');
    await tab.getByRole('heading', { name: 'No reading needs a check' }).waitFor();
    await button(tab, /^Undo/).click();
    await tab.getByRole('heading', { name: '1 reading to check' }).waitFor();
    await tab.keyboard.press('Enter');
    await tab.getByRole('heading', { name: 'No reading needs a check' }).waitFor();

    await tab.getByLabel('Sheet id or student id').fill('s03');
    await button(tab, 'Assign').click();
    await tab.getByText('3 of 3 sheets scanned so far.').waitFor();
    await tab.getByLabel('Sheet', { exact: true }).selectOption(second);
    await tab.getByText('Checked; it was read as 0.900.').waitFor();

    await link(tab, /^Mark$/).click();
    await tab.getByAltText('The handwritten answer to 1h').first().waitFor();

    await saveClass(tab, here.path('saved'));
    const { results } = JSON.parse(here.run('grade', 'saved', '--json').stdout);
    expect(results.map(({ student, marks, provisional }) => [student, marks, provisional])).toEqual([
      ['s01', 8, undefined],
      ['s02', 7, undefined],
      ['s03', 8, undefined],
    ]);
  }, 240_000);
});
