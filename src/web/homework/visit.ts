import { type Contents, type OwnSheet, sheetFor } from '../../student/homework/contents.js';
import { changedFrom } from '../../student/homework/handing-in.js';
import { Work } from '../../student/homework/work.js';

/** A student's sheet, with their answers. */
export interface Script {
  readonly sheet: OwnSheet;
  readonly work: Work;
}

export interface Props {
  readonly visit: Visit;
}

/** Where storage is blocked, a reload asks for the id again, and nothing else is lost. */
function inThisTab<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** One visit to the page: whose sheet is open, if anyone's. */
export class Visit {
  /** Work that could not be saved outlasts the closing of its sheet. */
  private readonly works = new Map<string, Work>();
  private readonly key: string;
  script: Script | undefined;

  constructor(
    readonly contents: Contents,
    private readonly onChange: () => void,
  ) {
    this.key = `markscheme:homework-open:${contents.paperId}`;
  }

  /** Whether leaving the page would lose answers that are in no handed-in file. */
  get hasUnsavedWork(): boolean {
    return [...this.works.values()].some(
      ({ isUnsaved, answers, handedIn = {} }) => isUnsaved && changedFrom(answers, handedIn).length > 0,
    );
  }

  /** A reload keeps the sheet open. Any other visit may be another student's. */
  resume(): void {
    const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const id = navigation?.type === 'reload' ? inThisTab((storage) => storage.getItem(this.key)) : undefined;
    this.open(id ? this.scriptOf(id) : undefined);
  }

  scriptOf(idOrEmail: string): Script | undefined {
    const sheet = sheetFor(this.contents, idOrEmail);
    if (!sheet) return undefined;
    const work = this.works.get(sheet.id) ?? new Work(sheet, this.contents.paperId, () => localStorage);
    this.works.set(sheet.id, work);
    work.load();
    return { sheet, work };
  }

  open(script: Script | undefined): void {
    this.script = script;
    inThisTab((storage) =>
      script ? storage.setItem(this.key, script.sheet.student) : storage.removeItem(this.key),
    );
    this.onChange();
  }

  close(): void {
    this.open(undefined);
  }

  change(change: (work: Work) => void): void {
    if (this.script) change(this.script.work);
    this.onChange();
  }
}
