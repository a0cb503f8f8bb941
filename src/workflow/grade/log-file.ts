import type { Line, Step } from '../../class/decisions/decision.js';
import { linesFor, LOG, parseLog, wholeLinesOf, withLines } from '../../class/decisions/log.js';
import type { Change } from '../folder/change.js';
import type { Folder } from '../folder/folder.js';

/** A folder's log, with what a job has added to it so far. */
export interface OpenLog {
  readonly lines: () => readonly Line[];
  /** Says whether there was anything to add. */
  readonly add: (steps: readonly Step[]) => boolean;
  readonly text: () => string;
  readonly save: (change: Change) => Promise<void>;
  /** A crash cut its last line short. */
  readonly isTorn: boolean;
  readonly warnings: readonly string[];
}

export async function openLog(folder: Folder, now: Date): Promise<OpenLog> {
  const bytes = await folder.read(LOG);
  // A line that was cut short may end in half a character.
  const before = new TextDecoder().decode(bytes);
  const stored = parseLog(before, folder.shown(LOG));
  let lines: readonly Line[] = stored;
  const text = (): string => withLines(before, lines.slice(stored.length));
  const isTorn = wholeLinesOf(before).trim() !== before.trim();
  return {
    lines: () => lines,
    add(steps) {
      const added = linesFor(lines, steps, now);
      lines = [...lines, ...added];
      return added.length > 0;
    },
    text,
    isTorn,
    save: async (change) => (bytes && text() === before ? undefined : change.save(LOG, text())),
    warnings: isTorn
      ? [`${folder.shown(LOG)}: its last line was cut short, so the last thing decided may need doing again`]
      : [],
  };
}
