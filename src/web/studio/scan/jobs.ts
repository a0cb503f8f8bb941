import { fieldsIn, type ScannedAnswer, type ScannedScript } from '../../../class/intake/scan/scripts.js';
import type { Stack } from '../../../class/intake/scan/stack.js';
import { STUDIO } from '../../../class/decisions/log.js';
import { warningsOf } from '../../../class/issues/codes.js';
import type { Sheet } from '../../../paper/sheets/record.js';
import type { Folder } from '../../../workflow/folder/folder.js';
import { missingWarnings, pageTally, pageWarning, scriptWarnings } from '../../../workflow/scan/account.js';
import type { Assignment } from '../../../workflow/scan/assignment.js';
import { type Check, checkReadings } from '../../../workflow/scan/check-reading.js';
import { openLog } from '../../../workflow/grade/log-file.js';
import { migrate } from '../../../workflow/migrate/migrate.js';
import { picturesOf, readScans, type Scans, scriptsIn } from '../../../workflow/scan/scans.js';
import { type Context, inputOf } from '../jobs/context.js';
import { scanThreads } from './threads.js';

/** One reading, beside its picture. */
export interface Reading {
  readonly sheet: Sheet;
  readonly answer: ScannedAnswer;
  readonly picture?: string;
}

export interface Pile {
  readonly pagesEach: number;
  readonly scanned: readonly Sheet[];
  readonly doubts: readonly Reading[];
  /** The doubts that are only of whether an answer is blank. */
  readonly blanks: readonly Reading[];
  readonly pages: Stack;
  readonly warnings: readonly string[];
}

export interface ScanOrder {
  readonly files?: readonly File[];
  readonly assign?: readonly Assignment[];
  readonly ignore?: readonly string[];
}

export interface ScanOutcome {
  /** `80 read and 3 blank`. */
  readonly tally: string;
  readonly refused: readonly string[];
  readonly leftOut: readonly string[];
}

async function readingsIn(
  folder: Folder,
  scripts: readonly ScannedScript[],
  isWanted: (answer: ScannedAnswer) => boolean,
): Promise<Reading[]> {
  const readings: Reading[] = [];
  for (const script of scripts) {
    const answers = fieldsIn(script).filter(isWanted);
    const pictures = answers.length > 0 ? await picturesOf(folder, script) : undefined;
    readings.push(
      ...answers.map((answer) => ({ sheet: script.sheet, answer, picture: pictures?.get(answer.label) })),
    );
  }
  return readings;
}

const isInDoubt = ({ doubt, blank }: ScannedAnswer): boolean => doubt !== undefined && !blank;

async function scansIn({ folder, tools }: Context): Promise<Scans> {
  return readScans(folder, (await openLog(await migrate(folder, tools), tools.now())).lines());
}

export const SCAN_JOBS = {
  async scan(
    { folder, tools, progress, script, unpack }: Context,
    { files = [], assign, ignore }: ScanOrder,
  ): Promise<ScanOutcome> {
    const { scan } = await import('../../../workflow/scan/scan.js');
    const engines = {
      pdfium: (await unpack('pdfium.wasm')).buffer,
      zxing: (await unpack('zxing_reader.wasm')).buffer,
    };
    const { pages, refused } = await scan(folder, tools, {
      engines,
      threads: scanThreads(script),
      files: files.map(inputOf),
      assign,
      ignore,
      via: STUDIO,
      onPage: progress,
    });
    const leftOut = pages.filter(({ status }) => status !== 'unidentified').flatMap(pageWarning);
    return { tally: pageTally(pages), refused, leftOut };
  },

  async pile(context: Context): Promise<Pile> {
    const [{ folder }, scans] = [context, await scansIn(context)];
    const scripts = scriptsIn(scans);
    return {
      pagesEach: scans.layout.pages,
      scanned: scripts.map(({ sheet }) => sheet),
      doubts: await readingsIn(folder, scripts, isInDoubt),
      blanks: await readingsIn(folder, scripts, ({ blank }) => blank !== undefined),
      pages: scans.stack,
      warnings: [
        ...warningsOf(scans.issues),
        ...scripts.flatMap(scriptWarnings),
        ...(scripts.length > 0 ? missingWarnings(scans.record.sheets, scripts) : []),
      ],
    };
  },

  async readings(context: Context, sheet: string): Promise<Reading[]> {
    return readingsIn(
      context.folder,
      scriptsIn(await scansIn(context), new Set([sheet])),
      ({ kind }) => kind !== 'written',
    );
  },

  /** Gives the doubts that their sheets then have. */
  async checkReadings({ folder, tools }: Context, checks: readonly Check[]): Promise<Reading[]> {
    return readingsIn(folder, (await checkReadings(folder, tools, checks)).scripts, isInDoubt);
  },
} as const;
