import { type Entries, entryText, parseEntry } from './saved.js';

export type Shelf = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;

/** Why some work is only in memory, or was not read. */
export type Trouble = 'blocked' | 'full' | 'unreadable';

/**
 * Saved entries of one kind. Each has a key of its own, so that tabs and pages which share a browser's storage
 * never write over each other's work. An entry that cannot be read is left exactly as it is.
 */
export class Store<Kind extends keyof Entries> {
  private readonly known = new Map<string, Entries[Kind]>();
  /** Names whose latest work is in memory alone. */
  private readonly unsaved = new Set<string>();
  private readonly prefix: string;
  trouble: Trouble | undefined;

  /** `shelf` is a function because a browser that blocks storage throws at the very mention of it. */
  constructor(
    private readonly kind: Kind,
    private readonly shelf: () => Shelf,
    private readonly onChange: () => void,
  ) {
    this.prefix = `markscheme:${kind}:`;
    this.load();
  }

  get entries(): ReadonlyMap<string, Entries[Kind]> {
    return this.known;
  }

  isUnsaved(name: string): boolean {
    return this.unsaved.has(name);
  }

  /** Takes in what other tabs have saved or erased. */
  load(): void {
    this.withShelf((shelf) => {
      const keys = Array.from({ length: shelf.length }, (_, index) => shelf.key(index) ?? '');
      const names = keys
        .filter((key) => key.startsWith(this.prefix))
        .map((key) => key.slice(this.prefix.length));
      for (const name of new Set([...names, ...this.known.keys()])) this.read(shelf, name);
    });
  }

  update(name: string, change: (entry: Entries[Kind] | undefined) => Entries[Kind]): void {
    const isWritable = this.withShelf((shelf) => this.read(shelf, name));
    const entry = change(this.known.get(name));
    this.known.set(name, entry);
    this.unsaved.add(name);
    if (isWritable) this.withShelf((shelf) => this.write(shelf, name, entry));
    this.onChange();
  }

  erase(names: readonly string[]): void {
    for (const name of names) {
      this.withShelf((shelf) => this.read(shelf, name) && shelf.removeItem(this.prefix + name));
      this.known.delete(name);
      this.unsaved.delete(name);
    }
    this.onChange();
  }

  private write(shelf: Shelf, name: string, entry: Entries[Kind]): void {
    shelf.setItem(this.prefix + name, entryText(this.kind, entry));
    this.unsaved.delete(name);
    if (this.trouble === 'full' && this.unsaved.size === 0) this.trouble = undefined;
  }

  /** Gives whether the key is ours to write: empty, or holding something that we understand. */
  private read(shelf: Shelf, name: string): boolean {
    const saved = shelf.getItem(this.prefix + name);
    const entry = saved === null ? undefined : parseEntry(this.kind, saved);
    if (saved !== null && !entry) {
      this.trouble ??= 'unreadable';
      return false;
    }
    if (this.unsaved.has(name)) return true;
    if (entry) this.known.set(name, entry);
    else this.known.delete(name);
    return true;
  }

  private withShelf<T>(work: (shelf: Shelf) => T): T | undefined {
    try {
      return work(this.shelf());
    } catch (error) {
      this.trouble = error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
      return undefined;
    }
  }
}
