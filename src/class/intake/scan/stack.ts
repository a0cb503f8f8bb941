import type { Ownership } from '../../decisions/decision.js';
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
import type { Reading } from './reading.js';

export interface PageName {
  /** From its pixels, so that the same picture is known again under any name. */
  readonly id: string;
  /** For messages: `scans.pdf, page 3`. */
  readonly place: string;
  /** It is known to be in grey or colour. Any other scan may have turned pencil to clean paper. */
  readonly isGrey?: boolean;
  /** The sheet that its code names, if that could be read. */
  readonly code?: string;
}

export interface ReadPage extends PageName {
  readonly status: 'read';
  readonly sheet: string;
  readonly page: number;
  readonly readings: Readonly<Record<string, Reading>>;
  /** There is writing under its last answer. */
  readonly hasNotes?: boolean;
  /** A person said whose it is. */
  readonly isAssigned?: boolean;
}

export interface UnreadPage extends PageName {
  readonly status: 'blank' | 'questions' | 'duplicate' | 'other-paper' | 'unidentified' | 'ignored';
  readonly why?: string;
}

export type ScannedPage = ReadPage | UnreadPage;

/** Every page that has been scanned for a class. At most one is read for each page of each sheet. */
export type Stack = readonly ScannedPage[];

const NAME = { id: TEXT, place: TEXT, isGrey: optional(BOOLEAN), code: optional(TEXT) };
const PAGE = either(
  object<ReadPage>({
    ...NAME,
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
    isAssigned: optional(BOOLEAN),
  }),
  object<UnreadPage>({
    ...NAME,
    status: oneOf('blank', 'questions', 'duplicate', 'other-paper', 'unidentified', 'ignored'),
    why: optional(TEXT),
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

export const nameOf = ({ id, place, isGrey, code }: PageName): PageName => ({ id, place, isGrey, code });

export const unread = (page: PageName, status: UnreadPage['status'], why?: string): UnreadPage => ({
  ...nameOf(page),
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

/** The stored pages, less those that a person has left out, or whose assignment has been undone. */
export function asDecided(stored: Stack, owners: ReadonlyMap<string, Ownership | 'nobody'>): Stack {
  const counted = new Map<string, ReadPage>();
  return stored.map((page) => {
    const owner = owners.get(page.id);
    if (owner === 'nobody') return unread(page, 'ignored');
    if (!isRead(page)) return page;
    if (page.isAssigned && owner?.sheet !== page.sheet)
      return unread(page, 'unidentified', 'its assignment was undone');
    const name = `page ${page.page} of sheet ${page.sheet}`;
    const twin = counted.get(name);
    if (twin) return unread(page, 'unidentified', `both it and ${twin.place} were read as ${name}`);
    counted.set(name, page);
    return page;
  });
}
