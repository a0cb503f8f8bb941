import { existsSync } from 'node:fs';
import type { Progress } from '../message/progress.js';
import type { Bank } from '../problem/bank.js';
import { beginIssue, type Issue, type Order } from '../sheets/issue.js';
import { problemsOf } from '../sheets/issued.js';
import { planOf } from '../sheets/plan.js';
import { checkSamePaper } from '../sheets/reissue.js';
import { writeAnswersFile } from './answers-file.js';
import type { Format } from './formats.js';
import { printingOf, type PrintOptions } from './print-options.js';
import { readRecord, recordPath, writeRecord } from './record-file.js';
import { newSeed } from './seed.js';
import { staged } from './staging.js';
import { volumesIn } from './volumes.js';
import { withPaths } from './todays-problems.js';
import { writeSheets } from './write-sheets.js';

interface FolderOptions extends PrintOptions {
  readonly out: string;
  readonly recipients: Order['recipients'];
  readonly formats: readonly Format[];
  /** If left out, the record's is used, or else one is made. */
  readonly seed?: string;
  readonly exam?: boolean;
  /** Add to the record from the problems that it holds, whatever has become of their files. */
  readonly asIssued?: boolean;
  readonly progress?: Progress;
}

/** Issues sheets into a folder, keeping any that it already holds. */
export async function generateFolder(
  bank: Bank,
  names: readonly string[],
  options: FolderOptions,
): Promise<Issue> {
  const { out, recipients, formats, exam = false, asIssued = false } = options;
  const printing = printingOf(options, exam);
  const earlier = asIssued || existsSync(recordPath(out)) ? readRecord(out) : undefined;
  const order = { seed: options.seed ?? earlier?.seed ?? newSeed(), exam, recipients };
  const plan =
    earlier && asIssued
      ? { heading: earlier.heading, problems: problemsOf(earlier) }
      : planOf(bank, names, order.seed);
  if (earlier) checkSamePaper(earlier, plan, order, recordPath(out));
  const issuing = beginIssue(plan, order, earlier?.sheets);

  return staged(out, async (write, remove) => {
    const output = { ...printing, out, write, remove };
    const written = await writeSheets({ ...plan, exam }, issuing, formats, output, options.progress);
    const issue = issuing.finish();
    const record =
      earlier && asIssued
        ? { ...issue.record, problems: earlier.problems }
        : withPaths(issue.record, plan.problems, out);
    const warnings = [...printing.warnings, ...issue.warnings, ...written.warnings];
    const [volume] = formats.includes('pdf') || issue.added === 0 ? [] : volumesIn(out);
    if (volume) warnings.push(`${volume} lacks the new sheets; run this again with --format pdf`);
    warnings.push(...writeAnswersFile(out, record, written.labels, write));
    // The record goes in before the sheets do, so that there is never a sheet that cannot be marked.
    writeRecord(out, record);
    return { ...issue, record, warnings };
  });
}
