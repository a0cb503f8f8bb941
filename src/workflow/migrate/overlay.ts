import { bytesOf, type Folder, pathIn } from '../folder/folder.js';

/** New contents by path. Undefined means that the file goes. */
export type Migration = ReadonlyMap<string, string | undefined>;

/** The folder as it will be, for reading. */
export function migrated(folder: Folder, files: Migration): Folder {
  const read: Folder['read'] = async (path) => {
    const text = files.get(path);
    return files.has(path) ? (text === undefined ? text : bytesOf(text)) : folder.read(path);
  };
  return {
    ...folder,
    read,
    has: async (path) => (files.has(path) ? files.get(path) !== undefined : folder.has(path)),
    list: async (parent) =>
      (await folder.list(parent)).filter(({ name }) => {
        const path = pathIn(parent, name);
        return !files.has(path) || files.get(path) !== undefined;
      }),
  };
}
