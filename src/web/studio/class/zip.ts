import { zipSync, type Zippable } from 'fflate';
import { type FileInZip, filesInZip } from '../../../class/intake/unzip.js';
import { InputError } from '../../../core/message/input-error.js';
import { countText } from '../../../core/message/phrase.js';
import { blobOf, bytesOf, type Changes, type Files } from './files.js';

const [MOST_ENTRIES, MOST_BYTES] = [60_000, 1_500_000_000];
const RECORD = /(^|\/)record\.json$/;
/** These are compressed already. */
const DENSE = /\.(pdf|zip|xlsx|docx|png|jpe?g)$/i;

/** The class as a zip that unpacks to one folder. */
export async function zipOfClass(name: string, files: Files): Promise<Blob> {
  const entries: Zippable = {};
  for (const [path, file] of files)
    entries[`${name}/${path}`] = [
      await bytesOf(file),
      { level: DENSE.test(path) ? 0 : 3, mtime: file.lastModified },
    ];
  return blobOf(zipSync(entries));
}

async function entriesOf(name: string, bytes: Uint8Array): Promise<FileInZip[]> {
  const files: FileInZip[] = [];
  let size = 0;
  for await (const file of filesInZip(name, bytes)) {
    if (files.push(file) <= MOST_ENTRIES && (size += file.size) <= MOST_BYTES) continue;
    throw new InputError(
      `${name}: it is past the limit of ${countText(MOST_ENTRIES)} files or ${MOST_BYTES / 1e9} GB; zip the class folder without sheets/ and solutions/`,
    );
  }
  return files;
}

/** The class folder in a zip, at whatever depth it was put. */
export async function classInZip(zip: File): Promise<Changes> {
  const isOrdinary = (path: string): boolean =>
    path
      .replace(/^\.\//, '')
      .split('/')
      .every((step) => !['', '.', '..', '__MACOSX'].includes(step));
  const entries = (await entriesOf(zip.name, await bytesOf(zip))).filter(({ name }) => isOrdinary(name));
  const depthOf = (path: string): number => path.split('/').length;
  const roots = entries.flatMap(({ name }) => (RECORD.test(name) ? [name.replace(RECORD, '$1')] : []));
  const [root, next] = roots.sort((a, b) => depthOf(a) - depthOf(b));
  if (root === undefined)
    throw new InputError(
      `${zip.name}: there is no record.json in it, so it is not a class folder; if it holds students' work, open their class and drop it in Collect`,
    );
  if (next !== undefined && depthOf(next) === depthOf(root))
    throw new InputError(
      `${zip.name}: it holds more than one class (${root} and ${next}); zip each on its own`,
    );
  const files = new Map<string, Blob>();
  for (const { name, read } of entries)
    if (name.startsWith(root)) files.set(name.slice(root.length), blobOf(await read()));
  return files;
}
