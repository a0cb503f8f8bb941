import { InputError } from '../../../core/message/input-error.js';
import { LIMITS } from '../../../core/message/limits.js';
import { counted } from '../../../core/message/phrase.js';
import { type FileInZip, filesInZip } from '../unzip.js';
import { isJunk } from './entry-names.js';
import { type Entry, mayHoldAnswers } from './read-upload.js';

/** The files in a zip. Only those that may hold answers are unpacked, and only into memory. */
export async function entriesInZip(path: string, zip: Uint8Array): Promise<Entry[]> {
  const pastLimit = (limit: string): InputError =>
    new InputError(`${path}: the zip is past the limit of ${limit}; download the class in parts`);
  // The limits are checked on the zip's list of contents, before anything is unpacked.
  const files: FileInZip[] = [];
  let [count, bytes] = [0, 0];
  for await (const file of filesInZip(path, zip)) {
    if (++count > LIMITS.zipEntries) throw pastLimit(counted(LIMITS.zipEntries, 'file'));
    if (isJunk(file.name)) continue;
    if (mayHoldAnswers(file.name, file.size) && (bytes += file.size) > LIMITS.unpackedBytes)
      throw pastLimit(`${LIMITS.unpackedBytes / 1e6} MB unpacked`);
    files.push(file);
  }
  const entries: Entry[] = [];
  for (const { name, size, read } of files)
    entries.push({ name, bytes: mayHoldAnswers(name, size) ? await read() : undefined });
  return entries;
}
