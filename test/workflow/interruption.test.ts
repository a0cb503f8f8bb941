import { describe, expect, it } from 'vitest';
import { recoverIfCutShort } from '../../src/workflow/folder/change.js';
import { memoryFolder } from '../../src/workflow/folder/memory-folder.js';
import { issuedClass, memoryClass } from '../support/memory-class.js';

/** Fails the change numbered `at`, leaving half of a file; and, if the run is `killed`, every one after it. */
function failing(at, killed) {
  const state = { changes: 0 };
  const isDue = () => (killed ? state.changes++ >= at : state.changes++ === at);
  const wrap = (folder) => {
    const guarded =
      (name) =>
      async (...args) => {
        if (!isDue()) return folder[name](...args);
        if (name === 'write' && state.changes === at + 1) await folder.write(args[0], args[1].slice(0, 9));
        throw new Error('the disk failed');
      };
    return { ...folder, write: guarded('write'), move: guarded('move'), remove: guarded('remove') };
  };
  return { state, wrap };
}

const texts = (files, hidden) =>
  JSON.stringify(
    [...files]
      .filter(([path]) => !hidden.test(path))
      .map(([path, bytes]) => [path, Buffer.from(bytes).toString('latin1')])
      // A workbook holds the time at which it was zipped.
      .map(([path, text]) => [path, path.endsWith('.xlsx') ? text.length : text])
      .map(([path, text]) => [path, path === 'checksums.json' ? text.replace(/xlsx": \d+/, '') : text])
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );

async function usedClass() {
  const here = await issuedClass(['a', 'b']);
  await here.grade({ 'r.csv': 'student,1a,1b\na,0.667,Because\nb,0.8,\n' });
  here.write('results/feedback/a.html', 'Edited by a person');
  here.write('results/notes/mine.txt', 'Put here by a person');
  here.write('sheets/b.md', 'Reworded by a person');
  return here;
}

const JOBS = {
  'a first generate': [async () => memoryClass(), (here) => here.issue(['a', 'b'])],
  'a late joiner': [usedClass, (here) => here.issue(['a', 'b', 'c'])],
  'a new version of the responses': [
    usedClass,
    (here) => here.grade({ 'r.csv': 'student,1a\nb,0.667\n' }, { lacking: 'replace' }),
  ],
};

describe.each(Object.entries(JOBS))('%s', (_, [prepare, job]) => {
  it.each([
    ['fails', false],
    ['is killed', true],
  ])('leaves the old folder or the new, whole, if it %s at any change', async (_, killed) => {
    const { files: start } = await prepare();
    const counting = failing(Infinity, false);
    const finished = memoryClass(new Map(start), counting.wrap);
    await job(finished);
    // What a killed run had half put in place is set aside, as well as what the job itself sets aside.
    const hidden = killed ? /^(\.unfinished|set-aside)/ : /^\.unfinished/;
    const [before, after] = [texts(start, hidden), texts(finished.files, hidden)];
    expect(after).not.toBe(before);

    const outcomes = new Set();
    for (let at = 0; at < counting.state.changes; at++) {
      const files = new Map(start);
      await expect(job(memoryClass(files, failing(at, killed).wrap))).rejects.toThrow('the disk failed');
      if (killed) await recoverIfCutShort(memoryFolder(files), new Date(0));
      const state = texts(files, hidden);
      outcomes.add(state === before ? 'old' : state === after ? 'new' : `a mixture, at change ${at}`);

      const next = memoryClass(files);
      await job(next);
      expect([...files.keys()].filter((path) => path.startsWith('.'))).toEqual([]);
      expect(next.holding('by a person')).toHaveLength(memoryClass(start).holding('by a person').length);
    }
    expect([...outcomes]).toEqual(['old', 'new']);
  });
});
