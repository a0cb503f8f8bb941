import { strToU8, zipSync } from 'fflate';

export type ZippedFile = readonly [path: string, contents: string | Uint8Array];

/** The same files give the same bytes. */
export function zipOf(files: Iterable<ZippedFile>): Uint8Array {
  const entries = Array.from(
    files,
    ([path, contents]) => [path, typeof contents === 'string' ? strToU8(contents) : contents] as const,
  );
  // A zip holds local time, so a date made in local time gives the same bytes in every zone.
  return zipSync(Object.fromEntries(entries), { mtime: new Date(2000, 0, 1, 12) });
}
