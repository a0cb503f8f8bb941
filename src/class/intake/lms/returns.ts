import { strToU8, zipSync } from 'fflate';
import { ONE } from '../../../core/number/exact.js';
import { groupedBy } from '../../grouped-by.js';
import type { MarkedClass, Script } from '../../marked.js';
import { senderKey, type Submission, type Uploader } from '../responses/submission.js';
import { idsListed } from '../../results/gradebooks.js';
import { scaledTotal } from '../../results/scale.js';
import { directoryOf } from '../../students/directory.js';
import type { Table } from '../tables/table.js';
import { recogniser } from '../../students/recognise.js';
import { filledWorksheet, participantsIn } from './worksheet.js';

const FEEDBACK_ZIP = 'feedback.zip';
const WORKSHEET = 'worksheet.csv';

/** What came from an LMS, and so can go back to it. */
export interface FromLms {
  readonly uploads: readonly Submission[];
  readonly worksheet?: Table;
}

interface Returns {
  readonly files: Map<string, string | Uint8Array>;
  readonly warnings: string[];
}

/** So that the same marks give the same bytes. */
const ZIP_TIME = '2000-01-01T12:00:00';

/**
 * One of an LMS's `accounts` gets a script only if it is surely its student's. Someone who is not on the roster may share
 * a student's name, so of several that could be theirs, it is the one that sent their work or else has their id or email.
 */
function scriptFinder(
  { record, senders }: MarkedClass,
  released: readonly Script[],
  accounts: readonly Uploader[],
): (uploader: Uploader) => Script | undefined {
  const directory = directoryOf(record.sheets);
  const recognise = recogniser(directory);
  const byStudent = new Map(released.map((script) => [script.student.id, script]));
  const claims = accounts.map((account) => {
    const [key, [only, another]] = [senderKey(account), recognise(account)];
    const id = (another ? undefined : only?.student.id) ?? senders.get(key) ?? '';
    const strength = senders.get(key) === id ? 2 : Number(directory.named(account.who).length > 0);
    return { key, id, strength, lms: account.lms };
  });
  const found = new Map<string, Script | undefined>();
  for (const rivals of groupedBy(claims, ({ lms, id }) => `${lms} ${id}`).values()) {
    const [best, next] = rivals.sort((a, b) => b.strength - a.strength);
    if (best.strength !== next?.strength) found.set(best.key, byStudent.get(best.id));
  }
  return (uploader) => found.get(senderKey(uploader));
}

/** The feedback pages under the names by which the LMS hands them out, and Moodle's worksheet filled in. */
export function returnsOf(
  marked: MarkedClass,
  released: readonly Script[],
  { uploads, worksheet }: FromLms,
  pageOf: (script: Script) => string,
): Returns {
  const { files, warnings }: Returns = { files: new Map(), warnings: [] };

  // Canvas accepts only a file of the latest submission.
  const latest = new Map(
    uploads.flatMap(({ uploader }) => (uploader?.lms ? [[senderKey(uploader), uploader]] : [])),
  );
  const listed = (worksheet ? participantsIn(worksheet) : []).map(({ uploader }) => uploader);
  const unsent = listed.filter((uploader) => !latest.has(senderKey(uploader)));
  const scriptOf = scriptFinder(marked, released, [...latest.values(), ...unsent]);
  const pages = [...latest.values()].flatMap((uploader) => {
    const script = scriptOf(uploader);
    return script && uploader.feedbackName ? [{ name: uploader.feedbackName, script }] : [];
  });
  if (pages.length > 0) {
    const entries = pages.map(({ name, script }) => [name, strToU8(pageOf(script))] as const);
    files.set(FEEDBACK_ZIP, zipSync(Object.fromEntries(entries), { mtime: ZIP_TIME }));
  }
  const served = new Set(pages.map(({ script }) => script));
  const unserved = released.filter((script) => !served.has(script));
  const isCanvas = [...latest.values()].some(({ lms }) => lms === 'Canvas');
  if (unserved.length > 0 && (isCanvas || pages.length > 0))
    warnings.push(
      `${FEEDBACK_ZIP} has no page for ${idsListed(unserved)}, ${isCanvas ? 'as Canvas returns a file only to those who uploaded one' : 'who uploaded nothing'}; send theirs from feedback/`,
    );
  if (isCanvas && pages.length > 0)
    warnings.push(
      `Canvas gives each page of ${FEEDBACK_ZIP} the name of the file that the student uploaded; tell them to change its ending to .html if it does not open`,
    );
  if (!worksheet) return { files, warnings };

  const unentered = new Set(released);
  const filled = filledWorksheet(worksheet, (uploader) => {
    const script = scriptOf(uploader);
    return script && unentered.delete(script) ? scaledTotal(script, ONE) : undefined;
  });
  if (filled === undefined)
    warnings.push(
      `${worksheet.path} was not filled in, as it has no maximum grade; set the assignment's grade type to Point`,
    );
  else {
    files.set(WORKSHEET, filled);
    if (unentered.size > 0)
      warnings.push(
        `${WORKSHEET} has no row for ${idsListed([...unentered])}; enter their marks by hand from marks.csv`,
      );
  }
  return { files, warnings };
}
