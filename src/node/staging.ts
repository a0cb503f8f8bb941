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
export async function staged<T>(folder: string, work: (write: Write) => Promise<T> | T): Promise<T> {
  const isNew = mkdirSync(folder, { recursive: true }) !== undefined;
  for (const left of readdirSync(folder).filter((name) => name.startsWith(PREFIX))) {
    rmSync(join(folder, left), { recursive: true, force: true });
  }
  const stage = mkdtempSync(join(folder, PREFIX));
  const made = new Set<string>();
  try {
    const result = await work((path, contents) => {
      const parent = dirname(join(stage, path));
      if (!made.has(parent)) mkdirSync(parent, { recursive: true });
      made.add(parent);
      writeFileSync(join(stage, path), contents);
    });
    moveInto(stage, folder);
    return result;
  } finally {
    rmSync(stage, { recursive: true, force: true });
    if (isNew && readdirSync(folder).length === 0) rmdirSync(folder);
  }
}
