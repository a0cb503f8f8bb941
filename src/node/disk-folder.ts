import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../core/message/input-error.js';
import type { Folder } from '../workflow/folder/folder.js';
import { type Lock, lockFolder } from './lock.js';

/** These cannot be made again, so they must be on the disk itself before the old ones go. */
const IRREPLACEABLE =
  /(^|\/)(record\.json|moves\.json|decisions\.jsonl|overrides\.csv|answers\.csv|received\/.*)$/;

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** A class folder on the disk. It is made when it is locked, and goes again if it is left empty. */
export function diskFolder(top: string): Folder {
  const at = (path: string): string => join(top, path);
  let lock: Lock | undefined;

  async function roomFor(path: string): Promise<string> {
    await lock?.keep();
    mkdirSync(dirname(at(path)), { recursive: true });
    return at(path);
  }

  return {
    shown: at,
    has: async (path) =>
      isFolder(dirname(at(path))) && lstatSync(at(path), { throwIfNoEntry: false }) !== undefined,
    async read(path) {
      await lock?.keep();
      return existsSync(at(path)) && !isFolder(at(path)) ? readFileSync(at(path)) : undefined;
    },
    async list(path) {
      const entries = isFolder(at(path)) ? readdirSync(at(path), { withFileTypes: true }) : [];
      return entries.map((entry) => ({ name: entry.name, isFolder: entry.isDirectory() }));
    },
    write: async (path, contents) =>
      writeFileSync(await roomFor(path), contents, { flush: IRREPLACEABLE.test(path) }),
    move: async (from, to) => renameSync(at(from), await roomFor(to)),
    remove: async (path) => rmSync(at(path), { recursive: true, force: true }),
    async lock() {
      if (existsSync(top) && !isFolder(top))
        throw new InputError(`${top}: a file is in the way of this folder; choose another name`);
      const isNew = mkdirSync(top, { recursive: true }) !== undefined;
      const held = (lock = await lockFolder(top));
      return async () => {
        lock = undefined;
        await held.release();
        if (isNew && readdirSync(top).length === 0) rmdirSync(top);
      };
    },
  };
}
