import { readdirSync, readFileSync, statSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { memoryClass } from '../support/memory-class.js';

const stored = (path) => new URL(`../fixtures/format-1/${path}`, import.meta.url);
const textOf = (path) => readFileSync(stored(path), 'utf8');

/** The stored folders, laid over one another. */
function classOf(...folders) {
  const files = folders.flatMap((folder) =>
    readdirSync(stored(folder), { recursive: true, encoding: 'utf8' })
      .filter((path) => statSync(stored(`${folder}/${path}`)).isFile())
      .map((path) => [path.replaceAll('\\', '/'), readFileSync(stored(`${folder}/${path}`))]),
  );
  return memoryClass(new Map(files));
}

describe('format 1', () => {
  const form = { 'form.csv': textOf('graded/form.csv') };

  it('of the last run gives the changes since', async () => {
    const here = classOf('graded/class');
    here.write('results/.last-run.json', textOf('last-run.json'));
    const { changes, statuses } = await here.grade(form);
    expect(changes).toContainEqual({ student: '0429', label: '1b', before: '1', after: '2' });
    expect(statuses['0431']).toBe('absent');
  });

  it('of a killed run is undone', async () => {
    const here = classOf('graded/class', 'interrupted');
    const { totals, said } = await here.grade(form);
    expect(totals['0429']).toBe(4);
    expect(said).toContain('the last run was cut short');
    expect(here.holding('that was killed')).toEqual([expect.stringMatching(/^set-aside/)]);
  });
});

it.each([
  'answer-sheets/layout.json',
  'scanned/pages.json',
  'scanned/pages/p16wo3uyc3j.json',
  'scanned/checks.csv',
  'received/index.json',
  'received/marked.json',
  'received/corrections.json',
  'received/settled.json',
  'deadline.json',
  'decisions.jsonl',
  'checksums.json',
  'results/.last-run.json',
  '.unfinished-0/moves.json',
])('%s from a later release is refused, and the folder is left as it was', async (path) => {
  const here = classOf('scanned');
  here.write(path, path.endsWith('.csv') ? 'format,sheet,label,checked\n2,Z7C7,1a,ok\n' : '{"format": 2}');
  const before = new Map(here.files);
  await expect(here.grade()).rejects.toThrow(`${path}: this is from a later release; upgrade markscheme`);
  expect(here.files).toEqual(before);
});
