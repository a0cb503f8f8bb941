import type { HandIn } from '../../class/intake/responses/hand-in.js';
import { differences } from './handing-in.js';
import { type Answers, type Keeper, NOTHING, type Saved, type WorkTrouble } from './saved.js';

/** One student's work on one paper. What its keeper holds and cannot read is left exactly as it is. */
export class Work {
  saved: Saved = NOTHING;
  private isUnreadable = false;

  /** `newKey` is used if the work has no key yet. */
  constructor(
    private readonly keeper: Keeper,
    private readonly newKey: string,
  ) {
    this.load();
    // Opening a sheet gives it a key, and keeps any answers.
    if (this.isClosed) this.update((saved) => saved);
  }

  get answers(): Answers {
    return this.saved.answers;
  }

  /** Why the latest answers are in memory alone. */
  get trouble(): WorkTrouble | undefined {
    return this.isUnreadable ? 'unreadable' : this.keeper.trouble;
  }

  /** Whether the sheet has been closed, here or in another tab. Work saved before there were keys counts as closed. */
  get isClosed(): boolean {
    return this.saved.returnKey === undefined;
  }

  /** The labels that have changed since the last hand-in, or that are answered if there is none. */
  get changed(): string[] {
    return differences(this.answers, this.saved.handedIn ?? {});
  }

  /** Takes in what another tab has saved or erased. */
  load(): void {
    const saved = this.keeper.read();
    this.isUnreadable = !saved;
    // Closing leaves an entry. If there is none, the storage was cleared, and the next change saves all again.
    if (saved && saved !== NOTHING) this.saved = saved;
  }

  type(label: string, text: string): void {
    this.update((saved) => ({ ...saved, answers: { ...saved.answers, [label]: text } }));
  }

  /** Makes the answers a hand-in. It has the next number, unless they are those of the last. */
  stamp(): void {
    this.update((saved) => {
      const { answers, handedIn, attempt = 0 } = saved;
      const isSame = attempt > 0 && handedIn && this.changed.length === 0;
      return { ...saved, handedIn: answers, attempt: isSame ? attempt : attempt + 1, isBehind: undefined };
    });
  }

  noteSent(): void {
    this.update((saved) => ({ ...saved, sent: saved.attempt }));
  }

  /** The key must stay that of the hand-in which will be marked: the file's, unless one from here outranks it. */
  restore({ answers, attempt = 0, returnKey }: HandIn): void {
    this.update((saved) => {
      const { handedIn, sent, attempt: own = 0 } = saved;
      const isLatest = sent === undefined && (handedIn ? attempt > own : attempt >= own);
      const hasHandedIn = handedIn !== undefined || sent !== undefined;
      return {
        answers,
        returnKey: (isLatest || !hasHandedIn ? returnKey : undefined) ?? saved.returnKey,
        attempt: Math.max(attempt, own),
        handedIn: isLatest ? answers : handedIn,
        sent,
      };
    });
  }

  /** Leaves only the count of hand-ins, so that the next one is still plainly the later. */
  close(): void {
    const { attempt, sent } = this.saved;
    this.save({ answers: {}, attempt, sent });
  }

  private update(change: (saved: Saved) => Saved): void {
    this.load();
    this.save(change({ ...this.saved, returnKey: this.saved.returnKey ?? this.newKey }));
  }

  private save(saved: Saved): void {
    this.saved = saved;
    if (!this.isUnreadable) this.keeper.write(saved);
  }
}
