import { valueText } from '../../../class/results/marks-table.js';
import { type Folder, pathIn } from '../../../workflow/folder/folder.js';
import { totalTerm } from '../../../workflow/total.js';
import type { Files } from '../class/files.js';
import type { Context } from '../jobs/context.js';
import { copyFolder } from '../jobs/copy-folder.js';

export const TERM_FILE = 'term.yaml';

export interface TermWanted {
  /** Of the term's file. */
  readonly text: string;
  /** By the names that it gives them. */
  readonly classes: ReadonlyMap<string, Files>;
}

export interface TermFiles {
  /** The headings, then a row a student. The last column says why a total is held. */
  readonly rows: readonly (readonly string[])[];
  readonly files: ReadonlyMap<string, string | Uint8Array>;
  readonly warnings: readonly string[];
}

async function total({ tools, progress }: Context, { text, classes }: TermWanted): Promise<TermFiles> {
  const open = (name: string): Folder => ({
    ...copyFolder(classes.get(name) ?? new Map()).folder,
    shown: (path) => pathIn(name, path),
  });
  const { table, totals, files, warnings } = await totalTerm({ path: '', text }, open, tools, progress);
  const rows = table.map((row, index) => [
    ...row.map(valueText),
    totals[index - 1]?.holds.join('; ') ?? 'why',
  ]);
  return { rows, files: new Map([...files, [TERM_FILE, text]]), warnings };
}

export const TERM_JOBS = { total } as const;
