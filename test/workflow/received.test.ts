import { describe, expect, it } from 'vitest';
import { diskInput } from '../../src/node/disk-input.js';
import { loadProblem } from '../../src/core/problem/load.js';
import { workspace } from '../support/cli.js';
import { withdraw } from '../../src/workflow/desk/collect.js';
import { issuedClass, tools } from '../support/memory-class.js';

const FORM = 'student,1a\na,0.667\nb,0.8\n';
const LATE = 'student,1a\nc,0.667\n';

describe('received files', () => {
  it('are all marked whichever is named', async () => {
    const { grade } = await issuedClass();
    await expect(grade()).rejects.toThrow('no responses have been received');
    await grade({ 'form.csv': FORM });
    expect(await grade({ 'late.csv': LATE })).toMatchObject({
      totals: { a: 1, b: 0, c: 1 },
    });
    expect((await grade()).totals).toEqual({ a: 1, b: 0, c: 1 });
  });

  it('each keep their own columns', async () => {
    const { grade } = await issuedClass();
    await grade({ 'one.csv': 'Wer,P,R\na,0.667,0.8\n' }, { column: ['Wer=student', 'P=1a'] });
    await grade({ 'two.csv': 'Wer,P,R\nb,0.8,0.667\n' }, { column: ['Wer=student', 'R=1a'] });
    expect((await grade()).totals).toEqual({ a: 1, b: 1 });
    expect((await grade({ 'one.csv': 'Wer,P,R\na,0.5,0.667\n' })).totals).toEqual({
      a: 0,
      b: 1,
    });
  });

  it('are superseded by a new version, which does not outrank a later file', async () => {
    const { grade, holding } = await issuedClass();
    await grade({ 'form.csv': 'student,1a\na,0.111\nb,0.8\n' });
    await grade({ 'again.csv': 'student,1a\nb,0.667\n' });
    expect((await grade({ 'form.csv': FORM })).totals).toEqual({ a: 1, b: 1 });
    expect(holding('a,0.111')).toEqual(['received/earlier/2026-11-02T10-29-00/form.csv']);
  });

  it('are not superseded by a namesake from another folder, nor doubled by a copy', async () => {
    const { grade } = await issuedClass();
    await grade({ 'one/form.csv': FORM });
    await expect(grade({ 'two/FORM.csv': LATE })).rejects.toThrow('lacks answers from "a" and "b"');
    await grade({ 'two/FORM.csv': LATE }, { lacking: 'add' });
    const { totals, marked } = await grade({ 'form (1).csv': FORM });
    expect(totals).toEqual({ a: 1, b: 0, c: 1 });
    expect(marked.files).toHaveLength(2);
  });

  it('count a row once that a second export repeats, and it displaces no correction', async () => {
    const { grade } = await issuedClass();
    const first = 'Timestamp,student,1a\n2026-11-02 9:00,a,0.1\n2026-11-02 9:05,b,0.667\n';
    await grade({ 'form.csv': first, 'correction.csv': 'student,1a\na,0.667\n' });
    const { totals, grading } = await grade(
      { 'form (1).csv': `${first}2026-11-03 9:00,c,0.667\n` },
      { add: true },
    );
    expect(totals).toEqual({ a: 1, b: 1, c: 1 });
    expect(grading.warnings).toEqual([]);
  });

  it('keep a corrected key in every later run', async () => {
    const { grade } = await issuedClass();
    const keyed =
      (metric) =>
      (id, { problems: [{ source }] }) =>
        loadProblem(id, { path: 'rates.yaml', text: source.replace('precision(m)', `${metric}(m)`) });
    expect((await grade({ 'form.csv': FORM }, { rekey: keyed('recall') })).totals).toEqual({ a: 0, b: 1 });
    expect((await grade({ 'late.csv': LATE })).totals).toEqual({ a: 0, b: 1, c: 0 });
    await grade({}, { rekey: keyed('precision') });
    expect((await grade()).totals).toEqual({ a: 1, b: 0, c: 1 });
  });

  it('are missed, for as long as it takes, in a folder that version 1.0 graded', async () => {
    const { grade, write } = await issuedClass(['a', 'b', 'c', 'd']);
    const tally = [
      ['a', { '1a': '1', '1b': '2', total: '3' }],
      ['b', { '1a': '0', '1b': '', total: '0' }],
      ['d', { '1a': '1', '1b': '3', total: '4' }],
    ];
    write('results/.last-run.json', JSON.stringify({ rekeyed: [], written: [], tally }));
    write('overrides.csv', 'student,label,marks,note\na,1b,2,\nd,Q1,full,On paper\n');
    // Only written marks are left of "a", which must not stand in for their script.
    expect(await grade({ 'late.csv': LATE })).toMatchObject({
      statuses: { a: 'held', b: 'absent', d: 'settled' },
    });
    const { totals, gradebook } = await grade({ 'form.csv': FORM });
    expect([totals, gradebook]).toEqual([
      { a: 3, b: 0, c: 1, d: 4 },
      { a: 3, d: 4 },
    ]);
  });

  it.each(['', 'received', 'received/earlier'])(
    'cannot be %j, which is the class folder or its own',
    async (source) => {
      const { grade } = await issuedClass();
      const files = [{ path: `week/${source}`, source, files: [] }];
      await expect(grade({}, { files })).rejects.toThrow('to mark all that were received, name no files');
    },
  );

  it('leave out the class folder, if it lies in a folder of answers', () => {
    const { write, path } = workspace({ 'a.yaml': '' });
    write('week/record.json', '{}');
    expect(diskInput(path('.'), path('week')).files.map((file) => file.path)).toEqual([path('a.yaml')]);
  });

  it('are withdrawn by deleting the copy, or by name', async () => {
    const { grade, files, folder, holding } = await issuedClass();
    await grade({ 'form.csv': FORM, 'late.csv': LATE });
    files.delete('received/late.csv');
    expect((await grade()).totals).toEqual({ a: 1, b: 0 });
    await withdraw(folder, tools, 'form.csv');
    expect((await grade()).totals).toEqual({});
    expect(holding(FORM)).toHaveLength(1);
  });

  it('do not include one put there by hand, which stops the run until it is named', async () => {
    const { grade, write, read } = await issuedClass();
    write('received/form.csv', LATE);
    await expect(grade({ 'form.csv': FORM })).rejects.toThrow(
      'received/form.csv: this was put there by hand',
    );
    expect((await grade({ 'form.csv': FORM, 'late.csv': LATE })).totals).toEqual({ a: 1, b: 0, c: 1 });
    expect(read('received/form.csv')).toBe(LATE);
  });

  it.each(['form.csv', 'download.zip', 'a.json'])('are refused unread past their limit: %s', async (path) => {
    const { grade } = await issuedClass();
    const huge = { path, size: 3e9, read: () => Promise.reject(new Error('It was read')) };
    await expect(grade({}, { files: [huge] })).rejects.toThrow(/limit/);
  });

  it.each([
    ['index.json', { files: [{ name: 'form.csv', source: 5, columns: [] }] }],
    ['index.json', { files: [{ name: 'form.csv', columns: [1] }] }],
    ['marked.json', { students: [['a', { shown: { '1b': 5 } }]] }],
  ])('are refused with a damaged %s: %j', async (name, data) => {
    const { grade, write } = await issuedClass();
    write(`received/${name}`, JSON.stringify({ format: 1, ...data }));
    await expect(grade()).rejects.toThrow(`received/${name}: this file is damaged`);
  });

  it('are not kept when the run is refused, and a damaged index is refused', async () => {
    const { grade, write, files } = await issuedClass();
    await expect(grade({ 'shopping.csv': 'milk,eggs\n1,2\n' })).rejects.toThrow('no header row');
    expect([...files.keys()].filter((path) => path.startsWith('received'))).toEqual([]);
    write('received/index.json', '{"format": 1, "files": [{"name": "../record.json", "columns": []}]}');
    await expect(grade()).rejects.toThrow('damaged');
    write('received/index.json', '{"format": 2}');
    await expect(grade()).rejects.toThrow('later release');
  });
});

describe("people's own work in the folder", () => {
  it('stays, at any depth, or is set aside by name', async () => {
    const { grade, issue, write, read, holding } = await issuedClass();
    await grade({ 'form.csv': FORM });
    write('results/feedback/extra/plan.txt', 'A plan');
    write('results/feedback/a.html', 'Well done');
    write('results/feedback/b.html', 'See me');
    write('sheets/a.md', 'A reworded sheet');
    const { said } = await grade({ 'form.csv': 'student,1a\na,0.667\n' }, { lacking: 'replace' });
    expect(read('results/feedback/extra/plan.txt')).toBe('A plan');
    expect(said).toMatch(/feedback\/a.html and results\/feedback\/b.html may hold your own edits.*set-aside/);
    expect(holding('See me')).toEqual(['set-aside/2026-11-02T10-29-00/results/feedback/b.html']);
    expect((await issue(['a', 'b', 'c', 'd'])).warnings.join()).toContain('sheets/a.md may hold');
    expect(holding('A reworded sheet')).toHaveLength(1);
    expect((await grade()).said).not.toContain('set aside');
  });

  it('includes marks typed into review.csv', async () => {
    const { grade, write, read, holding } = await issuedClass();
    await grade({ 'form.csv': 'student,1b\na,Because\nb,No\n' });
    const typed = read('results/review.csv').replace('a,1b,,', 'a,1b,2,Fair').replace('b,1b,,', 'b,1b,,Ask');
    write('results/review.csv', typed);
    await grade({ 'late.csv': LATE });
    expect(holding('b,1b,,Ask')).toHaveLength(1);
    expect((await grade()).totals).toEqual({ a: 2, b: 0, c: 1 });
    expect(read('results/feedback/a.html')).toContain('Fair');
  });
});
