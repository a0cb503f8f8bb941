import { LOG } from '../../../class/decisions/log.js';
import { InputError } from '../../../core/message/input-error.js';
import { parseRecord, type SheetRecord } from '../../../paper/sheets/record.js';
import { MIGRATED } from '../../../workflow/grade/paths.js';
import { textOf } from '../../../workflow/input.js';
import { RECORD } from '../../../workflow/record-file.js';
import type { Activity } from '../activity.js';
import type { Runner } from '../jobs/runner.js';
import type { InputOf, JobName, ResultOf } from '../jobs/table.js';
import { saveFile } from '../save-file.js';
import { browserPlace, changeClassEntry, type ClassEntry, classEntry, forgetFiles } from './database.js';
import { directoryPlace } from './directory.js';
import { areSameFiles, blobOf, bytesOf, type Changes, type Files, type Place } from './files.js';
import { replacedBy, reversed, type Step } from './history.js';
import { whileLocked } from './lock.js';
import { stepsAdded, undoableIn, withUndo } from './log-steps.js';
import { takeTurn } from './turns.js';

export interface Surroundings {
  readonly runner: Runner;
  readonly activity: Activity;
  readonly onChange: () => void;
  /** Tells the other tabs that a class has changed. */
  readonly announce: () => void;
}

export interface JobWords {
  /** "Marking". With it, the page shows progress and a way to cancel. */
  readonly doing?: string;
  /** "Added late.csv". With it, the change can be undone, and counts as work not yet saved. */
  readonly did?: string;
}

const [MOST_STEPS, MOST_TRIES] = [200, 3];

/**
 * The class that a tab has open. The folder is the only state: every change starts from the folder as it is at that
 * moment, and changes take turns, with other tabs and the command line too.
 */
export class OpenClass {
  /** A new map whenever anything in the folder has changed. */
  files: Files = new Map();
  /** Undefined until sheets have been issued. */
  record: SheetRecord | undefined;
  /** Why the folder cannot be used, if it cannot. */
  fault: unknown;
  readonly done: Step[] = [];
  readonly undone: Step[] = [];
  private hasReadLog = false;
  private looks = 0;
  private lookShown = 0;
  private recordText: string | undefined;

  constructor(
    public entry: ClassEntry,
    private readonly around: Surroundings,
  ) {}

  /** The name under which the browser keeps something for this class, until the class is forgotten. */
  savedName(name: string): string {
    return `class/${this.entry.id}/${name}`;
  }

  /** A file's text as it is now, with any byte-order mark, or undefined if there is no such file. */
  async text(path: string): Promise<string | undefined> {
    const file = await this.place.read(path);
    return file && textOf(path, await bytesOf(file), { keepsByteOrderMark: true });
  }

  /** Runs a job of `jobs/table.ts` in a worker, and stores what it wrote. */
  run<Name extends JobName>(
    job: Name,
    input: InputOf<Name>,
    { doing, did }: JobWords = {},
  ): Promise<ResultOf<Name>> {
    return this.around.activity.during(doing, ({ progress, signal, saving }) =>
      this.inTurn<ResultOf<Name>>(async (): Promise<ResultOf<Name>> => {
        let files = await this.place.list();
        for (let tries = 0; tries < MOST_TRIES; tries++) {
          const running = this.around.runner.run(job, input, { files, progress, signal });
          await running.catch(() => signal.throwIfAborted());
          const before = files;
          files = await this.place.list();
          // Another program, such as a spreadsheet, has saved meanwhile: the job's work is out of date.
          if (!areSameFiles(before, files)) continue;
          const { result, changes } = await running;
          signal.throwIfAborted();
          saving();
          await this.commit(changes, did, files);
          if (doing && did && changes.size > 0) this.around.activity.say(`${did}.`);
          return result;
        }
        throw new InputError(
          `${this.entry.name}: another program keeps changing this folder; let it finish, and try again`,
        );
      }),
    );
  }

  /** Runs a job that only reads. If it fails because the folder has changed, `files` changes, so a view asks again. */
  async ask<Name extends JobName>(
    job: Name,
    input: InputOf<Name>,
    signal: AbortSignal,
  ): Promise<ResultOf<Name>> {
    try {
      return (await this.around.runner.run(job, input, { files: this.files, signal })).result;
    } catch (error) {
      if (!signal.aborted) await this.look();
      throw error;
    }
  }

  /** Changes one text file, such as a colleague's marking, without a worker. Giving undefined deletes it. */
  edit(did: string, path: string, change: (text: string | undefined) => string | undefined): Promise<void> {
    return this.inTurn(async () => {
      const before = await this.text(path);
      const after = change(before);
      if (after !== before)
        await this.commit(new Map([[path, after === undefined ? after : blobOf(after)]]), did);
    });
  }

  /** Adds to the log, without a worker. */
  async decide(did: string, add: (text: string) => string): Promise<void> {
    if (!this.files.has(LOG)) await this.run('migrate', undefined);
    return this.inTurn(async () => this.commit(new Map([[LOG, blobOf(add(await this.logText()))]]), did));
  }

  undo = (): Promise<void> => this.travel(this.done, this.undone, 'Undone');
  redo = (): Promise<void> => this.travel(this.undone, this.done, 'Done again');

  /** Looks for changes made by another tab or program. */
  refresh = (): Promise<void> => this.look();

  saveZip(): Promise<void> {
    return this.around.activity.during('Making the zip', ({ signal }) =>
      this.inTurn(async () => {
        const { name } = this.entry;
        const { result } = await this.around.runner.run('zip', name, {
          files: await this.place.list(),
          signal,
        });
        await this.saveAs(`${name}.zip`, result);
      }),
    );
  }

  /** Saves a file that holds all the work, once every change before it has been stored. */
  saveOnlyFile(path: string, name: string): Promise<void> {
    return this.inTurn(async () => this.saveAs(name, blobOf((await this.text(path)) ?? '')));
  }

  /** Moves a class out of the browser, into an empty folder on disk. */
  moveTo(handle: FileSystemDirectoryHandle): Promise<void> {
    return this.around.activity.during('Writing the folder', ({ saving }) =>
      this.inTurn(async () => {
        saving();
        await directoryPlace(handle).write(await this.place.list());
        await changeClassEntry(this.entry, () => ({ handle, name: handle.name, unsaved: [] }));
        await forgetFiles(this.entry.id);
        await this.changed();
      }),
    );
  }

  private async saveAs(name: string, contents: Blob): Promise<void> {
    saveFile(name, contents);
    await changeClassEntry(this.entry, () => ({ unsaved: [] }));
    await this.changed();
  }

  private async logText(): Promise<string> {
    return (await (await this.place.read(LOG))?.text()) ?? '';
  }

  private get place(): Place {
    return this.entry.handle ? directoryPlace(this.entry.handle) : browserPlace(this.entry.id);
  }

  private async inTurn<T>(work: () => Promise<T>): Promise<T> {
    this.around.activity.pending++;
    try {
      return await takeTurn(`markscheme ${this.entry.id}`, async () => {
        // Another tab may have moved the class to a folder.
        this.entry = (await classEntry(this.entry.id)) ?? this.entry;
        return this.entry.handle ? whileLocked(this.entry.handle, work) : work();
      });
    } finally {
      this.around.activity.pending--;
    }
  }

  private async commit(after: Changes, did: string | undefined, files?: Files): Promise<void> {
    if (after.size === 0) return this.look(files);
    const before = await replacedBy(after, this.place);
    await this.store({ did: did ?? '', before, after }, did);
    if (did !== undefined) {
      this.undone.length = 0;
      const [was = '', now = ''] = [await before.get(LOG)?.text(), await after.get(LOG)?.text()];
      const rest = (changes: Changes): Changes => new Map([...changes].filter(([path]) => path !== LOG));
      const step = { did, before: rest(before), after: rest(after), logged: stepsAdded(was, now) };
      // Bringing an older folder up to date is never taken back.
      const isMigration = [...after.keys()].some((path) => path.startsWith(MIGRATED));
      if (!isMigration && this.done.push(step) > MOST_STEPS) this.done.shift();
    }
    // Listing a large folder on disk takes too long to do after every mark.
    const [path] = after.keys();
    const file = path !== undefined && after.size === 1 ? await this.place.read(path) : undefined;
    await this.changed(path && file ? new Map(files ?? this.files).set(path, file) : undefined);
  }

  private async store({ before, after }: Step, unsavedAs: string | undefined): Promise<void> {
    if (unsavedAs !== undefined && !this.entry.handle)
      await changeClassEntry(this.entry, ({ unsaved }) => ({ unsaved: [...unsaved, unsavedAs] }));
    try {
      await this.place.write(after);
    } catch (error) {
      // A disk has no transactions, so what was written before the fault is put back, as far as it can be.
      await this.place.write(before).catch(() => {});
      throw error;
    }
  }

  private travel(from: Step[], to: Step[], word: string): Promise<void> {
    return this.inTurn(async () => {
      const last = from.pop();
      if (!last) return;
      const step = await reversed(last, this.place);
      const was = await this.logText();
      const now = last.logged?.length ? withUndo(was, last.logged) : was;
      const withLog = (changes: Changes, text: string): Changes =>
        now === was ? changes : new Map([...changes, [LOG, blobOf(text)]]);
      const whole = { ...step, before: withLog(step.before, was), after: withLog(step.after, now) };
      await this.store(whole, `${word}: ${step.did}`);
      to.push({ ...step, logged: stepsAdded(was, now) });
      await this.changed();
      this.around.activity.say(`${word}: ${step.did}.`);
    });
  }

  private changed(known?: Files): Promise<void> {
    this.around.announce();
    return this.look(known);
  }

  private async look(known?: Files): Promise<void> {
    const look = ++this.looks;
    try {
      this.entry = (await classEntry(this.entry.id)) ?? this.entry;
      const files = known ?? (await this.place.list());
      const text = await (await this.place.read(RECORD))?.text();
      const log = this.hasReadLog ? '' : await this.logText();
      if (!this.hasReadLog && this.done.length === 0) this.done.push(...undoableIn(log).slice(-MOST_STEPS));
      this.hasReadLog = true;
      // A look that began later knows better.
      if (look < this.lookShown) return;
      this.lookShown = look;
      if (!areSameFiles(this.files, files)) this.files = files;
      if (text !== this.recordText) this.record = text === undefined ? text : parseRecord(text, RECORD);
      [this.recordText, this.fault] = [text, undefined];
    } catch (error) {
      this.fault = error;
    }
    this.around.onChange();
  }
}
