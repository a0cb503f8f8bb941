/** What an LMS offers a page in SCORM 1.2. */
export interface ScormApi {
  LMSInitialize(nothing: ''): unknown;
  LMSFinish(nothing: ''): unknown;
  LMSCommit(nothing: ''): unknown;
  LMSGetValue(element: string): unknown;
  LMSSetValue(element: string, value: string): unknown;
}

/** The standard's limits, in characters. An LMS may allow more, but need not. */
export const MOST_SAVED = 4096;
const MOST_IN_RESPONSE = 255;
/** SCORM 1.2 sets no limit. This is the least that SCORM 2004 asks of an LMS. */
const MOST_RESPONSES = 250;

/** Why some work is not in the LMS. */
export type LmsTrouble = 'too-long' | 'lms-failed' | 'preview';

type Values = readonly (readonly [element: string, value: string])[];

/** The standard asks for the text `true`, and some systems give the boolean. */
function succeeds(call: () => unknown): boolean {
  try {
    return String(call()) === 'true';
  } catch {
    return false;
  }
}

/** One student's visit to an activity. Whatever writes gives whether the LMS accepted it. */
export class Lms {
  private handIns = 0;
  private isFinished = false;

  private constructor(
    private readonly api: ScormApi,
    private readonly isReachable: () => boolean,
  ) {}

  /**
   * Undefined if the LMS refuses. The activity is never completed, since an LMS may then stop recording, or begin a
   * new attempt without the saved work. `isReachable` checks the API's word: Moodle's says that it has saved even when
   * the browser is offline.
   */
  static begin(api: ScormApi, isReachable: () => boolean = () => true): Lms | undefined {
    if (!succeeds(() => api.LMSInitialize(''))) return undefined;
    succeeds(() => api.LMSSetValue('cmi.core.lesson_status', 'incomplete'));
    succeeds(() => api.LMSSetValue('cmi.core.exit', 'suspend'));
    return new Lms(api, isReachable);
  }

  /** In Moodle, the username. */
  get student(): string {
    return this.get('cmi.core.student_id');
  }

  get saved(): string {
    return this.get('cmi.suspend_data');
  }

  /** An LMS need record nothing of a preview or a review. */
  get isRecording(): boolean {
    return !['browse', 'review'].includes(this.get('cmi.core.lesson_mode'));
  }

  /** The LMS holds it in its own page until the next `commit`. */
  save(text: string): boolean {
    return this.set([['cmi.suspend_data', text]]);
  }

  /**
   * Splits a line over the responses of interactions 0, 1 and so on, and empties any that a longer line filled: so a
   * report's responses, joined in order, are the line.
   */
  handIn(line: string): boolean {
    // Asked first, since Moodle would record a hand-in from a page that was left open past the closing date.
    if (!this.isReachable()) return false;
    // Moodle sends only what has changed since it last tried, even if that failed. So no piece or id may be as it was.
    const turn = this.handIns++ % 2;
    const pieces = line.match(new RegExp(`.{1,${MOST_IN_RESPONSE - turn}}`, 'g')) ?? [];
    if (pieces.length > MOST_RESPONSES) return false;
    const length = Math.max(pieces.length, Number(this.get('cmi.interactions._count')) || 0);
    const values = Array.from({ length }, (_, index): Values => [
      [`cmi.interactions.${index}.id`, `hand-in-${index}${turn ? 'b' : 'a'}`],
      [`cmi.interactions.${index}.type`, 'fill-in'],
      [`cmi.interactions.${index}.student_response`, pieces[index] ?? ''],
    ]);
    return this.set(values.flat()) && this.commit();
  }

  /** Reports a score from 0 to 100, unless the LMS has one as good: it may be from another browser. */
  raiseScore(score: number): boolean {
    if (score <= Number(this.get('cmi.core.score.raw'))) return true;
    const values: Values = [
      ['cmi.core.score.min', '0'],
      ['cmi.core.score.max', '100'],
      ['cmi.core.score.raw', String(score)],
    ];
    return this.set(values) && this.commit();
  }

  commit(): boolean {
    return this.isRecording && succeeds(() => this.api.LMSCommit('')) && this.isReachable();
  }

  finish(): void {
    if (!this.isFinished) succeeds(() => this.api.LMSFinish(''));
    this.isFinished = true;
  }

  private get(element: string): string {
    const value = this.api.LMSGetValue(element);
    return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  }

  private set(values: Values): boolean {
    return values.every(([element, value]) => succeeds(() => this.api.LMSSetValue(element, value)));
  }
}
