import { InputError } from '../../../core/message/input-error.js';
import { LOCK } from '../../../workflow/folder/lock-rules.js';
import { RECORD } from '../../../workflow/record-file.js';
import { fileNameOf, type Place, unlessMissing } from './files.js';

declare global {
  // Chromium's File System Access API, which TypeScript does not describe.
  var showDirectoryPicker:
    ((options: { id: string; mode: 'readwrite' }) => Promise<FileSystemDirectoryHandle>) | undefined;
  interface FileSystemHandle {
    queryPermission: (options: { mode: 'readwrite' }) => Promise<PermissionState>;
    requestPermission: (options: { mode: 'readwrite' }) => Promise<PermissionState>;
  }
}

export const canOpenFolders = (): boolean => globalThis.showDirectoryPicker !== undefined;

/** Closing the dialog rejects with an `AbortError`, as cancelling a job does. */
export function pickFolder(): Promise<FileSystemDirectoryHandle> {
  if (!globalThis.showDirectoryPicker) throw new InputError('this browser cannot open a folder; use a zip');
  return globalThis.showDirectoryPicker({ id: 'markscheme', mode: 'readwrite' });
}

/** `picked` if it is empty, or else a new folder inside it. It is never inside a class, whether or not that is among the `classes`. */
export async function emptyFolderIn(
  picked: FileSystemDirectoryHandle,
  name: string,
  classes: readonly { readonly handle?: FileSystemDirectoryHandle }[] = [],
): Promise<FileSystemDirectoryHandle> {
  const known = classes.flatMap(({ handle }) => handle ?? []);
  const taken = new Set<string>();
  for await (const key of picked.keys()) if (!key.startsWith('.')) taken.add(key.toLowerCase());
  // A class that has gone from the disk, or that may not be read today, is no obstacle.
  const paths = await Promise.all(known.map((each) => each.resolve(picked).catch(() => null)));
  const around = taken.has(RECORD) ? picked : known.find((_, index) => paths[index]?.length);
  if (around)
    throw new InputError(
      `${around.name} is another class's folder; choose an empty folder, or the one that holds your classes`,
    );
  if (taken.size === 0) return picked;
  let free = name;
  for (let number = 2; taken.has(free.toLowerCase()); number++) free = `${name}-${number}`;
  return picked.getDirectoryHandle(free, { create: true });
}

async function filesIn(
  folder: FileSystemDirectoryHandle,
  prefix: string,
): Promise<(readonly [string, File])[]> {
  const found: Promise<(readonly [string, File])[]>[] = [];
  for await (const [name, entry] of folder.entries()) {
    // Version control, the lock, and the browser's own drafts of files being written.
    if (name === '.git' || name === LOCK || name.endsWith('.crswap')) continue;
    const files =
      entry.kind === 'directory'
        ? filesIn(entry, `${prefix}${name}/`)
        : entry.getFile().then((file) => [[prefix + name, file] as const]);
    found.push(unlessMissing(files).then((each) => each ?? []));
  }
  return (await Promise.all(found)).flat();
}

/** The browser checks each file as it is closed, which is slow unless several are in hand. */
const WRITERS = 8;

/** A class folder on disk. Each file is replaced in one step. */
export function directoryPlace(root: FileSystemDirectoryHandle): Place {
  async function parentOf(path: string, create: boolean): Promise<FileSystemDirectoryHandle> {
    let folder = root;
    for (const name of path.split('/').slice(0, -1))
      folder = await folder.getDirectoryHandle(name, { create });
    return folder;
  }

  function read(path: string): Promise<File | undefined> {
    const handle = parentOf(path, false).then((folder) => folder.getFileHandle(fileNameOf(path)));
    return unlessMissing(handle.then((file) => file.getFile()));
  }

  async function put([path, blob]: readonly [string, Blob | undefined]): Promise<void> {
    const name = fileNameOf(path);
    try {
      if (!blob) return await unlessMissing(parentOf(path, false).then((folder) => folder.removeEntry(name)));
      const file = await (await parentOf(path, true)).getFileHandle(name, { create: true });
      await blob.stream().pipeTo(await file.createWritable());
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      throw new InputError(
        `${root.name}/${path}: it cannot be changed (${error.name}); close any program that has it open, and see that the disk has room`,
      );
    }
  }

  async function putAll(waiting: (readonly [string, Blob | undefined])[]): Promise<void> {
    const writer = async (): Promise<void> => {
      for (let next = waiting.shift(); next; next = waiting.shift()) await put(next);
    };
    const ends = await Promise.allSettled(Array.from({ length: WRITERS }, writer));
    for (const end of ends) if (end.status === 'rejected') throw end.reason;
  }

  return {
    list: async () => new Map(await filesIn(root, '')),
    read,
    async write(changes) {
      // In case the tab is closed: first new files, which hold whatever is being kept aside; then those replaced;
      // then those that can be made again; and only then is anything deleted.
      const turnOf = async ([path, blob]: readonly [string, Blob | undefined]): Promise<number> =>
        !blob ? 3 : /^(sheets|solutions|results)\//.test(path) ? 2 : (await read(path)) ? 1 : 0;
      const turns = await Promise.all([...changes].map(turnOf));
      for (const turn of [0, 1, 2, 3]) await putAll([...changes].filter((_, index) => turns[index] === turn));
    },
  };
}
