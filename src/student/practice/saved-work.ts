import type { Shelf, Trouble } from '../storage/shelf.js';
import { migrate } from './migrate.js';
import { ATTEMPT, type Attempt, SITTING, type Sitting, UNTOUCHED } from './saved.js';
import { sittingName } from './sitting.js';
import { Store } from './store.js';

/** The later answers stand, and the earlier first tries. */
function mergedAttempt(earlier: Attempt, later: Attempt): Attempt {
  const inEither = (list: 'hints' | 'solutions' | 'ticks'): string[] => [
    ...new Set([...earlier[list], ...later[list]]),
  ];
  return {
    ...earlier,
    ...later,
    typed: { ...earlier.typed, ...later.typed },
    checked: { ...earlier.checked, ...later.checked },
    first: { ...later.first, ...earlier.first },
    hints: inEither('hints'),
    solutions: inEither('solutions'),
    ticks: inEither('ticks'),
  };
}

/** All the practice in one browser. */
export class SavedWork {
  private readonly attemptStore: Store<Attempt>;
  private readonly sittingStore: Store<Sitting>;
  private isMigrated: boolean;

  constructor(
    private readonly shelf: Shelf,
    onChange: () => void,
  ) {
    this.isMigrated = migrate(shelf);
    this.attemptStore = new Store('question', ATTEMPT, mergedAttempt, shelf, onChange);
    // A sitting is named for the moment that it began, so it cannot be begun again.
    this.sittingStore = new Store('sitting', SITTING, (_, later) => later, shelf, onChange);
  }

  /** Work that is being lost now matters more than an old entry that cannot be read. */
  get trouble(): Trouble | undefined {
    const troubles = [this.attemptStore.trouble, this.sittingStore.trouble];
    return (['blocked', 'full', 'unreadable'] as const).find((each) => troubles.includes(each));
  }

  /** By code. */
  get attempts(): ReadonlyMap<string, Attempt> {
    return this.attemptStore.entries;
  }

  /** By name. */
  get sittings(): ReadonlyMap<string, Sitting> {
    return this.sittingStore.entries;
  }

  /** Takes in what other tabs have saved, and goes on with a migration that was waiting for the database. */
  load(): void {
    if (!this.isMigrated) this.isMigrated = migrate(this.shelf);
    this.sittingStore.load();
    this.attemptStore.load();
  }

  /** Why the latest work under this code, or this sitting's name, is in memory alone, if it is. */
  troubleWith(name: string): Trouble | undefined {
    return [this.sittingStore, this.attemptStore].find((store) => store.isUnsaved(name))?.trouble;
  }

  changeAttempt(code: string, change: (attempt: Attempt) => Attempt): void {
    this.attemptStore.update(code, (attempt = UNTOUCHED) => change(attempt));
  }

  /** The change is made to what is saved, which another tab may have changed since. */
  changeSitting(sitting: Sitting, change: (sitting: Sitting) => Sitting): void {
    this.sittingStore.update(sittingName(sitting), (saved = sitting) => change(saved));
  }

  erase(codes: readonly string[], sittings: readonly string[]): void {
    this.sittingStore.erase(sittings);
    this.attemptStore.erase(codes);
  }
}
