import { StoredFormat } from '../../core/stored/format.js';
import { AMOUNT, BOOLEAN, mapOf, object, optional, TEXT } from '../../core/stored/schema.js';
import type { LmsTrouble } from '../scorm/lms.js';
import type { Trouble } from '../storage/shelf.js';

/** As typed, by label: `1a`, `2b.3`. */
export type Answers = Readonly<Record<string, string>>;

/** One student's work on one paper. */
export interface Saved {
  readonly answers: Answers;
  /** Each hand-in carries it, and it unlocks the feedback. Made when the sheet is opened, and erased when it is closed. */
  readonly returnKey?: string;
  /** The number of the last hand-in, and its answers. */
  readonly attempt?: number;
  readonly handedIn?: Answers;
  /** The number of the last hand-in that an LMS took. */
  readonly sent?: number;
  /** Set in an LMS if later answers than these were too long for it. */
  readonly isBehind?: boolean;
}

export const SAVED_WORK: StoredFormat<Saved> = new StoredFormat(
  object<Saved>({
    answers: mapOf(TEXT),
    returnKey: optional(TEXT),
    attempt: optional(AMOUNT),
    handedIn: optional(mapOf(TEXT)),
    sent: optional(AMOUNT),
    isBehind: optional(BOOLEAN),
  }),
);

export const NOTHING: Saved = { answers: {} };

/** `later` was begun without sight of `earlier`. The key stays that of the last hand-in, or else the first made. */
export function mergedWork(earlier: Saved, later: Saved): Saved {
  const [chief, other] = later.handedIn ? [later, earlier] : [earlier, later];
  return {
    ...chief,
    answers: { ...earlier.answers, ...later.answers },
    returnKey: chief.returnKey ?? other.returnKey,
    attempt: Math.max(earlier.attempt ?? 0, later.attempt ?? 0),
  };
}

export type WorkTrouble = Trouble | LmsTrouble;

/** Where work is kept: the browser, or an LMS. */
export interface Keeper {
  /** Undefined if what is there is damaged, or in a later format. */
  read(): Saved | undefined;
  write(saved: Saved): void;
  /** Why what is written does not outlast the page. */
  readonly trouble: WorkTrouble | undefined;
}
