import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  markingFileOf,
  markingText,
  parseMarkingFile,
  problemOf,
} from '../../src/class/decisions/by-hand/marking-file.js';
import { answersToMark, pilesOf } from '../../src/class/decisions/by-hand/piles.js';
import { typing, untyping } from '../../src/class/decisions/by-hand/typed-scripts.js';
import { assigning, ignoring } from '../../src/class/issues/remedies.js';
import { exact } from '../../src/core/number/exact.js';
import { marking, withMarks } from '../../src/class/decisions/by-hand/plain-marks.js';
import { handInText, paperNameOf } from '../../src/class/intake/responses/hand-in.js';
import { loadProblem } from '../../src/core/problem/load.js';
import { collect, setAside, withdraw } from '../../src/workflow/desk/collect.js';
import { overviewOf } from '../../src/workflow/desk/overview.js';
import { memoryFolder } from '../../src/workflow/folder/memory-folder.js';
import { inputFile } from '../../src/workflow/input.js';
import { worksheetOf, zipOf } from '../support/lms.js';
import { memoryClass, tools } from '../support/memory-class.js';

// 1a is 0.667, for 1 mark; 1b is written, for 3.
const FORM = 'student,1a,1b\na,0.667,First.\nb,0.5,Second.\n';
const inputsOf = (texts) =>
  Object.entries(texts).map(([name, text]) => inputFile(name, new TextEncoder().encode(text)));
const fixture = (name) => readFileSync(new URL(`../fixtures/format-1/${name}`, import.meta.url), 'utf8');

/** `form` may be made from the id of the first sheet. */
async function classWith(form = FORM, recipients = ['a', 'b', 'c'].map((id) => ({ id }))) {
  const here = memoryClass();
  const { record } = await here.issue([], { recipients });
  const folder = memoryFolder(here.files);
  const text = typeof form === 'string' ? form : form(record.sheets[0].id);
  await collect(folder, tools, { files: inputsOf({ 'form.csv': text }) });
  const overview = () => overviewOf(folder, tools);
  const toMark = async () => answersToMark((await overview()).scripts, record.sheets);
  return {
    ...here,
    folder,
    record,
    overview,
    doubts: async () => (await overview()).issues.filter((issue) => !('label' in issue)),
    async type(student, sheet, given, marks = {}) {
      const answers = Object.entries(given).map(([label, text]) => ({
        label,
        given: text,
        outOf: exact(3),
        verdict: label === '1b' ? 'unmarked' : 'correct',
      }));
      const earlier = (await overview()).scripts.find((each) => each.student.id === student);
      await here.decide(...typing({ student, sheet }, answers, marks, earlier));
    },
    totals: async () => (await here.grade()).totals,
    merge: (texts, [gone] = []) =>
      gone ? withdraw(folder, tools, gone) : collect(folder, tools, { files: inputsOf(texts) }),
    async mark(id, marks) {
      const each = (await toMark()).find(({ student }) => student.id === id);
      const decision = marking(each, marks, '');
      await here.decide(marks === undefined ? { ...decision, value: null } : decision);
    },
    /** The file that a colleague sends back, having given these marks by student. */
    async returned(marker, marks) {
      const file = markingFileOf(record, (await overview()).questions, await toMark(), marker);
      const answers = file.answers.map((each) =>
        each.student.id in marks
          ? { ...each, answer: withMarks(each.answer, marks[each.student.id], '') }
          : each,
      );
      return markingText({ ...file, answers });
    },
  };
}

it('marks the same words once, but only among sheets where the same answer is right', async () => {
  const text = `title: Models
scenarios: [{ thing: filter }, { thing: alarm }]
variables: { a: 'random(1, 99)', better: 'if(a > 50, "A", "B")' }
stem: A scores {{a}}.
parts:
  - { type: written, prompt: Which?, model: '{{a scenario.thing capital=true}} that scores {{a}}: Model {{better}}.' }
`;
  const problem = loadProblem('rates', { path: 'rates.yaml', text });
  const [here, ids] = [memoryClass(), 'abcdefghijkl'.split('')];
  const { record } = await here.issue(ids, { bank: { ids: ['rates'], open: () => problem } });
  await here.grade({ 'form.csv': `student,1a\n${ids.map((id) => `${id},Model A\n`).join('')}` });
  const { scripts } = await overviewOf(memoryFolder(here.files), tools);
  const [{ items }] = pilesOf(answersToMark(scripts, record.sheets));
  const truths = items.map((alike) => [...new Set(alike.map(({ draws }) => Number(draws.values.a) > 50))]);
  expect(truths).toHaveLength(2);
  expect(truths).toEqual(expect.arrayContaining([[true], [false]]));
});

describe('a mark for one student', () => {
  const onOneSheet = (ids) => (sheet) =>
    `sheet,student,1a,1b\n${ids.map((id, at) => `${sheet},${id},0.5,Answer ${at}.\n`).join('')}`;

  it.each([
    ['one has no id', ['', 'b']],
    ['their ids differ only by a zero', ['0429', '429']],
  ])('leaves alone that of another on the same sheet, when %s', async (_, ids) => {
    const here = await classWith(onOneSheet(ids), 2);
    const [first, second] = ids.map((id) => id || here.record.sheets[0].id);
    await here.mark(first, '2');
    await here.mark(second, '1');
    expect(await here.totals()).toEqual({ [first]: 2, [second]: 1 });
    await here.mark(first, '3');
    await here.mark(second, undefined);
    expect(await here.totals()).toEqual({ [first]: 3, [second]: 0 });
  });

  it('leaves it alone too when it comes from a colleague, or from a typed script', async () => {
    const here = await classWith(onOneSheet(['', 'b']), 2);
    const sheet = here.record.sheets[0].id;
    await here.mark(sheet, '2');
    await here.merge({ 'one.json': await here.returned('One', { b: '1' }) });
    await here.type('c', sheet, { '1b': 'Typed.' }, { '1b': '3' });
    expect(await here.totals()).toEqual({ [sheet]: 2, b: 1, c: 3 });
  });

  it('replaces a row that names them by a sheet that they alone sat', async () => {
    const here = await classWith(onOneSheet(['b']), 2);
    here.write('overrides.csv', `student,label,marks\n${here.record.sheets[0].id},1b,2\n`);
    await here.mark('b', '1');
    expect([await here.totals(), await here.doubts()]).toEqual([{ b: 1 }, []]);
  });
});

describe('returned marking', () => {
  it('counts when it is named to grade, and whichever responses are marked later', async () => {
    const here = await classWith();
    expect((await here.grade({ 'one.json': await here.returned('One', { a: '2' }) })).totals).toEqual({
      a: 3,
      b: 0,
    });
    expect((await here.grade({ 'form.csv': FORM })).totals).toEqual({ a: 3, b: 0 });
    expect(here.files.has('overrides.csv')).toBe(false);
  });

  it('picks neither of two marks, until the row of review.csv is pasted', async () => {
    const here = await classWith();
    const files = {
      'one.json': await here.returned('One', { a: '2', b: '1' }),
      'two.json': await here.returned('Two', { a: '3', b: '1' }),
    };
    const { totals, said } = await here.grade(files);
    expect(totals).toEqual({ a: 1, b: 1 });
    expect(said).toContain('the marks differ');
    expect(here.read('results/review.csv')).toContain('the marks differ: One (2), Two (3)');
    here.write('overrides.csv', here.read('results/review.csv').replace('a,1b,,', 'a,1b,2.5,'));
    const settled = await here.grade();
    expect([settled.totals, settled.said.includes('differ')]).toEqual([{ a: 3.5, b: 1 }, false]);
  });

  it('never replaces a mark of the instructor, but shows that it differs', async () => {
    const here = await classWith();
    await here.mark('a', '1');
    await here.merge({ 'one.json': await here.returned('One', { a: '2' }) });
    const disputeOf = async () => (await here.overview()).scripts[0].marks[1].dispute;
    expect([await here.totals(), await disputeOf()]).toEqual([
      { a: 2, b: 0 },
      'the marks differ: One (2), you (1)',
    ]);
    await here.mark('a', '1');
    expect(await disputeOf()).toBeUndefined();
  });

  it('counts only while nobody disputes it, and goes with its file', async () => {
    const here = await classWith();
    await here.merge({ 'one.json': await here.returned('One', { a: '2' }) });
    expect(await here.totals()).toEqual({ a: 3, b: 0 });
    await here.merge({ 'two.json': await here.returned('Two', { a: '3' }) });
    expect(await here.totals()).toEqual({ a: 1, b: 0 });
    await here.merge({}, ['one.json']);
    expect(await here.totals()).toEqual({ a: 4, b: 0 });
    await here.merge({}, ['two.json']);
    expect(await here.totals()).toEqual({ a: 1, b: 0 });
  });

  it("is replaced by the same colleague's next file, and can be taken back", async () => {
    const here = await classWith();
    await here.merge({ 'one.json': await here.returned('One', { a: '2' }) });
    await here.merge({ 'again.json': await here.returned('One', { a: '3' }) });
    expect(await here.grade()).toMatchObject({ totals: { a: 4 }, codes: [] });
    here.files.delete('received/again.json');
    expect((await here.totals()).a).toBe(3);
    await here.mark('a', undefined);
    expect((await here.totals()).a).toBe(1);
  });

  it('goes with its file, even if the part was void meanwhile', async () => {
    const here = await classWith();
    const voiding = { kind: 'void', student: '*', label: '1b' };
    await here.merge({ 'one.json': await here.returned('One', { a: '2' }) });
    await here.decide({ ...voiding, value: { note: '' } });
    await here.merge({}, ['one.json']);
    await here.decide({ ...voiding, value: null });
    expect(await here.totals()).toEqual({ a: 1, b: 0 });
  });

  it('is not applied to an answer that has changed since', async () => {
    const here = await classWith();
    const returned = await here.returned('One', { a: '2' });
    const { totals, said } = await here.grade({
      'form.csv': FORM.replace('First', 'Other'),
      'one.json': returned,
    });
    expect(totals.a).toBe(1);
    expect(said).toContain('the mark of 2 for 1b was not given for the answer');
  });

  it.each([
    ['for another paper', (text) => text.replace(/"paperId": "./, '"paperId": "x'), 'another issue of'],
    ['cut short', (text) => text.slice(0, -30), 'cut short or changed'],
    ['written on', (text) => `// Mine\n${text}`, 'cut short or changed'],
    ['out of range', (text) => text.replace('"marks":"2"', '"marks":"9"'), '9 is out of range'],
    ['not yet marked', (text) => text.replace('"override"', '"other"'), 'nothing in it has been marked'],
    ['from a later release', (text) => text.replace('Format": 1', 'Format": 2'), 'upgrade markscheme'],
  ])('is refused if it is %s', async (_, spoil, message) => {
    const here = await classWith();
    await expect(here.merge({ 'one.json': spoil(await here.returned('One', { a: '2' })) })).rejects.toThrow(
      message,
    );
    expect(here.files.has('received/one.json')).toBe(false);
  });

  it('is known whatever the order of its keys', async () => {
    const here = await classWith();
    const keys = Object.entries(JSON.parse(await here.returned('One', { a: '2' }))).reverse();
    const { totals } = await here.grade({ 'one.json': JSON.stringify(Object.fromEntries(keys)) });
    expect(totals).toEqual({ a: 3, b: 0 });
  });

  it('opens in format 1', async () => {
    const text = fixture('marking.json');
    const { questions, heading } = parseMarkingFile('marking.json', text);
    expect(problemOf(questions[0], heading).title).toBe('Rates');
    expect((await (await classWith()).grade({ 'marking.json': text })).totals).toEqual({ a: 3, b: 0 });
  });
});

describe('a row in doubt', () => {
  const DOUBTFUL = `${FORM}cc,0.667,Third.\nb,0.667,Again.\n`;

  it('is marked for whom the instructor says, by grade too', async () => {
    const here = await classWith(DOUBTFUL);
    const [stranger] = await here.doubts();
    const decision = assigning(stranger, { student: 'c', sheet: here.record.sheets[2].id });
    await here.decide(decision);
    expect([await here.totals(), await here.doubts()]).toEqual([{ a: 1, b: 1, c: 1 }, []]);
    // A new version of the file moves the rows, and not what was said of them.
    const moved = { 'form.csv': DOUBTFUL.replace('a,0.667,First.\n', '') };
    expect((await here.grade(moved, { lacking: 'replace' })).totals).toEqual({ b: 1, c: 1 });
    await here.decide({ ...decision, value: null });
    expect(await here.totals()).toEqual({ b: 1 });
  });

  it('is not made by an exact copy', async () => {
    const here = await classWith(`${FORM}a,0.667,First.\n`);
    expect([await here.totals(), await here.doubts()]).toEqual([{ a: 1, b: 0 }, []]);
  });

  it('is never counted while its cells are out of place, and keeps its time when it is typed in', async () => {
    const here = await classWith('Timestamp,student,1a,1b\n2026-11-02 18:00,c,0,667,Third.\n');
    const [[issue], sheet] = [await here.doubts(), here.record.sheets[2].id];
    await here.decide(assigning(issue, { student: 'c', sheet }));
    expect(await here.totals()).toEqual({});
    await here.decide(assigning(issue, { student: 'c', sheet, isTyped: true }));
    await here.type('c', sheet, { '1a': '0.667' });
    expect(await here.grade({}, { due: '2026-11-02 17:00', latePenalty: '10%' })).toMatchObject({
      totals: { c: 0.9 },
      codes: [],
    });
  });

  it.each([
    ['c', { c: 1 }],
    ['nobody', {}],
  ])("stays settled as %j whenever Moodle's worksheet comes", async (student, totals) => {
    const here = memoryClass();
    const { record } = await here.issue([], {
      recipients: ['a', 'b', 'c'].map((id, at) => ({
        id,
        name: `Student ${at + 1}`,
        email: `${id}@example.org`,
      })),
    });
    const folder = memoryFolder(here.files);
    const handIn = { format: 1, ...paperNameOf(record), sheet: record.sheets[0].id, student: 'a' };
    const zip = zipOf({
      'Another Name_101_assignsubmission_file/a.json': handInText({ ...handIn, answers: { '1a': '0.667' } }),
    });
    await collect(folder, tools, { files: [inputFile('d.zip', zip)] });
    const [issue] = (await overviewOf(folder, tools)).issues;
    await here.decide(
      student === 'nobody' ? ignoring(issue) : assigning(issue, { student, sheet: handIn.sheet }),
    );
    for (const time of ['2026-11-01 9:00', '2026-11-01 10:00']) {
      const worksheet = worksheetOf([101, 'Another Name', 'a@example.org', time]);
      expect((await here.grade({ 'Grades.csv': worksheet }, { add: true })).totals).toEqual(totals);
    }
  });

  it('stays settled from format 1', async () => {
    const here = await classWith(DOUBTFUL);
    here.files.delete('decisions.jsonl');
    here.write(
      'received/index.json',
      JSON.stringify({ format: 1, files: [{ name: 'form.csv', time: '2026-11-02', columns: [] }] }),
    );
    here.write('received/settled.json', fixture('settled.json'));
    expect(await here.grade()).toMatchObject({ totals: { a: 1, b: 0, c: 1 }, codes: [] });
  });
});

it('keeps a typed script, replaces it when it is typed again, ties a mark to its latest text, and deletes it', async () => {
  const here = await classWith();
  const type = (answers) => here.type('c', here.record.sheets[2].id, answers);
  await type({ '1a': '', '1b': '' });
  expect(await here.totals()).toEqual({ a: 1, b: 0, c: 0 });
  await type({ '1a': '80/120', '1b': 'Mended.' });
  await here.mark('c', '2');
  expect([await here.totals(), await here.doubts()]).toEqual([{ a: 1, b: 0, c: 3 }, []]);
  await here.decide(...untyping((await here.overview()).scripts[2]));
  expect(await here.totals()).toEqual({ a: 1, b: 0 });
});

it('sets aside files that stop the marking, and loses none', async () => {
  const here = await classWith();
  for (const path of ['results/overrides.csv', 'received/mine.csv']) {
    here.write(path, 'Mine.');
    await expect(here.overview()).rejects.toMatchObject({ paths: [path] });
    await setAside(here.folder, tools, [path]);
    const kept = [...here.files.keys()].filter((each) => each.endsWith(path));
    expect(kept.map((each) => [each.split('/')[0], here.read(each)])).toEqual([['set-aside', 'Mine.']]);
  }
  expect(await here.totals()).toEqual({ a: 1, b: 0 });
});
