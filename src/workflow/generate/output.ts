import type { SheetDocument } from '../../document/document.js';
import type { Page } from '../../render/page.js';
import type { Change } from '../folder/change.js';
import type { Folder } from '../folder/folder.js';
import type { Machine } from '../machine.js';

/** One sheet, ready to write. `name` is its file name without an extension. */
interface SheetFiles {
  readonly name: string;
  readonly sheet: SheetDocument;
  readonly solution: SheetDocument;
}

/** Writes one format's files for a run of sheets. */
export interface Output {
  readonly add: (files: SheetFiles) => Promise<void>;
  /** Gives any warnings. */
  readonly finish?: () => Promise<readonly string[]> | readonly string[];
  /** Called at the end, however the run has gone. */
  readonly close?: () => Promise<void>;
}

export interface OutputOptions
  extends Pick<Change, 'write' | 'remove'>, Pick<Machine, 'templates' | 'openTypesetter'> {
  readonly page: Page;
  /** The folder as an earlier run left it, if the files are going into one. */
  readonly folder?: Folder;
  /** How many sheets are to come. */
  readonly count: number;
}
