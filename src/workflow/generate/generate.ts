import { enrol } from '../../class/students/enrol.js';
import { InputError } from '../../core/message/input-error.js';
import type { Progress } from '../../core/message/progress.js';
import type { Bank } from '../../core/problem/bank.js';
import type { Conventions } from '../../core/problem/conventions.js';
import type { Problem } from '../../core/problem/problem.js';
import { type PageOptions, pageOf } from '../../paper/render/page.js';
import { beginIssue, type Issue, type Order } from '../../paper/sheets/issue.js';
import { planAgain, planAsIssued } from '../../paper/sheets/plan-again.js';
import { type Plan, planOf } from '../../paper/sheets/plan.js';
import { recordText, type SheetRecord } from '../../paper/sheets/record.js';
import { checkSamePaper } from '../../paper/sheets/reissue.js';
import { seedWarnings } from '../../paper/sheets/seed-warning.js';
import { changeFolder } from '../folder/change.js';
import type { Folder } from '../folder/folder.js';
import type { JobTools } from '../job-tools.js';
import { readRecord, RECORD } from '../record-file.js';
import { LAYOUT_PATH } from '../scan/paths.js';
import { writeAnswersFile } from './answers-file.js';
import type { Format } from './formats.js';
import { asHomework, isHomework, writeHomeworkPage } from './homework.js';
import { outdatedVolumeWarnings } from './volumes.js';
import { writeSheets } from './write-sheets.js';

export interface GenerateOptions extends PageOptions {
  readonly bank: Bank;
  /** A paper, or problems. */
  readonly names: readonly string[];
  /** They hold over the paper's own. A folder that has some goes on having them. */
  readonly conventions?: Conventions;
  readonly recipients: Order['recipients'];
  readonly formats: readonly Format[];
  /** If left out, the record's is used, or else one is made. */
  readonly seed?: string;
  readonly exam?: boolean;
  /** Write `homework.html`, and nothing that leads to a solution. A folder of homework stays one. */
  readonly homework?: boolean;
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

function withPaths(
  record: SheetRecord,
  problems: readonly Problem[],
  pathOf: GenerateOptions['pathOf'],
): SheetRecord {
  const paths = new Map(problems.map((problem) => [problem.id, pathOf?.(problem)]));
  return { ...record, problems: record.problems.map((each) => ({ ...each, path: paths.get(each.id) })) };
}

/** What was asked for, and cannot do what the instructor would expect. */
function optionWarnings({ seed, url }: GenerateOptions, record: SheetRecord): string[] {
  const { exam, homework, heading, sheets } = record;
  const hidesSolutions = Boolean(exam || homework);
  const hasExtraTime = sheets.some(({ student }) => student?.needs?.extraTime);
  return [
    hidesSolutions &&
      Boolean(url) &&
      `--url is ignored: ${exam ? 'an exam' : 'homework'} has no question codes, and so no links to practice`,
    ...seedWarnings(seed, hidesSolutions),
    hasExtraTime &&
      heading.minutes === undefined &&
      'no sheet shows its extra time, since no time is set; give the paper its "minutes"',
  ].filter((warning) => warning !== false);
}

/** Issues sheets into a folder, keeping any that it already holds. */
export async function generate(folder: Folder, tools: JobTools, options: GenerateOptions): Promise<Issue> {
  const { recipients, formats, exam = false, asIssued = false } = options;
  const page = pageOf(options);
  const isPrintedExam = exam && formats.includes('pdf');
  if (options.answerSheet && !isPrintedExam)
    throw new InputError(
      'an answer sheet is for a printed exam; give --answer-sheet with --exam --format pdf',
    );
  return changeFolder(folder, tools.now(), async (change) => {
    const earlier = asIssued || (await folder.has(RECORD)) ? await readRecord(folder) : undefined;
    const homework = isHomework(options, earlier, folder.shown(RECORD));
    const order = { seed: options.seed ?? earlier?.seed ?? tools.newSeed(), exam, recipients };
    const plan = planFor(options, earlier, order.seed);
    if (earlier) checkSamePaper(earlier, plan, order, folder.shown(RECORD));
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
      { ...plan, exam, homework: homework || undefined },
      toScan?.issuing ?? issuing,
      formats,
      { ...output, answerSheets: toScan?.answerSheets },
      options.progress,
    );

    const issue = issuing.finish();
    const issued =
      earlier && asIssued
        ? { ...issue.record, problems: earlier.problems }
        : withPaths(issue.record, plan.problems, options.pathOf);
    const record = homework ? asHomework(issued) : issued;
    await change.save(RECORD, recordText(record));
    if (homework) await writeHomeworkPage(record, tools.templates, change.write);
    const warnings = [
      ...optionWarnings(options, record),
      ...[issue, toScan, written, enrolment].flatMap((step) => step?.warnings ?? []),
      ...(issue.added > 0 && !formats.includes('pdf') ? await outdatedVolumeWarnings(folder) : []),
      ...(await writeAnswersFile(folder, record, written.labels, change)),
    ];
    return { ...issue, record, warnings };
  });
}
