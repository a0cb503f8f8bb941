import { InputError } from '../../core/message/input-error.js';
import type { Bank } from '../../core/problem/bank.js';
import { openLatest, publicIdOf } from '../../core/problem/revisions.js';
import { poolsOf } from './plan.js';

interface CatalogueEntry {
  readonly id: string;
  readonly kind: 'problem' | 'paper';
  readonly title: string;
  /** A paper has those of all its problems. */
  readonly topics: readonly string[];
  readonly difficulty?: number;
  readonly minutes?: number;
}

/** What a bank holds, each problem once and at its latest. One faulty file does not hide the rest. */
export function catalogueOf(bank: Bank): { readonly entries: CatalogueEntry[]; readonly faults: string[] } {
  const faults = new Set<string>();
  const entries = bank.ids.flatMap((id): CatalogueEntry[] => {
    try {
      const each = openLatest(bank, id);
      const { kind, title, minutes } = each;
      if (kind === 'problem' && (each.replacedBy !== undefined || publicIdOf(each) !== id)) return [];
      if (kind === 'problem')
        return [{ id, kind, title, topics: each.topics, difficulty: each.difficulty, minutes }];
      const topics = poolsOf(each, bank).flatMap((pool) => pool.flatMap((problem) => problem.topics));
      return [{ id, kind, title, topics: [...new Set(topics)], minutes }];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.add(error.message);
      return [];
    }
  });
  return { entries, faults: [...faults] };
}
