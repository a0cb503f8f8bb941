import { InputError } from '../../core/message/input-error.js';
import { counted } from '../../core/message/phrase.js';
import { isJunk } from '../../class/intake/lms/entry-names.js';
import { SCAN_LIMITS } from '../../class/intake/scan/limits.js';
import type { FilePage, PagesIn } from '../../class/intake/scan/pixels/pages-in.js';
import { damaged, encrypted, pastLimit } from '../../class/intake/scan/pixels/refusals.js';
import { filesInZip } from '../../class/intake/unzip.js';
import { bytesIn, filesInOrder, type Input, type InputFile, type InputFolder } from '../input.js';

const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b;

/** A zip as a folder. Its limits are checked on its list of contents, and each file is unpacked only in its turn. */
async function zipFolder(path: string, zip: Uint8Array): Promise<InputFolder> {
  if ((zip[6] ?? 0) & 1) throw encrypted(path);
  const files: InputFile[] = [];
  let bytes = 0;
  for await (const { name, size, read } of filesInZip(path, zip, damaged(path))) {
    if (files.length >= SCAN_LIMITS.zipEntries)
      throw pastLimit(path, counted(SCAN_LIMITS.zipEntries, 'file'));
    if ((bytes += size) > SCAN_LIMITS.unzippedBytes)
      throw pastLimit(path, `${SCAN_LIMITS.unzippedBytes / 1e9} GB unpacked`);
    const inner = `${path}/${name}`;
    files.push({ path: inner, size, read: () => read().catch(() => Promise.reject(damaged(inner))) });
  }
  return { path, files };
}

/**
 * Every page of these files, folders and zips, in order. A file that is not yet open counts as one page `left`. Why a
 * file cannot be opened is added to `refused`.
 */
export async function* pagesOf(
  inputs: readonly Input[],
  pagesIn: PagesIn,
  refused: string[],
): AsyncGenerator<FilePage> {
  function filesOf(input: Input): InputFile[] {
    if (!('files' in input)) return [input];
    const files = filesInOrder(input).filter(({ path }) => !isJunk(path.replaceAll('\\', '/')));
    if (files.length === 0) refused.push(`${input.path}: there is no file in this folder`);
    return files;
  }

  async function* pagesFrom(
    files: readonly InputFile[],
    after: number,
    mayBeZip: boolean,
  ): AsyncGenerator<FilePage> {
    for (const [index, file] of files.entries()) {
      const later = after + files.length - index - 1;
      try {
        const bytes = await bytesIn(file, SCAN_LIMITS.fileBytes);
        if (!isZip(bytes))
          for await (const page of pagesIn(file.path, bytes)) yield { ...page, left: page.left + later };
        else if (mayBeZip) yield* pagesFrom(filesOf(await zipFolder(file.path, bytes)), later, false);
        else refused.push(`${file.path}: a zip inside a zip is not opened; unpack it first`);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        refused.push(error.message);
      }
    }
  }
  yield* pagesFrom(inputs.flatMap(filesOf), 0, true);
}
