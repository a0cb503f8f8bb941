import { warningsOf } from '../class/issues/codes.js';
import { markClass } from '../class/mark-class.js';
import { outlineOf } from '../class/mark-script.js';
import { submissionIn } from '../class/intake/responses/from-yaml.js';
import { scriptResults } from '../class/results/script-result.js';
import { comparable } from '../class/students/identity.js';
import { InputError } from '../core/message/input-error.js';
import { quoted } from '../core/message/phrase.js';
import { nodeTools } from '../node/job-tools.js';
import { newSeed } from '../node/seed.js';
import { codeOf } from '../core/question/code.js';
import { pageOf } from '../paper/render/page.js';
import { dealtAgain, issueSheets } from '../paper/sheets/issue.js';
import { problemsOf, questionsOf } from '../paper/sheets/issued.js';
import { kindFor, recordedAs, seedWarnings } from '../paper/sheets/kind.js';
import { planOf } from '../paper/sheets/plan.js';
import { parseRecord, recordText } from '../paper/sheets/record.js';
import { formatsNamed } from '../workflow/generate/formats.js';
import { writeSheets } from '../workflow/generate/write-sheets.js';
import { opened } from './bank.js';
import type {
  Bank,
  Generated,
  GenerateOptions,
  Graded,
  Rendered,
  RenderOptions,
  Response,
  Student,
} from './types.js';

function checked(students: readonly Student[]): Student[] {
  const seen = new Set<string>();
  return students.map(({ id, name, email }, index) => {
    const refuse = (fault: string): InputError => new InputError(`student ${index + 1}: ${fault}`);
    if (typeof id !== 'string' || id.trim() === '') throw refuse('there is no id; give one, as text');
    if (seen.has(comparable(id)))
      throw refuse(`the id ${quoted(id)} is a duplicate; give each student their own`);
    seen.add(comparable(id));
    return { id, name, email };
  });
}

/** Issues sheets of a paper, or of problems, named by id or by path. It writes nothing. */
export function generate(bank: Bank, names: readonly string[], options: GenerateOptions = {}): Generated {
  const { count, students, seed = newSeed(), exam, practice } = options;
  if (students && count !== undefined) throw new InputError('give either "count" or "students", not both');
  const kind = kindFor({ exam, practice }, students !== undefined);
  const plan = planOf(opened(bank), names, seed);
  const { record, warnings } = issueSheets(plan, {
    seed,
    ...recordedAs(kind),
    recipients: students ? checked(students) : (count ?? 1),
  });
  const sheets = record.sheets.map((sheet) => ({
    id: sheet.id,
    ...(sheet.student && { student: sheet.student.id }),
    codes: kind === 'practice' ? questionsOf(sheet, plan.problems).map(codeOf) : [],
  }));
  return { record: recordText(record), sheets, warnings: [...seedWarnings(options.seed, kind), ...warnings] };
}

/** Every sheet of a record and its solutions, as files held in memory. */
export async function render(record: string, options: RenderOptions = {}): Promise<Rendered> {
  const { format = 'html', paper, largePrint } = options;
  const issued = parseRecord(record, 'record');
  const files: Record<string, string | Uint8Array> = {};
  const problems = problemsOf(issued);
  const sheets = { count: issued.sheets.length, sheets: dealtAgain(issued.sheets, problems) };
  const { warnings } = await writeSheets({ ...issued, problems }, sheets, formatsNamed([format]), {
    ...nodeTools(),
    page: pageOf({ paper, largePrint }),
    write: async (path, contents) => void (files[path] = contents),
    remove: () => {},
  });
  return { files, warnings };
}

/** Marks answers, labelled `1a`, `2b.1` and so on. A response that cannot be placed is a warning. */
export function grade(record: string, responses: readonly Response[]): Graded {
  const issued = parseRecord(record, 'record');
  const problems = problemsOf(issued);
  const outline = outlineOf(issued, problems);
  const submissions = responses.map((response, index) =>
    submissionIn(`response ${index + 1}`, response, outline),
  );
  const { entries, issues } = markClass(issued, submissions, [], { problems });
  return { results: entries.flatMap(scriptResults), warnings: warningsOf(issues) };
}
