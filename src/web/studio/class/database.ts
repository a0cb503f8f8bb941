import { createStore, del, get, promisifyRequest, set, update } from 'idb-keyval';
import { fileNameOf, type Place } from './files.js';

/** A class that this browser knows. */
export interface ClassEntry {
  readonly id: string;
  /** Of its folder, and of its zip. */
  readonly name: string;
  /** When it was last opened, in milliseconds since 1970. */
  readonly opened: number;
  /** The folder on disk, if it is open in place. Otherwise its files are in this database. */
  readonly handle?: FileSystemDirectoryHandle;
  /** What has been done since a zip of it was last opened or saved, oldest first. */
  readonly unsaved: readonly string[];
}

/** The name holds the version of what is stored: see docs/stored-formats.md. */
const store = createStore('markscheme-studio-1', 'items');

/** Every key that begins with these. An array sorts after any text. */
const beginning = (...key: string[]): IDBKeyRange => IDBKeyRange.bound(key, [...key, []]);

export async function classEntries(): Promise<ClassEntry[]> {
  const entries = await store('readonly', (items) =>
    promisifyRequest<ClassEntry[]>(items.getAll(beginning('class'))),
  );
  return entries.sort((a, b) => b.opened - a.opened);
}

export const classEntry = (id: string): Promise<ClassEntry | undefined> => get(['class', id], store);

export const addClassEntry = (entry: ClassEntry): Promise<void> => set(['class', entry.id], entry, store);

export function changeClassEntry(
  entry: ClassEntry,
  change: (now: ClassEntry) => Partial<ClassEntry>,
): Promise<void> {
  return update<ClassEntry>(['class', entry.id], (now = entry) => ({ ...now, ...change(now) }), store);
}

export const forgetFiles = (id: string): Promise<void> =>
  del(beginning('file', id) as unknown as IDBValidKey, store);

export async function forgetClass(id: string): Promise<void> {
  await del(['class', id], store);
  await forgetFiles(id);
}

/** The roster that was dropped in for a paper that has not been issued yet. */
export const draftRoster = (): Promise<File | undefined> => get(['roster'], store);
export const keepDraftRoster = (file: File | undefined): Promise<void> => set(['roster'], file, store);

interface StoredFile {
  readonly path: string;
  readonly file: File;
}

/** A class folder in the browser. Each write is one transaction, so it is saved whole or not at all. */
export function browserPlace(id: string): Place {
  return {
    async list() {
      const stored = await store('readonly', (items) =>
        promisifyRequest<StoredFile[]>(items.getAll(beginning('file', id))),
      );
      return new Map(stored.map(({ path, file }) => [path, file]));
    },
    read: async (path) => (await get<StoredFile>(['file', id, path], store))?.file,
    write: (changes) =>
      store('readwrite', (items) => {
        for (const [path, blob] of changes) {
          if (blob) items.put({ path, file: new File([blob], fileNameOf(path)) }, ['file', id, path]);
          else items.delete(['file', id, path]);
        }
        return promisifyRequest(items.transaction);
      }),
  };
}
