import { InputError } from '../../core/message/input-error.js';
import { LIMITS } from '../../core/message/limits.js';
import { longHash } from '../../core/number/hash.js';
import { isReservedName } from '../../paper/sheets/file-names.js';
import { filesIn, type Folder, pathIn } from '../folder/folder.js';
import { bytesIn, type Input, inputFile } from '../input.js';
import { sizeLimitOf } from './response-files.js';

/** A file, under the path `''`, or the files of a folder by their paths within it. */
export type Copy = ReadonlyMap<string, Uint8Array>;

const LONGEST_STEM = 60;

const namesIn = (path: string): string[] => path.split(/[/\\]/).filter((name) => name !== '' && name !== '.');

export const lastName = (path: string): string => namesIn(path).at(-1) ?? '';

/** A file that is too large to mark, or cannot be opened, is left out. */
export async function copyOf(input: Input): Promise<Copy> {
  const isFolder = 'files' in input;
  const copy = new Map<string, Uint8Array>();
  for (const file of isFolder ? input.files : [input]) {
    const limit = isFolder ? LIMITS.answerFileBytes : sizeLimitOf(file.path);
    const within = namesIn(file.path).slice(namesIn(input.path).length).join('/');
    try {
      copy.set(within, await bytesIn(file, limit));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return copy;
}

/** Empty, if nothing is there. */
export async function readCopy(folder: Folder, path: string): Promise<Copy> {
  const bytes = await folder.read(path);
  const copy = new Map(bytes && [['', bytes]]);
  for (const file of bytes ? [] : await filesIn(folder, path))
    if (!lastName(file).startsWith('.'))
      copy.set(file.slice(path.length + 1), (await folder.read(file)) ?? new Uint8Array());
  return copy;
}

export function inputOf(folder: Folder, path: string, copy: Copy): Input {
  const files = [...copy].map(([within, bytes]) => inputFile(folder.shown(pathIn(path, within)), bytes));
  return copy.has('') && files[0] ? files[0] : { path: folder.shown(path), files };
}

export const digestOf = (copy: Copy): string => longHash(new TextDecoder().decode(copy.get('')));

export function isSameCopy(a: Copy, b: Copy): boolean {
  const isSame = (bytes: Uint8Array, other: Uint8Array | undefined): boolean =>
    bytes.length === other?.length && bytes.every((byte, at) => byte === other[at]);
  return a.size === b.size && [...a].every(([within, bytes]) => isSame(bytes, b.get(within)));
}

/** The file's own name, made safe on every system, and numbered if it is among the lower-case names `taken`. */
export function freeName(path: string, taken: ReadonlySet<string>): string {
  const safe = lastName(path).replace(/[\p{Cc}<>:"|?*]|^[. ]+|[. ]+$/gu, '_') || 'files';
  const ending = /\.\w{1,8}$/.exec(safe)?.[0] ?? '';
  const stem = Array.from(safe.slice(0, safe.length - ending.length))
    .slice(0, LONGEST_STEM)
    .join('');
  for (let number = 1; ; number++) {
    const name = number === 1 ? stem + ending : `${stem}-${number}${ending}`;
    if (!taken.has(name.toLowerCase()) && (number > 1 || !isReservedName(name))) return name;
  }
}
