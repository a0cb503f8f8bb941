/** A class folder at one moment, by path with `/`. A file's bytes stay where they are until they are read. */
export type Files = ReadonlyMap<string, File>;

/** New contents by path, in the order to be written. Undefined deletes the file. */
export type Changes = ReadonlyMap<string, Blob | undefined>;

/** Where a class folder is saved: on the disk, or in the browser. */
export interface Place {
  readonly list: () => Promise<Files>;
  readonly read: (path: string) => Promise<File | undefined>;
  readonly write: (changes: Changes) => Promise<void>;
}

export function areSameFiles(before: Files, after: Files): boolean {
  const isSame = ([path, { size, lastModified }]: readonly [string, File]): boolean =>
    after.get(path)?.size === size && after.get(path)?.lastModified === lastModified;
  return before.size === after.size && [...before].every(isSame);
}

export function areSameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

export const bytesOf = async (blob: Blob): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await blob.arrayBuffer());

export const blobOf = (contents: string | Uint8Array): Blob => new Blob([contents as BlobPart]);

export const fileNameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export async function unlessMissing<T>(found: Promise<T>): Promise<T | undefined> {
  try {
    return await found;
  } catch (error) {
    if (error instanceof DOMException && error.name === 'NotFoundError') return undefined;
    throw error;
  }
}
