import { gradebookRows } from '../class/results/gradebooks.js';
import { type Rows, rowsCsv } from '../class/results/marks-table.js';
import { workbookOf } from '../class/results/workbook.js';
import { type ClassResult, classResultOf } from '../class/term/class-result.js';
import { skillsPage } from '../class/term/skills-page.js';
import { classesOf, loadTerm, type Term } from '../class/term/term.js';
import { type Total, totalsOf, totalsTable } from '../class/term/totals.js';
import { InputError } from '../core/message/input-error.js';
import { listedBriefly, quoted } from '../core/message/phrase.js';
import type { Progress } from '../core/message/progress.js';
import { HUNDRED, sumOf } from '../core/number/exact.js';
import { toExactText } from '../core/number/format.js';
import { type Fault, FileError, type SourceFile } from '../core/problem/source.js';
import { changeFolder, recoverIfCutShort } from './folder/change.js';
import { CHECKSUMS, readChecksums } from './folder/checksums.js';
import type { Contents, Folder } from './folder/folder.js';
import { readLastRun } from './grade/last-run.js';
import { markFolder } from './grade/mark-folder.js';
import type { JobTools } from './job-tools.js';
import { migrate } from './migrate/migrate.js';
import { RECORD } from './record-file.js';

export interface Totalled {
  readonly totals: readonly Total[];
  readonly table: Rows;
  /** By name. */
  readonly files: ReadonlyMap<string, Contents>;
  readonly warnings: readonly string[];
}

type OpenFolder = (name: string) => Folder;

async function foldersOf({ file, components }: Term, open: OpenFolder): Promise<Map<string, Folder>> {
  const [folders, seen] = [new Map<string, Folder>(), new Set<string>()];
  const faults: Fault[] = [];
  for (const { text, start: at } of components.flatMap(classesOf)) {
    const folder = open(text);
    if (!(await folder.has(RECORD)))
      faults.push({
        at,
        message: `there is no ${folder.shown(RECORD)}; name a class folder, which is where its sheets were written`,
      });
    else if (seen.has(folder.shown(RECORD)))
      faults.push({ at, message: `${quoted(text)} would count twice; name each class once` });
    seen.add(folder.shown(RECORD));
    folders.set(text, folder);
  }
  if (faults.length > 0) throw new FileError(file, faults);
  return folders;
}

async function resultIn(folder: Folder, tools: JobTools): Promise<ClassResult> {
  const refuse = (why: string): InputError => new InputError(`${folder.shown('')}: ${why}`);
  // Undoing a run that was cut short would be a change, so the lock for it is refused.
  const lock = (): Promise<never> =>
    Promise.reject(refuse('a run here was cut short, or has not ended; grade this class, then total again'));
  await recoverIfCutShort({ ...folder, lock }, tools.now());
  const current = await migrate(folder, tools);
  const marked = await markFolder(current, tools, { files: [] });
  if (marked.entries.every(({ script }) => !script))
    throw refuse('no work has been received here; grade its responses first, or leave it out of the term');
  const unnamed = marked.scripts.filter(({ student, sheet }) => !sheet.student && student.id === sheet.id);
  if (unnamed.length > 0)
    throw refuse(
      `no student is named on ${listedBriefly(unnamed.map(({ sheet }) => sheet.id))}; add a student column to the responses, and grade them again`,
    );
  return classResultOf(marked, (await readLastRun(current))?.tally ?? []);
}

/** Marks each class as it now stands, and totals them. It changes no folder. */
export async function totalTerm(
  source: SourceFile,
  open: OpenFolder,
  tools: JobTools,
  progress?: Progress,
): Promise<Totalled> {
  const term = loadTerm(source);
  const folders = await foldersOf(term, open);
  const classes = new Map<string, ClassResult>();
  for (const [name, folder] of folders) {
    progress?.(classes.size, folders.size);
    classes.set(name, await resultIn(folder, tools));
  }
  const totals = totalsOf(term, classes);
  const table = totalsTable(term, totals);
  const grades = totals.flatMap(({ student, total }) => (total ? { student, total } : []));
  const { moodle, canvas, warnings } = gradebookRows(grades, term.title, HUNDRED, 'totals.csv');
  const files = new Map<string, Contents>([
    ['totals.csv', rowsCsv(table)],
    ['totals.xlsx', await workbookOf('Totals', table)],
    ['moodle.csv', rowsCsv(moodle)],
    ['canvas.csv', rowsCsv(canvas)],
    ['skills.html', skillsPage(term, classes, tools.templates)],
  ]);
  const weight = sumOf(term.components.map((component) => component.weight));
  const scaled = weight.equals(HUNDRED)
    ? []
    : [`the weights add up to ${toExactText(weight)}, so each counts as its share of that`];
  return { totals, table, files, warnings: [...scaled, ...warnings] };
}

/** Replaces only files that it wrote before. Gives any warnings. */
export async function saveTotals(out: Folder, { files }: Totalled, now: Date): Promise<readonly string[]> {
  if (await out.has(RECORD))
    throw new InputError(`${out.shown('')}: this is a class folder; choose another --out folder`);
  const { warnings } = await changeFolder(out, now, async (change) => {
    const ours = await readChecksums(out);
    for (const path of [...files.keys(), ...(ours.size === 0 ? [CHECKSUMS] : [])]) {
      if (!ours.has(path) && (await out.has(path)))
        throw new InputError(
          `${out.shown(path)}: "total" did not write this file, and will not replace it; move it, or choose another --out folder`,
        );
    }
    for (const [path, contents] of files) await change.write(path, contents);
    return { warnings: [] };
  });
  return warnings;
}
