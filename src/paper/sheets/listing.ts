import type { Bank } from '../../core/problem/bank.js';
import type { Problem } from '../../core/problem/problem.js';
import { catalogueOf } from './catalogue.js';

/** A line of the bank's catalogue. A paper's marks depend on what is picked, so it has none. */
export type Listing = ReturnType<typeof catalogueOf>['entries'][number] & { readonly marks?: number };

export function listingOf({ id, kind, title, topics, difficulty, minutes, parts }: Problem): Listing {
  const marks = parts.reduce((sum, part) => sum + Number(part.marks), 0);
  return { id, kind, title, topics, difficulty, minutes, marks };
}

export function listingsOf(bank: Bank): { readonly listings: Listing[]; readonly faults: string[] } {
  const { entries, faults } = catalogueOf(bank);
  const listings = entries.map((entry) => {
    const each = bank.open(entry.id);
    return each.kind === 'paper' ? entry : listingOf(each);
  });
  return { listings, faults };
}
