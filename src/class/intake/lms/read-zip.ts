import { unzipSync } from 'fflate';
import { InputError } from '../../../core/message/input-error.js';
import { LIMITS } from '../../../core/message/limits.js';
import { counted } from '../../../core/message/phrase.js';
import { isJunk } from './entry-names.js';
import { type Entry, mayHoldAnswers } from './read-upload.js';

const [STORED, DEFLATED] = [0, 8];

/** The files in a zip. Only those that may hold answers are unpacked, and only into memory. */
export function entriesInZip(path: string, zip: Uint8Array): Entry[] {
  const pastLimit = (limit: string): InputError =>
    new InputError(`${path}: the zip is past the limit of ${limit}; download the class in parts`);
  const unpack = (
    choose: (name: string, size: number, isSound: boolean) => boolean,
  ): Record<string, Uint8Array> => {
    try {
      return unzipSync(zip, {
        filter: ({ name, size, originalSize, compression }) =>
          choose(
            name,
            originalSize,
            [STORED, DEFLATED].includes(compression) && size <= 2 * originalSize + 100,
          ),
      });
    } catch (error) {
      if (error instanceof InputError) throw error;
      throw new InputError(`${path}: this cannot be opened as a zip; download it again`);
    }
  };

  // The limits are checked on the zip's list of contents, before anything is unpacked.
  const names: string[] = [];
  const wanted = new Set<string>();
  let [count, bytes] = [0, 0];
  unpack((name, size, isSound) => {
    if (++count > LIMITS.zipEntries) throw pastLimit(counted(LIMITS.zipEntries, 'file'));
    if (isJunk(name.replaceAll('\\', '/'))) return false;
    names.push(name);
    if (!isSound || !mayHoldAnswers(name, size)) return false;
    if ((bytes += size) > LIMITS.unpackedBytes) throw pastLimit(`${LIMITS.unpackedBytes / 1e6} MB unpacked`);
    wanted.add(name);
    return false;
  });
  const files = new Map(
    Object.entries(
      unpack((name, size, isSound) => isSound && mayHoldAnswers(name, size) && wanted.has(name)),
    ),
  );
  return names.map((name) => ({ name: name.replaceAll('\\', '/'), bytes: files.get(name) }));
}
