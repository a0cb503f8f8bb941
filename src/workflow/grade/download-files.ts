import { namedEntries } from '../../class/intake/lms/entry-names.js';
import { type Entry, mayHoldAnswers, uploadsIn } from '../../class/intake/lms/read-upload.js';
import { entriesInZip } from '../../class/intake/lms/read-zip.js';
import type { Outline } from '../../class/intake/responses/labels.js';
import type { Responses } from '../../class/intake/responses/submission.js';
import { InputError } from '../../core/message/input-error.js';
import { LIMITS } from '../../core/message/limits.js';
import { counted } from '../../core/message/phrase.js';
import { bytesIn, type InputFile, type InputFolder } from '../input.js';

type Read = Responses & { readonly note: string };

function responsesIn(path: string, entries: readonly Entry[], outline: Outline): Read {
  const submissions = uploadsIn(path, entries, outline);
  const uploaders = submissions.flatMap(({ uploader }) => uploader ?? []);
  if (uploaders.length === 0 && submissions.every(({ fault }) => fault !== undefined))
    throw new InputError(
      `${path}: this holds no hand-ins; in Moodle choose "Download all submissions", or in Canvas "Download submissions"`,
    );
  const students = counted(new Set(uploaders.map(({ key }) => key)).size, 'student');
  const from = uploaders[0] ? ` from ${students} in ${uploaders[0].lms}` : '';
  return { submissions, warnings: [], note: `${path}: found ${counted(entries.length, 'file')}${from}` };
}

export async function readZip(file: InputFile, outline: Outline): Promise<Read> {
  return responsesIn(file.path, await entriesInZip(file.path, await bytesIn(file, LIMITS.zipBytes)), outline);
}

/** A download that has been unpacked, as Safari does unasked. Undefined for any other folder. */
export async function readUnpacked(
  { path, files }: InputFolder,
  outline: Outline,
): Promise<Read | undefined> {
  const nameOf = (file: InputFile): string =>
    file.path.slice(path.length).replaceAll('\\', '/').replace(/^\//, '');
  const named = namedEntries(files.map(nameOf)).filter(({ uploader }) => uploader);
  if (named.length <= files.length / 2) return undefined;
  const entries: Entry[] = [];
  for (const file of files)
    entries.push({
      name: nameOf(file),
      bytes: mayHoldAnswers(file.path, file.size) ? await file.read() : undefined,
    });
  return responsesIn(path, entries, outline);
}
