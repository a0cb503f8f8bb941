import { StoredFormat } from '../../../core/stored/format.js';
import { BOOLEAN, listOf, object, oneOf, optional, TEXT, unchecked } from '../../../core/stored/schema.js';
import type { Kind } from '../../../paper/sheets/kind.js';
import type { Format } from '../../../workflow/generate/formats.js';
import type { SavedValues } from '../saved-values.js';

export type Purpose = Kind | 'pool';

/** How sheets are written. The class's folder remembers it. */
export interface Printing {
  readonly formats: readonly Format[];
  readonly paper: string;
  readonly largePrint: boolean;
  readonly url: string;
}

/** Whom a paper is for, and which files to make of it. Numbers are as typed. It carries over to the next paper. */
export interface Order extends Printing {
  readonly purpose: Purpose;
  readonly audience: 'roster' | 'count';
  readonly count: string;
  /** Left out or empty, each sheet has its own numbers. */
  readonly versions?: string;
  /** For the roster, as `--column` takes them. */
  readonly columns: readonly string[];
  readonly answerSheet: boolean;
  readonly lms: string;
  readonly variants: string;
  readonly place: 'folder' | 'browser';
}

export const ORDER: StoredFormat<Order> = new StoredFormat(
  object<Order>({
    formats: listOf(unchecked<Format>()),
    paper: TEXT,
    largePrint: BOOLEAN,
    url: TEXT,
    purpose: oneOf('assessed', 'practice', 'homework', 'exam', 'pool'),
    audience: oneOf('roster', 'count'),
    count: TEXT,
    versions: optional(TEXT),
    columns: listOf(TEXT),
    answerSheet: BOOLEAN,
    lms: TEXT,
    variants: TEXT,
    place: oneOf('folder', 'browser'),
  }),
);

export const USUAL_ORDER: Order = {
  purpose: 'assessed',
  audience: 'roster',
  count: '30',
  columns: [],
  formats: ['pdf'],
  paper: 'a4',
  largePrint: false,
  url: '',
  answerSheet: false,
  lms: 'moodle',
  variants: '50',
  place: 'folder',
};

export const orderOf = ({ saved }: { readonly saved: SavedValues }): Order => ({
  ...USUAL_ORDER,
  ...saved.get('order', ORDER),
});

export function changeOrder(studio: { readonly saved: SavedValues }, change: Partial<Order>): void {
  studio.saved.set('order', { ...orderOf(studio), ...change });
}

/** Homework goes to students by name. */
export const usesRoster = ({ purpose, audience }: Order): boolean =>
  purpose === 'homework' || audience === 'roster';

export function countFault(typed: string): string | undefined {
  return /^\s*0*[1-9]\d{0,14}\s*$/.test(typed) ? undefined : 'Give a whole number, 1 or more.';
}

/** Undefined if what was typed has a fault. */
export const countOf = (typed: string): number | undefined => (countFault(typed) ? undefined : Number(typed));
