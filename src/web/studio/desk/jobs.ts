import { STUDIO } from '../../../class/decisions/log.js';
import { reportPage } from '../../../class/results/report-page.js';
import { collect, setAside, withdraw } from '../../../workflow/desk/collect.js';
import { historyFor, markReceived, type Overview, overviewOf } from '../../../workflow/desk/overview.js';
import { receivedFiles, responseColumns } from '../../../workflow/desk/received-files.js';
import { changeFolder } from '../../../workflow/folder/change.js';
import { grade } from '../../../workflow/grade/grade.js';
import { MisplacedError } from '../../../workflow/grade/misplaced.js';
import { type Lacking, LackingError } from '../../../workflow/grade/versions.js';
import { migrate } from '../../../workflow/migrate/migrate.js';
import { type Context, inputOf } from '../jobs/context.js';

export interface Intake {
  readonly files?: readonly File[];
  /** The path in the class of the one file, if it is a copy that was received before. */
  readonly source?: string;
  readonly column?: readonly string[];
  readonly lacking?: Lacking;
}

/** If a new version lacks rows, nothing is taken in, and what it lacks is given. */
async function takeIn({ folder, tools, progress }: Context, intake: Intake): Promise<string | undefined> {
  const files = (intake.files ?? []).map((file) => ({ ...inputOf(file), source: intake.source }));
  try {
    await collect(folder, tools, { ...intake, files, progress });
    return undefined;
  } catch (error) {
    if (error instanceof LackingError) return error.message;
    throw error;
  }
}

/** Gives what `grade` would say of writing them. */
async function writeResults(
  { folder, tools, progress }: Context,
  provisional: boolean,
): Promise<readonly string[]> {
  const options = { files: [], mayBeEmpty: true, via: STUDIO, provisional, writing: progress };
  return (await grade(folder, tools, options)).warnings;
}

/** How the class stands, or the files that stop it from being marked. */
async function look({
  folder,
  tools,
}: Context): Promise<{ overview?: Overview; misplaced?: readonly string[] }> {
  try {
    return { overview: await overviewOf(folder, tools) };
  } catch (error) {
    if (error instanceof MisplacedError) return { misplaced: error.paths };
    throw error;
  }
}

export const DESK_JOBS = {
  overview: look,
  history: ({ folder, tools }: Context, id: string) => historyFor(folder, tools, id),
  setAside: ({ folder, tools }: Context, paths: readonly string[]) => setAside(folder, tools, paths),
  received: ({ folder, tools }: Context) => receivedFiles(folder, tools),
  migrate: ({ folder, tools }: Context) =>
    changeFolder(folder, tools.now(), (change) =>
      migrate(folder, tools, change).then(() => ({ warnings: [] })),
    ),
  takeIn,
  withdraw: ({ folder, tools }: Context, name: string) => withdraw(folder, tools, name),
  columns: ({ folder }: Context, { file, columns }: { file: File; columns: readonly string[] }) =>
    responseColumns(folder, inputOf(file), columns),
  report: async ({ folder, tools }: Context) =>
    reportPage(await markReceived(folder, tools), tools.templates),
  writeResults,
} as const;
