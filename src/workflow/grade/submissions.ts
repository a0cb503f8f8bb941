import { type KeyedRow, keyedRows } from '../../class/decisions/by-hand/settled.js';
import type { FromLms } from '../../class/intake/lms/returns.js';
import { refusingOtherPapers } from '../../class/intake/responses/hand-in.js';
import type { Outline } from '../../class/intake/responses/labels.js';
import { withoutRepeats } from '../../class/intake/responses/repeats.js';
import type { Responses, Submission } from '../../class/intake/responses/submission.js';
import type { SheetRecord } from '../../paper/sheets/record.js';
import type { ScannedResponses } from '../scan/responses.js';
import { readResponses, type ResponseFile } from './response-files.js';

interface Sources {
  readonly files: readonly ResponseFile[];
  /** The mappings that this run was given, each of which must be used. */
  readonly column: readonly string[];
  readonly scanned: ScannedResponses | undefined;
}

export interface Gathered {
  /** Every submission, as it was before any doubt about it was settled. */
  readonly rows: readonly KeyedRow[];
  /** Left out unless an LMS's zip or worksheet was read. */
  readonly fromLms?: FromLms;
  /** What was read, and how. */
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
}

async function withSendersChecked(submissions: Submission[], record: SheetRecord): Promise<Responses> {
  if (!submissions.some(({ uploader }) => uploader)) return { submissions, warnings: [] };
  return (await import('../../class/intake/lms/vouch.js')).vouchFor(submissions, record);
}

/** All that a run is to mark. The scans come first, so that a file's answers for the same student replace them. */
export async function gatherSubmissions(
  { files, column, scanned }: Sources,
  record: SheetRecord,
  outline: Outline,
): Promise<Gathered> {
  const read = await readResponses(files, outline, column);
  const checked = await withSendersChecked(withoutRepeats(read.submissions), record);
  const uploads = checked.submissions.filter(({ uploader }) => uploader?.lms);
  const { worksheet } = read;
  const scans = scanned?.submissions ?? [];
  return {
    rows: keyedRows(
      [...scans, ...checked.submissions],
      [...scans, ...refusingOtherPapers(read.submissions, record)],
    ),
    fromLms: uploads.length > 0 || worksheet ? { uploads, worksheet } : undefined,
    notes: read.notes,
    warnings: [read, scanned, checked].flatMap((each) => each?.warnings ?? []),
  };
}
