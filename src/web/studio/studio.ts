import { hex } from '@scure/base';
import { InputError } from '../../core/message/input-error.js';
import { RECORD } from '../../workflow/record-file.js';
import { Activity } from './activity.js';
import type { Assets } from './assets.js';
import { Library } from './bank/library.js';
import {
  addClassEntry,
  browserPlace,
  changeClassEntry,
  classEntries,
  type ClassEntry,
  forgetClass,
} from './class/database.js';
import { directoryPlace, pickFolder } from './class/directory.js';
import type { Changes, Files } from './class/files.js';
import { OpenClass } from './class/open-class.js';
import { type Ran, Runner } from './jobs/runner.js';
import type { InputOf, JobName } from './jobs/table.js';
import { SAVED_TEXT, SavedValues } from './saved-values.js';
import { linkTo, type Route, routeOf } from './route.js';

/** Everything that the screens share. `onChange` draws the page again. */
export class Studio {
  readonly saved: SavedValues;
  readonly library: Library;
  readonly runner: Runner;
  readonly activity: Activity;
  route: Route = routeOf('');
  /** The classes that this browser knows, latest first; undefined until they have been read. */
  classes: readonly ClassEntry[] | undefined;
  open: OpenClass | undefined;
  private readonly seen = new Map<string, OpenClass>();
  private readonly tabs = new BroadcastChannel('markscheme-studio');

  constructor(
    script: string,
    readonly assets: Assets,
    private readonly onChange: () => void,
  ) {
    this.saved = new SavedValues(onChange);
    this.library = new Library(assets, this.saved);
    this.runner = new Runner(script, assets, () => this.library.own);
    this.activity = new Activity(onChange);
    this.tabs.onmessage = () => void this.refresh();
  }

  /** The address of a screen, for the class that is open. */
  link(screen: string, more: string = ''): string {
    return linkTo({ classId: this.route.classId, screen, more });
  }

  go(screen: string, more: string = '', classId: string = this.route.classId): void {
    location.hash = linkTo({ classId, screen, more });
  }

  /** The screen on which a class was left. */
  lastScreenOf(classId: string): string {
    return this.saved.get(`class/${classId}/screen`, SAVED_TEXT) ?? 'set';
  }

  /** Runs a job that stores nothing, with progress and a way to cancel. `doing` is such as "Making the zip". */
  runJob<Name extends JobName>(
    doing: string,
    job: Name,
    input: InputOf<Name>,
    files?: Files,
  ): Promise<Ran<Name>> {
    return this.activity.during(doing, ({ signal }) => this.runner.run(job, input, { files, signal }));
  }

  /** Shows what the address asks for. */
  async follow(): Promise<void> {
    const route = routeOf(location.hash);
    if (!this.classes || route.classId !== this.route.classId || route.screen === '') {
      const classes = await this.readClasses();
      const entry = classes.find(({ id }) => id === route.classId);
      const open = entry && this.classOf(entry);
      await open?.refresh();
      if (entry && route.screen !== '') await changeClassEntry(entry, () => ({ opened: Date.now() }));
      if (linkTo(route) !== linkTo(routeOf(location.hash))) return;
      [this.classes, this.open] = [classes, open];
    }
    this.route = route;
    if (this.open && !['', 'write'].includes(route.screen))
      this.saved.set(`class/${route.classId}/screen`, route.screen);
    this.onChange();
  }

  async refresh(): Promise<void> {
    this.classes = await this.readClasses();
    if (!this.classes.some(({ id }) => id === this.open?.entry.id)) this.open = undefined;
    await this.open?.refresh();
    this.onChange();
  }

  /** A new class: in `handle` if there is one, or else in the browser, beginning with `files`. */
  async create(
    name: string,
    start: { handle?: FileSystemDirectoryHandle; files?: Changes } = {},
  ): Promise<OpenClass> {
    const { handle, files } = start;
    const entry = {
      id: hex.encode(crypto.getRandomValues(new Uint8Array(4))),
      name,
      handle,
      opened: Date.now(),
      unsaved: [],
    };
    if (files) await browserPlace(entry.id).write(files);
    await addClassEntry(entry);
    this.tabs.postMessage('');
    return this.classOf(entry);
  }

  /** A folder on disk is left as it is. */
  async forget(id: string): Promise<void> {
    await forgetClass(id);
    for (const name of this.saved.namesAfter(`class/${id}/`))
      this.saved.set(`class/${id}/${name}`, undefined);
    this.tabs.postMessage('');
    await this.refresh();
  }

  async openFolder(): Promise<void> {
    const handle = await pickFolder();
    if (!(await directoryPlace(handle).read(RECORD)))
      throw new InputError(
        `${handle.name}: there is no record.json here; choose the folder that the sheets were written to`,
      );
    // One entry for each folder, so that every tab takes the same lock.
    for (const entry of await this.readClasses()) {
      if (!(await entry.handle?.isSameEntry(handle))) continue;
      await changeClassEntry(entry, () => ({ handle }));
      return this.go(this.lastScreenOf(entry.id), '', entry.id);
    }
    this.go('set', '', (await this.create(handle.name, { handle })).entry.id);
  }

  /** Always as another class, so that work saved here is never replaced by an older zip. */
  async openZip(zip: File): Promise<void> {
    const { result: files } = await this.runJob('Opening the zip', 'unzip', zip);
    this.go('set', '', (await this.create(zip.name.replace(/\.zip$/i, ''), { files })).entry.id);
  }

  private async readClasses(): Promise<ClassEntry[]> {
    try {
      return await classEntries();
    } catch {
      this.saved.isRefused = true;
      return [];
    }
  }

  /** The same object each time, so that what can be undone outlasts a visit to the first screen. */
  private classOf(entry: ClassEntry): OpenClass {
    const { runner, activity, onChange } = this;
    const announce = (): void => this.tabs.postMessage('');
    const open = this.seen.get(entry.id) ?? new OpenClass(entry, { runner, activity, onChange, announce });
    this.seen.set(entry.id, open);
    return open;
  }
}
