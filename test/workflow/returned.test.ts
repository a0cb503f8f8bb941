import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { handInLine } from '../../src/class/intake/responses/hand-in-line.js';
import { handInText, paperNameOf } from '../../src/class/intake/responses/hand-in.js';
import { returnedPage } from '../../src/student/homework/returned-page.js';
import { feedbackFor } from '../../src/student/homework/returned.js';
import { inputFile } from '../../src/workflow/input.js';
import { contentsIn, homeworkRecord } from '../support/homework.js';
import { worksheetOf, zipOf } from '../support/lms.js';
import { memoryClass, tools } from '../support/memory-class.js';

const [RIGHT, WRONG] = ['0.667', '0.1'];
const EMAILS = { 1: "o'hara@example.org", 2: 's2@example.org', 3: 's3@example.org' };
const STUDENTS = [1, 2, 3].map((n) => ({ id: `s${n}`, name: `Student ${n}`, email: EMAILS[n] }));
const key = (digit) => String(digit).repeat(32);
/** The written answers are blank, and earn nothing. */
const SETTLE = { accept: ['blank-answer'] };

async function setUp(options = { exam: false, homework: true }) {
  const here = memoryClass();
  const { record } = await here.issue([], { recipients: STUDENTS, ...options });
  const handIn = (n, answer, changes = {}) => ({
    format: 2,
    ...paperNameOf(record),
    sheet: record.sheets.find(({ student }) => student.id === `s${n}`).id,
    student: `s${n}`,
    attempt: 1,
    returnKey: key(n),
    answers: { '1a': answer },
    ...changes,
  });
  const bytesOf = (data) =>
    typeof data === 'string' || Buffer.isBuffer(data) ? Buffer.from(data) : zipOf(data);
  return {
    ...here,
    file: (...given) => handInText(handIn(...given)),
    line: (...given) => handInLine(handIn(...given)),
    grade: (files, more = SETTLE) =>
      here.grade(
        {},
        { files: Object.entries(files).map(([path, data]) => inputFile(path, bytesOf(data))), ...more },
      ),
    /** Whose feedback each key opens. */
    opened: (...digits) =>
      digits.map((digit) => {
        const page = here.files.has('results/returned.html') && here.read('results/returned.html');
        return /Student \d/.exec(page ? feedbackFor(contentsIn(page), key(digit)) : '')?.[0];
      }),
  };
}

const upload = (n, file = 'a.json', name = `Student ${n}`) => `${name}_10${n}_assignsubmission_file/${file}`;

/** As Moodle's interactions report has it. Each row is a student's number, their attempt and what the page wrote. */
function reportOf(...rows) {
  const header = ['Name', 'Email address', 'Attempt', 'Started on', 'Last accessed on', 'Score', 'Week 1'];
  const [started, last] = ['Sunday, 1 November 2026, 9:00 AM', 'Friday, 20 November 2026, 9:00 AM'];
  const numbers = Array.from({ length: 14 }, (_, number) => number);
  return [
    [...header, ...numbers.map((number) => `Response ${number}`)],
    ...rows.map(([n, attempt, line = '']) => [
      `Student ${n}`,
      EMAILS[n].replace("'", '&#039;'),
      ...(attempt
        ? [String(attempt), started, last, '0', 'Completed']
        : ['-', '-', '-', '-', 'Not attempted']),
      ...numbers.map((number) => line.slice(number * 32, (number + 1) * 32)),
    ]),
  ];
}
const asText = (rows, delimiter = '\t') => Papa.unparse(rows, { delimiter });

describe('a SCORM report', () => {
  it.each([
    ['report.txt', asText],
    ['report.csv', (rows) => asText(rows, ',')],
    ['report.xlsx', (rows) => writeXlsxFile(rows.map((row) => row.map((value) => ({ value })))).toBuffer()],
  ])('is marked as %s, and those who did not hand in are absent', async (name, write) => {
    const { grade, line } = await setUp();
    // A roster's name may differ from the LMS's, so the escaped email must be read.
    const rows = reportOf([1, 1, line(1, RIGHT)], [2, 1], [3]).map((row) =>
      row.with(0, row[0].replace('Student 1', 'O Hara')),
    );
    const { gradebook, statuses, said } = await grade({ [name]: await write(rows) });
    expect(Object.values(gradebook)).toEqual([1]);
    expect(statuses).toEqual({ s1: 'settled', s2: 'absent', s3: 'absent' });
    expect(said).toMatch(/use the LMS's closing date\n.*did not hand in: "s2@example.org"$/m);
  });

  it('counts the last attempt that was handed in, and ignores the end of a longer line that it replaced', async () => {
    const { grade, line, opened } = await setUp();
    const later = `${line(1, WRONG, { returnKey: key(4) })}Q7-END-OF-HAND-IN`;
    const rows = reportOf([1, 10, later], [1, 11], [1, 2, line(1, RIGHT)]);
    expect(await grade({ 'r.txt': asText(rows) })).toMatchObject({ totals: { s1: 0 }, codes: [] });
    expect(opened(1, 4)).toEqual(['Student 1', 'Student 1']);
  });

  it('gives nobody the marks of a hand-in from another account, and holds a line that is cut short', async () => {
    const { grade, line } = await setUp();
    const rows = reportOf(
      [1, 1, line(1, WRONG)],
      [2, 1, line(1, RIGHT, { returnKey: key(2) })],
      [3, 1, line(3, RIGHT).slice(0, 128)],
    );
    expect(await grade({ 'r.txt': asText(rows) })).toMatchObject({
      totals: { s1: 0 },
      statuses: { s1: 'settled', s2: 'held', s3: 'held' },
    });
  });

  it('never takes the last access for the time of hand-in', async () => {
    const { grade, line } = await setUp();
    const late = { due: '2026-11-02 17:00', latePenalty: '10%' };
    const { totals, codes, said } = await grade({ 'r.txt': asText(reportOf([1, 1, line(1, RIGHT)])) }, late);
    expect([totals, codes]).toEqual([{ s1: 1 }, ['no-time']]);
    expect(said).toContain('and no late penalty');
  });

  it('says which report to download, if it has no responses', async () => {
    const { grade } = await setUp();
    const basic = reportOf([1, 1]).map((row) => row.slice(0, 7));
    await expect(grade({ 'r.txt': asText(basic) })).rejects.toThrow('"Interactions report"');
  });
});

describe('the returned page', () => {
  it('opens each settled script with its own key alone, and names a student who has none', async () => {
    const { grade, file, opened, read, files } = await setUp();
    const old = { format: 1, attempt: undefined, returnKey: undefined };
    const zip = {
      [upload(1)]: file(1, RIGHT),
      [upload(2)]: file(2, WRONG),
      [upload(3)]: file(3, RIGHT, old),
    };
    await grade({ 'd.zip': zip }, { provisional: true });
    expect(files.has('results/returned.html')).toBe(false);

    const { warnings } = await grade({});
    expect(opened(1, 2, 3)).toEqual(['Student 1', 'Student 2', undefined]);
    expect(warnings).toEqual([
      expect.stringContaining('no page for "s3", as no hand-in of theirs carried a key'),
    ]);
    const page = read('results/returned.html');
    expect(feedbackFor(contentsIn(page), key(1))).toBe(
      read([...files.keys()].find((path) => /feedback\/s1/.test(path))),
    );
    expect(page).not.toMatch(/Student \d|example\.org|1{32}/);
    expect(strFromU8(unzipSync(files.get('results/returned-scorm.zip'))['index.html'])).toContain(
      page.slice(page.indexOf('<title>')),
    );
  });

  it.each([
    ['a classmate sent the same file', (file) => ({ [upload(2)]: file(1, RIGHT) }), {}],
    ['that copy was left out', (file) => ({ [upload(2)]: file(1, RIGHT) }), { ignore: ['two-students'] }],
    ['a classmate has the same key', (file) => ({ [upload(2)]: file(2, RIGHT, { returnKey: key(1) }) }), {}],
    ['a stranger sent it', (file) => ({ [upload(9, 'a.json', 'Some One')]: file(1, RIGHT) }), {}],
  ])('does not use a key when %s', async (_, others, more) => {
    const { grade, file, opened } = await setUp();
    const zip = { [upload(1)]: file(1, RIGHT), [upload(3)]: file(3, RIGHT), ...others(file) };
    const { warnings, statuses } = await grade({ 'd.zip': zip }, { ...SETTLE, ...more });
    expect([statuses.s1, ...opened(1, 3)]).toEqual(['settled', undefined, 'Student 3']);
    expect(warnings.join()).toMatch(/no page for "s1".*someone else has a copy/);
  });

  it('uses only the key of the hand-in that counts, where no LMS says who sent the others', async () => {
    const { grade, file, opened } = await setUp();
    await grade({ 'a.json': file(1, WRONG, { returnKey: key(2) }), 'b.json': file(1, RIGHT) });
    expect(opened(1, 2)).toEqual(['Student 1', undefined]);
  });

  it("keeps a key when the student's own worse attempt is left out", async () => {
    const { grade, file, opened } = await setUp();
    const zip = { [upload(1)]: file(1, RIGHT), [upload(1, 'b.json')]: file(1, WRONG, { attempt: 2 }) };
    const { totals } = await grade({ 'd.zip': zip }, { ...SETTLE, ignore: ['lower-attempt'] });
    expect([totals, opened(1)]).toEqual([{ s1: 1 }, ['Student 1']]);
  });

  it('is not written for other folders', async () => {
    const { grade, file } = await setUp({});
    expect((await grade({ 'a.json': file(1, RIGHT) })).written.join()).not.toContain('returned');
  });

  it('holds a picture once, however many pages have it', () => {
    const html = (n) =>
      `<p>${n}</p><img src="data:image/png;base64,AAAA"><img src="data:image/png;base64,AAAA">`;
    const pages = [1, 2, 3].map((n) => ({ html: html(n), keys: [key(n)] }));
    const contents = contentsIn(returnedPage(homeworkRecord(), pages, tools.templates));
    expect([Object.keys(contents.locked).length, feedbackFor(contents, key(2))]).toEqual([4, html(2)]);
  });
});

describe("Moodle's worksheet", () => {
  const row = (n, status) => [100 + n, `Student ${n}`, EMAILS[n], '2026-11-01 9:00', status];

  it('holds a draft until it is accepted', async () => {
    const { grade, file, read } = await setUp();
    const zip = { [upload(1)]: file(1, RIGHT), [upload(2)]: file(2, RIGHT) };
    const worksheet = worksheetOf(row(1), row(2, 'Draft (not submitted) - Assignment is overdue by: 2 days'));
    expect(await grade({ 'd.zip': zip, 'w.csv': worksheet })).toMatchObject({
      statuses: { s1: 'settled', s2: 'held' },
      codes: ['draft'],
    });
    expect(read('results/worksheet.csv')).not.toContain('Student 2');
    expect((await grade({}, { accept: ['draft'] })).statuses.s2).toBe('settled');
  });

  it('is filled in whatever form its maximum has, or else names the student', async () => {
    const { grade, file, read } = await setUp();
    const maxima = ['1.0000E+02', '"1,0000E+02"', '###'];
    const worksheet = worksheetOf(row(1), row(2), row(3)).replaceAll('100.00', () => maxima.shift());
    const zip = Object.fromEntries([1, 2, 3].map((n) => [upload(n), file(n, RIGHT)]));
    const { warnings } = await grade({ 'd.zip': zip, 'w.csv': worksheet });
    const { data } = Papa.parse(read('results/worksheet.csv').trim(), { header: true });
    expect(data.map(({ Grade }) => Grade)).toEqual(['25', '25']);
    expect(warnings).toEqual([expect.stringMatching(/no row for "?s3/)]);
  });
});

it('marks each pasted line of a text file, however it is wrapped', async () => {
  const { grade, line } = await setUp();
  const text = `Hello, here they are.\r\n${line(1, RIGHT).replace(/.{76}/g, '$&\r\n')}\r\n\r\n${line(2, WRONG)}\r\n`;
  expect(await grade({ 'lines.TXT': text })).toMatchObject({ totals: { s1: 1, s2: 0 }, codes: [] });
});
