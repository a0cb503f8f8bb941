import { InputError } from '../../core/message/input-error.js';
import type { Bank } from '../../core/problem/bank.js';
import { marksIn } from '../../core/problem/contents.js';
import type { Problem } from '../../core/problem/problem.js';
import { isListedAs, openLatest } from '../../core/problem/revisions.js';
import { poolsOf } from './pools.js';

/** A line of the bank's catalogue. */
export interface Listing {
  readonly id: string;
  readonly kind: 'problem' | 'paper';
  readonly title: string;
  /** A paper has those of all its problems. */
  readonly topics: readonly string[];
  readonly difficulty?: number;
  readonly minutes?: number;
  /** A paper's marks depend on what is picked, so it has none. */
  readonly marks?: number;
  /** Of each part, by its letter. */
  readonly partMarks?: Readonly<Record<string, number>>;
  /** The bank's id for the revision that is listed. */
  readonly file?: string;
}

/** `id` is the name by which the problem was opened. */
export function listingOf(problem: Problem, id: string): Listing {
  const { kind, title, topics, difficulty, minutes, parts } = problem;
  const partMarks = Object.fromEntries(parts.map((part) => [part.label, Number(part.marks)]));
  return { id, kind, title, topics, difficulty, minutes, marks: marksIn(parts), partMarks, file: problem.id };
}

/** What a bank holds, each problem once and at its latest. One faulty file does not hide the rest. */
export function catalogueOf(bank: Bank): { readonly entries: Listing[]; readonly faults: string[] } {
  const faults = new Set<string>();
  const entries = bank.ids.flatMap((id): Listing[] => {
    try {
      const each = openLatest(bank, id);
      if (each.kind === 'problem') return isListedAs(each, id) ? [listingOf(each, id)] : [];
      const { kind, title, minutes } = each;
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
