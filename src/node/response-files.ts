import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isMapped, type Mapping, parseMapping } from '../classroom/responses/columns.js';
import { responsesInTable, responsesKind } from '../classroom/responses/from-table.js';
import { submissionsInYaml } from '../classroom/responses/from-yaml.js';
import type { Outline } from '../classroom/responses/labels.js';
import type { Responses, Submission } from '../classroom/responses/submission.js';
import { InputError } from '../message/input-error.js';
import { LIMITS } from '../message/limits.js';
import { counted, quoted } from '../message/phrase.js';
import { suggest } from '../message/suggest.js';
import { fileFault, readText } from './files.js';
import { readTable } from './table-file.js';

const ANSWER_FILE = /\.(ya?ml|json)$/i;

/** In order of name, with `2` before `10`. An LMS puts each student's file in a folder of its own. */
function filesIn(folder: string): string[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== '__MACOSX')
    .sort((a, b) => compare(a.name, b.name))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name)));
}

const readAnswerFile = (path: string, outline: Outline, mappings: readonly Mapping[]): Submission[] =>
  submissionsInYaml(path, readText(path, LIMITS.answerFileBytes), outline, mappings);

/** One student's broken file is like one bad row: it is reported, and the others are marked. */
function readOneOfMany(path: string, outline: Outline, mappings: readonly Mapping[]): Submission[] {
  const faulty = (place: string, fault: string): Submission[] => [{ place, who: {}, answers: [], fault }];
  if (!ANSWER_FILE.test(path))
    return faulty(
      path,
      'only .yaml and .json files are read from a folder; if it is a table, name it to grade',
    );
  try {
    return readAnswerFile(path, outline, mappings);
  } catch (error) {
    const message = error instanceof InputError ? error.message : fileFault(error);
    if (message === undefined) throw error;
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

/** Reads tables, students' own files and folders of those. The notes say what was taken from each. */
export async function readResponses(
  paths: readonly string[],
  outline: Outline,
  columns: readonly string[],
): Promise<Responses & { readonly notes: readonly string[] }> {
  const mappings = columns.map((text) => parseMapping(text, outline));
  const headers: (readonly string[])[] = [];
  const read: (Responses & { readonly note?: string })[] = [];
  for (const path of new Set(paths)) {
    if (statSync(path).isDirectory()) {
      const files = filesIn(path);
      if (!files.some((file) => ANSWER_FILE.test(file)))
        throw new InputError(
          `${path}: this folder has no .yaml or .json files; name the file that holds the answers`,
        );
      const submissions = files.flatMap((file) => readOneOfMany(file, outline, mappings));
      read.push({ submissions, warnings: [], note: `${path}: found ${counted(files.length, 'file')}` });
    } else if (ANSWER_FILE.test(path)) {
      const submissions = (paths.length > 1 ? readOneOfMany : readAnswerFile)(path, outline, mappings);
      read.push({ submissions, warnings: [] });
    } else {
      const table = await readTable(path, responsesKind(outline, mappings));
      headers.push(table.header);
      if (paths.length === 1) checkMappings(mappings, headers);
      read.push(responsesInTable(table, outline, mappings));
    }
  }
  checkMappings(mappings, headers);
  return {
    submissions: read.flatMap(({ submissions }) => submissions),
    warnings: read.flatMap(({ warnings }) => warnings),
    notes: read.flatMap(({ note }) => note ?? []),
  };
}
