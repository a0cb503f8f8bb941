import { InputError } from '../../../core/message/input-error.js';
import { counted, listedBriefly, quoted } from '../../../core/message/phrase.js';
import { columnsIn, type Mapping } from '../responses/columns.js';
import { submissionReader } from '../responses/from-table.js';
import { handInPastedIn } from '../responses/hand-in-line.js';
import { submissionOf } from '../responses/hand-in.js';
import type { Outline } from '../responses/labels.js';
import type { Responses, Submission } from '../responses/submission.js';
import { headingWords, placeOf, type Table } from '../tables/table.js';
import { senderOf } from './pasted-lines.js';
import { withoutEntities } from './read-upload.js';

const NO_HAND_IN = { fault: 'its responses hold no hand-in; ask for the file that Hand in saves' };

/**
 * A SCORM activity's report has a row for each attempt, whose `responses` are the pieces of a hand-in's line. Its last
 * access moves whenever the student looks at the page, so no time is taken from it.
 */
export function scormReportIn(
  table: Table,
  responses: readonly number[],
  outline: Outline,
  mappings: readonly Mapping[],
): Responses & { readonly note: string } {
  const { path, header } = table;
  if (responses.length === 0)
    throw new InputError(
      `${path}: this SCORM report has no responses; once someone has handed in, download the "Interactions report", with "Summary of responses" ticked`,
    );
  const read = submissionReader(columnsIn(header, outline, mappings));
  const attemptColumn = header.map(headingWords).indexOf('attempt');
  const attempts = table.rows.map((row) => {
    const { place, who } = read(placeOf(table, row), row.cells.map(withoutEntities));
    const sender = senderOf(who);
    const order = Number(row.cells[attemptColumn]) || undefined;
    const line = responses.map((at) => row.cells[at] ?? '').join('');
    return { place, line, uploader: sender && { ...sender, lms: 'SCORM' as const, order } };
  });
  // Moodle lists attempt 10 before attempt 2.
  const submissions = attempts
    .filter(({ line }) => /[\p{L}\p{N}]/u.test(withoutEntities(line)))
    .toSorted((a, b) => (a.uploader?.order ?? 0) - (b.uploader?.order ?? 0))
    .map(({ place, line, uploader }): Submission => ({
      ...submissionOf(place, handInPastedIn(line) ?? NO_HAND_IN),
      uploader,
    }));
  const senders = new Set(submissions.map(({ uploader }) => uploader?.key));
  const unfinished = new Set(
    attempts.flatMap(({ uploader }) =>
      uploader?.order && !senders.has(uploader.key) ? quoted(uploader.shown) : [],
    ),
  );
  const notes = [
    `${path}: found ${counted(submissions.length, 'hand-in')} in this SCORM report. It has no time of hand-in, so for a deadline use the LMS's closing date`,
    ...(unfinished.size > 0
      ? [`${path}: opened the homework, but did not hand in: ${listedBriefly([...unfinished])}`]
      : []),
  ];
  return { submissions, warnings: table.warnings, note: notes.join('\n') };
}
