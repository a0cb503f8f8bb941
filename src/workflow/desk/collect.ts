import type { Decision } from '../../class/decisions/decision.js';
import { STUDIO } from '../../class/decisions/log.js';
import { changeFolder, freeDatedFolder } from '../folder/change.js';
import { type Folder, pathIn } from '../folder/folder.js';
import { openLog } from '../grade/log-file.js';
import { markFolder, type MarkOptions } from '../grade/mark-folder.js';
import { readCopy } from '../grade/received-copy.js';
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

/** Moves files that stop the marking to where they are kept, and never read. */
export async function setAside(folder: Folder, tools: JobTools, paths: readonly string[]): Promise<void> {
  await changeFolder(folder, tools.now(), async (change) => {
    const aside = await freeDatedFolder(folder, 'set-aside', tools.now());
    for (const path of paths) {
      for (const [within, bytes] of await readCopy(folder, path))
        await change.save(pathIn(`${aside}/${path}`, within), bytes);
      change.discard(path);
    }
    return { warnings: [] };
  });
}
