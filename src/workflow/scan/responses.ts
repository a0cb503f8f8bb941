import type { Line } from '../../class/decisions/decision.js';
import type { Handwriting, Submission } from '../../class/intake/responses/submission.js';
import { listed } from '../../core/message/phrase.js';
import type { Problem } from '../../core/problem/problem.js';
import type { Templates } from '../../paper/render/layout.js';
import { fieldsIn, type ScannedAnswer, type ScannedScript } from '../../class/intake/scan/scripts.js';
import type { Student } from '../../paper/sheets/record.js';
import type { Change } from '../folder/change.js';
import type { Folder } from '../folder/folder.js';
import { scriptWarnings } from './account.js';
import { writeChecking } from './checking.js';
import { picturesOf, readScans, type Scans, scriptsIn } from './scans.js';

/** A folder's scans, for `grade` to mark with the rest of its responses. */
export interface ScannedResponses extends Pick<Scans, 'steps' | 'issues'> {
  readonly submissions: readonly Submission[];
  readonly warnings: readonly string[];
  /** Brings the list of checks up to date, and gives their page of pictures. */
  readonly save: (change: Change, templates: Templates) => Promise<string>;
}

/** An unchecked number could be a classmate's, so until then the script goes by its sheet id. */
const numberOn = ({ student }: ScannedScript): string | undefined =>
  student?.isChecked && student.text !== '' ? student.text : undefined;

/** An unidentified page may be that of anyone who lacks one, or of whoever sat the sheet that its `code` names. */
function possibleOwners(
  code: string | undefined,
  { record }: Scans,
  scripts: readonly ScannedScript[],
): Student[] {
  return record.sheets.flatMap((sheet) => {
    const script = scripts.find((each) => each.sheet === sheet);
    if (!script || script.isUnused) return sheet.student ?? [];
    const mayOwn = sheet.id === code || script.missingPages.length > 0;
    return mayOwn ? (sheet.student ?? { id: numberOn(script) ?? sheet.id }) : [];
  });
}

async function submissionOf(folder: Folder, script: ScannedScript): Promise<Submission> {
  const { sheet, pages, answers, isUnused } = script;
  const pictures = await picturesOf(folder, script);
  function handwritingOf({ label, kind, read, text, doubt, pageId }: ScannedAnswer): Handwriting {
    // Words that were typed in from the paper must not be hidden behind a picture that lacks them.
    const isTyped = kind === 'written' && read === '' && text !== '';
    return { picture: isTyped ? undefined : pictures.get(label), doubt, page: pageId };
  }
  return {
    place: listed(
      pages.map(({ place }) => place),
      'and',
    ),
    who: { id: numberOn(script) },
    sheet: sheet.id,
    answers: answers.flatMap(({ label, text }) => (text === '' ? [] : [[label, text] as const])),
    handwriting: new Map(fieldsIn(script).map((answer) => [answer.label, handwritingOf(answer)])),
    isUntouched: isUnused,
    doubt: scriptWarnings(script).join('; ') || undefined,
  };
}

export async function scannedResponses(
  folder: Folder,
  log: readonly Line[],
  problems: readonly Problem[],
): Promise<ScannedResponses> {
  const scans = await readScans(folder, log, problems);
  const scripts = scriptsIn(scans);
  const submissions: Submission[] = [];
  for (const script of scripts) submissions.push(await submissionOf(folder, script));
  for (const { id, status, place, code } of scans.stack)
    if (status === 'unidentified')
      submissions.push({
        place,
        page: id,
        mayBe: possibleOwners(code, scans, scripts),
        who: {},
        answers: [],
        fault: status,
      });
  return {
    submissions,
    steps: scans.steps,
    issues: scans.issues,
    warnings: scripts.filter(({ isUnused }) => isUnused).flatMap(scriptWarnings),
    save: (change, templates) => writeChecking(folder, change, templates, scans, scripts),
  };
}
