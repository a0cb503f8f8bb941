import type { Folder } from '../../../workflow/folder/folder.js';
import { memoryFolder } from '../../../workflow/folder/memory-folder.js';
import { areSameBytes, blobOf, bytesOf, type Changes, type Files } from '../class/files.js';

/** A job's own copy of a class folder, and what the job has done to it. A file is read only if the job asks for it. */
export function copyFolder(files: Files): {
  readonly folder: Folder;
  readonly changes: () => Promise<Changes>;
} {
  // An empty array stands for each file, and follows it through any renaming.
  const standIns = new Map(
    [...files].map(([path, file]) => [new Uint8Array() as Uint8Array, { path, file }]),
  );
  const held = new Map([...standIns].map(([standIn, { path }]) => [path, standIn]));

  async function read(path: string): Promise<Uint8Array | undefined> {
    const bytes = held.get(path);
    const original = bytes && standIns.get(bytes);
    return original ? bytesOf(original.file) : bytes;
  }

  async function changes(): Promise<Changes> {
    const changed = new Map<string, Blob | undefined>();
    for (const [path, contents] of held) {
      if (standIns.get(contents)?.path === path) continue;
      const [bytes = contents, before] = [await read(path), files.get(path)];
      if (before?.size !== bytes.length || !areSameBytes(await bytesOf(before), bytes))
        changed.set(path, blobOf(bytes));
    }
    for (const path of files.keys()) if (!held.has(path)) changed.set(path, undefined);
    return changed;
  }

  return { folder: { ...memoryFolder(held), read }, changes };
}
