import { UNIQUE_DETAILS } from '../../../class/students/identity.js';
import type { RosterColumn } from '../../../class/students/roster-columns.js';
import { type Exported, exportProblems, problemsNamed } from '../../../paper/export/export-problems.js';
import { InputError } from '../../../core/message/input-error.js';
import type { Bank } from '../../../core/problem/bank.js';
import { loadDefinition } from '../../../core/problem/load.js';
import type { Problem } from '../../../core/problem/problem.js';
import { generate, type GenerateOptions } from '../../../workflow/generate/generate.js';
import { readSettings, type Remembered } from '../../../workflow/generate/settings.js';
import { readRecord, RECORD } from '../../../workflow/record-file.js';
import { readRoster, readRosterColumns, type Roster } from '../../../workflow/table-file.js';
import { type Context, inputOf } from '../jobs/context.js';
import { isFont } from '../jobs/job-tools.js';
import type { Printing, Purpose } from './order.js';
import { PAPER, paperFiles } from './paper-files.js';

export interface RosterReading extends Roster {
  readonly columns: readonly RosterColumn[];
  /** Why there are no students, though the columns could be read. */
  readonly fault?: string;
}

async function settings({ folder }: Context): Promise<Remembered> {
  return readSettings(folder, await readRecord(folder));
}

const IDENTITIES: readonly string[] = [
  'student',
  'email',
  'name',
  'first name',
  'last name',
  ...UNIQUE_DETAILS,
];

async function roster(
  _: Context,
  {
    file,
    columns,
    remembered,
  }: { readonly file: File; readonly columns: readonly string[]; readonly remembered?: Roster['mappings'] },
): Promise<RosterReading> {
  const read = await readRosterColumns(inputOf(file), columns, remembered);
  try {
    return { columns: read, ...(await readRoster(inputOf(file), columns, remembered)) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const isAnyoneNamed = read.some(({ use }) => IDENTITIES.includes(use));
    const fault = isAnyoneNamed
      ? error.message
      : `${file.name}: none of these headings is one that is known for students; choose “Student id” under the column that holds their ids`;
    return { columns: read, students: [], mappings: [], warnings: [], fault };
  }
}

function withPaper(bank: Bank, text: string): Bank {
  const paper = loadDefinition('paper', { path: PAPER, text });
  return { ...bank, open: (name) => (name === PAPER ? paper : bank.open(name)) };
}

export interface Wanted extends Printing {
  readonly recipients: GenerateOptions['recipients'];
  readonly mappings?: GenerateOptions['mappings'];
  readonly answerSheet?: boolean;
}

export interface Issued {
  readonly added: number;
  readonly warnings: readonly string[];
}

async function writeSheets(
  { folder, tools, progress }: Context,
  { formats, paper, largePrint, url, recipients, mappings, answerSheet }: Wanted,
  options: Omit<GenerateOptions, keyof Wanted>,
): Promise<Issued> {
  const printing = { formats, paper, largePrint, url: url.trim(), answerSheet };
  const { added, warnings } = await generate(folder, tools, {
    ...options,
    ...printing,
    recipients,
    mappings,
    progress,
  });
  return { added, warnings };
}

async function issue(
  context: Context,
  wanted: Wanted & { readonly text: string; readonly purpose: Purpose; readonly versions?: number },
): Promise<Issued> {
  const { folder } = context;
  const { text, purpose, versions } = wanted;
  if (await folder.has(RECORD))
    throw new InputError('this class has been given sheets meanwhile; set the paper as a new class');
  const bank = withPaper(context.bank, text);
  const isOwn = (problem: Problem): boolean => !bank.isBundled?.(problem);
  const { pathOf, files } = paperFiles(text, problemsNamed(bank, [PAPER]).filter(isOwn));
  const issued = await writeSheets(context, wanted, {
    bank,
    names: [PAPER],
    versions,
    pathOf: (problem) => (isOwn(problem) ? pathOf(problem) : undefined),
    [purpose]: true,
  });
  for (const [path, contents] of files) await folder.write(path, contents);
  return issued;
}

/** More sheets, or other formats, of the paper as it was issued. */
function reissue(context: Context, wanted: Wanted): Promise<Issued> {
  return writeSheets(context, wanted, { bank: context.bank, names: [], asIssued: true });
}

function pool(
  { bank, tools }: Context,
  { text, to, count }: { readonly text: string; readonly to: string; readonly count: number },
): Exported {
  return exportProblems(problemsNamed(withPaper(bank, text), [PAPER]), {
    to,
    count,
    seed: tools.newSeed(),
  });
}

/** How each kind of font file begins. */
const FONT_TAGS = ['OTTO', '\0\x01\0\0', 'true', 'ttcf'];

async function addFonts({ folder }: Context, files: readonly File[]): Promise<void> {
  for (const file of files) {
    const path = `fonts/${file.name}`;
    const bytes = await inputOf(file).read();
    if (!isFont(path) || !FONT_TAGS.includes(String.fromCharCode(...bytes.subarray(0, 4))))
      throw new InputError(`${file.name}: this is not a font; choose a .ttf, .otf or .ttc file`);
    await folder.write(path, bytes);
  }
}

export const SET_JOBS = { addFonts, settings, roster, issue, reissue, pool } as const;
