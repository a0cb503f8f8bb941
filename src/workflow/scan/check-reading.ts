import type { Decision } from '../../class/decisions/decision.js';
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

/** What a person says of one reading. */
export interface Check {
  readonly sheet: Sheet;
  readonly answer: ScannedAnswer;
  /** `ok`, `blank`, or what the student wrote; or `''` to take a check back. */
  readonly checked: string;
}

function decisionOf({ sheet: { id }, answer: { label, read, pageId }, checked }: Check): Decision {
  const text = checkedText({ checked: checked.trim(), read }, read) ?? read;
  return { kind: 'reading', id, label, value: checked.trim() === '' ? null : { text, page: pageId } };
}

/**
 * Records some checks as one step. Gives their scripts as they then stand, since a correction can raise or settle a
 * doubt about a later answer.
 */
export async function checkReadings(
  stored: Folder,
  tools: JobTools,
  checks: readonly Check[],
): Promise<{ readonly scripts: readonly ScannedScript[]; readonly warnings: readonly string[] }> {
  return changeFolder(stored, tools.now(), async (change) => {
    const folder = await migrate(stored, tools, change);
    const log = await openLog(folder, tools.now());
    const scans = await readScans(folder, log.lines());
    log.add([...scans.steps, { via: STUDIO, decisions: checks.map(decisionOf) }]);
    await log.save(change);
    const sheets = new Set(checks.map(({ sheet }) => sheet.id));
    return { scripts: scriptsIn({ ...scans, checks: checksIn(log.lines()) }, sheets), warnings: [] };
  });
}
