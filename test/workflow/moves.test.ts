import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { diskFolder } from '../../src/node/disk-folder.js';
import { undoMoves } from '../../src/workflow/folder/moves.js';
import { workspace } from '../support/cli.js';

it.each([
  ['out of the folder', ['../taken.txt', 'mine.txt']],
  ['out by way of a subfolder', ['stage/../../taken.txt', 'mine.txt']],
  ['into the folder', ['taken.txt', '../beside.txt']],
])('undoes a journal’s own moves, but moves nothing %s', async (_, move) => {
  const here = workspace({
    'beside.txt': 'beside',
    'class/mine.txt': 'mine',
    'class/after..txt': 'moved',
    'class/stage/moves.json': JSON.stringify({ format: 1, moves: [['before..txt', 'after..txt'], move] }),
  });
  await undoMoves(diskFolder(here.path('class')), 'stage');
  const paths = ['beside.txt', 'taken.txt', 'class/mine.txt', 'class/taken.txt', 'class/before..txt'];
  expect(paths.filter((path) => existsSync(here.path(path)))).toEqual([
    'beside.txt',
    'class/mine.txt',
    'class/before..txt',
  ]);
});
