import type { Decision } from '../../class/decisions/decision.js';
import { STUDIO } from '../../class/decisions/log.js';
import { changeFolder } from '../folder/change.js';
import type { Folder } from '../folder/folder.js';
import { openLog } from '../grade/log-file.js';
import { markFolder, type MarkOptions } from '../grade/mark-folder.js';
import { receivedIn, retire } from '../grade/received.js';
import type { JobTools } from '../job-tools.js';
import { migrate } from '../migrate/migrate.js';

// What can be done to a class's files between two runs of `grade`. None of it writes `results/`.

/** Takes files in, once it is sure that all that then counts can be marked. */
export async function collect(stored: Folder, tools: JobTools, options: MarkOptions): Promise<void> {
  await changeFolder(stored, tools.now(), async (change) => {
    const marked = await markFolder(await migrate(stored, tools, change), tools, { ...options, via: STUDIO });
    return { warnings: await marked.keep(change) };
  });
}

/** It marks nothing, so that one of two faulty files can go. */
export async function withdraw(stored: Folder, tools: JobTools, name: string): Promise<void> {
  await changeFolder(stored, tools.now(), async (change) => {
    const folder = await migrate(stored, tools, change);
    const log = await openLog(folder, tools.now());
    const decisions: Decision[] = [{ kind: 'file', id: name, value: null }];
    for (const held of await receivedIn(folder, log.lines()))
      if (held.name === name && held.copy.size > 0) await retire(folder, change, held, tools.now());
    log.add([{ via: STUDIO, decisions }]);
    await log.save(change);
    return { warnings: [] };
  });
}
