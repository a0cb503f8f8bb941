import { parsedJson, StoredFormat } from '../../core/stored/format.js';
import { listOf, NUMBER, TEXT } from '../../core/stored/schema.js';
import { Shelf } from '../../student/storage/shelf.js';

/** The version is part of every key: see docs/stored-formats.md. */
const PREFIX = 'markscheme-studio:1:';

export const SAVED_TEXT: StoredFormat<string> = new StoredFormat(TEXT);
export const SAVED_TEXTS: StoredFormat<readonly string[]> = new StoredFormat(listOf(TEXT));
export const SAVED_TIME: StoredFormat<number> = new StoredFormat(NUMBER);

/**
 * Small things that outlast the tab, such as drafts and choices. They are saved as they are set, and every tab sees
 * the same. If the browser refuses, they last as long as the page, and `isRefused` says so.
 */
export class SavedValues {
  private readonly shelf = new Shelf(() => localStorage, { prefix: PREFIX });
  private readonly values = new Map<string, unknown>();
  isRefused: boolean = this.shelf.trouble !== undefined;

  constructor(private readonly onChange: () => void) {
    for (const name of this.shelf.names()) this.load(name);
    addEventListener('storage', ({ key }) => {
      if (key?.startsWith(PREFIX)) this.load(key.slice(PREFIX.length));
      onChange();
    });
  }

  /** The same object until it is set again. Undefined if there is none, or it is damaged. */
  get<T>(name: string, format: StoredFormat<T>): T | undefined {
    const value = this.values.get(name);
    return format.fits(value) ? value : undefined;
  }

  /** What follows `prefix` in each name that has it. */
  namesAfter(prefix: string): string[] {
    return [...this.values.keys()].flatMap((name) =>
      name.startsWith(prefix) ? [name.slice(prefix.length)] : [],
    );
  }

  /** `value` must survive JSON. Undefined removes it. */
  set(name: string, value: unknown): void {
    if (value === undefined) {
      this.values.delete(name);
      this.shelf.remove(name);
    } else {
      this.values.set(name, value);
      if (!this.shelf.set(name, JSON.stringify(value))) this.isRefused = true;
    }
    this.onChange();
  }

  private load(name: string): void {
    const text = this.shelf.get(name);
    if (text === undefined) this.values.delete(name);
    else this.values.set(name, parsedJson(text));
  }
}
