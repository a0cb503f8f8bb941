import { strToU8, zipSync } from 'fflate';
import { ONE } from '../../../core/number/exact.js';
import type { GradedClass, Script } from '../../graded.js';
import { senderKey, type Submission, type Uploader } from '../responses/submission.js';
import { idsListed, leaversOf } from '../../results/gradebooks.js';
import { scaledTotal } from '../../results/scale.js';
import { directoryOf } from '../../students/directory.js';
import type { Table } from '../tables/table.js';
import { recogniser } from './recognise.js';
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

/** An uploader gets their own script if the roster knows them; if not, only one that they sent themselves. */
function scriptFinder(
  { record, scripts }: GradedClass,
  uploads: readonly Submission[],
): (uploader: Uploader) => Script | undefined {
  const recognise = recogniser(directoryOf(record.sheets));
  const byStudent = new Map(scripts.map((script) => [script.student.id, script]));
  const byPlace = new Map(scripts.map((script) => [script.place, script]));
  const sent = new Map<string, Script>();
  for (const { uploader, place } of uploads) {
    const script = byPlace.get(place);
    if (uploader && script) sent.set(senderKey(uploader), script);
  }
  const claimed = new Map([...sent].map(([key, script]) => [script, key]));
  return (uploader) => {
    const own = sent.get(senderKey(uploader));
    const [only, another] = recognise(uploader);
    const script = only && !another ? byStudent.get(only.student.id) : undefined;
    // Someone who is in the LMS but not on the roster may share a name with the student who sent it.
    return own ?? (script && claimed.get(script)?.startsWith(`${uploader.lms} `) ? undefined : script);
  };
}

/** The feedback pages under the names by which the LMS hands them out, and Moodle's worksheet filled in. */
export function returnsOf(
  graded: GradedClass,
  { uploads, worksheet }: FromLms,
  pageOf: (script: Script) => string,
): Returns {
  const scriptOf = scriptFinder(graded, uploads);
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
  const unserved = graded.scripts.filter((script) => !served.has(script));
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

  const leavers = leaversOf(graded);
  const unentered = new Set(graded.scripts.filter(({ student }) => !leavers.has(student.id)));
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
