import { InputError } from '../../../core/message/input-error.js';
import type { Bank } from '../../../core/problem/bank.js';
import { openLatest, withoutRevision } from '../../../core/problem/revisions.js';
import { StoredFormat } from '../../../core/stored/format.js';
import { BOOLEAN, object, TEXT, unchecked } from '../../../core/stored/schema.js';
import { catalogueOf, type Listing, listingOf } from '../../../paper/sheets/catalogue.js';
import type { Assets } from '../assets.js';
import type { SavedValues } from '../saved-values.js';
import { type Source, type Sources, textBank } from './text-bank.js';

/** A problem written in the studio. */
export interface OwnProblem extends Omit<Source, 'path'> {
  /** Whether this very text has been saved as a file. */
  readonly isSaved: boolean;
}

export const OWN_PROBLEM: StoredFormat<OwnProblem> = new StoredFormat(
  object<OwnProblem>({ text: TEXT, pictures: unchecked(), isSaved: BOOLEAN }),
);

const OWN = 'problem/';
/** The same source for the same text, so that the bank loads it only once. */
const sources = new WeakMap<OwnProblem, Source>();

function sourceOf(id: string, problem: OwnProblem): Source {
  const source = sources.get(problem) ?? {
    path: `${id}.yaml`,
    text: problem.text,
    pictures: problem.pictures,
  };
  sources.set(problem, source);
  return source;
}

/** The page's bank, with the problems written in this browser laid over it. */
export class Library {
  constructor(
    private readonly assets: Assets,
    private readonly saved: SavedValues,
  ) {}

  get own(): Sources {
    const ids = this.saved.namesAfter(OWN).sort();
    return Object.fromEntries(
      ids.flatMap((id) => {
        const problem = this.ownProblem(id);
        return problem ? [[id, sourceOf(id, problem)]] : [];
      }),
    );
  }

  get sources(): Sources {
    return { ...this.assets.bank, ...this.own };
  }

  get bank(): Bank {
    return textBank(this.sources);
  }

  /** Problems written here come first. One with a fault is left out. */
  get catalogue(): Listing[] {
    const ids = Object.keys(this.own);
    const { entries } = catalogueOf({ ...this.bank, ids });
    return [...entries, ...this.assets.catalogue.filter(({ id }) => !ids.includes(id))];
  }

  /** Those of these problems that open, even if they have been retired from the catalogue. */
  listingsFor(ids: readonly string[]): Listing[] {
    const { bank } = this;
    return [...new Set(ids)].flatMap((id) => {
      try {
        const problem = openLatest(bank, id);
        return problem.kind === 'problem' ? [listingOf(problem, id)] : [];
      } catch (error) {
        if (error instanceof InputError) return [];
        throw error;
      }
    });
  }

  /** The file that an id stands for, found without reading the user's own, which may have a fault. */
  sourceFor(id: string): Source | undefined {
    const source = this.sources[id];
    return source && !this.ownProblem(id) ? this.sources[openLatest(this.bank, id).id] : source;
  }

  /** The id under which a problem is in the catalogue: `two-models` for `two-models-2`, while that is the latest. */
  listedId(id: string): string {
    const plain = withoutRevision(id);
    const isListed =
      plain !== id && !this.ownProblem(id) && this.assets.catalogue.some((each) => each.id === plain);
    return isListed && this.sourceFor(plain) === this.sources[id] ? plain : id;
  }

  ownProblem(id: string): OwnProblem | undefined {
    return this.saved.get(OWN + id, OWN_PROBLEM);
  }

  keep(id: string, problem: OwnProblem | undefined): void {
    this.saved.set(OWN + id, problem);
  }
}
