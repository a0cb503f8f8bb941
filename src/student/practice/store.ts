import type { StoredFormat } from '../../core/stored/format.js';

/** A function, because a browser that blocks storage throws at the very mention of it. */
export type OpenStorage = () => Storage;

/** Why some work is only in memory, or was not read. */
export type Trouble = 'blocked' | 'full' | 'unreadable';

export const troubleFrom = (error: unknown): Trouble =>
  error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'blocked';

export const keyOf = (kind: string, name: string): string => `markscheme:${kind}:${name}`;

export function namesIn(storage: Storage, kind: string): string[] {
  const prefix = keyOf(kind, '');
  const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '');
  return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

/**
 * Saved entries of one kind. Each has a key of its own, so that tabs and pages which share a browser's storage
 * never write over each other's work. An entry that cannot be read is left exactly as it is.
 */
export class Store<Entry> {
  private readonly known = new Map<string, Entry>();
  /** Names whose latest work is in memory alone. */
  private readonly unsaved = new Set<string>();
  trouble: Trouble | undefined;

  constructor(
    private readonly kind: string,
    private readonly format: StoredFormat<Entry>,
    private readonly storage: OpenStorage,
    private readonly onChange: () => void,
  ) {
    this.load();
  }

  get entries(): ReadonlyMap<string, Entry> {
    return this.known;
  }

  isUnsaved(name: string): boolean {
    return this.unsaved.has(name);
  }

  /** Takes in what other tabs have saved or erased. */
  load(): void {
    this.withStorage((storage) => {
      for (const name of new Set([...namesIn(storage, this.kind), ...this.known.keys()]))
        this.read(storage, name);
    });
  }

  update(name: string, change: (entry: Entry | undefined) => Entry): void {
    this.withStorage((storage) => this.read(storage, name));
    this.known.set(name, change(this.known.get(name)));
    this.unsaved.add(name);
    // Earlier work that found no room is tried again too.
    for (const each of this.unsaved) this.withStorage((storage) => this.write(storage, each));
    this.onChange();
  }

  erase(names: readonly string[]): void {
    for (const name of names) {
      this.withStorage((storage) => this.read(storage, name) && storage.removeItem(keyOf(this.kind, name)));
      this.known.delete(name);
      this.unsaved.delete(name);
    }
    this.onChange();
  }

  private write(storage: Storage, name: string): void {
    const entry = this.known.get(name);
    if (!entry || !this.read(storage, name)) return;
    storage.setItem(keyOf(this.kind, name), this.format.text(entry));
    this.unsaved.delete(name);
    if (this.trouble === 'full' && this.unsaved.size === 0) this.trouble = undefined;
  }

  /** Gives whether the key is ours to write: empty, or holding something that we understand. */
  private read(storage: Storage, name: string): boolean {
    const saved = storage.getItem(keyOf(this.kind, name));
    const entry = saved === null ? undefined : this.format.read(saved).value;
    if (saved !== null && !entry) {
      this.trouble ??= 'unreadable';
      return false;
    }
    if (this.unsaved.has(name)) return true;
    if (entry) this.known.set(name, entry);
    else this.known.delete(name);
    return true;
  }

  private withStorage(work: (storage: Storage) => void): void {
    try {
      work(this.storage());
    } catch (error) {
      this.trouble = troubleFrom(error);
    }
  }
}
