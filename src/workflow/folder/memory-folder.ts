import { InputError } from '../../core/message/input-error.js';
import { bytesOf, type Folder } from './folder.js';

/** A folder that is only a map from each file's path to its bytes, which it changes in place. */
export function memoryFolder(files: Map<string, Uint8Array> = new Map()): Folder {
  const below = (path: string): string[] =>
    [...files.keys()].filter((each) => path === '' || each.startsWith(`${path}/`));
  const within = (path: string): string[] => (files.has(path) ? [path] : below(path));
  let isLocked = false;
  return {
    shown: (path) => path || 'the class folder',
    has: async (path) => within(path).length > 0,
    read: async (path) => files.get(path),
    async list(path) {
      const rests = below(path).map((each) => each.slice(path === '' ? 0 : path.length + 1).split('/'));
      const entries = new Map(rests.map(([name = '', next]) => [name, next !== undefined]));
      return [...entries].map(([name, isFolder]) => ({ name, isFolder }));
    },
    write: async (path, contents) => void files.set(path, bytesOf(contents)),
    async move(from, to) {
      const paths = within(from);
      if (paths.length === 0 || within(to).length > 0) throw new Error(`${from} cannot be moved to ${to}`);
      for (const path of paths) {
        files.set(to + path.slice(from.length), files.get(path) ?? new Uint8Array());
        files.delete(path);
      }
    },
    remove: async (path) => within(path).forEach((each) => files.delete(each)),
    async lock() {
      if (isLocked) throw new InputError('another job is at work on this class; wait for it to end');
      isLocked = true;
      return async () => void (isLocked = false);
    },
  };
}
