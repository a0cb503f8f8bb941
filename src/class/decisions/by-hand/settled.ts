import { longHash } from '../../../core/number/hash.js';
import { senderKey, type Submission } from '../../intake/responses/submission.js';
import type { Query } from '../../review.js';

/** What the instructor has said of a row in doubt. */
export interface Settlement {
  /** That of the row, or of a query about no row. */
  readonly key: string;
  /** `count` marks it as the student's; `drop` leaves it out; `seen` changes nothing, and ends the query. */
  readonly choice: 'count' | 'drop' | 'seen';
  readonly student?: string;
  /** To mark it against. */
  readonly sheet?: string;
  /** The query, for people to read. */
  readonly about: string;
}

export interface KeyedRow {
  /** From what the row holds, since its file's path and its number may change. */
  readonly key: string;
  readonly submission: Submission;
  /** Its answers can be trusted, whoever's they are. */
  readonly isWhole: boolean;
}

const keyOf = (data: unknown): string => longHash(JSON.stringify(data));

/** What makes a row the same row in a later run. */
function contentOf(submission: Submission, isWhole: boolean): unknown[] {
  const { who, sheet, time, uploader, answers, fault, place, handwriting } = submission;
  // Checking a reading changes a scan's answers.
  if (handwriting) return ['scanned', sheet];
  // Moodle's worksheet changes an upload's time, and what is known of its sender.
  if (uploader?.lms) return [senderKey(uploader), sheet, answers, isWhole];
  // Only its name tells one unreadable file or page from another.
  if (!isWhole && answers.length === 0) return [place.split(/[/\\]/).at(-1)];
  return [who.id, who.email, who.name, sheet, time, uploader?.key, answers, !fault];
}

/** `asRead` are the submissions before anyone asked who sent them. */
export function keyedRows(submissions: readonly Submission[], asRead: readonly Submission[]): KeyedRow[] {
  const broken = new Set(asRead.flatMap(({ place, fault }) => (fault === undefined ? [] : place)));
  const counts = new Map<string, number>();
  return submissions.map((submission) => {
    let key: string | undefined;
    const isWhole = !broken.has(submission.place);
    const content = JSON.stringify(contentOf(submission, isWhole));
    const copy = counts.get(content) ?? 0;
    counts.set(content, copy + 1);
    return {
      // Most runs never ask.
      get key() {
        return (key ??= keyOf([content, copy]));
      },
      submission,
      isWhole,
    };
  });
}

/** The submissions to mark, with the instructor's word on whose they are. */
export function settledRows(rows: readonly KeyedRow[], settlements: readonly Settlement[]): Submission[] {
  const byKey = new Map(settlements.map((each) => [each.key, each]));
  return rows.flatMap((row): Submission[] => {
    const { submission } = row;
    const { choice, student, sheet } = (byKey.size > 0 && byKey.get(row.key)) || {};
    if (choice === 'drop') return [];
    if (choice !== 'count' || !row.isWhole) return [submission];
    const who = student === undefined ? submission.who : { id: student };
    return [
      {
        ...submission,
        who,
        sheet,
        fault: undefined,
        doubt: undefined,
        ownerDoubt: undefined,
        isChosen: true,
      },
    ];
  });
}

export const isLeftOut = ({ reason }: Query): boolean => reason.startsWith('not marked');

/** A row that was marked, and no longer is, is a new query. So is each new doubt about a scan, as its pages come. */
export function queryKey(query: Query, row: KeyedRow | undefined): string {
  if (!row) return keyOf([query.student, query.reason]);
  return keyOf([row.key, row.submission.handwriting ? query.reason : isLeftOut(query)]);
}

export const rowsByPlace = (rows: readonly KeyedRow[]): Map<string, KeyedRow> =>
  new Map(rows.map((row) => [row.submission.place, row]));

export function unsettled(
  queries: readonly Query[],
  rows: readonly KeyedRow[],
  settlements: readonly Settlement[],
): readonly Query[] {
  if (settlements.length === 0) return queries;
  const [keys, byPlace] = [new Set(settlements.map(({ key }) => key)), rowsByPlace(rows)];
  return queries.filter((query) => {
    const row = byPlace.get(query.place);
    return !keys.has(queryKey(query, row)) && !(row && keys.has(row.key) && !isLeftOut(query));
  });
}
