import {
  type Decision,
  withDecisions,
  withoutRow,
  withVoid,
} from '../../../class/decisions/by-hand/decisions.js';
import { answerKey } from '../../../class/decisions/by-hand/piles.js';
import { withMarks } from '../../../class/decisions/by-hand/plain-marks.js';
import { BYTE_ORDER_MARK } from '../../../class/csv.js';
import { outlineOf } from '../../../class/grade-class.js';
import { memo } from '../../../core/memo.js';
import { InputError } from '../../../core/message/input-error.js';
import { problemsOf } from '../../../paper/sheets/issued.js';
import type { SheetRecord } from '../../../paper/sheets/record.js';
import type { Overview } from '../../../workflow/desk/overview.js';
import { LAST_RUN, RESULTS } from '../../../workflow/grade/last-run.js';
import { OVERRIDES_FILE } from '../../../workflow/grade/overrides-file.js';
import type { Files } from '../class/files.js';
import type { OpenClass } from '../class/open-class.js';
import { faultText } from '../controls/fault.js';
import type { Studio } from '../studio.js';

/** Changes when anything but `except` does that marks could depend on. */
export function stampOf(files: Files, except?: string): string {
  const counts = (path: string): boolean =>
    path === LAST_RUN ||
    (path !== except && !path.startsWith(`${RESULTS}/`) && !/^(sheets|solutions)\//.test(path));
  return [...files]
    .flatMap(([path, file]) => (counts(path) ? `${path} ${file.size} ${file.lastModified}` : []))
    .sort()
    .join('\n');
}

/** As `File.text` gives it: without a byte-order mark. */
const asRead = (text = ''): string => (text.startsWith(BYTE_ORDER_MARK) ? text.slice(1) : text);

function patched(overview: Overview, decisions: readonly Decision[]): Overview {
  const byAnswer = new Map(decisions.map((each) => [answerKey(each), each]));
  const students = new Set(decisions.map(({ student }) => student.id));
  const scripts = overview.scripts.map((script) => {
    const { student } = script;
    if (!students.has(student.id)) return script;
    const marks = script.marks.map((answer) => {
      const { marks: given, note = '' } = byAnswer.get(answerKey({ student, answer })) ?? {};
      return given === undefined ? answer : withMarks(answer, given, note);
    });
    return { ...script, marks };
  });
  return { ...overview, scripts };
}

/**
 * The marks of the open class, which the screens share. The class is marked again when its folder changes, but not
 * for each mark given here: that is put straight into the overview, whose totals then wait until they are needed.
 */
export class Desk {
  overview: Overview | undefined;
  /** Why the class cannot be marked. */
  fault: string | undefined;
  onChange: () => void = () => {};
  /** The folder that the overview is of: the text of its overrides, and a stamp of the rest. */
  private known: { readonly stamp: string; overrides: string } | undefined;
  private isLoading = true;
  private hasStaleTotals = false;
  private writing = 0;
  private loading = new AbortController();
  private readonly outline = memo(() => outlineOf(this.record, problemsOf(this.record)));

  constructor(
    private readonly studio: Studio,
    private readonly open: OpenClass,
    private readonly record: SheetRecord,
  ) {}

  async follow(needsTotals: boolean): Promise<void> {
    if (this.writing > 0) return;
    this.loading.abort();
    const { signal } = (this.loading = new AbortController());
    const { files } = this.open;
    try {
      const now = {
        stamp: stampOf(files, OVERRIDES_FILE),
        overrides: (await files.get(OVERRIDES_FILE)?.text()) ?? '',
      };
      signal.throwIfAborted();
      const isKnown = now.stamp === this.known?.stamp && now.overrides === this.known.overrides;
      if (!isKnown || (needsTotals && this.hasStaleTotals)) {
        this.show(true);
        this.overview = (await this.studio.runner.run('overview', undefined, { files, signal })).result;
        [this.known, this.hasStaleTotals, this.fault] = [now, false, undefined];
      }
    } catch (error) {
      if (signal.aborted) return;
      [this.overview, this.known, this.fault] = [undefined, undefined, faultText(error)];
    }
    this.show(false);
  }

  /** Marks for single answers, which are on show before they are stored. */
  async mark(did: string, decisions: readonly Decision[]): Promise<void> {
    this.loading.abort();
    this.overview &&= patched(this.overview, decisions);
    this.hasStaleTotals = true;
    this.writing++;
    this.show(false);
    try {
      await this.edit(did, (text) => {
        const after = this.withDecisions(text, decisions);
        if (this.known?.overrides === asRead(text)) this.known.overrides = asRead(after);
        return after;
      });
    } catch (error) {
      this.known = undefined;
      this.studio.activity.say(`That mark was not saved: ${faultText(error)}`, true);
    }
    this.writing--;
    await this.follow(false);
  }

  /** Changes one mark or total, or takes a change back. The class is then marked again. */
  decide(did: string, decision: Decision): Promise<void> {
    return this.edit(did, (text) => {
      const after = this.withDecisions(text, [decision]);
      if (decision.marks !== undefined || after !== this.withDecisions(text, [])) return after;
      throw new InputError(
        'This has no row of its own in overrides.csv: it comes from a wider row, a colleague’s file or the deadline. Give it another mark instead.',
      );
    });
  }

  /** Voids a part for everyone, or with no note makes it count again. */
  voidPart(did: string, label: string, note: string | undefined): Promise<void> {
    return this.edit(did, (text) => withVoid(text, label, note, this.outline()));
  }

  /** `place` is that of a query in the overview. Its row number holds only for the file that the overview is of. */
  deleteRow(place: string): Promise<void> {
    const shown = this.isBehind ? undefined : this.known?.overrides;
    return this.edit(`Deleted ${place}`, (text) => {
      if (asRead(text) === shown) return withoutRow(text, Number(/\d+$/.exec(place)?.[0]));
      void this.open.refresh();
      throw new InputError(
        `${OVERRIDES_FILE} has just changed, so nothing was deleted; look at its rows again`,
      );
    });
  }

  /** Whether the totals on show may be out of date. */
  get isBehind(): boolean {
    return this.isLoading || this.hasStaleTotals;
  }

  get isWriting(): boolean {
    return this.writing > 0;
  }

  private withDecisions(text: string | undefined, decisions: readonly Decision[]): string {
    const scripts = this.overview?.scripts ?? [];
    return withDecisions(text, decisions, this.outline(), { sheets: this.record.sheets, scripts });
  }

  private edit(did: string, change: (text: string | undefined) => string): Promise<void> {
    return this.open.edit(did, OVERRIDES_FILE, change);
  }

  private show(isLoading: boolean): void {
    this.isLoading = isLoading;
    this.onChange();
  }
}
