import type { Arguments } from '../../core/formula/arguments.js';
import type { DisplayHelper } from '../../core/problem/template.js';
import type { Block } from './blocks.js';
import { grid, plot, pr, roc } from './display-figures.js';
import { matrix, ranking, scores } from './display-tables.js';
import type { NoteGiven } from './note-given.js';

export const DISPLAYS: Readonly<
  Record<DisplayHelper, (args: Arguments, noteGiven: NoteGiven) => readonly Block[]>
> = {
  matrix,
  scores,
  ranking,
  roc,
  pr,
  plot,
  grid,
};
