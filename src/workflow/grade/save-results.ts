import { forExcel } from '../../class/csv.js';
import { nextStep } from '../../class/decisions/log.js';
import {
  type Change as MarkChange,
  changesBetween,
  changesText,
  tallyOf,
} from '../../class/results/changes.js';
import { feedbackWriter } from '../../class/results/feedback-page.js';
import { releasedIn } from '../../class/results/gradebooks.js';
import { historyOf, historyText } from '../../class/results/history.js';
import { reviewText } from '../../class/results/review.js';
import type { Change, Write } from '../folder/change.js';
import type { Folder } from '../folder/folder.js';
import { LAST_RUN_FORMAT, readLastRun } from './last-run.js';
import { LATE, lateText } from './late-rules.js';
import type { MarkedFolder } from './mark-folder.js';
import { CHANGES, LAST_RUN, RESULTS, REVIEW } from './paths.js';
import { type ResultOptions, writeResults } from './write-results.js';

export interface Saved {
  /** The names of the files and folders now in `results`. */
  readonly written: readonly string[];
  /** Undefined on the first run. */
  readonly changes?: readonly MarkChange[];
  readonly warnings: readonly string[];
}

/** Writes `results` afresh. Files that the instructor has put there are kept. */
export async function saveResults(
  folder: Folder,
  change: Change,
  marked: MarkedFolder,
  options: ResultOptions,
): Promise<Saved> {
  const { templates, isProvisional = false } = options;
  const lastRun = await readLastRun(folder);
  const tally = tallyOf(marked);
  const changes = lastRun && changesBetween(lastRun.tally, tally);

  const written = new Set<string>();
  const writeAt: Write = (path, contents) => {
    written.add(path.split('/')[1] ?? path);
    return change.write(path, contents);
  };
  const write: Write = (name, contents) => writeAt(`${RESULTS}/${name}`, contents);
  // These names are ours even where the checksums have been lost.
  change.renew(
    RESULTS,
    /^results\/(changes\.csv|feedback\.zip|worksheet\.csv|returned\.html|returned-scorm\.zip|feedback\/[^/]+\.html)$/,
  );
  const warnings = [...(await writeResults(marked, write, options))];
  if (marked.fromLms) {
    const { returnsOf } = await import('../../class/intake/lms/returns.js');
    const released = releasedIn(marked, isProvisional);
    const returns = returnsOf(marked, released, marked.fromLms, feedbackWriter(marked, templates));
    for (const [name, contents] of returns.files) await write(name, contents);
    warnings.push(...returns.warnings);
  }
  if (marked.record.homework)
    warnings.push(...(await (await import('./write-returned.js')).writeReturned(marked, write, templates)));
  if (marked.scripts.some(({ late }) => late)) await write(LATE, lateText(marked.scripts));
  await writeAt(REVIEW, forExcel(reviewText(marked)));
  if (marked.scanned) await write('review.html', await marked.scanned.save(change, templates));
  await write('history.csv', forExcel(historyText(historyOf(marked.log, marked.record))));
  if (changes?.length) await writeAt(CHANGES, forExcel(changesText(changes)));
  await change.save(LAST_RUN, `${LAST_RUN_FORMAT.text({ tally, step: nextStep(marked.log) })}\n`);
  return { written: [...written], changes, warnings };
}
