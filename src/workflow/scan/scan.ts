import { memo } from '../../core/memo.js';
import { InputError } from '../../core/message/input-error.js';
import type { Progress } from '../../core/message/progress.js';
import type { Decision, Line, Ownership } from '../../class/decisions/decision.js';
import { linesFor } from '../../class/decisions/log.js';
import { warningsOf } from '../../class/issues/codes.js';
import { type Asked, askedOn } from '../../class/intake/scan/asked.js';
import { idOf, pageDrawer } from '../../class/intake/scan/pixels/pages-in.js';
import { readerPool, type Threads } from '../../class/intake/scan/reader-pool.js';
import { openReader, type Seen } from '../../class/intake/scan/reader.js';
import { withRead } from '../../class/intake/scan/scanned-twice.js';
import type { ScannedScript } from '../../class/intake/scan/scripts.js';
import {
  isRead,
  nameOf,
  type PageName,
  type ReadPage,
  type ScannedPage,
  stackText,
  unread,
  withPage,
} from '../../class/intake/scan/stack.js';
import { questionsOf } from '../../paper/sheets/issued.js';
import type { Sheet } from '../../paper/sheets/record.js';
import { changeFolder, recoverIfCutShort, type Write } from '../folder/change.js';
import type { Folder } from '../folder/folder.js';
import { openLog } from '../grade/log-file.js';
import { migrate } from '../migrate/migrate.js';
import type { Input } from '../input.js';
import type { JobTools } from '../job-tools.js';
import { missingWarnings, pageWarning, scriptWarnings } from './account.js';
import { type Assignment, pageNamed, targetOf } from './assignment.js';
import { acceptingBlanks, writeChecking } from './checking.js';
import { pagesOf } from './pages.js';
import { pagePath, picturesPath, STACK } from './paths.js';
import { checksIn, PICTURES, readScans, type Scans, scriptsIn } from './scans.js';

/** The bytes of `pdfium.wasm` and `zxing_reader.wasm`. */
export interface ScanEngines {
  readonly pdfium: ArrayBuffer;
  readonly zxing: ArrayBuffer;
}

export interface ScanOptions {
  readonly engines: ScanEngines;
  /** Without them, every page is read on this thread, to the same result. */
  readonly threads?: Threads;
  readonly files?: readonly Input[];
  readonly assign?: readonly Assignment[];
  /** The ids of pages that are not to count. */
  readonly ignore?: readonly string[];
  /** Accept as blank those that were last shown as seeming so; never any from `files`. */
  readonly acceptBlanks?: boolean;
  /** Which face is asking; the command line, if left out. */
  readonly via?: string;
  /** Called before each page, with how many are done. */
  readonly onPage?: Progress;
}

export interface Scanned {
  /** What became of each page of these files, in order. */
  readonly pages: readonly ScannedPage[];
  /** Why each file that could not be opened was refused. Each is also one of the warnings. */
  readonly refused: readonly string[];
  /** The rest is of all that the folder now holds. */
  readonly scans: Scans;
  readonly scripts: readonly ScannedScript[];
  /** For the blanks that were accepted, and the pages that were assigned or left out. */
  readonly decisions: readonly Decision[];
  readonly warnings: readonly string[];
}

/** How many pages may wait for an earlier one to be read, since they join the stack in the order of their files. */
const MOST_AHEAD = 12;

/** Pictures are handed to `save` as they are made, so that a class of any size takes the memory of a few pages. */
async function scanInto(
  folder: Folder,
  log: readonly Line[],
  save: Write | undefined,
  options: ScanOptions,
): Promise<Scanned> {
  const { engines, threads, files = [], assign = [], ignore = [], onPage } = options;
  const scans = await readScans(folder, log);
  const { record, layout, problems } = scans;
  const decisions: Decision[] = options.acceptBlanks ? acceptingBlanks(scans) : [];
  const checks = checksIn([...log, ...linesFor(log, [...scans.steps, { via: '', decisions }], new Date(0))]);
  const askedOf = (sheet: Sheet): Asked => askedOn(sheet, questionsOf(sheet, problems));
  const setup = { zxing: engines.zxing, layout, keepsPictures: save !== undefined };
  const reader = memo(() =>
    openReader({
      ...setup,
      askedOf: (id) => record.sheets.filter((sheet) => sheet.id === id).map(askedOf)[0],
    }),
  );
  const checksOn = ({ id, sheet }: ReadPage): Map<string, string> =>
    new Map(
      [...(checks.get(sheet) ?? [])].flatMap(([label, { text, page }]) =>
        page === id ? [[label, text]] : [],
      ),
    );
  let { stack } = scans;

  async function keep({ page, whole, pictures }: Seen): Promise<void> {
    stack = isRead(page) ? withRead(stack, page, checksOn) : withPage(stack, page);
    if (whole) await save?.(pagePath(page.id), whole);
    if (pictures) await save?.(picturesPath(page.id), `${PICTURES.text({ pictures })}\n`);
  }

  function decide(page: ScannedPage, value: Ownership | 'nobody'): void {
    const sheets = [isRead(page) && page.sheet, value !== 'nobody' && value.sheet];
    const students = record.sheets.flatMap(({ id, student }) =>
      sheets.includes(id) ? (student?.id ?? id) : [],
    );
    decisions.push({ kind: 'owner', id: page.id, about: page.place, students, value });
  }
  for (const page of ignore.map((id) => pageNamed(stack, id))) {
    decide(page, 'nobody');
    stack = withPage(stack, unread(page, 'ignored'));
  }
  for (const assignment of assign) {
    const named = pageNamed(stack, assignment.id);
    const { sheet, page } = targetOf(assignment, { ...scans, stack });
    const png = await folder.read(pagePath(named.id));
    if (!png)
      throw new InputError(
        `no picture of ${named.place} is kept, so it cannot be assigned; scan that page again`,
      );
    decide(named, { sheet: sheet.id });
    await keep(await (await reader()).seeAs(nameOf(named), png, sheet.id, page));
  }

  // A page that was read with no regard to pencil is read afresh, unless only a person could place it.
  const isSettled = (id: string): boolean =>
    stack.some((known) => known.id === id && (!isRead(known) || known.isGrey !== undefined));
  async function keepIfNew(seen: Seen): Promise<void> {
    const { page } = seen;
    const known = stack.find(({ id }) => id === page.id);
    if (!known || (!isSettled(page.id) && isRead(page) && isRead(known) && page.sheet === known.sheet))
      await keep(seen);
  }

  const refused: string[] = [];
  const met: PageName[] = [];
  if (files.length > 0) {
    const asked = memo(() => new Map(record.sheets.map((sheet) => [sheet.id, askedOf(sheet)])));
    const pool = readerPool(await reader(), () => ({ ...setup, asked: asked() }), threads);
    const ahead: { seen: Promise<Seen> }[] = [];
    try {
      for await (const page of pagesOf(files, pageDrawer(engines.pdfium), refused)) {
        onPage?.(met.length, met.length + 1 + page.left);
        const named = { id: idOf(page), place: page.place };
        met.push(named);
        if (!isSettled(named.id)) ahead.push(await pool.begin(named, page.grey, page.left));
        for (const { seen } of ahead.splice(0, ahead.length - MOST_AHEAD)) await keepIfNew(await seen);
      }
      for (const { seen } of ahead) await keepIfNew(await seen);
    } finally {
      pool.close();
    }
  }

  const pages = met.map((named, index) => {
    const page = pageNamed(stack, named.id);
    const first = met.find(({ id }) => id === named.id);
    const isRepeat = first && first !== met[index] && (isRead(page) || page.status === 'unidentified');
    return isRepeat
      ? unread(named, 'duplicate', `${first.place} is the same picture`)
      : { ...page, ...named };
  });
  const scripts = scriptsIn({ ...scans, stack, checks });
  const waiting = stack.filter(
    ({ id, status }) => status === 'unidentified' && !met.some((each) => each.id === id),
  );
  const warnings = [
    ...refused,
    ...warningsOf(scans.issues),
    ...[...pages, ...waiting].flatMap(pageWarning),
    ...scripts.flatMap(scriptWarnings),
    ...missingWarnings(record.sheets, scripts),
  ];
  // What has been decided of a page is for the log to say, so its reading is kept.
  const stored = stack.map((page, index) =>
    page.status === 'ignored' || page === scans.stack[index] ? pageNamed(scans.stored, page.id) : page,
  );
  return { pages, refused, scans: { ...scans, stack, stored, checks }, scripts, decisions, warnings };
}

/** Reads scans, and writes nothing. */
export async function previewScan(folder: Folder, tools: JobTools, options: ScanOptions): Promise<Scanned> {
  const recovered = await recoverIfCutShort(folder, tools.now());
  const log = await openLog(await migrate(folder, tools), tools.now());
  const scanned = await scanInto(folder, log.lines(), undefined, options);
  return { ...scanned, warnings: [...recovered, ...scanned.warnings] };
}

/** Adds scans to those that the folder holds, for `grade` to mark. */
export async function scan(folder: Folder, tools: JobTools, options: ScanOptions): Promise<Scanned> {
  const scanned = await changeFolder(folder, tools.now(), async (change) => {
    const log = await openLog(await migrate(folder, tools, change), tools.now());
    const found = await scanInto(folder, log.lines(), change.save, options);
    if (found.scans.stack.length > 0) await change.save(STACK, stackText(found.scans.stored));
    log.add([...found.scans.steps, { via: options.via ?? 'command line', decisions: found.decisions }]);
    await log.save(change);
    return found;
  });
  if (scanned.scans.stack.length === 0) return scanned;
  // Only now can the new pictures be read; and what was typed into the checks during a long scan is read afresh.
  return changeFolder(folder, tools.now(), async (change) => {
    const scans = await readScans(folder, (await openLog(folder, tools.now())).lines());
    const isSame =
      JSON.stringify([scans.rows, scans.stack]) === JSON.stringify([scanned.scans.rows, scanned.scans.stack]);
    const scripts = isSame ? scanned.scripts : scriptsIn(scans);
    await writeChecking(folder, change, tools.templates, scans, scripts);
    return { ...scanned, scans, scripts };
  });
}
