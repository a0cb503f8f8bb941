import { bytesToHex } from '@noble/hashes/utils';
import { handInLine } from '../../class/intake/responses/hand-in-line.js';
import { type HandIn, handInText } from '../../class/intake/responses/hand-in.js';
import { type Contents, type OwnSheet, sheetFor } from '../../student/homework/contents.js';
import { fileNameOf, handInOf } from '../../student/homework/handing-in.js';
import { inBrowser, noteOwner } from '../../student/homework/in-browser.js';
import { InLms, keyInLms, suspendedIn } from '../../student/homework/in-lms.js';
import { Work } from '../../student/homework/work.js';
import { Lms } from '../../student/scorm/lms.js';
import { Shelf } from '../../student/storage/shelf.js';

/** A student's sheet, with their answers. */
export interface Script {
  readonly sheet: OwnSheet;
  readonly work: Work;
}

export interface Props {
  readonly visit: Visit;
}

/** A commit freezes the page until the LMS answers, so it waits for a pause in the typing. */
const PAUSE_MS = 1000;

/** One visit to the page: whose sheet is open, if anyone's. */
export class Visit {
  private readonly thisTab = new Shelf(() => sessionStorage);
  /** Under this name, the tab notes whose sheet to open after a reload. */
  private readonly key: string;
  private inLms: InLms | undefined;
  private pause: ReturnType<typeof setTimeout> | undefined;
  /** The last hand-in is nowhere: the LMS refused it, and no file has been saved since. */
  private wasRefused = false;
  script: Script | undefined;

  /** `home` is where work is kept. */
  constructor(
    readonly contents: Contents,
    private readonly home: Lms | Shelf,
    private readonly onChange: () => void,
  ) {
    this.key = `homework-open:${contents.paperId}`;
  }

  get lms(): Lms | undefined {
    return this.home instanceof Lms ? this.home : undefined;
  }

  /** Whether leaving the page would lose answers that have been neither handed in nor saved as a file. */
  get hasUnsavedWork(): boolean {
    const work = this.script?.work;
    return work?.trouble !== undefined && (work.changed.length > 0 || this.wasRefused);
  }

  /** An LMS knows its student. Elsewhere a reload keeps the sheet open, and any other visit may be someone else's. */
  resume(): void {
    const { lms, contents } = this;
    const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const held = lms && suspendedIn(lms, contents.paperId);
    const names = lms
      ? [held?.work.returnKey && held.student, lms.student]
      : [navigation?.type === 'reload' ? this.thisTab.get(this.key) : undefined];
    this.open(names.map((name) => (name ? sheetFor(contents, name) : undefined)).find(Boolean));
  }

  /** With no sheet, it asks for an id again, and erases nothing. */
  open(sheet: OwnSheet | undefined, typed?: string): void {
    const { home, contents } = this;
    this.inLms?.commit();
    if (sheet && home instanceof Shelf) noteOwner(home, contents.paperId, sheet, typed ?? sheet.student);
    this.script = sheet && { sheet, work: this.workOn(sheet) };
    if (sheet && !this.lms) this.thisTab.set(this.key, sheet.student);
    else this.thisTab.remove(this.key);
    this.commit();
  }

  change(change: (work: Work) => void): void {
    if (this.script) change(this.script.work);
    if (this.script?.work.isClosed) return this.open(undefined);
    clearTimeout(this.pause);
    if (this.inLms) this.pause = setTimeout(() => this.commit(), PAUSE_MS);
    this.onChange();
  }

  /** Sends the LMS whatever it has not been sent. */
  commit(): void {
    this.inLms?.commit();
    this.onChange();
  }

  handInOf({ sheet, work }: Script): HandIn {
    const { attempt, returnKey } = work.saved;
    return handInOf(this.contents, sheet, work.answers, { attempt, returnKey });
  }

  /** Gives the file's name. */
  saveFile(script: Script): string {
    this.change((work) => work.stamp());
    const handIn = this.handInOf(script);
    const href = URL.createObjectURL(new Blob([handInText(handIn)], { type: 'application/json' }));
    Object.assign(document.createElement('a'), { href, download: fileNameOf(handIn) }).click();
    this.wasRefused = false;
    return fileNameOf(handIn);
  }

  /** Gives whether the LMS took it. */
  send(script: Script): boolean {
    script.work.stamp();
    const isTaken = this.lms?.handIn(handInLine(this.handInOf(script))) ?? false;
    this.wasRefused = !isTaken;
    if (isTaken) script.work.noteSent();
    this.commit();
    return isTaken;
  }

  private workOn(sheet: OwnSheet): Work {
    const { home } = this;
    const { paperId } = this.contents;
    const newKey = bytesToHex(crypto.getRandomValues(new Uint8Array(16)));
    if (home instanceof Shelf) return new Work(inBrowser(home, paperId, sheet), newKey);
    this.inLms = new InLms(home, paperId, sheet.student);
    return new Work(this.inLms, keyInLms(home, paperId) ?? newKey);
  }
}
