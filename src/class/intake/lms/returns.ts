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
import { filledWorksheet } from './worksheet.js';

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

/** A sender gets a script only if it is sure that they are its student. */
function scriptFinder(
  { record, senders }: MarkedClass,
  released: readonly Script[],
): (uploader: Uploader) => Script | undefined {
  const recognise = recogniser(directoryOf(record.sheets));
  const byStudent = new Map(released.map((script) => [script.student.id, script]));
  const accounts = groupedBy([...senders], ([, id]) => id);
  return (uploader) => {
    const [only, another] = recognise(uploader);
    const known = another ? undefined : only?.student.id;
    const id = known ?? senders.get(senderKey(uploader)) ?? '';
    // Someone who is in the LMS but not on the roster may share a name with the student who sent it.
    const isAnother = accounts
      .get(id)
      ?.some(([account]) => account.startsWith(`${uploader.lms} `) && account !== senderKey(uploader));
    return isAnother ? undefined : byStudent.get(id);
  };
}

/** The feedback pages under the names by which the LMS hands them out, and Moodle's worksheet filled in. */
export function returnsOf(
  marked: MarkedClass,
  released: readonly Script[],
  { uploads, worksheet }: FromLms,
  pageOf: (script: Script) => string,
): Returns {
  const scriptOf = scriptFinder(marked, released);
  const { files, warnings }: Returns = { files: new Map(), warnings: [] };

  // Canvas accepts only a file of the latest submission.
  const latest = new Map(
    uploads.flatMap(({ uploader }) => (uploader?.lms ? [[senderKey(uploader), uploader]] : [])),
  );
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
