import {
  type ArchiveWarning,
  type FileEntry,
  WARNING_MISMATCHED_LOCAL_FILE_HEADER_FILENAME,
  WARNING_TRAILING_CENTRAL_DIRECTORY_DATA,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { InputError } from '../../core/message/input-error.js';
import { quoted } from '../../core/message/phrase.js';

export interface FileInZip {
  /** With forward slashes. */
  readonly name: string;
  /** Unpacked. Check it against a limit before reading. */
  readonly size: number;
  readonly read: () => Promise<Uint8Array>;
}

/** No CRC covers a file's name, or the count of files. */
const DAMAGE = [WARNING_MISMATCHED_LOCAL_FILE_HEADER_FILENAME, WARNING_TRAILING_CENTRAL_DIRECTORY_DATA];
const showsDamage = ({ warnings = [] }: { readonly warnings?: readonly ArchiveWarning[] }): boolean =>
  warnings.some(({ reason }) => DAMAGE.includes(reason));

/** The files of a zip that someone gave. What is damaged gets the `refusal`; fflate, which writes our zips, checks no CRC. */
export async function* filesInZip(
  path: string,
  zip: Uint8Array,
  refusal: InputError = new InputError(
    `${path}: this is not a whole zip file, or it has a password or unusual compression; download or zip it again`,
  ),
): AsyncGenerator<FileInZip> {
  // Some writers of workbooks make headers that disagree harmlessly, and no name is ever used as a path on disk.
  const reader = new ZipReader(new Uint8ArrayReader(zip), {
    strictness: 'tolerant',
    checkCrc32: true,
    checkLocalFilename: true,
    useWebWorkers: false,
  });
  async function read(entry: FileEntry): Promise<Uint8Array> {
    const bytes = await entry.getData(new Uint8ArrayWriter()).catch(() => undefined);
    if (!bytes || showsDamage(entry)) throw refusal;
    return bytes;
  }
  const names = new Set<string>();
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      const name = entry.filename.replaceAll('\\', '/');
      if (entry.directory || name.endsWith('/')) continue;
      if (names.has(name))
        throw new InputError(
          `${path}: it holds two files named ${quoted(name)}; unpack it, keep the one that counts, and zip it again`,
        );
      names.add(name);
      yield { name, size: entry.uncompressedSize, read: () => read(entry) };
    }
  } catch (error) {
    throw error instanceof InputError ? error : refusal;
  }
  if (showsDamage(reader)) throw refusal;
}
