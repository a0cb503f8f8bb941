import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Before a run: a folder for what several test files need, which is removed after it. */
export default function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), 'markscheme-run-'));
  project.provide('sharedFolder', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
