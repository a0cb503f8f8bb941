import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { afterAll, expect, it } from 'vitest';
import { inputFile } from '../../src/workflow/input.js';
import { loadProblem } from '../../src/core/problem/load.js';
import { readRoster } from '../../src/workflow/table-file.js';
import { RATES } from '../support/class.js';
import {
  canvasText,
  deliveredByCanvas,
  deliveredByMoodle,
  moodleText,
  worksheetOf,
  zipOf,
} from '../support/lms.js';
import { memoryClass } from '../support/memory-class.js';
import { accessibilityFaults, addressOf, button, inChromium, logInAgain, newTab, shows } from './browser.js';

const folder = mkdtempSync(join(tmpdir(), 'markscheme-week-'));
afterAll(() => rmSync(folder, { recursive: true }));

const ROSTER = `student,name,email
0429,Student 1,s01@example.org
0430,Student 2,s02@example.org
0431,Student 3,s03@example.org
`;

/** Works from the matrix on the screen, whose first row is TP and FN, and whose second begins with FP. */
async function doHomework(address, who, answersOf) {
  const tab = await newTab();
  await tab.goto(address);
  await tab.getByLabel('Your student id or email').fill(who);
  await tab.keyboard.press('Enter');
  const [tp, fn, fp] = (await tab.locator('.stem').innerText()).match(/\d+/g).map(Number);
  const [a, b] = answersOf({ precision: `${tp}/${tp + fp}`, recall: (tp / (tp + fn)).toFixed(3) });
  await tab.locator('[name="a"]').fill(a);
  await logInAgain(tab);
  await tab.goto(address);
  await tab.getByLabel('Your student id or email').fill(who);
  await tab.keyboard.press('Enter');
  await tab.locator('[name="b"]').fill(b);
  const [download] = await Promise.all([tab.waitForEvent('download'), button(tab, 'Hand in').click()]);
  return {
    tab,
    name: download.suggestedFilename(),
    bytes: readFileSync(await download.path()),
    line: await tab.locator('#line').inputValue(),
  };
}

/** The name and the score that each page shows in the browser. */
async function shownTo(pages) {
  const tab = await newTab();
  const shown = {};
  for (const [recipient, page] of Object.entries(pages)) {
    await tab.setContent(page);
    const text = await tab.locator('body').innerText();
    shown[recipient] = [/Student \d/.exec(text)[0], /([\d.]+)\s*(?:\/|out of)\s*3/.exec(text)[1]];
  }
  return shown;
}

inChromium('a week of homework', () => {
  it('takes three students from homework.html, through each LMS, to marks, feedback.zip and returned.html', async () => {
    const issued = memoryClass();
    const problem = loadProblem('rates', { path: 'rates.yaml', text: RATES });
    const { students } = await readRoster(inputFile('roster.csv', Buffer.from(ROSTER)));
    const bank = { ids: ['rates'], open: () => problem };
    await issued.issue([], { bank, recipients: students, exam: false, homework: true });
    writeFileSync(join(folder, 'homework.html'), issued.read('homework.html'));
    const page = addressOf(join(folder, 'homework.html'));

    // Precision is worth 1 mark, and recall 2.
    const one = await doHomework(page, '0429', ({ precision, recall }) => [precision, recall]);
    const two = await doHomework(page, 's02@example.org', ({ precision }) => [precision, '0.01']);
    const three = await doHomework(page, '0431', ({ recall }) => ['0.01', recall]);

    const moodle = memoryClass(new Map(issued.files));
    const download = zipOf({
      [`Student 1_501_assignsubmission_file/${one.name}`]: one.bytes,
      'Student 2_502_assignsubmission_file/my homework.txt': two.bytes,
      'Student 3_503_assignsubmission_onlinetext/onlinetext.html': moodleText(
        `<p dir="ltr">${three.line}<br></p>`,
      ),
    });
    const worksheet = worksheetOf(
      [501, 'Student 1', 's01@example.org', 'Monday, 2 November 2026, 4:59 PM'],
      [502, 'Student 2', 's02@example.org', 'Sunday, 1 November 2026, 9:00 PM'],
      [503, 'Student 3', 's03@example.org', 'Monday, 2 November 2026, 6:00 PM'],
    );
    const files = [inputFile('download.zip', download), inputFile('Grades.csv', Buffer.from(worksheet))];
    const inMoodle = await moodle.grade({}, { files, due: '2026-11-02 17:00', latePenalty: '10%' });
    expect(inMoodle.totals).toEqual({ '0429': 3, '0430': 1, '0431': 1.8 });
    const rows = Papa.parse(moodle.read('results/worksheet.csv').trim(), { header: true }).data;
    expect(rows.map(({ Grade }) => Grade)).toEqual(['100', '33.33', '60']);
    expect(await shownTo(deliveredByMoodle(moodle.files.get('results/feedback.zip')))).toEqual({
      501: ['Student 1', '3'],
      502: ['Student 2', '1'],
      503: ['Student 3', '1.8'],
    });

    const canvas = memoryClass(new Map(issued.files));
    const submissions = zipOf({
      [`1student_71_9001_${one.name}`]: one.bytes,
      [`2student_LATE_72_9002_${two.name}`]: two.bytes,
      '3student_73_text.html': canvasText('Student 3', `<p>${three.line}</p>`),
    });
    const inCanvas = await canvas.grade({}, { files: [inputFile('submissions.zip', submissions)] });
    expect(inCanvas.totals).toEqual({ '0429': 3, '0430': 1, '0431': 2 });
    const pages = deliveredByCanvas(canvas.files.get('results/feedback.zip'), { 71: [9001], 72: [9002] });
    expect(await shownTo(pages)).toEqual({ 71: ['Student 1', '3'], 72: ['Student 2', '1'] });
    expect(inCanvas.said).toContain('feedback.zip has no page for "0431"');

    writeFileSync(join(folder, 'homework.html'), moodle.read('results/returned.html'));
    async function openAs(tab, who) {
      await tab.goto(page);
      await tab.getByLabel('Your student id or email').fill(who);
      await tab.keyboard.press('Enter');
    }
    const feedbackIn = async (tab) => [
      await tab.locator('.chief dd').innerText(),
      (await tab.locator('body').innerText()).match(/Student \d/g),
    ];
    await logInAgain(one.tab);
    await openAs(one.tab, '0429');
    expect(await feedbackIn(one.tab)).toEqual(['3 / 3', ['Student 1']]);
    await openAs(two.tab, 's02@example.org');
    expect(await feedbackIn(two.tab)).toEqual(['1 / 3', ['Student 2']]);
    // In a classmate's browser, the id opens nothing, and the file does.
    await openAs(two.tab, '0431');
    await shows(two.tab, 'This browser has no saved work');
    expect(await accessibilityFaults(two.tab)).toEqual([]);
    const file = { name: three.name, mimeType: 'application/json', buffer: three.bytes };
    await two.tab.locator('[type=file]').setInputFiles(file);
    expect(await feedbackIn(two.tab)).toEqual(['1.8 / 3', ['Student 3']]);
  }, 180_000);
});
