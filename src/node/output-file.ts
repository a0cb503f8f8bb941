import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../core/message/input-error.js';
import { writeWhole } from './files.js';

/** More than any command writes. */
const MOST_BYTES = 1e9;

const MOODLE_OPENING =
  /^<\?xml [^>]*>\s*<quiz>\s*<question type="category"><category><text>top\/markscheme\//;

async function isExport(bytes: Buffer): Promise<boolean> {
  if (MOODLE_OPENING.test(bytes.toString('utf8', 0, 200))) return true;
  const { strFromU8, unzipSync } = await import('fflate');
  try {
    const [manifest] = Object.values(
      unzipSync(bytes, {
        filter: ({ name, originalSize }) => name === 'imsmanifest.xml' && originalSize < MOST_BYTES,
      }),
    );
    return (
      manifest !== undefined && /<manifest [^>]*identifier="manifest_(test_)?p\d+_/.test(strFromU8(manifest))
    );
  } catch {
    return false;
  }
}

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
  site: (bytes, path) => opensWith(bytes, 'The practice page ') && !isInClass(path),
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
