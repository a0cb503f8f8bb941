import type { Line } from '../../class/decisions/decision.js';
import { LOG } from '../../class/decisions/log.js';
import { InputError } from '../../core/message/input-error.js';
import { type Folder, pathIn } from '../folder/folder.js';
import { RECORD } from '../record-file.js';
import { CHECKS, LAYOUT_PATH, STACK } from '../scan/paths.js';
import { ANSWERS, OVERRIDES_FILE, RECEIVED, RESULTS, REVIEW } from './paths.js';

const OURS = [OVERRIDES_FILE, LOG, RECORD, ANSWERS, REVIEW, CHECKS, STACK, LAYOUT_PATH];
const FOLDERS = ['', RESULTS, 'scanned', 'answer-sheets'];

const DATA = /\.(csv|tsv|txt|xls[xmb]?|ods|numbers|jsonl?)$/i;
/** As Dropbox, Nextcloud, Syncthing and Google Drive name the copy that lost. */
const CONFLICT = /conflicted copy|conflict(ed)?[)\]]|\.sync-conflict-|_conflict-\d/i;
/** What OneDrive, iCloud, a file manager or a second ending adds to a name. */
const COPY = /^(-[A-Z][A-Z\d-]+| ?\(\d+\)| \d+|( -)? [Cc]opy.*)?(\.\w+)+$/;
/** What an editor or the system keeps beside a file. */
export const isClutter = (name: string): boolean => /^[.~]|~$|^(thumbs\.db|desktop\.ini)$/i.test(name);

/** Each face says how to clear these files. */
export class MisplacedError extends InputError {
  constructor(
    message: string,
    readonly paths: readonly string[],
  ) {
    super(message);
  }
}

/** Which of our files this one could be taken for. */
function lookalikeOf(name: string): string | undefined {
  return OURS.find((path) => {
    const stem = /\w+(?=\.)/.exec(path.slice(path.lastIndexOf('/') + 1))?.[0] ?? path;
    if (!DATA.test(name) || !name.toLowerCase().startsWith(stem)) return false;
    return path === OVERRIDES_FILE || COPY.test(name.slice(stem.length));
  });
}

/**
 * Stops the run at any file that looks meant for us and would not be read, since a total would be wrong without it.
 * `named` are the paths of the files that this run was given.
 */
export async function refuseMisplaced(
  folder: Folder,
  log: readonly Line[],
  named: readonly (string | undefined)[],
): Promise<void> {
  const sources = log.map((line) => (line.kind === 'file' ? line.value?.source : undefined));
  const known = new Set([...OURS, ...named, ...sources]);
  const faults = new Map<string, string>();
  for (const parent of FOLDERS) {
    for (const { name, isFolder } of await folder.list(parent)) {
      const path = pathIn(parent, name);
      if (isFolder || known.has(path) || isClutter(name) || (parent === 'answer-sheets' && !DATA.test(name)))
        continue;
      const meant = lookalikeOf(name);
      const mend =
        meant === ANSWERS
          ? 'name it as a file of responses'
          : `put what it holds into ${folder.shown(meant ?? '')}`;
      if (CONFLICT.test(name))
        faults.set(
          path,
          `${folder.shown(path)}: this is a sync service's conflicted copy; put anything that only it holds into the original, and move it out of the class folder`,
        );
      else if (meant)
        faults.set(
          path,
          `${folder.shown(path)}: this looks meant for markscheme, but would not be read; ${mend}, or move it out of the class folder`,
        );
    }
  }
  if (faults.size > 0) throw new MisplacedError([...faults.values()].join('\n'), [...faults.keys()]);
}

export const putByHand = (folder: Folder, name: string): string =>
  `${folder.shown(`${RECEIVED}/${name}`)}: this was put there by hand, so it would not be marked; name it as a file of responses, or move it out of the class folder`;
