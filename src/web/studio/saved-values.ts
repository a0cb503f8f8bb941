import { parsedJson, StoredFormat } from '../../core/stored/format.js';
import { listOf, NUMBER, TEXT } from '../../core/stored/schema.js';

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
  private readonly values = new Map<string, unknown>();
  isRefused: boolean = false;

  constructor(private readonly onChange: () => void) {
    this.attempt(() => Object.keys(localStorage).forEach((key) => this.load(key)));
    addEventListener('storage', ({ key }) => {
      this.load(key ?? '');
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
    if (value === undefined) this.values.delete(name);
    else this.values.set(name, value);
    this.attempt(() =>
      value === undefined
        ? localStorage.removeItem(PREFIX + name)
        : localStorage.setItem(PREFIX + name, JSON.stringify(value)),
    );
    this.onChange();
  }

  private load(key: string): void {
    if (!key.startsWith(PREFIX)) return;
    const [name, text] = [key.slice(PREFIX.length), localStorage.getItem(key)];
    if (text === null) this.values.delete(name);
    else this.values.set(name, parsedJson(text));
  }

  private attempt(work: () => void): void {
    try {
      work();
    } catch {
      this.isRefused = true;
    }
  }
}
