import { expect, it } from 'vitest';
import { grown } from '../../../src/class/intake/scan/layout.js';
import { blot, hand, issuedQuiz, RIGHT } from '../../class/intake/scan/quiz.js';
import { workspace } from '../../support/cli.js';
import { degraded, DEVICES, jpegFile, pngFile, randomFrom } from '../../support/paper/degrade.js';
import { pdfOf } from '../../support/paper/exam.js';
import { greyOfPng } from '../../../src/class/intake/scan/pixels/png.js';
import { button, accessibilityFaults, inChromium } from '../browser.js';
import { drop, goTo, heading, link, openClass, saveClass, studioTab } from './studio.js';

const quiz = await issuedQuiz();
const smudged = () =>
  quiz.page(2, RIGHT, { more: (_, paper) => blot(paper, grown(quiz.layout.code, -2), 0) });

/** The quiz, open at the Scan screen. */
async function scanScreen() {
  const here = workspace(
    Object.fromEntries([...quiz.issued].map(([path, bytes]) => [`exam/${path}`, bytes])),
  );
  const tab = await studioTab();
  await openClass(tab, here.path('exam'));
  await link(tab, 'Scan the answer sheets').click();
  await heading(tab, 'Scan the answer sheets');
  return { here, tab };
}

inChromium('scanning in the studio', () => {
  it('reads scans, takes checks by keyboard and a page by its student, and the command line agrees', async () => {
    const { here, tab } = await scanScreen();
    const corrections = (pen) =>
      ['1a', '1d'].forEach((label) => pen.digit(quiz.place(label).correction, hand(4)));
    const second = quiz.sheets[1].id;
    await drop(tab, 'Drop in scans', {
      'pile.pdf': pdfOf([
        await quiz.page(1, { ...RIGHT, '1a': '0.900', '1c': '0.533' }, { more: corrections }),
      ]),
      'photo.jpg': jpegFile(greyOfPng(await quiz.page(0))),
      'smudged.png': await smudged(),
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

  it('shows faint boxes and the blanks of black and white together, and each reading under Return', async () => {
    const { tab } = await scanScreen();
    const [first, second] = quiz.sheets.map(({ id }) => id);
    const { '1a': inPencil, ...inPen } = { ...RIGHT, '1f': '', '1g': '' };
    const paper = await quiz.paperWith(inPen, { '1a': inPencil }, 0.3);
    const faint = await quiz.sheets[1].filled(1, { '1b': '0.800' }, hand, randomFrom(1), 0.12);
    await drop(tab, 'Drop in scans', {
      'a.png': pngFile(degraded(paper, DEVICES['black and white, 200 dpi'], randomFrom(1))),
      'b.png': pngFile(degraded(faint.paper, { dpi: 150 }, randomFrom(1))),
    });
    await tab.getByRole('heading', { name: 'Blanks in black and white: 3' }).waitFor();
    await tab.getByRole('heading', { name: 'Faint boxes: 1' }).waitFor();
    await tab.getByAltText(`The boxes of 1b on sheet ${second}`).waitFor();
    await tab.getByText('Look at the paper itself, or scan it again in grey.').waitFor();
    expect(await accessibilityFaults(tab)).toEqual([]);

    await button(tab, `Not blank 1a on sheet ${first}`).click();
    await button(tab, 'Accept 2 blanks').dblclick();
    await tab.getByRole('heading', { name: 'Blanks in black and white: 1' }).waitFor();
    await tab.getByLabel(`1a on sheet ${first}`, { exact: true }).fill('0.667');
    await tab.keyboard.press('Enter');
    await tab.getByRole('heading', { name: /^Blanks in black/ }).waitFor({ state: 'detached' });
    await button(tab, 'Accept 1 blank').click();
    await tab.getByRole('heading', { name: 'No reading needs a check' }).waitFor();

    await goTo(tab, 'Return');
    await link(tab, 'Scripts').click();
    await link(tab, 's01').click();
    const marked = (label) => tab.locator(`[data-answer="${label}"]`);
    await marked('1a').waitFor();
    for (const [label, reading] of Object.entries({ '1a': '0.667', '1e': '-12.5', '1f': 'blank' })) {
      await marked(label).getByAltText(`The handwritten answer to ${label}`).waitFor();
      expect(await marked(label).textContent()).toContain(`Read as ${reading}`);
    }
  }, 240_000);

  it('moves a page that was assigned to the wrong student, after a reload', async () => {
    const { here, tab } = await scanScreen();
    await drop(tab, 'Drop in scans', { 'a.png': await quiz.page(0), 'smudged.png': await smudged() });
    await tab.getByLabel('Sheet id or student id').fill('s02');
    await button(tab, 'Assign').click();
    await tab.getByText('2 of 3 sheets scanned so far.').waitFor();

    await tab.reload();
    const label = `smudged.png: assigned as page 1 of sheet ${quiz.sheets[1].id} ("s02")`;
    await tab.getByLabel('Scanned page').selectOption({ label });
    await tab.getByLabel('Sheet id or student id').fill('s03');
    await button(tab, 'Assign').click();
    await tab.getByText('1 student is missing from the scans: s02').waitFor();

    await saveClass(tab, here.path('saved'));
    const { results } = JSON.parse(here.run('grade', 'saved', '--json').stdout);
    expect(results.map(({ student, marks }) => [student, marks])).toEqual([
      ['s01', 8],
      ['s03', 8],
    ]);
  }, 240_000);
});
