import { type Contents, type OwnSheet, sheetFor } from '../../homework/contents.js';
import { changedFrom } from '../../homework/handing-in.js';
import { Work } from '../../homework/work.js';

export interface Seat {
  readonly sheet: OwnSheet;
  readonly work: Work;
}

export interface Props {
  readonly desk: Desk;
}

/** Where storage is blocked, a reload asks for the id again, and nothing else is lost. */
function inThisTab<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** Whose sheet is open, if anyone's. */
export class Desk {
  /** Work that could not be saved outlasts the closing of its sheet. */
  private readonly works = new Map<string, Work>();
  private readonly key: string;
  seat: Seat | undefined;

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
    const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const id = visit?.type === 'reload' ? inThisTab((storage) => storage.getItem(this.key)) : undefined;
    this.sit(id ? this.seatOf(id) : undefined);
  }

  seatOf(idOrEmail: string): Seat | undefined {
    const sheet = sheetFor(this.contents, idOrEmail);
    if (!sheet) return undefined;
    const work = this.works.get(sheet.id) ?? new Work(sheet, this.contents.paperId, () => localStorage);
    this.works.set(sheet.id, work);
    work.load();
    return { sheet, work };
  }

  sit(seat: Seat | undefined): void {
    this.seat = seat;
    inThisTab((storage) =>
      seat ? storage.setItem(this.key, seat.sheet.student) : storage.removeItem(this.key),
    );
    this.onChange();
  }

  close(): void {
    this.sit(undefined);
  }

  change(change: (work: Work) => void): void {
    if (this.seat) change(this.seat.work);
    this.onChange();
  }
}
