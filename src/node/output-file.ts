import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../core/message/input-error.js';
import { writeWhole } from './files.js';

/** More than any command writes. */
const MOST_BYTES = 1e9;

const MOODLE_OPENING =
  /^<\?xml [^>]*>\s*<quiz>\s*<question type="category"><category><text>top\/markscheme\//;

/** Empty if the bytes are no zip, or it has no such file. */
async function zippedIn(bytes: Buffer, path: string): Promise<Buffer> {
  const { unzipSync } = await import('fflate');
  try {
    const files = unzipSync(bytes, {
      filter: ({ name, originalSize }) => name === path && originalSize < MOST_BYTES,
    });
    return Buffer.from(files[path] ?? []);
  } catch {
    return Buffer.from([]);
  }
}

const isExport = async (bytes: Buffer): Promise<boolean> =>
  MOODLE_OPENING.test(bytes.toString('utf8', 0, 200)) ||
  /<manifest [^>]*identifier="manifest_(test_)?p\d+_/.test(String(await zippedIn(bytes, 'imsmanifest.xml')));

/** A line of the page itself. A studio holds the other pages' shells too, but escaped. */
const opensWith = (bytes: Buffer, words: string): boolean => bytes.includes(`<p id="unstarted">${words}`);

function isInClass(path: string): boolean {
  const folder = dirname(resolve(path));
  return (
    basename(path) === 'practice.html' &&
    basename(folder) === 'sheets' &&
    existsSync(join(folder, '..', 'record.json'))
  );
}

/** How each command knows a file of its own, from any release. */
const IS_OWN = {
  site: async (bytes, path) =>
    [bytes, await zippedIn(bytes, 'index.html')].some((page) => opensWith(page, 'The practice page ')) &&
    !isInClass(path),
  studio: (bytes) => opensWith(bytes, 'The studio '),
  export: isExport,
} as const satisfies Record<string, (bytes: Buffer, path: string) => boolean | Promise<boolean>>;

/** Writes the file that `--out` names. It replaces only an empty one, or one that the same command wrote. */
export async function writeOutput(
  command: keyof typeof IS_OWN,
  path: string,
  contents: string | Uint8Array,
): Promise<void> {
  const there = statSync(path, { throwIfNoEntry: false });
  if (there?.isDirectory()) throw new InputError(`${path}: this is a folder; name a file`);
  const isFree =
    !there ||
    (there.isFile() &&
      (there.size === 0 || (there.size < MOST_BYTES && (await IS_OWN[command](readFileSync(path), path)))));
  if (!isFree)
    throw new InputError(
      `${path}: "${command}" did not write this file, and will not replace it; move it, or give --out another name`,
    );
  writeWhole(path, contents);
}
