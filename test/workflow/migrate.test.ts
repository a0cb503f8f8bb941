import { readdirSync, readFileSync, statSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { memoryClass } from '../support/memory-class.js';

const stored = (path) => new URL(`../fixtures/format-1/${path}`, import.meta.url);

function classOf(folder) {
  const paths = readdirSync(stored(folder), { recursive: true, encoding: 'utf8' }).filter((path) =>
    statSync(stored(`${folder}/${path}`)).isFile(),
  );
  return memoryClass(
    new Map(paths.map((path) => [path.replaceAll('\\', '/'), readFileSync(stored(`${folder}/${path}`))])),
  );
}

/**
 * As release 1.1 gave them, with a corrected key, a mapped column and 1c void. "a" has a mark and a change to the
 * total; "b" is late, and has a colleague's mark, as has "c", whose id was mistyped; the earlier attempt of "d" was
 * chosen; "e" rewrote what was marked; "f" was typed in; "g" has a mark in review.csv; the markers of "h" differ.
 */
const TOTALS = { a: 2, b: 2.7, c: 3, d: 0, e: 1, f: 4, g: 1, h: 2 };

describe('a folder of release 1.1', () => {
  it('has the same totals, and is not written to until a job writes', async () => {
    const { overview, files, grade, read } = classOf('decided');
    const before = new Map(files);
    const { scripts } = await overview();
    expect(Object.fromEntries(scripts.map(({ student, total }) => [student.id, Number(total)]))).toEqual(
      TOTALS,
    );
    expect(files).toEqual(before);

    const { totals, marked } = await grade();
    const holds = marked.entries.flatMap(({ student, holds: own }) =>
      own.map(({ code }) => `${student.id} ${code}`),
    );
    expect([totals, holds.sort()]).toEqual([
      TOTALS,
      ['d stale-mark', 'e stale-mark', 'f no-time', 'g stale-mark', 'h dispute'],
    ]);
    const gone = [...before.keys()].filter((path) => !files.has(path));
    expect(gone).toHaveLength(6);
    for (const path of gone)
      expect(new Uint8Array(files.get(`set-aside/before-2.0/${path}`))).toEqual(
        new Uint8Array(before.get(path)),
      );
    const log = read('decisions.jsonl');
    expect([(await grade()).totals, read('decisions.jsonl')]).toEqual([TOTALS, log]);
  });

  it("keeps the marks that a void hid, and lets a colleague's go with their file", async () => {
    const { grade, decide, files } = classOf('decided');
    await grade();
    await decide({ kind: 'void', student: '*', label: '1c', value: null });
    files.delete('received/tutor.json');
    expect((await grade()).totals).toMatchObject({ a: 2.5, c: 2 });
  });
});

describe('what release 1.1 was told of whose work is whose', () => {
  /** One line came from a private address, one from a classmate's, and the earlier attempt of "0430" was chosen. */
  it('holds for lines that were pasted into a form', async () => {
    const { totals, marked, codes } = await classOf('settled-lines').grade();
    expect([totals, codes]).toEqual([{ '0429': 1, '0430': 0, s31: 1 }, []]);
    expect(marked.scripts.find(({ student }) => student.id === '0430').marks[0].given).toBe('0.11');
  });

  it('holds for a row whose time it read from a workbook a second early', async () => {
    const { grade, read, write } = classOf('decided');
    // The key that release 1.1 gives the row of "cc" at 09:59:59.
    write(
      'received/settled.json',
      read('received/settled.json').replace('ed7f707d5953c5e4', 'b307cfbda8b30f54'),
    );
    write('received/form.csv', read('received/form.csv').replace('10:00,cc', '10:00:00,cc'));
    expect((await grade()).totals.c).toBe(TOTALS.c);
  });

  it('holds for a scanned sheet, with its checked readings', async () => {
    const { grade, write } = classOf('scanned');
    write('received/settled.json', readFileSync(stored('settled-scan.json'), 'utf8'));
    expect((await grade()).totals).toEqual({ s01: 7 });
  });
});

it('a folder of release 1.0 is held until its corrected key is given again', async () => {
  const { grade, read, write } = classOf('graded/class');
  write(
    'results/.last-run.json',
    read('results/.last-run.json').replace('"rekeyed":[]', '"rekeyed":["rates"]'),
  );
  const form = { 'form.csv': readFileSync(stored('graded/form.csv'), 'utf8') };
  expect(await grade(form)).toMatchObject({ totals: { '0429': 4 }, statuses: { '0429': 'held' } });
  expect((await grade({}, { accept: ['lost-key'] })).gradebook).toEqual({ '0429': 4 });
});
