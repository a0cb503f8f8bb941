import type { Bank } from '../problem/bank.js';
import { catalogueOf } from './catalogue.js';

/** A line of the bank's catalogue. A paper's marks depend on what is picked, so it has none. */
export type Listing = ReturnType<typeof catalogueOf>['entries'][number] & { readonly marks?: number };

export function listingsOf(bank: Bank): { readonly listings: Listing[]; readonly faults: string[] } {
  const { entries, faults } = catalogueOf(bank);
  const listings = entries.map((entry) => {
    const each = bank.open(entry.id);
    if (each.kind === 'paper') return entry;
    return { ...entry, marks: each.parts.reduce((sum, part) => sum + Number(part.marks), 0) };
  });
  return { listings, faults };
}
