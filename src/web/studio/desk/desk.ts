import { type Alike, answerKey } from '../../../class/decisions/by-hand/piles.js';
import { marking } from '../../../class/decisions/by-hand/plain-marks.js';
import type { Decision } from '../../../class/decisions/decision.js';
import { type Overview, withDecisions } from '../../../workflow/desk/overview.js';
import { LAST_RUN, RESULTS, REVIEW } from '../../../workflow/grade/paths.js';
import type { Files } from '../class/files.js';
import type { OpenClass } from '../class/open-class.js';
import { faultText } from '../controls/fault.js';
import type { Studio } from '../studio.js';

/** Changes when anything does that marks could depend on. */
export function stampOf(files: Files): string {
  const counts = (path: string): boolean =>
    path === LAST_RUN ||
    path === REVIEW ||
    (!path.startsWith(`${RESULTS}/`) && !/^(sheets|solutions)\//.test(path));
  return [...files]
    .flatMap(([path, file]) => (counts(path) ? `${path} ${file.size} ${file.lastModified}` : []))
    .sort()
    .join('\n');
}

/** The marks of the open class, which the screens share. The class is marked again whenever its folder changes. */
export class Desk {
  overview: Overview | undefined;
  /** Why the class cannot be marked. */
  fault: string | undefined;
  /** The paths of files that look meant for us, and stop the marking. */
  misplaced: readonly string[] | undefined;
  /** By `answerKey`, marks that have been given and that the overview does not yet show, so that marking can go on. */
  given: ReadonlyMap<string, { readonly marks: string; readonly note: string }> = new Map();
  onChange: () => void = () => {};
  /** Of the folder that the overview is of. */
  private stamp: string | undefined;
  private isLoading = false;
  private writing = 0;

  constructor(
    readonly studio: Studio,
    readonly open: OpenClass,
  ) {}

  async follow(): Promise<void> {
    if (this.isLoading) return;
    this.isLoading = true;
    while (this.writing === 0 && this.stamp !== stampOf(this.open.files)) {
      const [{ files }, { given }] = [this.open, this];
      this.onChange();
      try {
        const { result } = await this.studio.runner.run('overview', undefined, { files });
        [this.overview, this.misplaced, this.fault] = [result.overview, result.misplaced, undefined];
      } catch (error) {
        // A file that changes while it is read is read again.
        if (files === this.open.files)
          [this.overview, this.misplaced, this.fault] = [undefined, undefined, faultText(error)];
      }
      this.stamp = stampOf(files);
      this.given = new Map([...this.given].filter(([key, mark]) => given.get(key) !== mark));
    }
    this.isLoading = false;
    this.onChange();
  }

  /** Adds to the log, as one step that can be undone. */
  async decide(did: string, decisions: readonly Decision[]): Promise<void> {
    const unlogged = this.overview?.unlogged;
    this.writing++;
    this.onChange();
    try {
      await this.open.decide(did, (text) => withDecisions(text, decisions, unlogged, new Date()));
    } finally {
      this.writing--;
      void this.follow();
    }
  }

  /** Gives like answers one mark, and does not wait for it to be stored. */
  mark(did: string, alike: Alike, marks: string, note: string): void {
    this.given = new Map([
      ...this.given,
      ...alike.map((each) => [answerKey(each), { marks, note }] as const),
    ]);
    const decisions = alike.map((each) => marking(each, marks, note));
    this.decide(did, decisions).catch((error: unknown) => {
      this.given = new Map();
      this.studio.activity.say(`That mark was not saved: ${faultText(error)}`, true);
    });
  }

  /** Whether what is on show may be out of date. */
  get isBehind(): boolean {
    return this.isLoading || this.writing > 0;
  }
}
