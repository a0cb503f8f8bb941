/** Why some work is only in memory, or was not read. */
export type Trouble = 'blocked' | 'full' | 'unreadable';

/** A second copy of every entry, which outlasts the clearing of the storage. `entries` changes before `put` has saved. */
export interface Database {
  readonly entries: ReadonlyMap<string, string>;
  /** Undefined removes the entry. */
  readonly put: (key: string, text: string | undefined) => Promise<void>;
}

const STUDENTS_PREFIX = 'markscheme:';

/** Where the database's entry waits to be merged, if its name was written without sight of it. */
const earlierOf = (name: string): string => `earlier:${name}`;

/** Gives one text with the work of both, or undefined if either cannot be read. */
type Merge = (earlier: string, later: string) => string | undefined;

interface ShelfOptions {
  readonly prefix?: string;
  /** Called when the database has saved, or failed to save, what the storage refused. */
  readonly onChange?: () => void;
}

interface Unsaved {
  readonly text: string;
  /** Left out while the database may yet save it. */
  readonly trouble?: Trouble;
}

const troubleFrom = (error: unknown): Trouble =>
  error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'blocked';

/**
 * Texts by name, in the browser's storage. It never throws: what cannot be saved stays in memory, and is tried again
 * with the next change.
 *
 * The storage is written at once, so it holds the last keystroke before a tab closes. But it outranks the database only
 * while it is marked as holding all that the database does. Clearing it clears the mark, and a page that then goes
 * without the database adds to the work there, and neither replaces nor erases it.
 */
export class Shelf {
  private readonly unsaved = new Map<string, Unsaved>();
  private readonly prefix: string;
  private readonly mark: string;
  private database: Database | undefined;

  /** `storage` is a function, because a browser that blocks storage throws at the very mention of it. */
  constructor(
    private readonly storage: () => Storage,
    private readonly options: ShelfOptions = {},
  ) {
    this.prefix = options.prefix ?? STUDENTS_PREFIX;
    this.mark = `holds-all:${this.prefix}`;
  }

  /** Brings the storage and the database into step. It may come long after the first change, or never. */
  join(database: Database): void {
    const { holdsAll, prefix } = this;
    const own = new Map(this.names().map((name) => [name, this.get(name) ?? '']));
    const copies = new Map(
      [...database.entries].flatMap(([key, text]) =>
        key.startsWith(prefix) ? [[key.slice(prefix.length), text] as const] : [],
      ),
    );
    this.database = database;
    for (const [name, text] of own) {
      const copy = copies.get(name);
      if (copy === text) continue;
      if (copy !== undefined && !holdsAll) this.setAside(name, copy);
      this.set(name, text);
    }
    const missing = [...copies.keys()].filter((name) => !own.has(name));
    if (holdsAll) return missing.forEach((name) => this.remove(name));
    this.attempt((storage) => {
      for (const name of this.names()) storage.setItem(prefix + name, this.get(name) ?? '');
      storage.setItem(this.mark, '');
    });
  }

  /** Why something is not saved, or nothing can be. */
  get trouble(): Trouble | undefined {
    const isBlocked = !this.database && this.attempt((storage) => storage.length) === undefined;
    return isBlocked ? 'blocked' : [...this.unsaved.values()].find(({ trouble }) => trouble)?.trouble;
  }

  troubleWith(name: string): Trouble | undefined {
    return this.unsaved.get(this.prefix + name)?.trouble;
  }

  /** What follows `opening` in each name that has it. */
  names(opening: string = ''): string[] {
    const stored = this.attempt((storage) =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? ''),
    );
    const keys = new Set([...(stored ?? []), ...(this.fallback?.keys() ?? []), ...this.unsaved.keys()]);
    const start = this.prefix + opening;
    return [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  }

  get(name: string): string | undefined {
    const key = this.prefix + name;
    return (
      this.unsaved.get(key)?.text ??
      this.attempt((storage) => storage.getItem(key)) ??
      this.fallback?.get(key)
    );
  }

  /** As `get`, after taking in any earlier work under that name. */
  merged(name: string, merge: Merge): string | undefined {
    const later = this.get(name);
    const earlier = later && this.merged(earlierOf(name), merge);
    const both = later && earlier && merge(earlier, later);
    if (!both) return later;
    this.set(name, both);
    this.remove(earlierOf(name));
    return both;
  }

  /** Whether it is there, and would outlast the page. */
  isSaved(name: string): boolean {
    return this.get(name) !== undefined && !this.unsaved.has(this.prefix + name);
  }

  /** Gives whether the storage took it. If not, the database may yet. */
  set(name: string, text: string): boolean {
    const key = this.prefix + name;
    this.write(key, text);
    for (const [other, each] of this.unsaved) if (other !== key && each.trouble) this.write(other, each.text);
    return !this.unsaved.has(key);
  }

  remove(name: string): void {
    const key = this.prefix + name;
    this.unsaved.delete(key);
    this.attempt((storage) => storage.removeItem(key));
    this.database?.put(key, undefined).catch(() => {});
  }

  private get holdsAll(): boolean {
    return this.attempt((storage) => storage.getItem(this.mark)) === '';
  }

  private get fallback(): Database['entries'] | undefined {
    return this.holdsAll ? undefined : this.database?.entries;
  }

  private setAside(name: string, text: string): void {
    const older = this.get(earlierOf(name));
    if (older !== undefined) this.setAside(earlierOf(name), older);
    this.set(earlierOf(name), text);
  }

  private write(key: string, text: string): void {
    const copied = this.database?.put(key, text).then(() => undefined, troubleFrom);
    try {
      this.storage().setItem(key, text);
      this.unsaved.delete(key);
    } catch (error) {
      const waiting = { text, trouble: copied ? this.unsaved.get(key)?.trouble : troubleFrom(error) };
      this.unsaved.set(key, waiting);
      if (copied) this.attempt((storage) => storage.removeItem(this.mark));
      void copied?.then(
        (trouble) => this.unsaved.get(key) === waiting && this.noteCopied(key, text, trouble),
      );
    }
  }

  private noteCopied(key: string, text: string, trouble: Trouble | undefined): void {
    if (trouble) this.unsaved.set(key, { text, trouble });
    else {
      this.unsaved.delete(key);
      // What the storage still holds is older.
      this.attempt((storage) => storage.removeItem(key));
    }
    this.options.onChange?.();
  }

  private attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}
