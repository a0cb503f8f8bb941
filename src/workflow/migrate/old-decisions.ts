import type { Decision } from '../../class/decisions/decision.js';
import { LOG } from '../../class/decisions/log.js';
import { checkedLateRules } from '../../class/late/rules.js';
import { markClass } from '../../class/mark-class.js';
import { outlineOf, ruleMarkerFor } from '../../class/mark-script.js';
import type { MarkedClass } from '../../class/marked.js';
import { keyedProblems } from '../../class/rekey.js';
import { identify, isSure } from '../../class/students/identify.js';
import { isBlank } from '../../core/marking/tidy.js';
import { InputError } from '../../core/message/input-error.js';
import type { Folder } from '../folder/folder.js';
import { openLog } from '../grade/log-file.js';
import { RECEIVED } from '../grade/paths.js';
import { inputOf, readCopy } from '../grade/received-copy.js';
import { readInput, type ReceivedRead, submissionsIn } from '../grade/response-files.js';
import type { JobTools } from '../job-tools.js';
import { readRecord } from '../record-file.js';
import { STACK } from '../scan/paths.js';
import { readOldFiles } from './old-files.js';
import { markingSteps, UPGRADE } from './old-marks.js';
import { settling } from './old-rows.js';
import type { Migration } from './overlay.js';

/** The table in which the studio kept scripts that were typed from paper. */
const TYPED = 'typed-in-studio.csv';

/** The log that holds every decision of an older folder, and the files that it takes the place of. */
export async function migrationOf(folder: Folder, tools: JobTools): Promise<Migration> {
  const record = await readRecord(folder);
  const changes = new Map<string, string | undefined>();
  const old = await readOldFiles(folder, changes);
  const log = await openLog(folder, tools.now());
  const decide = (decisions: readonly Decision[]): boolean => log.add([{ via: UPGRADE, decisions }]);

  // Release 1.0 kept no copy of a corrected key.
  const keys =
    old.corrections.length > 0 ? old.corrections : old.rekeyed.map((id) => ({ id, source: undefined }));
  decide(keys.map(({ id, source }) => ({ kind: 'key', id, value: { source } })));
  const problems = keyedProblems(record, log.lines());
  const outline = outlineOf(record, problems);
  const files: ReceivedRead[] = [];
  for (const [rank, { name, source, time, columns }] of old.files.entries()) {
    const [path, receipt] = [`${RECEIVED}/${name}`, { source, time, rank, columns }];
    const copy = await readCopy(folder, path);
    if (copy.size === 0) continue;
    files.push({
      ...(await readInput(inputOf(folder, path, copy), columns, { record, outline })),
      name,
      receipt,
    });
    if (name === TYPED) changes.set(path, undefined);
    else decide([{ kind: 'file', id: name, value: receipt }]);
  }
  const scanned = (await folder.has(STACK))
    ? await (await import('../scan/responses.js')).scannedResponses(folder, log.lines(), problems)
    : undefined;
  log.add(scanned?.steps ?? []);

  const all = [...(scanned?.submissions ?? []), ...(await submissionsIn(files, outline))];
  const received = all.filter(({ file }) => file !== TYPED);
  const mark = (submissions = received): MarkedClass =>
    markClass(record, submissions, log.lines(), { problems });
  if (old.settlements.length > 0)
    decide(settling(old.settlements, identify(record, all, []), mark(all).issues, record.sheets));
  const typed = identify(record, all, log.lines()).filter(({ submission }) => submission.file === TYPED);
  for (const { submission, whose } of typed) {
    if (!isSure(whose)) continue;
    const { student, sheet } = whose;
    decide(
      Array.from(ruleMarkerFor(problems).read(sheet, submission.answers).typed, ([label, { text }]) => ({
        kind: 'answer',
        student: student.id,
        label,
        value: { text: isBlank(text) ? '' : text, sheet: sheet.id, saw: '' },
      })),
    );
  }
  // With nothing received, the first run takes the marks in, with the files that they are for.
  if (changes.size > 0 || scanned) log.add(await markingSteps(folder, log.lines(), mark(), files, old.seen));
  try {
    if (old.deadline) decide([{ kind: 'deadline', value: checkedLateRules(old.deadline, tools.timeZone()) }]);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${folder.shown('deadline.json')}: ${error.message}; correct it in that file`);
  }
  return changes.set(LOG, log.text());
}
