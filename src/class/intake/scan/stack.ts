import { InputError } from '../../../core/message/input-error.js';
import { hash } from '../../../core/number/hash.js';
import { StoredFormat } from '../../../core/stored/format.js';
import {
  BOOLEAN,
  either,
  listOf,
  mapOf,
  NUMBER,
  object,
  oneOf,
  optional,
  TEXT,
  unchecked,
} from '../../../core/stored/schema.js';
import { STUDENT } from '../responses/submission.js';
import { type Reading, readAs } from './reading.js';

export interface PageName {
  /** From its pixels, so that the same picture is known again under any name. */
  readonly id: string;
  /** For messages: `scans.pdf, page 3`. */
  readonly place: string;
  /** It is known to be in grey or colour. Any other scan may have turned pencil to clean paper. */
  readonly isGrey?: boolean;
}

export interface ReadPage extends PageName {
  readonly status: 'read';
  readonly sheet: string;
  readonly page: number;
  readonly readings: Readonly<Record<string, Reading>>;
  /** There is writing under its last answer. */
  readonly hasNotes?: boolean;
}

export interface UnreadPage extends PageName {
  readonly status: 'blank' | 'questions' | 'duplicate' | 'other-paper' | 'unidentified' | 'ignored';
  readonly why?: string;
}

export type ScannedPage = ReadPage | UnreadPage;

/** Every page that has been scanned for a class. At most one is read for each page of each sheet. */
export type Stack = readonly ScannedPage[];

const PAGE = either(
  object<ReadPage>({
    id: TEXT,
    place: TEXT,
    status: oneOf('read'),
    sheet: TEXT,
    page: NUMBER,
    readings: mapOf(
      object<Reading>({
        kind: oneOf('number', 'choice', 'written', 'student'),
        boxes: listOf(mapOf(unchecked())),
        flaw: unchecked(),
      }),
    ),
    hasNotes: optional(BOOLEAN),
    isGrey: optional(BOOLEAN),
  }),
  object<UnreadPage>({
    id: TEXT,
    place: TEXT,
    status: oneOf('blank', 'questions', 'duplicate', 'other-paper', 'unidentified', 'ignored'),
    why: optional(TEXT),
    isGrey: optional(BOOLEAN),
  }),
);

export const STACK_FORMAT: StoredFormat<{ checksum: number; pages: Stack }> = new StoredFormat(
  object({ checksum: NUMBER, pages: listOf(PAGE) }),
);

export const isRead = (page: ScannedPage): page is ReadPage => page.status === 'read';

/** JSON with a line for each page. */
export function stackText(pages: Stack): string {
  const lines = pages.map((page) => JSON.stringify(page));
  return `{"format":${STACK_FORMAT.version},"checksum":${hash(JSON.stringify(pages))},"pages":[\n${lines.join(',\n')}\n]}\n`;
}

export function parseStack(text: string, path: string): Stack {
  const { value } = STACK_FORMAT.readFile(text, path);
  if (value && value.checksum === hash(JSON.stringify(value.pages))) return value.pages;
  throw new InputError(
    `${path}: the file is damaged; restore it from a copy, or delete it and scan the pages again`,
  );
}

export const unread = (
  { id, place, isGrey }: PageName,
  status: UnreadPage['status'],
  why?: string,
): UnreadPage => ({
  id,
  place,
  isGrey,
  status,
  why,
});

/** With this page in the place of the one that has its id, or else at the end. */
export const withPage = (stack: Stack, page: ScannedPage): Stack =>
  stack.some(({ id }) => id === page.id)
    ? stack.map((each) => (each.id === page.id ? page : each))
    : [...stack, page];

export const twinOf = (
  stack: Stack,
  { sheet, page }: Pick<ReadPage, 'sheet' | 'page'>,
): ReadPage | undefined => stack.filter(isRead).find((each) => each.sheet === sheet && each.page === page);

const count = ({ readings }: ReadPage, test: (reading: Reading) => boolean): number =>
  Object.values(readings).filter(test).length;
const filled = (page: ReadPage): number =>
  count(page, (each) => readAs(each) !== '' || each.flaw === 'unseen');
const flawed = (page: ReadPage): number => count(page, (each) => each.flaw !== undefined);

function differences(a: ReadPage, b: ReadPage): string[] {
  return Object.entries(a.readings).flatMap(([label, own]) => {
    const other = b.readings[label];
    if (!other || own.flaw === 'unseen' || other.flaw === 'unseen') return [];
    return readAs(own) === readAs(other) && (own.flaw === 'corrected') === (other.flaw === 'corrected')
      ? []
      : [label];
  });
}

function doubting(page: ReadPage, labels: readonly string[]): ReadPage {
  const readings = Object.entries(page.readings).map(([label, reading]): [string, Reading] => [
    label,
    labels.includes(label) ? { ...reading, flaw: reading.flaw ?? 'differs' } : reading,
  ]);
  return { ...page, readings: Object.fromEntries(readings) };
}

/**
 * Adds a page that has been read. Of two scans of one page the clearer counts, unless someone has begun to check the
 * first, and whatever they disagree on needs a check. Two that disagree widely are not the same piece of paper.
 */
export function withRead(stack: Stack, page: ReadPage, isChecked: (page: ReadPage) => boolean): Stack {
  const twin = twinOf(stack, page);
  if (!twin) return withPage(stack, page);
  const keeping = (kept: ReadPage, other: ReadPage): Stack =>
    withPage(withPage(stack, kept), unread(other, 'duplicate', `${kept.place} is the same page`));
  if (filled(page) === 0 && flawed(page) <= flawed(twin)) return keeping(twin, page);
  if (filled(twin) === 0 && !isChecked(twin)) return keeping(page, twin);

  const differing = differences(twin, page);
  if (differing.includes(STUDENT) || differing.length > Math.max(1, filled(twin) / 3)) {
    const why = `it has the code of sheet ${page.sheet}, page ${page.page}, but other writing than ${twin.place}, which counts`;
    return withPage(withPage(stack, doubting(twin, differing)), unread(page, 'unidentified', why));
  }
  const [kept, other] = flawed(page) < flawed(twin) && !isChecked(twin) ? [page, twin] : [twin, page];
  return keeping(doubting(kept, differing), other);
}
