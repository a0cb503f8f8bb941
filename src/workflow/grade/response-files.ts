import { isMapped, type Mapping, parseMapping } from '../../classroom/responses/columns.js';
import { responsesInTable, responsesKind } from '../../classroom/responses/from-table.js';
import { submissionsInYaml } from '../../classroom/responses/from-yaml.js';
import type { Outline } from '../../classroom/responses/labels.js';
import type { Responses, Submission } from '../../classroom/responses/submission.js';
import { InputError } from '../../message/input-error.js';
import { LIMITS } from '../../message/limits.js';
import { counted, quoted } from '../../message/phrase.js';
import { suggest } from '../../message/suggest.js';
import { type Input, type InputFile, textIn } from '../input.js';
import { readTable } from '../table-file.js';

export const ANSWER_FILE = /\.(ya?ml|json)$/i;

export interface ResponseFile {
  readonly input: Input;
  /** What its columns hold, each as `HEADING=1a`. */
  readonly columns: readonly string[];
}

/** In order of name, with `2` before `10`. An LMS puts each student's file in a folder of its own. */
function inOrder(files: readonly InputFile[]): InputFile[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return files.toSorted((a, b) => compare(a.path, b.path));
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

function checkMappings(mappings: readonly Mapping[], headers: readonly (readonly string[])[]): void {
  const isUsed = (mapping: Mapping): boolean =>
    headers.some((header) => header.some((_, index) => isMapped(mapping, header, index)));
  const unused = headers.length > 0 ? mappings.find((mapping) => !isUsed(mapping)) : undefined;
  if (!unused) return;
  const mend = suggest(
    unused.heading,
    headers.flat(),
    'give the whole heading, or its number, as in "#3=1a"',
  );
  throw new InputError(`--column: no column is headed ${quoted(unused.heading)}; ${mend}`);
}

/**
 * Reads tables, students' own files and folders of those. The notes say what was taken from each.
 * Each of the `asked` columns must be in some table.
 */
export async function readResponses(
  inputs: readonly ResponseFile[],
  outline: Outline,
  asked: readonly string[],
): Promise<Responses & { readonly notes: readonly string[] }> {
  const parsed = (columns: readonly string[]): Mapping[] =>
    columns.map((text) => parseMapping(text, outline));
  const headers: (readonly string[])[] = [];
  const read: (Responses & { readonly note?: string })[] = [];
  for (const { input, columns } of inputs) {
    const mappings = parsed(columns);
    const { path } = input;
    if ('files' in input) {
      const files = inOrder(input.files);
      if (!files.some((file) => ANSWER_FILE.test(file.path)))
        throw new InputError(
          `${path}: this folder has no .yaml or .json files; name the file that holds the answers`,
        );
      const submissions: Submission[] = [];
      for (const file of files) submissions.push(...(await readOneOfMany(file, outline, mappings)));
      read.push({ submissions, warnings: [], note: `${path}: found ${counted(files.length, 'file')}` });
    } else if (ANSWER_FILE.test(path)) {
      const submissions = await (inputs.length > 1 ? readOneOfMany : readAnswerFile)(
        input,
        outline,
        mappings,
      );
      read.push({ submissions, warnings: [] });
    } else {
      const table = await readTable(input, responsesKind(outline, mappings));
      headers.push(table.header);
      if (inputs.length === 1) checkMappings(parsed(asked), headers);
      read.push(responsesInTable(table, outline, mappings));
    }
  }
  checkMappings(parsed(asked), headers);
  return {
    submissions: read.flatMap(({ submissions }) => submissions),
    warnings: read.flatMap(({ warnings }) => warnings),
    notes: read.flatMap(({ note }) => note ?? []),
  };
}
