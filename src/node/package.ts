import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Templates } from '../paper/render/layout.js';
import { readText } from './files.js';

/** The path of something that ships in this package. */
export function packagePath(...parts: readonly string[]): string {
  return join(fileURLToPath(new URL('../..', import.meta.url)), ...parts);
}

/** The files of `templates/`, and the pages' scripts and their hashes, which the build puts in `dist/`. */
export const bundledTemplates: Templates = (name) =>
  readText(packagePath(/\.js(\.sha256)?$/.test(name) ? 'dist' : 'templates', name));
