import { STUDIO } from '../../class/decisions/log.js';
import { checkedText } from '../../class/intake/scan/checks.js';
import type { ScannedAnswer, ScannedScript } from '../../class/intake/scan/scripts.js';
import type { Sheet } from '../../paper/sheets/record.js';
import { changeFolder } from '../folder/change.js';
import type { Folder } from '../folder/folder.js';
import { openLog } from '../grade/log-file.js';
import type { JobTools } from '../job-tools.js';
import { migrate } from '../migrate/migrate.js';
import { checksIn, readScans, scriptsIn } from './scans.js';

/**
 * Records what a person says of one reading: `ok`, `blank`, or what the student wrote; or `''` to take that back.
 * Gives the script as it then stands, since a correction can raise or settle a doubt about a later answer.
 */
export async function checkReading(
  stored: Folder,
  tools: JobTools,
  { id }: Sheet,
  { label, read, pageId }: ScannedAnswer,
  checked: string,
): Promise<{ readonly script?: ScannedScript; readonly warnings: readonly string[] }> {
  return changeFolder(stored, tools.now(), async (change) => {
    const folder = await migrate(stored, tools, change);
    const log = await openLog(folder, tools.now());
    const scans = await readScans(folder, log.lines());
    const text = checkedText({ checked: checked.trim(), read }, read) ?? read;
    const value = checked.trim() === '' ? null : { text, page: pageId };
    log.add([...scans.steps, { via: STUDIO, decisions: [{ kind: 'reading', id, label, value }] }]);
    await log.save(change);
    return { script: scriptsIn({ ...scans, checks: checksIn(log.lines()) }, new Set([id]))[0], warnings: [] };
  });
}
