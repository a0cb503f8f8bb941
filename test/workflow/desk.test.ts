import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  markingFileOf,
  markingText,
  parseMarkingFile,
  problemOf,
} from '../../src/class/decisions/by-hand/marking-file.js';
import { answersToMark, pilesOf } from '../../src/class/decisions/by-hand/piles.js';
import { withMarks } from '../../src/class/decisions/by-hand/plain-marks.js';
import { handInText, paperNameOf } from '../../src/class/intake/responses/hand-in.js';
import { nodeTools } from '../../src/node/job-tools.js';
import { loadProblem } from '../../src/core/problem/load.js';
import { Desk } from '../../src/web/studio/desk/desk.js';
import { collect, mergeMarking, settleDoubts, typeScript } from '../../src/workflow/desk/collect.js';
import { overviewOf } from '../../src/workflow/desk/overview.js';
import { memoryFolder } from '../../src/workflow/folder/memory-folder.js';
import { inputFile } from '../../src/workflow/input.js';
import { worksheetOf, zipOf } from '../support/lms.js';
import { memoryClass } from '../support/memory-class.js';

// 1a is 0.667, for 1 mark; 1b is written, for 3.
const FORM = 'student,1a,1b\na,0.667,First.\nb,0.5,Second.\n';
const tools = nodeTools();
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
  async function desk() {
    const open = {
      files: new Map([['overrides.csv', new File([here.read('overrides.csv')], 'overrides.csv')]]),
      edit: async (_, path, change) => here.write(path, change(here.read(path))),
      refresh() {},
    };
    const opened = new Desk({ runner: { run: async () => ({ result: await overview() }) } }, open, record);
    await opened.follow(true);
    return opened;
  }
  const toMark = async () => answersToMark((await overview()).scripts, record.sheets);
  return {
    ...here,
    folder,
    record,
    overview,
    desk,
    totals: async () => (await here.grade()).totals,
    merge: (texts, withdraw) => mergeMarking(folder, tools, { files: inputsOf(texts), withdraw }),
    async mark(id, marks) {
      const each = (await toMark()).find(({ student }) => student.id === id);
      await (await desk()).decide('Marked', { ...each, marks, note: '' });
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
    await typeScript(here.folder, tools, { sheet, student: 'c', answers: { '1b': 'Typed.' } }, [
      { student: { id: 'c' }, sheet, answer: { label: '1b', given: 'Typed.' }, marks: '3', note: '' },
    ]);
    expect(await here.totals()).toEqual({ [sheet]: 2, b: 1, c: 3 });
  });

  it('replaces a row that names them by a sheet that they alone sat', async () => {
    const here = await classWith(onOneSheet(['b']), 2);
    here.write('overrides.csv', `student,label,marks\n${here.record.sheets[0].id},1b,2\n`);
    await here.mark('b', '1');
    expect([await here.totals(), (await here.overview()).faultyRows]).toEqual([{ b: 1 }, []]);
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
    expect(said).toContain('markers disagree on 1 answer (1b of "a")');
    expect(here.read('results/review.csv')).toContain('the marks differ: One (2), Two (3)');
    here.write('overrides.csv', here.read('results/review.csv').replace('a,1b,,', 'a,1b,2.5,'));
    const settled = await here.grade();
    expect([settled.totals, settled.said.includes('disagree')]).toEqual([{ a: 3.5, b: 1 }, false]);
  });

  it('never replaces a mark of the instructor, but shows that it differs', async () => {
    const here = await classWith();
    await here.mark('a', '1');
    await here.merge({ 'one.json': await here.returned('One', { a: '2' }) });
    const disputeOf = async () => (await here.overview()).scripts[0].marks[1].dispute;
    expect([await here.totals(), await disputeOf()]).toEqual([
      { a: 2, b: 0 },
      'the marks differ: One (2), overrides.csv (1)',
    ]);
    await here.mark('a', '1');
    expect(await disputeOf()).toBeUndefined();
  });

  it('is copied to overrides.csv only while nobody disputes it, and goes with its file', async () => {
    const here = await classWith();
    await here.merge({ 'one.json': await here.returned('One', { a: '2' }) });
    expect(here.read('overrides.csv')).toMatch(/^a,1b,2,,\w+,3,First\./m);
    await here.merge({ 'two.json': await here.returned('Two', { a: '3' }) });
    expect(await here.totals()).toEqual({ a: 1, b: 0 });
    await here.merge({}, ['one.json']);
    expect(await here.totals()).toEqual({ a: 4, b: 0 });
    await here.merge({}, ['two.json']);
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
    expect(said).toContain('has changed since One marked it');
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
  const settle = (here, ...added) => settleDoubts(here.folder, tools, added);

  it('is marked for whom the instructor says, by grade too', async () => {
    const here = await classWith(DOUBTFUL);
    const [stranger, earlier] = (await here.overview()).doubts;
    await settle(
      here,
      { key: stranger.row.key, choice: 'count', student: 'c' },
      { key: earlier.row.key, choice: 'count', student: 'b' },
    );
    expect(await here.totals()).toEqual({ a: 1, b: 0, c: 1 });
    expect((await here.overview()).doubts).toEqual([]);
    // A new version of the file moves the rows, and not what was said of them.
    expect((await here.grade({ 'form.csv': DOUBTFUL.replace('a,0.667,First.\n', '') })).totals).toEqual({
      b: 0,
      c: 1,
    });
    await settleDoubts(here.folder, tools, [], [stranger.row.key]);
    expect(await here.totals()).toEqual({ b: 0 });
  });

  it('can be left as it is, without touching its exact copy', async () => {
    const here = await classWith(`${FORM}a,0.667,First.\n`);
    const [{ key }] = (await here.overview()).doubts;
    await settle(here, { key, choice: 'seen' });
    const { totals, said } = await here.grade();
    expect([totals, said.includes('more than once')]).toEqual([{ a: 1, b: 0 }, false]);
  });

  it('is never counted while its cells are out of place', async () => {
    const here = await classWith(`${FORM}c,0,667,Third.\n`);
    const [{ row }] = (await here.overview()).doubts;
    await settle(here, { key: row.key, choice: 'count', student: 'c' });
    expect([row.isWhole, await here.totals()]).toEqual([false, { a: 1, b: 0 }]);
  });

  it.each([
    [{ choice: 'count', student: 'c' }, { c: 1 }],
    [{ choice: 'drop' }, {}],
  ])("stays settled as %j whenever Moodle's worksheet comes", async (settlement, totals) => {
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
    const [{ row }] = (await overviewOf(folder, tools)).doubts;
    await settle({ folder }, { key: row.key, ...settlement });
    for (const time of ['2026-11-01 9:00', '2026-11-01 10:00']) {
      const worksheet = worksheetOf([101, 'Another Name', 'a@example.org', time]);
      expect((await here.grade({ 'Grades.csv': worksheet }, { add: true })).totals).toEqual(totals);
    }
  });

  it('is not deleted from overrides.csv by its number once the file has changed', async () => {
    const here = await classWith();
    here.write('overrides.csv', 'student,label,marks\nzz,1b,1\na,1b,2\n');
    const desk = await here.desk();
    const [{ place }] = desk.overview.faultyRows;
    await desk.deleteRow(place);
    await expect(desk.deleteRow(place)).rejects.toThrow('nothing was deleted');
    expect(here.read('overrides.csv')).toBe('student,label,marks\na,1b,2\n');
  });

  it('stays settled from format 1', async () => {
    const here = await classWith(DOUBTFUL);
    here.write('received/settled.json', fixture('settled.json'));
    expect(await here.totals()).toEqual({ a: 1, b: 0, c: 1 });
  });
});

it('keeps a typed script, replaces it when it is typed again, and ties a mark to its latest text', async () => {
  const here = await classWith();
  const type = (answers) =>
    typeScript(here.folder, tools, { sheet: here.record.sheets[2].id, student: 'c', answers }, []);
  await type({ '1a': '', '1b': '' });
  expect(await here.totals()).toEqual({ a: 1, b: 0, c: 0 });
  await type({ '1a': '80/120', '1b': 'Mended.' });
  await here.mark('c', '2');
  expect([await here.totals(), (await here.overview()).doubts]).toEqual([{ a: 1, b: 0, c: 3 }, []]);
});
