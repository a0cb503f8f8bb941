import { expect, it } from 'vitest';
import { loadProblem } from '../../../src/core/problem/load.js';
import { emptyFolderIn } from '../../../src/web/studio/class/directory.js';
import { resized } from '../../../src/web/studio/set/draft.js';
import { paperFiles } from '../../../src/web/studio/set/paper-files.js';
import { addProblemFile, problemFile } from '../../../src/web/studio/write/own-problems.js';

const TEXT = 'title: T\nstem: "![A dot](dot.png)"\nparts: [{ prompt: One?, answer: 1 }]\n';

it('keeps apart two pictures of the same name', () => {
  const problem = (id, data): never =>
    ({ ...loadProblem(id, { path: id, text: TEXT }), pictures: { 'dot.png': { data } } }) as never;
  const text = 'title: one\nquestions:\n  - one\n  - problem: two\n';
  const { files } = paperFiles(text, [problem('one', 'AQ=='), problem('two', 'Ag==')]);
  expect(Object.fromEntries(files)).toEqual({
    'paper/paper.yaml': 'title: one\nquestions:\n  - one/one.yaml\n  - problem: two/two.yaml\n',
    'paper/one/one.yaml': TEXT,
    'paper/one/dot.png': Uint8Array.of(1),
    'paper/two/two.yaml': TEXT,
    'paper/two/dot.png': Uint8Array.of(2),
  });
});

it('opens a problem that was saved with its pictures', async () => {
  const problem = { text: TEXT, pictures: { 'dot.png': 'AQ==' }, isSaved: true };
  const kept = new Map();
  const library = { bank: { ids: [] }, ownProblem: () => undefined, keep: kept.set.bind(kept) } as never;
  const [name, zip] = problemFile('ours', problem);
  await addProblemFile(library, new File([zip], name));
  expect([...kept]).toEqual([['ours', problem]]);
  await expect(addProblemFile(library, new File(['no'], 'a.zip'))).rejects.toThrow('not a whole zip');
});

it('drops a ready-made time when the paper is cut, but not one that was typed', () => {
  const draft = { title: 'T', minutes: '90', questions: ['a', 'b'] };
  expect(resized({ ...draft, isTimeBorrowed: true }, { questions: ['a'] }).minutes).toBeUndefined();
  expect(resized(draft, { questions: ['a'] }).minutes).toBe('90');
});

it('puts no class inside another', async () => {
  const folder = (name, keys, path?): never =>
    ({ name, keys: () => keys, resolve: async () => path }) as never;
  await expect(emptyFolderIn(folder('week1', ['record.json']), 'new')).rejects.toThrow('week1 is another');
  const classes = [{ handle: folder('week1', [], ['sheets']) }];
  await expect(emptyFolderIn(folder('sheets', []), 'new', classes)).rejects.toThrow('week1 is another');
});
