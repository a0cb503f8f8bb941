import { execFileSync, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { it } from 'vitest';

const hasPoppler = !spawnSync('pdftotext', ['-v']).error;

/** A test that reads a PDF back. Without pdftotext it is skipped, saying so, except under CI, where it fails. */
export const itReadsPdf = (name, test) =>
  it(name, (context) => {
    context.skip(!hasPoppler && !process.env.CI, 'pdftotext is not installed (Debian: poppler-utils)');
    return test();
  });

export const pdfText = (path, ...flags) =>
  execFileSync('pdftotext', [...flags, path, '-'], { encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 28 });

/** The text of each page, on one line. */
export const pdfPages = (path) =>
  pdfText(path, '-layout')
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, ' '));

export const AWKWARD = fileURLToPath(new URL('../fixtures/printing/awkward.yaml', import.meta.url));
