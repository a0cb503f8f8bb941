import type { SheetDocument } from '../../paper/document/document.js';
import type { Question } from '../../core/question/question.js';
import type { Page } from '../../paper/render/page.js';
import type { Change } from '../folder/change.js';
import type { Folder } from '../folder/folder.js';
import type { JobTools } from '../job-tools.js';

/** What `answer-sheet.typ` prints for one sheet. */
interface AnswerSheet {
  readonly pages: readonly object[];
}

export type AnswerSheets = (sheet: string, questions: readonly Question[]) => AnswerSheet;

/** One sheet, ready to write. `name` is its file name without an extension. */
export interface SheetFiles {
  readonly name: string;
  readonly sheet: SheetDocument;
  readonly solution: SheetDocument;
  readonly answerSheet?: AnswerSheet;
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
  extends Pick<Change, 'write' | 'remove'>, Pick<JobTools, 'templates' | 'openTypesetter'> {
  readonly page: Page;
  /** The folder as an earlier run left it, if the files are going into one. */
  readonly folder?: Folder;
  readonly answerSheets?: AnswerSheets;
}
