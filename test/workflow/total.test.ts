import { cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import readXlsx from 'read-excel-file/node';
import { describe, expect, it } from 'vitest';
import { loadTerm } from '../../src/class/term/term.js';
import { totalTerm } from '../../src/workflow/total.js';
import { workspace } from '../support/cli.js';
import { memoryClass, tools } from '../support/memory-class.js';
import { classScoring, TERM, termClasses } from '../support/term.js';

const contentsOf = (dir) =>
  readdirSync(dir, { recursive: true, encoding: 'utf8' }).map((path) => [
    path,
    statSync(join(dir, path)).isFile() && readFileSync(join(dir, path), 'latin1'),
  ]);

const totalled = (components, classes) =>
  totalTerm(
    { path: 'term.yaml', text: `title: T\ncomponents: ${components}` },
    (name) => ({ ...(classes[name] ?? memoryClass()).folder, shown: (path) => join(name, path) }),
    tools,
  );
const byId = ({ totals }) =>
  Object.fromEntries(totals.map(({ student, total, holds }) => [student.id, total?.valueOf() ?? holds]));

describe('a term', () => {
  it('of three homeworks, an excusal, an exam and a resit has the totals worked out by hand', async () => {
    const here = workspace({ 'course/term.yaml': TERM });
    for (const [name, { files }] of Object.entries(await termClasses()))
      for (const [path, bytes] of files) here.write(`course/${name}/${path}`, bytes);
    const before = contentsOf(here.path('course'));
    const total = (out) => here.run('total', 'course/term.yaml', '--out', out);

    const { status, stderr } = total('out');
    expect(stderr).toContain('"eve": held in week2\n  "fay": missing from week1');
    expect(status).toBe(0);
    const rows = [
      ['student', 'Homework', 'Exam', 'total', 'status'],
      // 60 is dropped from 80, 60 and 100: 0.3 × 90 + 0.7 × 70.
      ['ann', 90, 70, 76, 'settled'],
      // The excusal leaves the drop for the absence, and the resit's 90 is capped: 0.3 × 50 + 0.7 × 40.
      ['ben', 50, 40, 43, 'settled'],
      // Excused all homework, and the capped resit is no better.
      ['cat', null, 60, 60, 'settled'],
      // One of two absences is dropped, and the resit is under its cap: 0.3 × 50 + 0.7 × 30.
      ['dan', 50, 30, 36, 'settled'],
      ['eve', null, 100, null, 'held'],
      ['fay', null, 100, null, 'held'],
    ];
    expect(here.read('out/totals.csv')).toBe(rows.map((row) => `${row.join()}\n`).join(''));
    expect((await readXlsx(here.path('out/totals.xlsx')))[0].data).toEqual(rows);
    expect(here.read('out/moodle.csv')).toBe(
      'ID number,Machine learning 1\nann,76\nben,43\ncat,60\ndan,36\n',
    );
    expect(here.read('out/canvas.csv')).toMatch(/Possible"?,,,,,100\nann,,ann,,,76\n(.*\n){3}$/);
    // In week 1, ann (8 marks) and ben (5) lost the recall's 2, and only ben the accuracy's 3, of four scripts.
    expect(here.read('out/skills.html')).toMatch(/Accuracy<\/th><td[^>]*>75%[^]*Recall<\/th><td[^>]*>50%/);
    expect(contentsOf(here.path('course'))).toEqual(before);

    expect(total('out').status).toBe(0);
    expect(readdirSync(here.path('out'))).toHaveLength(6);
    here.write('mine/moodle.csv', 'Mine');
    expect(total('mine').stderr).toContain('"total" did not write this file');
    expect(total('course/week1').stderr).toContain('this is a class folder');
    expect(contentsOf(here.path('mine'))).toEqual([['moodle.csv', 'Mine']]);
  });

  it('reads a folder of an earlier release, and leaves it as it was', () => {
    const here = workspace({
      'term.yaml': 'title: T\ncomponents: [{ name: All, weight: 100, classes: [old] }]',
    });
    cpSync(new URL('../fixtures/format-1/graded/class', import.meta.url), here.path('old'), {
      recursive: true,
    });
    const before = contentsOf(here.path('old'));
    expect(here.run('total', 'term.yaml', '--out', 'out').status).toBe(0);
    expect(contentsOf(here.path('old'))).toEqual(before);
    expect(existsSync(here.path('old/decisions.jsonl'))).toBe(false);
    // That release kept no copy of what 0429 and 0430 answered, and neither was absent.
    expect(here.read('out/totals.csv')).toBe(
      'student,All,total,status\n0429,,,held\n0430,,,held\n0431,0,0,settled\n',
    );
  });

  const WITH_RESIT = '[{ name: E, weight: 1, classes: [exam], resit: resit, resit-cap: 40 }]';

  it('holds whoever may be in a resit under another id, or shares an id with someone else', async () => {
    const exam = await classScoring({ '0429': 2, b: 2, c: 2, D: 2 }, { b: 'Bo Li', c: 'Cy Ng', D: 'Di Roy' });
    const resit = await classScoring({ 429: 9, b: 9, c: 'held', d: 9 }, { b: 'Al Fox', d: 'Roy, Di' });
    expect(byId(await totalled(WITH_RESIT, { exam, resit }))).toEqual({
      '0429': ['may be the same student as "429" in resit'],
      429: ['missing from exam', 'may be the same student as "0429" in exam'],
      b: ['this id has different names or emails in exam and resit'],
      c: ['held in resit'],
      D: 40,
    });
  });

  it('takes a resit as the first sitting of someone who was excused', async () => {
    const exam = await classScoring({ a: 'excused', b: 'excused', c: 5 });
    const { totals } = await totalled(WITH_RESIT, { exam, resit: await classScoring({ a: 9, b: 'absent' }) });
    expect(totals.map(({ total, status }) => total?.valueOf() ?? status)).toEqual([90, 'excused', 50]);
  });

  it('refuses a class that is missing, named twice, unmarked or halfway through a change', async () => {
    const [a, empty] = [await classScoring({ a: 5 }), memoryClass()];
    await empty.issue(['a']);
    const of = (classes) => totalled(`[{ name: A, weight: 1, classes: [${classes}] }]`, { a, empty });
    await expect(of('a, a, b')).rejects.toThrow(
      /^term.yaml:2:49: "a" would count twice.*\nterm.yaml:2:52: there is no/,
    );
    await expect(of('empty')).rejects.toThrow('no work has been received');
    a.write('.unfinished-0/moves.json', '{"format":1,"moves":[]}');
    await expect(of('a')).rejects.toThrow('cut short');
  });
});

it.each([
  ['format: 1', 'format: 2', '1:9: this release reads format 1'],
  ['drop-lowest', 'drop_lowest', '4:67: unknown key "drop_lowest"; did you mean "drop-lowest"?'],
  ['drop-lowest: 1', 'drop-lowest: 3', '4:80: dropping 3 of 3 leaves nothing'],
  ['weight: 30', 'weight: -30', '4:31: "weight" cannot be "-30"'],
  ['40%', '0.4', '5:78: "resit-cap" cannot be "0.4"'],
  ['resit: exam-resit, ', '', '5:59: there is no resit to cap'],
  ['name: Exam', 'name: Total', '5:13: the totals already have a column "total"'],
])('locates the fault when %s becomes %s', (from, to, message) => {
  expect(() => loadTerm({ path: 't.yaml', text: TERM.replace(from, to) })).toThrow(`t.yaml:${message}`);
});
