import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

/** Writes a file at a path relative to the output folder. */
export type Write = (path: string, contents: string | Uint8Array) => void;

/** Deletes a file that an earlier run left in the output folder, unless this one writes it again. */
export type Remove = (path: string) => void;

const PREFIX = '.unfinished-';

function moveInto(from: string, to: string): void {
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory() && existsSync(target)) moveInto(source, target);
    else renameSync(source, target);
  }
}

/**
 * Lets `work` write any number of files, and puts them into `folder` only once it has finished, so that a
 * fault or an interruption on the way leaves what was there as it was.
 */
export async function staged<T>(
  folder: string,
  work: (write: Write, remove: Remove) => Promise<T> | T,
): Promise<T> {
  const isNew = mkdirSync(folder, { recursive: true }) !== undefined;
  for (const left of readdirSync(folder).filter((name) => name.startsWith(PREFIX))) {
    rmSync(join(folder, left), { recursive: true, force: true });
  }
  const stage = mkdtempSync(join(folder, PREFIX));
  const made = new Set<string>();
  const stale: string[] = [];
  const write: Write = (path, contents) => {
    const file = join(stage, path);
    const parent = dirname(file);
    if (!made.has(parent)) mkdirSync(parent, { recursive: true });
    made.add(parent);
    writeFileSync(file, contents);
  };
  try {
    const result = await work(write, (path) => stale.push(path));
    for (const path of stale) if (!existsSync(join(stage, path))) rmSync(join(folder, path), { force: true });
    moveInto(stage, folder);
    return result;
  } finally {
    rmSync(stage, { recursive: true, force: true });
    if (isNew && readdirSync(folder).length === 0) rmdirSync(folder);
  }
}
