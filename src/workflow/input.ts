import { naturalOrder } from '../class/natural-order.js';
import { notUtf8, tooLarge } from '../core/message/file-faults.js';
import { InputError } from '../core/message/input-error.js';

/** A file that the user has named or dropped. */
export interface InputFile {
  /** As it should appear in messages. Its ending says what kind of file it is. */
  readonly path: string;
  readonly size: number;
  readonly read: () => Promise<Uint8Array>;
}

/** A folder of such files, whose paths begin with its own. */
export interface InputFolder {
  readonly path: string;
  readonly files: readonly InputFile[];
}

export type Input = (InputFile | InputFolder) & {
  /** Where it lies, as seen from the class folder, if that is known. It tells a new version from a namesake. */
  readonly source?: string;
};

export function inputFile(path: string, bytes: Uint8Array): InputFile {
  return { path, size: bytes.length, read: async () => bytes };
}

/** By path, with `2` before `10`. */
export function filesInOrder({ files }: InputFolder): InputFile[] {
  return files.toSorted((a, b) => naturalOrder(a.path, b.path));
}

/** Refused before it is read, if it is past `limit`. */
export async function bytesIn(file: InputFile, limit: number): Promise<Uint8Array> {
  if (file.size > limit) throw new InputError(tooLarge(file.path, limit));
  return file.read();
}

/** Text that is to be edited and saved again must keep its byte-order mark. */
export function textOf(path: string, bytes: Uint8Array, { keepsByteOrderMark = false } = {}): string {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: keepsByteOrderMark }).decode(bytes);
  } catch {
    throw new InputError(notUtf8(path));
  }
}

export async function textIn(file: InputFile, limit: number): Promise<string> {
  return textOf(file.path, await bytesIn(file, limit));
}
