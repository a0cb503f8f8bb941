import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Templates } from '../render/layout.js';
import { readText } from './files.js';

/** The path of something that ships in this package. */
export function packagePath(...parts: readonly string[]): string {
  return join(fileURLToPath(new URL('../..', import.meta.url)), ...parts);
}

export const bundledTemplates: Templates = (name) => readText(packagePath('templates', name));
