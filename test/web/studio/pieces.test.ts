import { strToU8, zipSync } from 'fflate';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { classInZip, zipOfClass } from '../../../src/web/studio/class/zip.js';
import { copyFolder } from '../../../src/web/studio/jobs/copy-folder.js';
import { linkTo, routeOf } from '../../../src/web/studio/route.js';
import { totalsOf } from '../../../src/web/studio/set/totals.js';
import { optionsAfter } from '../../../src/web/studio/write/completion.js';
import { withBytesChanged } from '../../support/lms.js';

const filesOf = (texts) =>
  new Map(Object.entries(texts).map(([path, text]) => [path, new File([text], path)]));
const textsOf = async (changes) =>
  Object.fromEntries(await Promise.all([...changes].map(async ([path, blob]) => [path, await blob?.text()])));
const zipOf = (texts) =>
  new File(
    [zipSync(Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, strToU8(text)])))],
    'a.zip',
  );

describe('a class as a zip', () => {
  it('comes back as it went out', async () => {
    const texts = { 'record.json': '{}', 'sheets/学生.html': 'é', 'received/a/record.json': 'x', empty: '' };
    const zip = new File([await zipOfClass('week', filesOf(texts))], 'week.zip');
    expect(await textsOf(await classInZip(zip))).toEqual(texts);
  });

  it.each(['', './', 'week/', 'term/week/', 'week\\'])(
    'is found under %j, with nothing from outside it',
    async (root) => {
      const zip = zipOf({
        [`${root}record.json`]: '{}',
        [`${root}../up`]: '',
        [`${root}sheets/`]: '',
        '__MACOSX/record.json': '',
      });
      expect(await textsOf(await classInZip(zip))).toEqual({ 'record.json': '{}' });
    },
  );

  it('is refused if a file in it is damaged', async () => {
    const zip = zipSync({ 'record.json': [strToU8('{"marks":8}'), { level: 0 }] });
    await expect(classInZip(new File([withBytesChanged(zip, ':8}', ':6}')], 'a.zip'))).rejects.toThrow(
      'a.zip: this is not a whole zip file',
    );
  });

  it('is refused if it is no zip, or holds two classes', async () => {
    await expect(classInZip(new File(['PK'], 'a.zip'))).rejects.toThrow(
      'a.zip: this is not a whole zip file',
    );
    await expect(classInZip(zipOf({ 'a/record.json': '', 'b/record.json': '' }))).rejects.toThrow(
      'more than one class (a/ and b/)',
    );
  });
});

describe('a job’s copy of a folder', () => {
  it('gives only what differs, through any renaming', async () => {
    const { folder, changes } = copyFolder(
      filesOf({ same: '1', edited: '2', 'old/moved': '3', gone: '4', back: '5' }),
    );
    await folder.write('same', '1');
    await folder.write('edited', '9');
    await folder.move('old', 'new');
    await folder.remove('gone');
    await folder.move('back', 'away');
    await folder.move('away', 'back');
    expect(await textsOf(await changes())).toStrictEqual({
      edited: '9',
      'new/moved': '3',
      'old/moved': undefined,
      gone: undefined,
    });
  });
});

it('keeps any text in an address', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (more) => {
      const route = { classId: '0a1b', screen: 'write', more };
      expect(routeOf(linkTo(route))).toEqual(route);
    }),
    { seed: 1 },
  );
});

it('gives the range of a paper that picks among problems', () => {
  const catalogue = [
    ['a', 5, 10],
    ['b', 8, 5],
    ['c', 2, 20],
    ['d', 1, 1],
  ].map(([id, marks, minutes]) => ({ id, marks, minutes, topics: ['t'] }));
  expect(totalsOf(['d', { pick: 2, from: ['a', 'b', 'c'] }], catalogue)).toEqual({
    count: 3,
    marks: [8, 14],
    minutes: [16, 31],
    topics: ['t'],
  });
});

describe('completion', () => {
  const HEAD = 'title: T\nvariables:\n  hits: random(1, 9)\n\n  misses: 3\n';
  const offered = (typed) => optionsAfter(HEAD + typed, HEAD + typed).map(({ label }) => label);

  it.each([
    ['pa', ['parts', 'stem'], 'prompt'],
    ['parts:\n  - pr', ['prompt', 'answer', 'options'], 'title'],
    ['parts:\n- prompt: P\n  mistakes:\n    - id: x\n      f', ['feedback', 'credit'], 'prompt'],
    ['parts:\n  - prompt: P\n    type: c', ['choice', 'written'], 'hits'],
    ['parts:\n  - answer: 2 * pre', ['precision', 'hits', 'misses'], 'prompt'],
    ['  total: h', ['hits', 'random'], 'title'],
    ['require:\n  - h', ['hits', 'abs'], 'title'],
    ['stem: |\n  There are {{h', ['hits', 'matrix'], 'random'],
    ['parts:\n  - type: table\n    rows:\n      - [A, { answer: rec', ['recall'], 'prompt'],
  ])('after %j offers %j and not %s', (typed, wanted, unwanted) => {
    expect(offered(typed)).toEqual(expect.arrayContaining(wanted));
    expect(offered(typed)).not.toContain(unwanted);
  });

  it.each(['stem: |\n  The pre', 'parts:\n  - prompt: Find the pre', '  x: 1 # pre'])(
    'leaves the prose of %j alone',
    (typed) => {
      expect(offered(typed)).toEqual([]);
    },
  );
});
