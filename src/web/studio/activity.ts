import type { Progress } from '../../core/message/progress.js';

/** A long job, as the page shows it. */
export interface Work {
  /** "Writing sheets". */
  readonly doing: string;
  readonly done?: number;
  readonly total?: number;
  /** Undefined once the job has begun to save, when stopping would leave half of it. */
  readonly cancel?: () => void;
}

export interface Control {
  readonly progress: Progress;
  readonly signal: AbortSignal;
  /** Says that the job can no longer be cancelled. */
  readonly saving: () => void;
}

/** What is going on, and what has just happened, for the bar at the foot of the page. */
export class Activity {
  readonly works: Map<symbol, Work> = new Map();
  /** `isFault` is for a refusal with nothing on screen to stand beside. */
  note: { readonly text: string; readonly isFault: boolean } | undefined;
  /** How many changes are on their way to being stored. */
  pending: number = 0;

  constructor(private readonly onChange: () => void) {}

  say(text: string | undefined, isFault: boolean = false): void {
    this.note = text === undefined ? undefined : { text, isFault };
    this.onChange();
  }

  /** Shows progress and a way to cancel while `work` runs. With no `doing`, it shows nothing. */
  async during<T>(doing: string | undefined, work: (control: Control) => Promise<T>): Promise<T> {
    const [key, canceller] = [Symbol(), new AbortController()];
    const cancel = (): void => {
      canceller.abort();
      this.say('Cancelled. Nothing was changed.');
    };
    const show = (state: Omit<Work, 'doing'>): void => {
      if (doing === undefined) return;
      this.works.set(key, { doing, ...state });
      this.onChange();
    };
    if (doing !== undefined) this.note = undefined;
    show({ cancel });
    try {
      return await work({
        signal: canceller.signal,
        progress: (done, total) => show({ done, total, cancel }),
        saving: () => show({}),
      });
    } finally {
      this.works.delete(key);
      this.onChange();
    }
  }
}
