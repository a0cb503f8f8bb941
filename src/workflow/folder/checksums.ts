import { StoredFormat } from '../../core/stored/format.js';
import { mapOf, NUMBER, object } from '../../core/stored/schema.js';
import { type Folder, readIfWhole } from './folder.js';

export const CHECKSUMS = 'checksums.json';

/** Of each file that a job wrote, by its path: how a later job knows which ones a person has edited since. */
export type Checksums = Map<string, number>;

export const CHECKSUMS_FORMAT: StoredFormat<{ files: Readonly<Record<string, number>> }> = new StoredFormat(
  object({ files: mapOf(NUMBER) }),
);

/** It takes four bytes at a time, since a large class has hundreds of megabytes of pages. */
export function checksumOf(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const whole = bytes.length - (bytes.length % 4);
  let sum = bytes.length;
  for (let at = 0; at < bytes.length; at += at < whole ? 4 : 1) {
    sum = Math.imul(sum ^ (at < whole ? view.getInt32(at, true) : view.getUint8(at)), 0x85ebca6b);
    sum ^= sum >>> 15;
  }
  return sum >>> 0;
}

/** None, if the file is missing or damaged: then every file that is replaced is set aside, and nothing is lost. */
export async function readChecksums(folder: Folder): Promise<Checksums> {
  const stored = await readIfWhole(folder, CHECKSUMS, CHECKSUMS_FORMAT);
  return new Map(Object.entries(stored?.files ?? {}));
}

export function checksumsText(checksums: Checksums): string {
  const files = Object.fromEntries([...checksums].sort(([a], [b]) => (a < b ? -1 : 1)));
  return `${CHECKSUMS_FORMAT.text({ files }, 1)}\n`;
}
