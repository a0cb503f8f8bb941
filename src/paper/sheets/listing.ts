import type { Bank } from '../../core/problem/bank.js';
import { marksIn } from '../../core/problem/cut.js';
import type { Problem } from '../../core/problem/problem.js';
import { openLatest } from '../../core/problem/revisions.js';
import { catalogueOf } from './catalogue.js';

/** A line of the bank's catalogue. A paper's marks depend on what is picked, so it has none. */
export type Listing = ReturnType<typeof catalogueOf>['entries'][number] & {
  readonly marks?: number;
  /** Of each part, by its letter. */
  readonly partMarks?: Readonly<Record<string, number>>;
  /** The bank's id for the revision that is listed. */
  readonly file?: string;
};

export function listingOf({ id, kind, title, topics, difficulty, minutes, parts }: Problem): Listing {
  const marks = marksIn(parts);
  const partMarks = Object.fromEntries(parts.map((part) => [part.label, Number(part.marks)]));
  return { id, kind, title, topics, difficulty, minutes, marks, partMarks, file: id };
}

export function listingsOf(bank: Bank): { readonly listings: Listing[]; readonly faults: string[] } {
  const { entries, faults } = catalogueOf(bank);
  const listings = entries.map((entry) => {
    const each = openLatest(bank, entry.id);
    return each.kind === 'paper' ? entry : { ...listingOf(each), id: entry.id };
  });
  return { listings, faults };
}
