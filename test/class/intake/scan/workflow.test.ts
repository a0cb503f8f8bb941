import { describe, expect, it } from 'vitest';
import { warningsOf } from '../../../../src/class/issues/codes.js';
import { scriptResults } from '../../../../src/class/results/script-result.js';
import { grown } from '../../../../src/class/intake/scan/layout.js';
import { bytesOf } from '../../../../src/workflow/folder/folder.js';
import { grade } from '../../../../src/workflow/grade/grade.js';
import { inputFile } from '../../../../src/workflow/input.js';
import { checkReadings } from '../../../../src/workflow/scan/check-reading.js';
import { previewScan } from '../../../../src/workflow/scan/scan.js';
import { degraded, jpegFile, pngFile, randomFrom } from '../../../support/paper/degrade.js';
import { tools, pdfOf, printed } from '../../../support/paper/exam.js';
import { blot, doubtsOf, engines, hand, issuedQuiz, RIGHT, textsOf } from './quiz.js';

const quiz = await issuedQuiz();
const [one, two, three] = quiz.sheets.map(({ id }) => id);
const blank = { width: 1240, height: 1754, data: new Uint8Array(1240 * 1754).fill(255) };

// The second student wrote 0.900 for precision, corrected it to 0.400, and found F1 from that: 0.64 / 1.2.
const corrected = (seed) =>
  quiz.page(
    1,
    { ...RIGHT, '1a': '0.900', '1c': '0.533' },
    { seed, more: (pen) => pen.digit(quiz.place('1a').correction, hand(4)) },
  );
const pages = { 'a.png': await quiz.page(0), 'b.png': await corrected(1) };
const scanned = quiz.copy();
await scanned.scan(pages);

function scannedCopy() {
  const here = quiz.copy();
  for (const [path, bytes] of scanned.files) here.files.set(path, bytes);
  return here;
}

async function graded(here, options = {}) {
  const { marked, ...rest } = await grade(here.folder, tools, { files: [], ...options });
  const grading = { ...marked, warnings: warningsOf(marked.issues) };
  const totals = grading.entries
    .flatMap(scriptResults)
    .map(({ student, marks, provisional }) => `${student} ${marks}${provisional ? '?' : ''}`);
  return { ...rest, grading, totals };
}
const check = (here, text) =>
  here.write('scanned/checks.csv', here.read('scanned/checks.csv').replace(/0\.900,$/m, `0.900,${text}`));

/** With a trailer that asks for a password. */
function encrypted(pdf) {
  const lock = `/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<${'ab'.repeat(32)}>/U<${'cd'.repeat(32)}>>>`;
  return Buffer.from(
    Buffer.from(pdf)
      .toString('latin1')
      .replace(/trailer\s*<</, `$&${lock}`),
    'latin1',
  );
}

describe('scanning', () => {
  it('accounts for every page, names who is missing, and writes nothing for a preview', async () => {
    const random = randomFrom(1);
    const other = await issuedQuiz({ seed: 'another', recipients: 1 });
    const questions = await printed(quiz.issued.get('sheets/s01.pdf'), 1);
    const pile = pdfOf([
      jpegFile(degraded(blank, { dpi: 100, noise: 6, dust: 50, skew: 2, desk: 40 }, random)),
      pngFile(degraded(questions, { dpi: 150, skew: 2 }, random)),
      await other.page(0),
      await quiz.page(0, RIGHT, { seed: 2 }),
    ]);
    const here = scannedCopy();
    const files = [
      inputFile('pile.pdf', pile),
      inputFile('b.png', pages['b.png']),
      inputFile('c.png', pages['b.png']),
    ];
    const { pages: met, warnings } = await previewScan(here.folder, tools, { engines, files });
    expect(met.map(({ status }) => status)).toEqual([
      'blank',
      'questions',
      'other-paper',
      'duplicate',
      'read',
      'duplicate',
    ]);
    expect(warnings).toEqual([
      expect.stringMatching(/^pile.pdf, page 3 is from another paper/),
      'pile.pdf, page 4 is a duplicate: a.png is the same page',
      'c.png is a duplicate: b.png is the same picture',
      `1 student is missing from the scans: s03 (sheet ${three})`,
    ]);
    expect(here.files).toEqual(scanned.files);
  });

  it('refuses damaged, encrypted and huge files by name, and reads the rest', async () => {
    const huge = pages['a.png'].slice();
    new DataView(huge.buffer).setUint32(16, 60_000);
    const jpeg = jpegFile({
      width: 64,
      height: 64,
      data: Uint8Array.from({ length: 4096 }, (_, at) => at * 7),
    });
    const files = [
      inputFile('cut.pdf', quiz.issued.get('print.pdf').slice(0, 500)),
      inputFile('cut.png', pages['a.png'].slice(0, 5000)),
      inputFile('cut.jpg', jpeg.slice(0, -200)),
      inputFile('wide.png', huge),
      inputFile('wide.pdf', bytesOf('%PDF-1.4\n5 0 obj<</Subtype/Image/Width 30000/Height 30000>>')),
      inputFile('locked.pdf', encrypted(quiz.issued.get('sheets/s01.pdf'))),
      inputFile('photo.heic', Uint8Array.of(0, 0, 0, 24)),
      { path: 'huge.pdf', size: 2e9, read: () => expect.unreachable() },
      inputFile('a.png', pages['a.png']),
    ];
    const { refused, pages: met } = await scannedCopy().scan({}, { files });
    expect(refused).toEqual(
      [
        /^cut.pdf: .*damaged/,
        /^cut.png: .*damaged/,
        /^cut.jpg: .*damaged/,
        /^wide.png: .*limit of 52 megapixels/,
        /^wide.pdf: .*limit of 52 megapixels/,
        /^locked.pdf: .*encrypted/,
        /^photo.heic: it is not a PDF/,
        /^huge.pdf: .*limit/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
    expect(met).toMatchObject([{ status: 'read', sheet: one }]);
  });

  it('shows a page with a spoilt code, gives it to nobody, and reads it once it is assigned', async () => {
    const here = scannedCopy();
    const spoilt = await quiz.page(2, RIGHT, {
      more: (_, paper) => blot(paper, grown(quiz.layout.code, -2), 0),
    });
    const {
      pages: [page],
      scripts,
    } = await here.scan({ 'c.png': spoilt });
    expect([page.status, scripts.length]).toEqual(['unidentified', 2]);
    expect(here.read('scanned/check.html')).toContain(`src="../scanned/pages/${page.id}.png"`);
    expect((await graded(here)).grading.warnings).toEqual([
      expect.stringMatching(/^c.png: not marked: this page is unidentified/),
    ]);

    await expect(here.scan({}, { assign: [{ id: page.id, sheet: one }] })).rejects.toThrow(
      'has been read already, from a.png',
    );
    const after = await here.scan({}, { assign: [{ id: page.id, sheet: 's03' }] });
    expect(textsOf(after.scripts[2])).toEqual({ ...RIGHT, '1h': `(handwritten on sheet ${three})` });
    expect(after.warnings).toEqual([]);
  });

  it('never takes another script with the same code for a duplicate', async () => {
    const {
      pages: [page],
      scripts,
    } = await scannedCopy().scan({ 'c.png': await quiz.page(0, { '1a': '0.5', '1b': '0.25', '1d': '7' }) });
    expect(page).toMatchObject({
      status: 'unidentified',
      why: expect.stringContaining('other writing than a.png'),
    });
    expect(textsOf(scripts[0])['1a']).toBe('0.667');
    expect(doubtsOf(scripts[0])['1a']).toBe('two scans of the page were read differently');
  });

  it('counts a student whose sheet is untouched as absent, not as scoring 0', async () => {
    const here = scannedCopy();
    await here.scan({ 'c.png': await quiz.page(2, {}) });
    expect((await graded(here)).grading.entries.at(-1)).toMatchObject({
      student: { id: 's03' },
      status: 'absent',
    });
  });
});

describe('grading what was scanned', () => {
  it('keeps a doubtful answer in review, and its total provisional, and shows the handwriting', async () => {
    const here = scannedCopy();
    const { totals } = await graded(here, { provisional: true });
    expect(totals).toEqual(['s01 8', 's02 5?']);
    expect(here.read('results/moodle.csv')).toMatch(/\ns01,8\n$/);
    expect(here.read('results/review.csv')).toMatch(
      new RegExp(`^s02,1a,,,${two},1,0.900,0.667,check the reading`, 'm'),
    );
    expect(here.read('results/marks.csv')).toMatch(/provisional,status\n.*,,held\n.*,yes,held\n/);
    // The doubt, and two written answers.
    expect(here.read('results/review.html').match(/src="data:image\/png/g)).toHaveLength(3);
    const [sure, unsure] = ['s01', 's02'].map((id) => here.read(`results/feedback/${id}.html`));
    expect(sure.match(/alt="What you wrote"/g)).toHaveLength(8);
    expect([sure, unsure].map((page) => page.includes('Some readings are still to be checked'))).toEqual([
      false,
      true,
    ]);
  });

  it('follows through from a correction, and keeps it when the page is scanned again', async () => {
    const here = scannedCopy();
    check(here, '0,400');
    expect((await graded(here)).totals).toEqual(['s01 8', 's02 7']);
    await here.scan({ 'b.png': pages['b.png'], 'again.png': await corrected(2) });
    expect((await graded(here)).totals).toEqual(['s01 8', 's02 7']);
  });

  it('takes a check from a program, and lets it be taken back', async () => {
    const here = scannedCopy();
    const { sheet, answers } = (await here.scan()).scripts[1];
    expect(
      doubtsOf(
        (await checkReadings(here.folder, tools, [{ sheet, answer: answers[0], checked: 'ok' }])).scripts[0],
      ),
    ).toEqual({});
    expect((await graded(here)).totals).toEqual(['s01 8', 's02 5']);
    await checkReadings(here.folder, tools, [{ sheet, answer: answers[0], checked: '' }]);
    expect((await graded(here)).totals).toEqual(['s01 8', 's02 5?']);
  });

  it('takes a challenge to any reading, and keeps rows and columns that it cannot use', async () => {
    const here = scannedCopy();
    here.write(
      'scanned/checks.csv',
      `Sheet;Label;Checked;Mine\n${one.toLowerCase()};1(b);0.300;asked in class\n${one};9z;1;\n`,
    );
    const { totals, grading } = await graded(here);
    expect(totals[0]).toBe('s01 7');
    expect(grading.warnings).toEqual([
      expect.stringContaining('row 3: not applied: the label "9z" is unknown'),
    ]);
    expect(here.read('scanned/checks.csv')).toMatch(/0.300,asked in class\n.*9z/);
  });

  it('lets overrides settle a doubt only when they cover what may follow from it', async () => {
    const here = scannedCopy();
    here.write('overrides.csv', 'student,label,marks\ns02,1a,0\n');
    expect((await graded(here)).totals[1]).toBe('s02 5?');
    here.write('overrides.csv', 'student,label,marks\ns02,1a,0\ns02,1c,2\n');
    expect((await graded(here)).totals[1]).toBe('s02 7');
  });

  it('marks scans with a file that is named', async () => {
    const here = scannedCopy();
    const files = [inputFile('late.csv', new TextEncoder().encode('student,1a\ns03,0.667\n'))];
    expect((await graded(here, { files })).totals).toEqual(['s01 8', 's02 5?', 's03 1']);
  });

  it('gives a sheet with no roster to the number on it only once that is checked', async () => {
    const open = await issuedQuiz({ recipients: 1 });
    const more = (pen) =>
      [0, 4, 2, 9].forEach((digit, at) => pen.digit(open.layout.student.number[at], hand(digit)));
    const here = open.copy();
    const [{ sheet, student }] = (await here.scan({ 'a.png': await open.page(0, RIGHT, { more }) })).scripts;
    expect((await graded(here)).totals).toEqual([`${sheet.id} 8`]);
    await checkReadings(here.folder, tools, [{ sheet, answer: student, checked: 'ok' }]);
    expect((await graded(here)).totals).toEqual(['0429 8']);
  });
});
