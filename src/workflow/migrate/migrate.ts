import { LOG } from '../../class/decisions/log.js';
import type { Change } from '../folder/change.js';
import type { Folder } from '../folder/folder.js';
import { MIGRATED, RESULTS } from '../grade/paths.js';
import type { JobTools } from '../job-tools.js';
import { migrated } from './overlay.js';

// Only this folder reads the files in which older releases kept what a person had decided.

/** If release 1.0 was cut short, it left the results under another name. */
async function recoverResults(folder: Folder): Promise<void> {
  const earlier = '.results-earlier';
  if ((await folder.has(earlier)) && !(await folder.has(RESULTS))) await folder.move(earlier, RESULTS);
  for (const left of [earlier, '.results-new']) if (await folder.has(left)) await folder.remove(left);
}

/**
 * Brings a folder that has no log up to date, and gives it as it then reads. With no `change`, nothing is written.
 * With one, what is replaced goes to `set-aside/`, together with the rest of that job or not at all.
 */
export async function migrate(folder: Folder, tools: JobTools, change?: Change): Promise<Folder> {
  if (change) await recoverResults(folder);
  if (await folder.has(LOG)) return folder;
  const files = await (await import('./old-decisions.js')).migrationOf(folder, tools);
  for (const [path, text] of change ? files : []) {
    const old = await folder.read(path);
    if (old) await change?.save(`${MIGRATED}/${path}`, old);
    if (text === undefined) change?.discard(path);
    else await change?.save(path, text);
  }
  return migrated(folder, files);
}
