import { type Mapping, parseMapping } from '../../class/intake/responses/columns.js';
import { responsesInTable, responsesKind } from '../../class/intake/responses/from-table.js';
import { submissionsInYaml } from '../../class/intake/responses/from-yaml.js';
import type { Outline } from '../../class/intake/responses/labels.js';
import type { Responses, Submission } from '../../class/intake/responses/submission.js';
import { isWorksheet, lineColumnOf } from '../../class/intake/responses/table-sorts.js';
import { checkMappingsUsed } from '../../class/intake/tables/mapping.js';
import type { Table } from '../../class/intake/tables/table.js';
import { InputError } from '../../core/message/input-error.js';
import { LIMITS } from '../../core/message/limits.js';
import { counted } from '../../core/message/phrase.js';
import { filesInOrder, type Input, type InputFile, type InputFolder, textIn } from '../input.js';
import { readTable } from '../table-file.js';

const ANSWER_FILE = /\.(ya?ml|json)$/i;
const ZIP = /\.zip$/i;

export const sizeLimitOf = (path: string): number =>
  ZIP.test(path) ? LIMITS.zipBytes : LIMITS.responsesBytes;

export interface ResponseFile {
  readonly input: Input;
  /** What its columns hold, each as `HEADING=1a`. */
  readonly columns: readonly string[];
  /** When this version was received. Left out if the run is of named files alone. */
  readonly time?: string;
}

async function readAnswerFile(
  file: InputFile,
  outline: Outline,
  mappings: readonly Mapping[],
): Promise<Submission[]> {
  return submissionsInYaml(file.path, await textIn(file, LIMITS.answerFileBytes), outline, mappings);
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
    return faulty(
      path,
      'only .yaml and .json files are read from a folder; if it is a table, name it to grade',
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

type Read = Responses & { readonly note?: string };

async function readFolder(input: InputFolder, outline: Outline, mappings: readonly Mapping[]): Promise<Read> {
  const { path } = input;
  const download = await (await import('./download-files.js')).readUnpacked(input, outline);
  if (download) return download;
  const files = filesInOrder(input);
  if (!files.some((file) => ANSWER_FILE.test(file.path)))
    throw new InputError(
      `${path}: this folder has no .yaml or .json files; name the file that holds the answers`,
    );
  const submissions: Submission[] = [];
  for (const file of files) submissions.push(...(await readOneOfMany(file, outline, mappings)));
  return { submissions, warnings: [], note: `${path}: found ${counted(files.length, 'file')}` };
}

async function readRows(table: Table, outline: Outline, mappings: readonly Mapping[]): Promise<Read> {
  const { path, header, warnings } = table;
  if (isWorksheet(header))
    return { submissions: [], warnings, note: `${path}: used as Moodle's grading worksheet` };
  const lineColumn = lineColumnOf(table);
  if (lineColumn === undefined) return responsesInTable(table, outline, mappings);
  return (await import('../../class/intake/lms/pasted-lines.js')).pastedLinesIn(
    table,
    lineColumn,
    outline,
    mappings,
  );
}

/**
 * Reads tables, an LMS's downloads, students' own files and folders of those. The notes say what was taken from
 * each. Each of the `asked` columns must be in some table.
 */
export async function readResponses(
  inputs: readonly ResponseFile[],
  outline: Outline,
  asked: readonly string[],
): Promise<Responses & { readonly notes: readonly string[]; readonly worksheet?: Table }> {
  const parsed = (columns: readonly string[]): Mapping[] =>
    columns.map((text) => parseMapping(text, outline));
  const headers: (readonly string[])[] = [];
  const checkAsked = (): void => checkMappingsUsed(parsed(asked), headers, '#3=1a');
  const worksheets: Table[] = [];
  const read: Read[] = [];
  for (const { input, columns } of inputs) {
    const mappings = parsed(columns);
    if ('files' in input) read.push(await readFolder(input, outline, mappings));
    else if (ZIP.test(input.path))
      read.push(await (await import('./download-files.js')).readZip(input, outline));
    else if (ANSWER_FILE.test(input.path)) {
      const readFile = inputs.length > 1 ? readOneOfMany : readAnswerFile;
      read.push({ submissions: await readFile(input, outline, mappings), warnings: [] });
    } else {
      const table = await readTable(input, responsesKind(outline, mappings));
      headers.push(table.header);
      if (inputs.length === 1) checkAsked();
      if (isWorksheet(table.header)) worksheets.push(table);
      read.push(await readRows(table, outline, mappings));
    }
  }
  checkAsked();
  const submissions = read.flatMap((each) => each.submissions);
  return {
    submissions:
      worksheets.length === 0
        ? submissions
        : (await import('../../class/intake/lms/worksheet.js')).withWorksheets(
            submissions,
            worksheets,
            outline,
          ),
    worksheet: worksheets.at(-1),
    warnings: read.flatMap(({ warnings }) => warnings),
    notes: read.flatMap(({ note }) => note ?? []),
  };
}
