import type { StoredFormat } from '../../core/stored/format.js';

export type Contents = string | Uint8Array;

interface FolderEntry {
  readonly name: string;
  readonly isFolder: boolean;
}

/** A class folder, wherever it is kept. Paths are from its top, with `/` between names; the top itself is `''`. */
export interface Folder {
  /** A path as the user would name it, for messages. */
  readonly shown: (path: string) => string;
  readonly has: (path: string) => Promise<boolean>;
  /** Undefined if there is no such file. */
  readonly read: (path: string) => Promise<Uint8Array | undefined>;
  /** What lies directly in a folder; nothing, if there is no such folder. */
  readonly list: (path: string) => Promise<readonly FolderEntry[]>;
  /** Makes any folders on the way. A write that fails may leave part of the file. */
  readonly write: (path: string, contents: Contents) => Promise<void>;
  /** Renames a file or a folder, in one step, to a path that is free. It makes any folders on the way. */
  readonly move: (from: string, to: string) => Promise<void>;
  /** A file, or a folder and all that it holds. It need not exist. */
  readonly remove: (path: string) => Promise<void>;
  /** Keeps other jobs out until the function that it gives is called. Refuses if one is at work. */
  readonly lock: () => Promise<() => Promise<void>>;
}

/** Either may be empty. */
export const pathIn = (parent: string, name: string): string =>
  parent && name ? `${parent}/${name}` : parent + name;

const encoder = new TextEncoder();

export const bytesOf = (contents: Contents): Uint8Array =>
  typeof contents === 'string' ? encoder.encode(contents) : contents;

/** The path of every file in a folder and those below it. */
export async function filesIn(folder: Folder, parent: string = ''): Promise<string[]> {
  const paths: string[][] = [];
  for (const { name, isFolder } of await folder.list(parent))
    paths.push(isFolder ? await filesIn(folder, pathIn(parent, name)) : [pathIn(parent, name)]);
  return paths.flat();
}

/** Undefined if the file is missing or damaged. One from a later release is refused. */
export async function readIfWhole<T>(
  folder: Folder,
  path: string,
  format: StoredFormat<T>,
): Promise<T | undefined> {
  return format.readFile(new TextDecoder().decode(await folder.read(path)), folder.shown(path)).value;
}
