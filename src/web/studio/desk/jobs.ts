import type { Decision } from '../../../class/decisions/by-hand/decisions.js';
import type { Settlement } from '../../../class/decisions/by-hand/settled.js';
import type { TypedScript } from '../../../class/decisions/by-hand/typed-scripts.js';
import type { LateRules } from '../../../class/late/rules.js';
import { reportPage } from '../../../class/results/report-page.js';
import {
  collect,
  mergeMarking,
  setLateRules,
  settleDoubts,
  typeScript,
} from '../../../workflow/desk/collect.js';
import { markReceived, overviewOf } from '../../../workflow/desk/overview.js';
import { receivedFiles, responseColumns } from '../../../workflow/desk/received-files.js';
import { grade } from '../../../workflow/grade/grade.js';
import { markingFileIn } from '../../../workflow/grade/returned-files.js';
import { type Context, inputOf } from '../jobs/context.js';

export interface Intake {
  readonly files?: readonly File[];
  /** The path in the class of the one file, if it is a copy that was received before. */
  readonly source?: string;
  readonly column?: readonly string[];
  readonly withdraw?: readonly string[];
}

async function takeIn(
  { folder, tools, progress }: Context,
  { files = [], source, column, withdraw }: Intake,
): Promise<void> {
  const inputs = files.map((file) => ({ ...inputOf(file), source }));
  const isMarking =
    (await Promise.all(inputs.map(markingFileIn))).some(Boolean) ||
    (await receivedFiles(folder)).some(({ name, marking }) => marking && withdraw?.includes(name));
  await (isMarking ? mergeMarking : collect)(folder, tools, { files: inputs, column, withdraw, progress });
}

/** Gives what `grade` would say of writing them. */
async function writeResults({ folder, tools, progress }: Context): Promise<readonly string[]> {
  return (await grade(folder, tools, { files: [], mayBeEmpty: true, writing: progress })).warnings;
}

export const DESK_JOBS = {
  overview: ({ folder, tools }: Context) => overviewOf(folder, tools),
  received: ({ folder }: Context) => receivedFiles(folder),
  takeIn,
  columns: ({ folder }: Context, { file, columns }: { file: File; columns: readonly string[] }) =>
    responseColumns(folder, inputOf(file), columns),
  lateRules: ({ folder, tools }: Context, rules: LateRules) => setLateRules(folder, tools, rules),
  settle: (
    { folder, tools }: Context,
    { added = [], reopened }: { added?: readonly Settlement[]; reopened?: readonly string[] },
  ) => settleDoubts(folder, tools, added, reopened),
  typeScript: (
    { folder, tools }: Context,
    { script, decisions }: { script: TypedScript; decisions: readonly Decision[] },
  ) => typeScript(folder, tools, script, decisions),
  report: async ({ folder, tools }: Context) =>
    reportPage(await markReceived(folder, tools), tools.templates),
  writeResults,
} as const;
