import type { MarkingFile } from '../../class/decisions/by-hand/marking-file.js';
import type { Receipt } from '../../class/decisions/decision.js';
import { otherPaper, paperNameOf } from '../../class/intake/responses/hand-in.js';
import { type Mapping, parseMapping } from '../../class/intake/responses/columns.js';
import { responsesInTable, responsesKind } from '../../class/intake/responses/from-table.js';
import { submissionsInYaml } from '../../class/intake/responses/from-yaml.js';
import type { Outline } from '../../class/intake/responses/labels.js';
import { type Responses, type Submission, submissionId } from '../../class/intake/responses/submission.js';
import {
  isLooseLines,
  isTranslatedWorksheet,
  isWorksheet,
  lineColumnOf,
  scormResponseColumns,
} from '../../class/intake/responses/table-sorts.js';
import { checkMappingsUsed } from '../../class/intake/tables/mapping.js';
import type { Table } from '../../class/intake/tables/table.js';
import { InputError } from '../../core/message/input-error.js';
import { LIMITS } from '../../core/message/limits.js';
import { counted } from '../../core/message/phrase.js';
import type { SheetRecord } from '../../paper/sheets/record.js';
import { filesInOrder, type Input, type InputFile, type InputFolder, textIn } from '../input.js';
import { readTable } from '../table-file.js';

const ANSWER_FILE = /\.(ya?ml|json)$/i;
const TEXT_FILE = /\.txt$/i;
const ZIP = /\.zip$/i;

export const sizeLimitOf = (path: string): number =>
  ZIP.test(path) ? LIMITS.zipBytes : LIMITS.responsesBytes;

export interface Paper {
  readonly record: SheetRecord;
  readonly outline: Outline;
}

/** What came of reading a file, or a folder of them. */
export interface Read extends Responses {
  /** What was taken from it. */
  readonly note?: string;
  readonly header?: readonly string[];
  readonly worksheet?: Table;
  /** Set if it is a colleague's marking. */
  readonly marking?: MarkingFile;
}

export interface ReceivedRead extends Read {
  /** In `received`. */
  readonly name: string;
  readonly receipt: Receipt;
}

async function readAnswerFile(
  file: InputFile,
  outline: Outline,
  mappings: readonly Mapping[],
): Promise<Submission[]> {
  return submissionsInYaml(file.path, await textIn(file, LIMITS.answerFileBytes), outline, mappings);
}

/** Undefined unless it is a text file of the lines that Hand in copies. */
async function readLooseLines(file: InputFile): Promise<Submission[] | undefined> {
  if (!TEXT_FILE.test(file.path) || file.size > LIMITS.responsesBytes) return undefined;
  // A file that cannot be opened is reported when it is read as something else.
  const text = new TextDecoder().decode(await file.read().catch(() => undefined));
  if (!isLooseLines(text)) return undefined;
  return (await import('../../class/intake/lms/pasted-lines.js')).looseLinesIn(file.path, text);
}

/** One student's broken file is like one bad row: it is reported, and the others are marked. */
async function readOneOfMany(
  file: InputFile,
  outline: Outline,
  mappings: readonly Mapping[],
): Promise<Submission[]> {
  const { path } = file;
  const faulty = (place: string, fault: string): Submission[] => [{ place, who: {}, answers: [], fault }];
  if (!ANSWER_FILE.test(path))
    return (
      (await readLooseLines(file)) ??
      faulty(path, 'only .yaml and .json files are read from a folder; if it is a table, name it to grade')
    );
  try {
    return await readAnswerFile(file, outline, mappings);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { message } = error;
    const end = message.indexOf(': ', path.length);
    return faulty(message.slice(0, end), message.slice(end + 2));
  }
}

async function readFolder(input: InputFolder, outline: Outline, mappings: readonly Mapping[]): Promise<Read> {
  const { path } = input;
  const download = await (await import('./download-files.js')).readUnpacked(input, outline);
  if (download) return download;
  const files = filesInOrder(input);
  const submissions: Submission[] = [];
  for (const file of files) submissions.push(...(await readOneOfMany(file, outline, mappings)));
  if (!files.some((file) => ANSWER_FILE.test(file.path)) && !submissions.some(({ paper }) => paper))
    throw new InputError(
      `${path}: this folder has no .yaml or .json files; name the file that holds the answers`,
    );
  return { submissions, warnings: [], note: `${path}: found ${counted(files.length, 'file')}` };
}

async function readRows(table: Table, outline: Outline, mappings: readonly Mapping[]): Promise<Read> {
  const { path, header, warnings } = table;
  if (isTranslatedWorksheet(table))
    throw new InputError(
      `${path}: this is Moodle's grading worksheet, but not in English; set your language in Moodle to English, and download it again`,
    );
  if (isWorksheet(header))
    return {
      submissions: [],
      warnings,
      worksheet: table,
      note: `${path}: used as Moodle's grading worksheet`,
    };
  const responses = scormResponseColumns(table);
  if (responses)
    return (await import('../../class/intake/lms/scorm-report.js')).scormReportIn(
      table,
      responses,
      outline,
      mappings,
    );
  const lineColumn = lineColumnOf(table);
  if (lineColumn === undefined) return responsesInTable(table, outline, mappings);
  return (await import('../../class/intake/lms/pasted-lines.js')).pastedLinesIn(
    table,
    lineColumn,
    outline,
    mappings,
  );
}

/** A large file that does not begin like JSON is not read through. */
export function isMarkingFile(bytes: Uint8Array | undefined): boolean {
  const textOf = (most?: number): string => new TextDecoder().decode(bytes?.subarray(0, most));
  return textOf(200).includes('{') && /"markingFormat"\s*:/.test(textOf());
}

async function readMarking(file: InputFile, record: SheetRecord): Promise<Read> {
  const { path } = file;
  const { parseReturned } = await import('../../class/decisions/by-hand/marking-file.js');
  const marking = parseReturned(path, await textIn(file, LIMITS.responsesBytes));
  const other = otherPaper(marking, paperNameOf(record));
  if (other !== undefined) throw new InputError(`${path}: ${other}; add it to that paper's class`);
  const { marker, answers } = marking;
  const done = answers.filter(({ answer }) => answer.override).length;
  const note = `${path}: ${marker} marked ${done} of ${counted(answers.length, 'answer')}`;
  return { submissions: [], warnings: [], marking, note };
}

/** Each of the `asked` mappings must name a column of some table. */
export function checkColumnsUsed(
  asked: readonly string[],
  reads: readonly Pick<Read, 'header'>[],
  outline: Outline,
): void {
  const headers = reads.flatMap(({ header }) => (header ? [header] : []));
  checkMappingsUsed(
    asked.map((text) => parseMapping(text, outline)),
    headers,
    '#3=1a',
  );
}

/**
 * Reads a table, an LMS's download, a student's own file, a folder of those, or a colleague's marking. A student's
 * file that is named `alone` is refused if it is broken; among others it is only an issue.
 */
export async function readInput(
  input: Input,
  columns: readonly string[],
  { record, outline }: Paper,
  alone?: { readonly asked: readonly string[] },
): Promise<Read> {
  const mappings = columns.map((text) => parseMapping(text, outline));
  if ('files' in input) return readFolder(input, outline, mappings);
  if (ZIP.test(input.path)) return (await import('./download-files.js')).readZip(input, outline);
  if (ANSWER_FILE.test(input.path)) {
    // A file that cannot be opened is reported when its answers are read.
    const bytes = input.size > LIMITS.responsesBytes ? undefined : await input.read().catch(() => undefined);
    if (isMarkingFile(bytes)) return readMarking(input, record);
    return {
      submissions: await (alone ? readAnswerFile : readOneOfMany)(input, outline, mappings),
      warnings: [],
    };
  }
  const lines = await readLooseLines(input);
  if (lines) return { submissions: lines, warnings: [] };
  const table = await readTable(input, responsesKind(outline, mappings));
  checkColumnsUsed(alone?.asked ?? [], [table], outline);
  return { ...(await readRows(table, outline, mappings)), header: table.header };
}

/** Files that came within this time of each other are taken to have been downloaded together. */
const TOGETHER_MS = 3_600_000;

/** All that these files hold, with what Moodle's worksheets know of the uploads. */
export async function submissionsIn(files: readonly ReceivedRead[], outline: Outline): Promise<Submission[]> {
  const submissions = files.flatMap(({ name, receipt: { only }, submissions: own }) =>
    own.flatMap((each) => (only && !only.includes(submissionId(each)) ? [] : { ...each, file: name })),
  );
  const cameAt = ({ receipt }: ReceivedRead): number => Date.parse(receipt.time);
  const zips = files.filter((file) => file.submissions.some(({ uploader }) => uploader?.lms === 'Moodle'));
  const worksheets = files
    .toSorted((a, b) => cameAt(a) - cameAt(b))
    .flatMap((file) => {
      // It has only the time of each student's latest attempt, which may not be the one in the zip.
      const gap = zips.length > 0 ? cameAt(file) - Math.max(...zips.map(cameAt)) : 0;
      const apart =
        Math.abs(gap) <= TOGETHER_MS ? undefined : gap < 0 ? ('older' as const) : ('newer' as const);
      return file.worksheet ? { table: file.worksheet, file: file.name, worksheet: apart } : [];
    });
  if (worksheets.length === 0) return submissions;
  return (await import('../../class/intake/lms/worksheet.js')).withWorksheets(
    submissions,
    worksheets,
    outline,
  );
}
