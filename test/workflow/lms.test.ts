import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { handInLine } from '../../src/class/intake/responses/hand-in-line.js';
import { handInText, paperNameOf } from '../../src/class/intake/responses/hand-in.js';
import { inputFile } from '../../src/workflow/input.js';
import {
  canvasText,
  deliveredByCanvas,
  deliveredByMoodle,
  moodleText,
  withBytesChanged,
  worksheetOf,
  zipOf,
} from '../support/lms.js';
import { memoryClass } from '../support/memory-class.js';

const [RIGHT, WRONG] = ['0.667', '0.1'];
const STUDENTS = [1, 2, 3].map((n) => ({ id: `s${n}`, name: `Student ${n}`, email: `s0${n}@example.org` }));
const WITH_CANVAS_IDS = STUDENTS.map((each, index) => ({
  ...each,
  details: { 'Canvas ID': `7${index + 1}` },
}));

async function setUp(recipients: object[] = STUDENTS) {
  const here = memoryClass();
  const { record } = await here.issue([], { recipients });
  const handIn = (student, answer, changes = {}) => ({
    format: 1,
    ...paperNameOf(record),
    sheet: record.sheets.find((sheet) => sheet.student.id === student).id,
    student,
    answers: { '1a': answer },
    ...changes,
  });
  const grade = (files, options = {}) =>
    here.grade(
      {},
      {
        files: Object.entries(files).map(([path, data]) =>
          inputFile(path, typeof data === 'string' ? Buffer.from(data) : zipOf(data)),
        ),
        // The written answers are blank, and these tests are of all else.
        provisional: true,
        ...options,
      },
    );
  return {
    ...here,
    grade,
    file: (...given) => handInText(handIn(...given)),
    line: (...given) => handInLine(handIn(...given)),
    rows: (path) => Papa.parse(here.read(`results/${path}`).trim(), { header: true }).data,
    feedback: () => here.files.get('results/feedback.zip'),
  };
}

const moodle = (n, file = 'week1.json', name = `Student ${n}`) =>
  `${name}_10${n}_assignsubmission_file/${file}`;
const whose = (pages) => Object.entries(pages).map(([to, page]) => [to, /Student \d/.exec(page)?.[0]]);

describe("Moodle's download", () => {
  it('is read in each of its layouts, with online text, renamed files and junk', async () => {
    const { grade, file, line, feedback } = await setUp();
    const { totals, grading } = await grade({
      'd.zip': {
        'Student 1_101_assignsubmission_file_/work/answers.txt': file('s1', RIGHT),
        '2, Student_102_assignsubmission_file_my_work.pdf': file('s2', WRONG),
        'Student 3_103_assignsubmission_onlinetext/onlinetext.html': moodleText(
          `<p>${line('s3', RIGHT).replace(/.{40}/g, '$&<br>')}</p>`,
        ),
        'Student 1_101_assignsubmission_onlinetext/onlinetext.html': moodleText('<p>See attached.</p>'),
        '__MACOSX/Student 1_101_assignsubmission_file_/._answers.txt': '\0\0',
        '.DS_Store': '\0',
      },
    });
    expect({ totals, warnings: grading.warnings }).toEqual({ totals: { s1: 1, s2: 0, s3: 1 }, warnings: [] });
    expect(whose(deliveredByMoodle(feedback()))).toEqual([
      ['101', 'Student 1'],
      ['102', 'Student 2'],
      ['103', 'Student 3'],
    ]);
  });

  it('takes the last of several files, and answers that name nobody', async () => {
    const { grade, file } = await setUp();
    const { totals } = await grade({
      'd.zip': {
        [moodle(1, 'week1 (1).json')]: file('s1', RIGHT),
        [moodle(1)]: file('s1', WRONG),
        'Student 2_102_assignsubmission_onlinetext_onlinetext.html': moodleText(
          '<p>1a:&nbsp;2/3</p><p>1b: A &amp; B</p>',
        ),
      },
    });
    expect(totals).toEqual({ s1: 1, s2: 1 });
  });

  it.each([
    ['scan.pdf', '%PDF-1.7\n\0', '"scan.pdf" is a PDF'],
    ['IMG_1.jpg', new Uint8Array(50_000), '"IMG_1.jpg" is a picture'],
    ['homework.html', '<script>"MARKSCHEME-HAND-IN-"</script>', '"homework.html" is a web page'],
    ['week1.json', '{"paperId": "1", "answers": {"1a', 'it is cut short'],
    ['week1.json', '', '"week1.json" is not a hand-in'],
  ])('lists %s by student, and marks the others', async (name, data, reason) => {
    const { grade, file, rows } = await setUp();
    const { totals } = await grade({ 'd.zip': { [moodle(1, name)]: data, [moodle(2)]: file('s2', RIGHT) } });
    expect(totals).toEqual({ s2: 1 });
    expect(rows('review.csv')[0]).toMatchObject({ student: 's1', reason: expect.stringContaining(reason) });
  });

  it("refuses another week's hand-in by name", async () => {
    const { grade, file } = await setUp();
    const { totals, said } = await grade({
      'd.zip': { [moodle(1)]: file('s1', RIGHT, { paper: 'Week 0', paperId: '0' }) },
    });
    expect(totals).toEqual({});
    expect(said).toContain('week1.json: not marked: it is for "Week 0"');
  });

  it('may have been unpacked, or downloaded twice', async () => {
    const { grade, file } = await setUp();
    const first = { [moodle(1)]: file('s1', RIGHT), [moodle(2)]: file('s2', WRONG) };
    const files = Object.entries(first).map(([name, text]) => inputFile(`d/${name}`, Buffer.from(text)));
    await grade({}, { files: [{ path: 'd', files }] });
    const { totals, grading } = await grade(
      { 'd2.zip': { ...first, [moodle(2)]: file('s2', RIGHT) } },
      { add: true },
    );
    expect(totals).toEqual({ s1: 1, s2: 1 });
    expect(grading.warnings).toEqual([]);
  });

  it('does not let a second download displace a correction, and holds a new upload that is worse', async () => {
    const { grade, file } = await setUp();
    const first = { [moodle(1)]: file('s1', WRONG), [moodle(2)]: file('s2', WRONG) };
    await grade({ 'd.zip': first, 's1.json': file('s1', RIGHT), 's2.json': file('s2', RIGHT) });
    const second = { ...first, [moodle(1, 'z.pdf')]: '%PDF', [moodle(2)]: file('s2', '0.2') };
    expect(await grade({ 'd2.zip': second })).toMatchObject({
      totals: { s1: 1, s2: 1 },
      codes: ['lower-attempt'],
    });
  });

  it('counts an upload that has been put back', async () => {
    const { grade, file } = await setUp();
    const zip = (answer, name) => ({ [moodle(1, name)]: file('s1', answer) });
    const zips = {
      '1.zip': zip(RIGHT, 'a.json'),
      '2.zip': zip(WRONG, 'b.json'),
      '3.zip': zip(RIGHT, 'c.json'),
    };
    expect((await grade(zips)).totals).toEqual({ s1: 1 });
  });

  it('does not let a remark that reads as an answer displace the hand-in beside it', async () => {
    const { grade, file } = await setUp();
    const remark = '1b: I was not sure';
    const { totals } = await grade({
      'd.zip': {
        [moodle(1, 'a.json')]: file('s1', RIGHT),
        'Student 1_101_assignsubmission_onlinetext/onlinetext.html': moodleText(`<p>${remark}</p>`),
        [moodle(2, 'a.json')]: file('s2', RIGHT),
        [moodle(2, 'notes.txt')]: remark,
      },
    });
    expect(totals).toEqual({ s1: 1, s2: 1 });
  });

  it("never uses an entry's name as a path", async () => {
    const { grade, file, files, feedback } = await setUp();
    await grade(
      { 'd.zip': { [`../../..\\.x_101_assignsubmission_file/../../y.json`]: file('s1', RIGHT) } },
      { accept: ['unknown-sender'] },
    );
    expect([...files.keys()].filter((path) => /\.\.|y\.json/.test(path))).toEqual([]);
    expect(Object.keys(unzipSync(feedback()))).toEqual(['x_101_assignsubmission_file_feedback.html']);
  });
});

describe('a zip', () => {
  it('is refused past its limits, or if it is not one', async () => {
    const { grade } = await setUp();
    // The list of contents is all that is read, so it need only claim the size.
    const many = Object.fromEntries(
      Array.from({ length: 201 }, (_, n) => [`${n}.json`, [new Uint8Array(2), { level: 0 }]]),
    );
    const zip = Buffer.from(zipOf(many));
    for (let at = zip.indexOf('PK\x01\x02'); at >= 0; at = zip.indexOf('PK\x01\x02', at + 1))
      zip.writeUInt32LE(1_000_000, at + 24);
    await expect(grade({}, { files: [inputFile('d.zip', zip)] })).rejects.toThrow(/limit of 200 MB unpacked/);
    const empty = Object.fromEntries(
      Array.from({ length: 20_001 }, (_, n) => [n, [new Uint8Array(), { level: 0 }]]),
    );
    await expect(grade({ 'd.zip': empty })).rejects.toThrow(/limit of 20,000 files/);
    await expect(grade({ 'd.zip': 'student,1a' })).rejects.toThrow(/not a whole zip/);
    await expect(grade({ 'd.zip': { 'a.pdf': '%PDF' } })).rejects.toThrow(/holds no hand-ins/);
  });

  it('is refused if an answer in it is damaged, or two files have one path', async () => {
    const { grade, file, files } = await setUp();
    const stored = (answer) => [Buffer.from(file('s1', answer)), { level: 0 }];
    const zip = zipOf({ [moodle(1, 'a.json')]: stored(RIGHT), [moodle(1, 'b.json')]: stored(WRONG) });
    const graded = (from, to) => grade({}, { files: [inputFile('d.zip', withBytesChanged(zip, from, to))] });
    await expect(graded('0.667', '0.767')).rejects.toThrow(/^d.zip: this is not a whole zip/);
    await expect(graded('b.json', 'a.json')).rejects.toThrow(/^d.zip: it holds two files named "Student 1/);
    expect(files.has('received/d.zip')).toBe(false);
  });

  it.each([
    ['UTF-8', 'E\xCC\x81lodie_101_assignsubmission_file/a.json', 's1', { s1: 1 }],
    ['code page 437', '\x90lodie_101_assignsubmission_file/a.json', 's1', { s1: 1 }],
    ['UTF-8', '\xC3\xA9lodie_71_9001_a.json', 's1', { s1: 1 }],
    ['UTF-8', '\xC3\xA9lodie_71_9001_a.json', 's2', {}],
    ['code page 866', '\xE2\xA0\xAD\xEF_71_9001_a.json', 's2', {}],
  ])('has its sender checked, if a name is in %s and no flag says so', async (_, name, student, totals) => {
    const { grade, file } = await setUp([{ ...STUDENTS[0], name: 'Élodie' }, STUDENTS[1]]);
    const plain = 'x'.repeat(name.length);
    const zip = withBytesChanged(zipOf({ [plain]: file(student, RIGHT) }), plain, name);
    expect((await grade({}, { files: [inputFile('d.zip', zip)] })).totals).toEqual(totals);
  });
});

describe("someone who is in Moodle's worksheet and in no zip", () => {
  it.each([
    ['Submitted for grading - 2 hours late', 'held'],
    ['Reopened', 'held'],
    ['Draft (not submitted)', 'absent'],
    ['No submission', 'absent'],
  ])('as "%s" is %s, until their upload comes', async (status, expected) => {
    const { grade, file } = await setUp();
    const worksheet = worksheetOf([102, 'Student 2', 's02@example.org', '2026-11-01 9:00', status]);
    const first = await grade({ 'd.zip': { [moodle(1)]: file('s1', RIGHT) }, 'Grades.csv': worksheet });
    expect([first.statuses.s2, first.statuses.s3]).toEqual([expected, 'absent']);
    const { totals, codes } = await grade({ 'd2.zip': { [moodle(2)]: file('s2', RIGHT) } });
    expect(totals).toEqual({ s1: 1, s2: 1 });
    expect(codes).not.toContain('unreadable-file');
  });

  it('can be left out, until they submit again', async () => {
    const { grade } = await setUp();
    const worksheet = (time) => ({ 'Grades.csv': worksheetOf([102, 'Student 2', 's02@example.org', time]) });
    const first = await grade(worksheet('2026-11-01 9:00'), { ignore: ['unreadable-file'] });
    const second = await grade(worksheet('2026-11-02 9:00'));
    expect([first.statuses.s2, second.statuses.s2]).toEqual(['absent', 'held']);
  });
});

describe("a hand-in under another student's id", () => {
  it.each([
    ['as it was', {}],
    ['with the id changed', { student: 's2' }],
  ])('goes to review %s, and displaces nothing', async (_, changes) => {
    const { grade, file, rows, feedback } = await setUp();
    const { totals } = await grade({
      'd.zip': { [moodle(1)]: file('s1', WRONG), [moodle(2)]: file('s1', RIGHT, changes) },
    });
    expect(totals).toEqual({ s1: 0 });
    expect(rows('review.csv')[0]).toMatchObject({
      student: 's2',
      reason: expect.stringContaining('the hand-in to "s1"'),
    });
    expect(whose(deliveredByMoodle(feedback()))).toEqual([['101', 'Student 1']]);
  });

  it('does not displace it from someone who is not on the roster either', async () => {
    const { grade, file, feedback } = await setUp();
    const { totals } = await grade({
      'd.zip': { [moodle(1)]: file('s1', WRONG), [moodle(9)]: file('s1', RIGHT) },
    });
    expect(totals).toEqual({ s1: 0 });
    expect(Object.keys(deliveredByMoodle(feedback()))).toEqual(['101']);
  });

  it('is told from their own by the worksheet, where names cannot', async () => {
    const { grade, file } = await setUp(STUDENTS.map((each) => ({ ...each, name: 'Student' })));
    const zip = {
      [moodle(1, 'a.json', 'Student')]: file('s1', WRONG),
      [moodle(2, 'a.json', 'Student')]: file('s1', RIGHT),
    };
    const unsure = await grade({ 'd.zip': zip });
    expect(unsure.totals).toEqual({});
    expect(unsure.codes).toEqual(['unknown-sender', 'unknown-sender']);
    const worksheet = worksheetOf(
      [101, 'Student', 's01@example.org', '-'],
      [102, 'Student', 's02@example.org', '-'],
    );
    expect((await grade({ 'w.csv': worksheet }, { add: true })).totals).toEqual({ s1: 0 });
  });
});

describe("Canvas's download", () => {
  it.each([
    ['their ids', WITH_CANVAS_IDS],
    ['their names', STUDENTS],
  ])('is read, knowing students by %s', async (_, students) => {
    const { grade, file, line, feedback } = await setUp(students);
    const { totals, said } = await grade({
      'submissions.zip': {
        '1student_71_9010_week_1_2-1.json': file('s1', RIGHT),
        '1student_71_900_week1.json': file('s1', WRONG),
        '2student_LATE_72_9002_link.json': file('s2', WRONG),
        '2student_LATE_72_9003_copy.json': file('s1', WRONG),
        '3student_73_text.html': canvasText('Student 3', `<p>${line('s3', RIGHT)}</p>`),
      },
    });
    expect(totals).toEqual({ s1: 1, s2: 0, s3: 1 });
    expect(whose(deliveredByCanvas(feedback(), { 71: [900, 9010], 72: [9002, 9003] }))).toEqual([
      ['71', 'Student 1'],
    ]);
    expect(said).toContain('Canvas marks "s2" as late');
    await grade({}, { ignore: ['two-students'] });
    expect(Object.keys(deliveredByCanvas(feedback(), { 71: [900, 9010], 72: [9002, 9003] }))).toEqual([
      '71',
      '72',
    ]);
    expect(said).toContain('feedback.zip has no page for "s3"');
  });

  it('is not seen in files that are named by student and date', async () => {
    const { grade, file, feedback } = await setUp(WITH_CANVAS_IDS);
    const texts = { 's1_2026_11_02.json': file('s1', RIGHT), 's2_2026_11_02.json': file('s2', WRONG) };
    const files = Object.entries(texts).map(([name, text]) => inputFile(`d/${name}`, Buffer.from(text)));
    for (const run of [() => grade({ 'd.zip': texts }), () => grade({}, { files: [{ path: 'd', files }] })])
      expect(await run()).toMatchObject({ totals: { s1: 1, s2: 0 }, grading: { warnings: [] } });
    expect(feedback()).toBeUndefined();
  });

  it('may be anonymous', async () => {
    const { grade, file, feedback } = await setUp();
    const { totals, said } = await grade({ 'd.zip': { 'LATE_anon_Ab3x9_9001_a.json': file('s1', RIGHT) } });
    expect([totals, feedback()]).toEqual([{}, undefined]);
    expect(said).toContain('cannot confirm who sent it');
    expect((await grade({}, { accept: ['unchecked-sender'] })).totals).toEqual({ s1: 1 });
    expect(Object.keys(unzipSync(feedback()))).toEqual(['anon_Ab3x9_9001_feedback.html']);
  });
});

describe("a form's column of pasted lines", () => {
  it('is read, and the email that the form collected outranks the line', async () => {
    const { grade, line, rows } = await setUp();
    const form = [
      'Timestamp,Email Address,Your line',
      `2026-11-02 10:00,s01@example.org,${line('s1', RIGHT)}`,
      `2026-11-02 11:00,s02@example.org,${line('s1', WRONG)}`,
      `2026-11-02 11:00,x@example.com,${line('s1', WRONG)}`,
      `2026-11-02 12:00,s03@example.org,${line('s3', RIGHT).slice(0, -30)}`,
    ];
    expect((await grade({ 'form.csv': form.join('\n') })).totals).toEqual({ s1: 1 });
    expect(
      rows('review.csv')
        .map(({ student }) => student)
        .slice(0, 3),
    ).toEqual(['s2 or s1', 's1', 's3']);
  });

  it("is not taken for a student's own because their id is typed beside it", async () => {
    const { grade, line } = await setUp();
    const rows = [
      ['s01@example.org', 's1', line('s1', RIGHT)],
      ['x@example.com', 's1', line('s1', WRONG)],
      ['s02@example.org', 's3', line('s3', RIGHT)],
    ];
    const form = Papa.unparse([['Email', 'Student id', 'Line'], ...rows]);
    expect((await grade({ 'form.csv': form })).totals).toEqual({ s1: 1 });
  });

  it("may be the box for an answer, which still holds the other students'", async () => {
    const { grade, line } = await setUp();
    const form = `student,1a,1b,9z\ns1,${line('s1', RIGHT)},,\ns2,${RIGHT},Because,\ns3,${RIGHT},,`;
    const { totals, said } = await grade({ 'form.csv': form });
    expect(totals).toEqual({ s1: 1, s2: 1, s3: 1 });
    expect(said).toContain('ignored "9z", which the paper does not ask for');
  });

  it('may be the only column', async () => {
    const { grade, line } = await setUp();
    expect((await grade({ 'form.csv': `Paste your line\n${line('s1', RIGHT)}` })).totals).toEqual({ s1: 1 });
  });
});

describe('a deadline', () => {
  const RULES = { due: '2026-11-02 17:00', latePenalty: '10%' };
  const form = (...times) =>
    `Timestamp,student,1a\n${times.map((time, n) => `${time},s${n + 1},${RIGHT}`).join('\n')}`;

  it.each([
    [['2026-11-02 17:00:59', '2026-11-02 17:01', '2026-11-03 17:01'], RULES, [1, 0.9, 0.8]],
    [
      ['2026-11-02 17:00', '2026-11-02 17:01', '2 Nov 2026 6 PM'],
      { ...RULES, due: '2 Nov 2026 5pm' },
      [1, 0.9, 0.9],
    ],
    [
      ['2026-11-02 12:00', '2026-11-02 12:01', '2026-11-03 13h'],
      { ...RULES, due: '2026-11-02 12 noon' },
      [1, 0.9, 0.8],
    ],
    [['11/2/2026 9:00:00', '11/3/2026 9:00:00', '11/20/2026 9:00:00'], RULES, [1, 0.9, 0]],
    [['11/2/2026 9:00:00', '11/3/2026 9:00:00', '11/4/2026 9:00:00'], RULES, [1, 0.9, 0.8]],
    [['2/11/2026 9:00:00', '3/11/2026 9:00:00', '4/11/2026 9:00:00'], RULES, [1, 0.9, 0.8]],
    [
      ['2026-11-02 23:59', '2026-11-03 00:00', '2026-11-04 00:00'],
      { ...RULES, due: '2026-11-02' },
      [1, 0.9, 0.8],
    ],
    [
      ['2026-11-02 22:00:00 UTC', '2026-11-02 22:01:00 UTC', '2026/11/02 11:00:00 PM GMT+1'],
      { due: '2026-11-02T17:00-05:00', latePenalty: '0.5 marks' },
      [1, 0.5, 1],
    ],
  ])('takes the penalty for each day begun: %j', async (times, rules, expected) => {
    const { grade } = await setUp();
    expect(Object.values((await grade({ 'f.csv': form(...times) }, rules)).totals)).toEqual(expected);
  });

  it('is remembered, shown to the student, extended by the roster, and can be cleared', async () => {
    const { grade, read, rows, files } = await setUp([
      STUDENTS[0],
      { ...STUDENTS[1], needs: { due: '2026-11-04' } },
    ]);
    await grade({ 'f.csv': form('2026-11-04 9:00', '2026-11-04 9:00') }, RULES);
    expect((await grade({})).totals).toEqual({ s1: 0.8, s2: 1 });
    expect(read('results/feedback/s1.html')).toContain('Handed in 2 days late');
    expect(rows('late.csv')).toEqual([
      { student: 's1', 'handed in': '2026-11-04 9:00', due: RULES.due, 'days late': '2', penalty: '20%' },
    ]);
    expect(await grade({}, { latePenalty: 'none' })).toMatchObject({
      totals: { s1: 1 },
      said: expect.stringContaining('2 days late'),
    });
    await grade({}, { due: 'none' });
    expect(files.has('results/late.csv')).toBe(false);
  });

  it('is read as format 1 stored it', async () => {
    const { grade, write } = await setUp();
    write(
      'deadline.json',
      readFileSync(new URL('../fixtures/format-1/deadline.json', import.meta.url), 'utf8'),
    );
    expect((await grade({ 'f.csv': form('2026-11-02 18:00') })).totals).toEqual({ s1: 0.9 });
  });

  it("believes no student's clock, and no zip's, and holds the scripts", async () => {
    const { grade, file } = await setUp();
    const { totals, said } = await grade(
      {
        's1.yaml': `student: s1\nsubmitted: 2026-12-01 10:00\nanswers: {1a: ${RIGHT}}`,
        'm.zip': { [moodle(2)]: file('s2', RIGHT) },
        'c.zip': { '3student_LATE_73_9_a.json': file('s3', RIGHT) },
      },
      { ...RULES, due: '2001-01-01' },
    );
    expect(totals).toEqual({ s1: 1, s2: 1, s3: 1 });
    expect(said).toMatch(
      /s1.yaml: no form or LMS recorded[^]*Moodle's zip records no times[^]*Canvas marks it as late/,
    );
  });

  it.each([
    [{ due: 'Friday' }, /the deadline "Friday" is not a date/],
    [{ due: '2026-02-30' }, /is not a date/],
    [{ due: '2 Nov 5pm' }, /is not a date/],
    [{ due: '2 Nov 17' }, /is not a date/],
    [{ due: '3/4/2026' }, /day or the month first/],
    [{ latePenalty: '10%' }, /needs a deadline/],
    [{ ...RULES, latePenalty: '10' }, /as 10% or "2 marks"/],
  ])('is refused as %j', async (rules, message) => {
    const { grade } = await setUp();
    await expect(grade({ 'f.csv': form('') }, rules)).rejects.toThrow(message);
  });

  it('holds scripts for a worksheet that is older than the zip, until it is downloaded again', async () => {
    const { grade, file, read, write } = await setUp();
    const worksheet = (time) => worksheetOf([101, 'Student 1', 's01@example.org', time]);
    const warning = 'worksheet did not come with the latest zip';
    await grade(
      { 'd.zip': { [moodle(1)]: file('s1', WRONG) }, 'Grades.csv': worksheet('2026-11-01 9:00') },
      RULES,
    );
    write('decisions.jsonl', read('decisions.jsonl').replaceAll('2026-11-02T', '2026-11-01T'));
    expect((await grade({})).said).not.toContain(warning);
    const again = await grade({ 'd2.zip': { [moodle(1)]: file('s1', RIGHT) } }, { add: true });
    expect(again.said).toContain(warning);
    const { totals, said } = await grade({ 'Grades.csv': worksheet('2026-11-03 9:00') }, { add: true });
    expect([totals, said]).toEqual([{ s1: 0.9 }, expect.not.stringContaining(warning)]);
  });

  it("goes by Moodle's worksheet, which comes back with grades out of its maximum", async () => {
    const { grade, file, rows } = await setUp();
    const tuesday = 'Tuesday, 3 November 2026, 9:05 AM';
    const extended = 'Submitted for grading - Extension granted until: Friday, 6 November 2026, 5:00 PM';
    const worksheet = worksheetOf(
      [101, 'Student 1', 's01@example.org', tuesday],
      [102, 'Another Name', 's02@example.org', tuesday, extended],
      [103, 'Student 3', 's03@example.org', '-', 'No submission'],
    );
    const zip = { [moodle(1)]: file('s1', RIGHT), [moodle(2, 'a.json', 'Another Name')]: file('s2', RIGHT) };
    expect((await grade({ 'd.zip': zip, 'Grades.csv': worksheet }, RULES)).grading.warnings).toEqual([]);
    // One mark of four, less a tenth for the first.
    const grades = ['22.5', '25'];
    const given = Papa.parse(worksheet, { header: true }).data;
    // Moodle would save a column of comments over any that were written since.
    expect(rows('worksheet.csv')).toEqual(
      given
        .slice(0, 2)
        .map((row, index) => ({ ...row, Grade: grades[index], 'Feedback comments': undefined })),
    );
  });
});
