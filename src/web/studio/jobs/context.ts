import type { Progress } from '../../../core/message/progress.js';
import type { Bank } from '../../../core/problem/bank.js';
import type { Folder } from '../../../workflow/folder/folder.js';
import type { InputFile } from '../../../workflow/input.js';
import type { JobTools } from '../../../workflow/job-tools.js';
import { bytesOf, type Files } from '../class/files.js';

/** What a job is given, in its worker. */
export interface Context {
  /** Its own copy of the open class. What it writes is stored once it has ended. */
  readonly folder: Folder;
  /** The class as it was when the job began. */
  readonly files: Files;
  readonly tools: JobTools;
  readonly bank: Bank;
  readonly progress: Progress;
  /** The page's script, from which to start more workers. */
  readonly script: Blob;
  /** One of the page's large files, by its name in build/pack.ts. */
  readonly unpack: (name: string) => Promise<Uint8Array<ArrayBuffer>>;
}

/** A dropped file, as the workflows take it. */
export const inputOf = (file: File): InputFile => ({
  path: file.name,
  size: file.size,
  read: () => bytesOf(file),
});
