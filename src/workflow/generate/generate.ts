import { enrol } from '../../class/students/enrol.js';
import type { RosterMapping } from '../../class/students/roster-columns.js';
import type { RosterEntry } from '../../class/students/roster.js';
import { InputError } from '../../core/message/input-error.js';
import { quoted } from '../../core/message/phrase.js';
import type { Progress } from '../../core/message/progress.js';
import type { Bank } from '../../core/problem/bank.js';
import type { Conventions } from '../../core/problem/conventions.js';
import type { Problem } from '../../core/problem/problem.js';
import { type PageOptions, pageOf } from '../../paper/render/page.js';
import { beginIssue, type IssuedSheets } from '../../paper/sheets/issue.js';
import {
  kindFor,
  type KindFlags,
  kindKept,
  kindOf,
  recordedAs,
  seedWarnings,
} from '../../paper/sheets/kind.js';
import { planAgain, planAsIssued } from '../../paper/sheets/plan-again.js';
import { type Plan, planOf } from '../../paper/sheets/plan.js';
import { recordText, type SheetRecord } from '../../paper/sheets/record.js';
import { checkSamePaper } from '../../paper/sheets/same-paper.js';
import { changeFolder } from '../folder/change.js';
import type { Folder } from '../folder/folder.js';
import type { JobTools } from '../job-tools.js';
import { readRecord, RECORD } from '../record-file.js';
import { LAYOUT_PATH } from '../scan/paths.js';
import { writeAnswersFile } from './answers-file.js';
import { sparingForeignFiles } from './foreign-files.js';
import type { Format } from './formats.js';
import { readSettings, SETTINGS, SETTINGS_FORMAT } from './settings.js';
import { writeSheets } from './write-sheets.js';

export const HOMEWORK_PAGE = 'homework.html';
export const HOMEWORK_PACKAGE = 'homework-scorm.zip';

/** Whatever is left out is as the folder has it. An empty `url` takes the folder's away. */
export interface GenerateOptions extends PageOptions, KindFlags {
  readonly bank: Bank;
  /** A paper, or problems. */
  readonly names: readonly string[];
  /** In place of the paper's own. A folder keeps the title that it was issued with. */
  readonly title?: string;
  /** The title of problems that are named with no paper and no `title`. */
  readonly folderName?: string;
  /** How many sets of numbers to share out, if each sheet is not to have its own. */
  readonly versions?: number;
  /** They hold over the paper's own. A folder that has some goes on having them. */
  readonly conventions?: Conventions;
  readonly recipients: number | readonly RosterEntry[];
  /** What the roster's columns were said to hold, for the folder to remember. */
  readonly mappings?: readonly RosterMapping[];
  /** Those in which the folder already holds sheets are written too. */
  readonly formats?: readonly Format[];
  /** If left out, the record's is used, or else one is made. */
  readonly seed?: string;
  /** Give each sheet of an exam an answer sheet to scan. A folder that has them goes on having them. */
  readonly answerSheet?: boolean;
  /** Add to the record from the problems that it holds, whatever has become of their files. */
  readonly asIssued?: boolean;
  /** Where one of the user's own problems lies, as seen from the folder, so that `--rekey` can find it. */
  readonly pathOf?: (problem: Problem) => string | undefined;
  readonly progress?: Progress;
}

function planFor(options: GenerateOptions, earlier: SheetRecord | undefined, seed: string): Plan {
  const { bank, names, conventions, asIssued } = options;
  if (!earlier) return planOf(bank, names, seed, conventions);
  return asIssued ? planAsIssued(earlier, conventions) : planAgain(earlier, bank, names, conventions);
}

/** Hand-ins, saved homework and gradebook columns all go by the title, so one that is out never changes. */
function titleFor(options: GenerateOptions, earlier: SheetRecord | undefined, plan: Plan): string {
  const { bank, names, folderName } = options;
  const title = options.title?.replace(/\s+/g, ' ').trim();
  if (title === '') throw new InputError('--title is empty; give a title, or leave it out');
  if (earlier) {
    if (title === undefined || title === earlier.heading.title) return earlier.heading.title;
    throw new InputError(
      `these sheets were issued as ${quoted(earlier.heading.title)}, and a title never changes; choose another --out folder, or leave out --title`,
    );
  }
  const hasPaper = names.some((name) => bank.open(name).kind === 'paper');
  return title ?? (!hasPaper && folderName ? folderName : plan.heading.title);
}

const titled = <T extends Pick<Plan, 'heading'>>(set: T, title: string): T => ({
  ...set,
  heading: { ...set.heading, title },
});

function withPaths(
  record: SheetRecord,
  problems: readonly Problem[],
  pathOf: GenerateOptions['pathOf'],
): SheetRecord {
  const paths = new Map(problems.map((problem) => [problem.id, pathOf?.(problem)]));
  return { ...record, problems: record.problems.map((each) => ({ ...each, path: paths.get(each.id) })) };
}

/** What was asked for, and cannot do what the instructor would expect. */
function optionWarnings({ seed }: GenerateOptions, record: SheetRecord): string[] {
  const { heading, sheets } = record;
  const kind = kindOf(record);
  const hasExtraTime = sheets.some(({ student }) => student?.needs?.extraTime);
  return [
    ...seedWarnings(seed, kind),
    hasExtraTime &&
      heading.minutes === undefined &&
      'no sheet shows its extra time, since no time is set; give the paper its "minutes"',
  ].filter((warning) => warning !== false);
}

/** Issues sheets into a folder, keeping any that it already holds. */
export async function generate(
  folder: Folder,
  tools: JobTools,
  options: GenerateOptions,
): Promise<IssuedSheets & { readonly formats: readonly Format[] }> {
  const { recipients, asIssued = false } = options;
  return changeFolder(folder, tools.now(), async (anyChange) => {
    const earlier = asIssued || (await folder.has(RECORD)) ? await readRecord(folder) : undefined;
    const change = earlier ? anyChange : await sparingForeignFiles(folder, anyChange);
    const kind = earlier
      ? kindKept(options, earlier, folder.shown(RECORD))
      : kindFor(options, typeof recipients !== 'number');
    const remembered = await readSettings(folder, earlier);
    const formats = [...new Set([...(options.formats ?? remembered.formats), ...remembered.held])];
    const page = pageOf({
      paper: options.paper ?? remembered.paper,
      largePrint: options.largePrint ?? remembered.largePrint,
      url: (options.url ?? remembered.url) || undefined,
    });
    const isPrintedExam = kind === 'exam' && formats.includes('pdf');
    if (options.answerSheet && !isPrintedExam)
      throw new InputError(
        'an answer sheet is for a printed exam; give --answer-sheet with --exam --format pdf',
      );

    const order = {
      seed: options.seed ?? earlier?.seed ?? tools.newSeed(),
      ...recordedAs(kind),
      recipients,
      versions: options.versions ?? earlier?.versions,
    };
    const asPlanned = earlier && titled(earlier, earlier.paperTitle ?? earlier.heading.title);
    const planned = planFor(options, asPlanned, order.seed);
    if (asPlanned) checkSamePaper(asPlanned, planned, order, folder.shown(RECORD));
    const plan = titled(planned, titleFor(options, earlier, planned));
    const paperTitle = planned.heading.title === plan.heading.title ? undefined : planned.heading.title;
    const enrolment = typeof recipients === 'number' ? undefined : enrol(recipients, earlier?.sheets ?? []);
    const issuing = enrolment
      ? beginIssue(plan, { ...order, recipients: enrolment.students }, enrolment.issued)
      : beginIssue(plan, order, earlier?.sheets);

    const output = { ...tools, ...change, page, folder };
    const toScan =
      isPrintedExam && (options.answerSheet || (await folder.has(LAYOUT_PATH)))
        ? await (await import('../scan/answer-sheets.js')).withAnswerSheets(issuing, plan, output)
        : undefined;
    const written = await writeSheets(
      { ...plan, ...recordedAs(kind) },
      toScan?.issuing ?? issuing,
      formats,
      { ...output, answerSheets: toScan?.answerSheets },
      options.progress,
    );

    const issue = issuing.finish();
    const issued = { ...issue.record, ...(paperTitle !== undefined && { paperTitle }) };
    const record =
      earlier && asIssued
        ? { ...issued, problems: earlier.problems }
        : withPaths(issued, plan.problems, options.pathOf);
    await change.save(RECORD, recordText(record));
    const mappings = options.mappings ?? remembered.mappings;
    await change.write(SETTINGS, `${SETTINGS_FORMAT.text({ formats, ...page, mappings }, 2)}\n`);
    if (kind === 'homework') {
      const { homeworkPage } = await import('../../student/homework/page.js');
      const { scormPackage } = await import('../../paper/render/scorm.js');
      const html = homeworkPage(record, tools.templates);
      await change.write(HOMEWORK_PAGE, html);
      await change.write(HOMEWORK_PACKAGE, scormPackage(record.heading.title, html));
    }
    const warnings = [
      ...optionWarnings(options, record),
      ...[issue, toScan, written, enrolment].flatMap((step) => step?.warnings ?? []),
      ...(await writeAnswersFile(folder, record, written.labels, change)),
    ];
    return { ...issue, record, formats, warnings };
  });
}
