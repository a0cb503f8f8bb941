import { StoredFormat } from '../../core/stored/format.js';
import { mapOf, object, optional, TEXT } from '../../core/stored/schema.js';
import { type OpenStorage, type Trouble, troubleFrom } from '../practice/store.js';
import type { OwnSheet } from './contents.js';
import { type Lock, lockOf } from './lock.js';

/** As typed, by label: `1a`, `2b.3`. */
export type Answers = Readonly<Record<string, string>>;

interface Saved {
  readonly answers: Answers;
  /** The answers as they were when last handed in. */
  readonly handedIn?: Answers;
}

export const SAVED_WORK: StoredFormat<Saved> = new StoredFormat(
  object<Saved>({ answers: mapOf(TEXT), handedIn: optional(mapOf(TEXT)) }),
);

/** What the browser holds: `SAVED_WORK`, encrypted. */
export const LOCKED_WORK: StoredFormat<{ locked: string }> = new StoredFormat(object({ locked: TEXT }));

const NOTHING: Saved = { answers: {} };

/**
 * One student's work on one paper, under a key of its own in the browser's storage. It is locked by their id, so
 * that the next user of the computer cannot read it. An entry that cannot be read is left exactly as it is.
 */
export class Work {
  private saved: Saved = NOTHING;
  private readonly lock: Lock;
  private readonly key: string;
  /** Why the latest answers are in memory alone. */
  trouble: Trouble | undefined;
  isUnsaved = false;

  constructor(
    { student, id }: Pick<OwnSheet, 'student' | 'id'>,
    paperId: string,
    private readonly storage: OpenStorage,
  ) {
    this.lock = lockOf(`${id} ${student}`, paperId, 'work');
    this.key = `markscheme:homework:${this.lock.tag}`;
    this.load();
  }

  get answers(): Answers {
    return this.saved.answers;
  }

  get handedIn(): Answers | undefined {
    return this.saved.handedIn;
  }

  /** Takes in what another tab has saved or erased. */
  load(): void {
    if (this.isUnsaved) return;
    this.withStorage((storage) => {
      const text = storage.getItem(this.key);
      const saved = text === null ? NOTHING : this.parsed(text);
      this.trouble = saved ? undefined : 'unreadable';
      this.saved = saved ?? this.saved;
    });
  }

  type(label: string, text: string): void {
    this.update((saved) => ({ ...saved, answers: { ...saved.answers, [label]: text } }));
  }

  noteHandedIn(answers: Answers): void {
    this.update((saved) => ({ ...saved, handedIn: answers }));
  }

  restore(answers: Answers): void {
    this.update(() => ({ answers, handedIn: answers }));
  }

  erase(): void {
    this.withStorage((storage) => storage.removeItem(this.key));
    this.saved = NOTHING;
    this.isUnsaved = false;
  }

  private update(change: (saved: Saved) => Saved): void {
    this.load();
    this.saved = change(this.saved);
    this.isUnsaved = true;
    if (this.trouble === 'unreadable') return;
    this.withStorage((storage) => {
      storage.setItem(this.key, LOCKED_WORK.text({ locked: this.lock.lock(this.saved) }));
      this.isUnsaved = false;
      this.trouble = undefined;
    });
  }

  /** Undefined if the entry is damaged, or in a later format. */
  private parsed(text: string): Saved | undefined {
    const { value } = LOCKED_WORK.read(text);
    try {
      const saved = value && this.lock.unlock(value.locked);
      return SAVED_WORK.fits(saved) ? saved : undefined;
    } catch {
      return undefined;
    }
  }

  private withStorage(work: (storage: Storage) => void): void {
    try {
      work(this.storage());
    } catch (error) {
      this.trouble = troubleFrom(error);
    }
  }
}
