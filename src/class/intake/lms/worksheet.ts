import Papa from 'papaparse';
import { type Exact, parseDecimal } from '../../../core/number/exact.js';
import { toShortText } from '../../../core/number/format.js';
import { forExcel, keptAsText } from '../../csv.js';
import type { Outline } from '../responses/labels.js';
import type { Submission, Uploader } from '../responses/submission.js';
import { identifiersIn, identityIn } from '../../students/identity.js';
import { headingWords, placeOf, type Row, type Table } from '../tables/table.js';
import { answersInText } from './read-upload.js';

// Moodle's offline grading worksheet. Its zip has neither emails nor times; this has both.

interface Participant {
  readonly uploader: Uploader;
  readonly place: string;
  /** Of the latest submission, by the clock of the teacher who downloaded it. */
  readonly time?: string;
  readonly onlineText: string;
  /** Only an attempt that was submitted can be reopened. */
  readonly hasSubmitted: boolean;
}

const columnOf = ({ header }: Table, heading: string): number => header.map(headingWords).indexOf(heading);

function participantReader(table: Table): (row: Row) => Participant | undefined {
  const identifiers = identifiersIn(table.header);
  const places = ['identifier', 'last modified submission', 'status', 'online text'].map((each) =>
    columnOf(table, each),
  );
  return (row) => {
    const [identifier = '', time = '', status = '', onlineText = ''] = places.map(
      (place) => row.cells[place],
    );
    const key = /\d+$/.exec(identifier)?.[0];
    if (key === undefined) return undefined;
    const who = identityIn(identifiers, row.cells);
    const extension = /extension granted until:? (.*?)(?: - |$)/i.exec(status)?.[1];
    const isDraft = /^draft\b/i.test(status);
    return {
      uploader: { lms: 'Moodle', key, shown: who.name ?? identifier, who, extension, isDraft },
      place: placeOf(table, row),
      time: /\d/.test(time) ? time : undefined,
      onlineText,
      hasSubmitted: /^(submitted|reopened)\b/i.test(status),
    };
  };
}

export function participantsIn(table: Table): Participant[] {
  const read = participantReader(table);
  return table.rows.flatMap((row) => read(row) ?? []);
}

/** A worksheet, with its name in `received/` and whether it came with the latest zip. */
interface Worksheet extends Pick<Submission, 'file' | 'worksheet'> {
  readonly table: Table;
}

/** Adds what worksheets know to the uploads. Anyone who has submitted and is in no zip has their online text, or a fault. */
export function withWorksheets(
  submissions: readonly Submission[],
  worksheets: readonly Worksheet[],
  outline: Outline,
): Submission[] {
  const participants = new Map(
    worksheets.flatMap(({ table, ...from }) =>
      participantsIn(table).map((each) => [each.uploader.key, { ...each, ...from }]),
    ),
  );
  const unseen = new Map(participants);
  const informed = submissions.map((submission): Submission => {
    const { uploader } = submission;
    const participant = uploader?.lms === 'Moodle' ? participants.get(uploader.key) : undefined;
    if (!uploader || !participant) return submission;
    unseen.delete(uploader.key);
    const { time, file, worksheet } = participant;
    const known = { ...uploader, ...participant.uploader };
    return { ...submission, uploader: known, time, isTimeRecorded: true, file, worksheet };
  });
  const inNoZip = [...unseen.values()].flatMap((participant): Submission[] => {
    const { place, onlineText, hasSubmitted, uploader, time, file } = participant;
    const found = onlineText === '' ? undefined : answersInText(place, onlineText, outline);
    const known = { uploader, time, isTimeRecorded: true, file };
    if (typeof found === 'object') return [{ ...found, ...known }];
    // With the time in it, leaving this out does not leave out their next submission too.
    const fault = `Moodle has a submission${time ? ` of ${time}` : ''} that is in no zip here; choose "Download all submissions" again, and add that`;
    return hasSubmitted ? [{ place, who: {}, answers: [], fault, ...known }] : [];
  });
  return [...informed, ...inNoZip];
}

/**
 * The rows of those who have a share of the marks, with it scaled to the maximum grade. The column of comments is left
 * out, since Moodle would save it over any that were written since. Undefined if the assignment is graded on a scale
 * of words.
 */
export function filledWorksheet(
  table: Table,
  shareOf: (uploader: Uploader) => Exact | undefined,
): string | undefined {
  const [grade = -1, maximum = -1, comments] = ['grade', 'maximum grade', 'feedback comments'].map((each) =>
    columnOf(table, each),
  );
  if (grade < 0 || maximum < 0) return undefined;
  const read = participantReader(table);
  const rows = table.rows.flatMap((row) => {
    const participant = read(row);
    const most = parseDecimal((row.cells[maximum] ?? '').replace(',', '.'));
    const share = participant && most && shareOf(participant.uploader);
    if (!share) return [];
    const cells = table.header.map((_, index) =>
      index === grade ? toShortText(share.mul(most), 2) : keptAsText(row.cells[index] ?? ''),
    );
    return [cells];
  });
  const kept = [table.header, ...rows].map((cells) => cells.filter((_, index) => index !== comments));
  return forExcel(`${Papa.unparse(kept, { newline: '\n' })}\n`);
}
