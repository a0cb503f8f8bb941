import { readdirSync } from 'node:fs';

/** The files to print that a folder holds: `print.pdf`, or its numbered volumes. */
export function volumesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => /^print(-\d+)?\.pdf$/.test(name))
    .sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
}
