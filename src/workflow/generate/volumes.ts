import type { Folder } from '../folder/folder.js';

/** The files to print that a folder holds: `print.pdf`, or its numbered volumes. */
export async function volumesIn(folder: Folder): Promise<string[]> {
  return (await folder.list(''))
    .map(({ name }) => name)
    .filter((name) => /^print(-\d+)?\.pdf$/.test(name))
    .sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
}

/** For a run that has added sheets, and written no PDF. */
export async function outdatedVolumeWarnings(folder: Folder): Promise<string[]> {
  const [first] = await volumesIn(folder);
  return first ? [`${first} lacks the new sheets; run this again with --format pdf`] : [];
}
