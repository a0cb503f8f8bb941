import type { Folder } from '../folder/folder.js';

export const PRINT_FILE = 'print.pdf';

/** The files to print that a folder holds: `print.pdf`, or the numbered volumes that release 1.1 wrote. */
export async function volumesIn(folder: Folder): Promise<string[]> {
  return (await folder.list(''))
    .map(({ name }) => name)
    .filter((name) => /^print(-\d+)?\.pdf$/.test(name))
    .sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
}
