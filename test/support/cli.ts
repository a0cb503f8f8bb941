import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** An empty folder, removed when the test ends, in which to run the built command line. */
export function workspace(files = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'markscheme-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  const path = (name) => join(dir, name);
  const write = (name, contents) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), contents);
  };
  const pipe = (input, ...args) =>
    spawnSync(process.execPath, [MAIN, ...args], { cwd: dir, input, encoding: 'utf8', maxBuffer: 2 ** 28 });
  for (const [name, contents] of Object.entries(files)) write(name, contents);
  return {
    dir,
    path,
    write,
    read: (name) => readFileSync(path(name), 'utf8'),
    pipe,
    run: (...args) => pipe('', ...args),
  };
}
