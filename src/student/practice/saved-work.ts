import { type Attempt, type Sitting, UNTOUCHED } from './saved.js';
import { sittingName, upgraded } from './sitting.js';
import { type OpenStorage, Store, type Trouble } from './store.js';

/**
 * All the practice in one browser, in today's formats. A page of the first release may share that browser, so its
 * sittings, and the entries that hold their answers, are never written to: a change goes to a copy, which then
 * stands for the original.
 */
export class SavedWork {
  private readonly questions: Store<'question'>;
  private readonly copies: Store<'copy'>;
  private readonly format1Sittings: Store<'paper'>;
  private readonly format2Sittings: Store<'sitting'>;
  private readonly stores: readonly Pick<Store<never>, 'load' | 'trouble' | 'isUnsaved'>[];

  constructor(storage: OpenStorage, onChange: () => void) {
    this.questions = new Store('question', storage, onChange);
    this.copies = new Store('copy', storage, onChange);
    this.format1Sittings = new Store('paper', storage, onChange);
    this.format2Sittings = new Store('sitting', storage, onChange);
    this.stores = [this.format2Sittings, this.copies, this.questions, this.format1Sittings];
  }

  /** Work that is being lost now matters more than an old entry that cannot be read. */
  get trouble(): Trouble | undefined {
    return (['blocked', 'full', 'unreadable'] as const).find((each) =>
      this.stores.some(({ trouble }) => trouble === each),
    );
  }

  /** By code. */
  get attempts(): ReadonlyMap<string, Attempt> {
    return new Map([...this.questions.entries, ...this.copies.entries]);
  }

  /** By name. */
  get sittings(): ReadonlyMap<string, Sitting> {
    const first = [...this.format1Sittings.entries].map(
      ([name, sitting]) => [name, upgraded(sitting, this.questions.entries)] as const,
    );
    return new Map([...first, ...this.format2Sittings.entries]);
  }

  load(): void {
    for (const store of this.stores) store.load();
  }

  /** Why the latest work under this code, or this sitting's name, is in memory alone, if it is. */
  troubleWith(name: string): Trouble | undefined {
    return this.stores.find((store) => store.isUnsaved(name))?.trouble;
  }

  /** Whether the attempt under this code is no practice, but the answers of a sitting in format 1. */
  isPaperAnswers(code: string): boolean {
    return this.isInFormat1Sitting(code) && !this.copies.entries.has(code);
  }

  changeAttempt(code: string, change: (attempt: Attempt) => Attempt): void {
    if (this.isInFormat1Sitting(code) || this.copies.entries.has(code))
      this.copies.update(code, (copy) => change(copy ?? this.questions.entries.get(code) ?? UNTOUCHED));
    else this.questions.update(code, (attempt = UNTOUCHED) => change(attempt));
  }

  /** The change is made to what is saved, which another tab may have moved on. */
  changeSitting(sitting: Sitting, change: (sitting: Sitting) => Sitting): void {
    const name = sittingName(sitting);
    this.format2Sittings.update(name, (saved) => change(saved ?? this.sittings.get(name) ?? sitting));
  }

  erase(codes: readonly string[], sittings: readonly string[]): void {
    this.format2Sittings.erase(sittings);
    this.format1Sittings.erase(sittings);
    this.copies.erase(codes);
    this.questions.erase(codes.filter((code) => !this.isInFormat1Sitting(code)));
  }

  private isInFormat1Sitting(code: string): boolean {
    return [...this.format1Sittings.entries.values()].some(({ codes }) => codes.includes(code));
  }
}
