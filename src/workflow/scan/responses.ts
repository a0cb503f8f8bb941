import type { Submission } from '../../class/intake/responses/submission.js';
import { listed } from '../../core/message/phrase.js';
import type { Problem } from '../../core/problem/problem.js';
import type { Templates } from '../../paper/render/layout.js';
import type { ScannedScript } from '../../class/intake/scan/scripts.js';
import type { Change } from '../folder/change.js';
import type { Folder } from '../folder/folder.js';
import { scriptWarnings } from './account.js';
import { writeChecking } from './checking.js';
import { CHECK_PAGE, CHECKS } from './paths.js';
import { picturesOf, readScans, scriptsIn } from './scans.js';

/** A folder's scans, for `grade` to mark with the rest of its responses. */
export interface ScannedResponses {
  readonly submissions: readonly Submission[];
  readonly warnings: readonly string[];
  /** Brings the list of checks up to date, and gives their page of pictures. */
  readonly save: (change: Change, templates: Templates) => Promise<string>;
}

async function submissionOf(folder: Folder, script: ScannedScript): Promise<Submission> {
  const { sheet, pages, student, answers, isUnused } = script;
  const pictures = await picturesOf(folder, script);
  // An unchecked number could be a classmate's, so until then the script goes by its sheet id.
  const id = student?.isChecked && student.text !== '' ? student.text : undefined;
  const doubts = [
    ...scriptWarnings(script),
    ...(student?.doubt ? [`the student number on sheet ${sheet.id} needs a check in ${CHECKS}`] : []),
  ];
  return {
    place: listed(
      pages.map(({ place }) => place),
      'and',
    ),
    who: { id },
    sheet: sheet.id,
    answers: answers.flatMap(({ label, text }) => (text === '' ? [] : [[label, text] as const])),
    handwriting: new Map(answers.map(({ label, doubt }) => [label, { picture: pictures.get(label), doubt }])),
    isUntouched: isUnused,
    doubt: doubts.join('; ') || undefined,
  };
}

export async function scannedResponses(
  folder: Folder,
  problems: readonly Problem[],
): Promise<ScannedResponses> {
  const scans = await readScans(folder, problems);
  const scripts = scriptsIn(scans);
  const submissions: Submission[] = [];
  for (const script of scripts) submissions.push(await submissionOf(folder, script));
  const fault = `this page is unidentified; assign or ignore it, as ${folder.shown(CHECK_PAGE)} says`;
  for (const { status, place } of scans.stack)
    if (status === 'unidentified') submissions.push({ place, who: {}, answers: [], fault });
  return {
    submissions,
    warnings: scans.warnings,
    save: (change, templates) => writeChecking(folder, change, templates, scans, scripts),
  };
}
