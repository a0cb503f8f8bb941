import type { StoredFormat } from '../../core/stored/format.js';
import type { Shelf, Trouble } from '../storage/shelf.js';

export const keyOf = (kind: string, name: string): string => `${kind}:${name}`;

export const namesIn = (shelf: Shelf, kind: string): string[] => shelf.names(keyOf(kind, ''));

/**
 * Saved entries of one kind. Each has a key of its own, so that tabs and pages which share a browser's storage
 * never write over each other's work. An entry that cannot be read is left exactly as it is.
 */
export class Store<Entry> {
  private readonly known = new Map<string, Entry>();
  /** Work under these names is in memory alone. */
  private readonly unreadable = new Set<string>();

  constructor(
    private readonly kind: string,
    private readonly format: StoredFormat<Entry>,
    /** For work that was begun again, without sight of what had been saved. */
    private readonly merge: (earlier: Entry, later: Entry) => Entry,
    private readonly shelf: Shelf,
    private readonly onChange: () => void,
  ) {
    this.load();
  }

  get entries(): ReadonlyMap<string, Entry> {
    return this.known;
  }

  get trouble(): Trouble | undefined {
    return this.shelf.trouble ?? (this.unreadable.size > 0 ? 'unreadable' : undefined);
  }

  isUnsaved(name: string): boolean {
    return this.unreadable.has(name)
      ? this.known.has(name)
      : this.shelf.troubleWith(keyOf(this.kind, name)) !== undefined;
  }

  /** Takes in what other tabs have saved or erased. */
  load(): void {
    for (const name of new Set([...namesIn(this.shelf, this.kind), ...this.known.keys()])) this.read(name);
  }

  update(name: string, change: (entry: Entry | undefined) => Entry): void {
    const isOurs = this.read(name);
    const entry = change(this.known.get(name));
    this.known.set(name, entry);
    if (isOurs) this.shelf.set(keyOf(this.kind, name), this.format.text(entry));
    this.onChange();
  }

  erase(names: readonly string[]): void {
    for (const name of names) {
      if (this.read(name)) this.shelf.remove(keyOf(this.kind, name));
      this.known.delete(name);
    }
    this.onChange();
  }

  /** Gives whether the key is ours to write: empty, or holding something that we understand. */
  private read(name: string): boolean {
    const saved = this.shelf.merged(keyOf(this.kind, name), (...texts) => {
      const [earlier, later] = texts.map((text) => this.format.read(text).value);
      return earlier && later && this.format.text(this.merge(earlier, later));
    });
    const entry = saved === undefined ? undefined : this.format.read(saved).value;
    if (saved !== undefined && !entry) {
      this.unreadable.add(name);
      return false;
    }
    this.unreadable.delete(name);
    if (entry) this.known.set(name, entry);
    else this.known.delete(name);
    return true;
  }
}
