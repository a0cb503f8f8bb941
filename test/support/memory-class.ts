import { LOG } from '../../src/class/decisions/log.js';
import { warningsOf } from '../../src/class/issues/codes.js';
import { overviewOf, withDecisions } from '../../src/workflow/desk/overview.js';
import { scriptResults } from '../../src/class/results/script-result.js';
import { nodeTools } from '../../src/node/job-tools.js';
import { loadProblem } from '../../src/core/problem/load.js';
import { memoryFolder } from '../../src/workflow/folder/memory-folder.js';
import { generate } from '../../src/workflow/generate/generate.js';
import { grade } from '../../src/workflow/grade/grade.js';
import { inputFile } from '../../src/workflow/input.js';

/** The answer to 1a is 80/120, for 1 mark; 1b is written, for 3. */
const PROBLEM = `title: Rates
variables: { m: 'confusion(tp=80, fp=40, fn=20, tn=860)' }
parts:
  - { prompt: Precision?, answer: precision(m) }
  - { type: written, prompt: Why?, marks: 3, model: Because. }
`;

const problem = loadProblem('rates', { path: 'rates.yaml', text: PROBLEM });
const bank = { ids: ['rates'], open: () => problem };
export const tools = {
  ...nodeTools(),
  now: () => new Date('2026-11-02T10:29:00Z'),
  timeZone: () => 'America/New_York',
};
const encoded = (text) => new TextEncoder().encode(text);

/** The jobs, on a class folder in memory. `wrap` may put faults in its way. */
export function memoryClass(files = new Map(), wrap = (folder) => folder) {
  const folder = wrap(memoryFolder(files));
  const read = (path) => new TextDecoder().decode(files.get(path));
  return {
    files,
    folder,
    read,
    overview: () => overviewOf(folder, tools),
    /** As the studio does. */
    decide: async (...decisions) => {
      const { unlogged } = await overviewOf(folder, tools);
      files.set(LOG, encoded(withDecisions(read(LOG), decisions, unlogged, tools.now())));
    },
    write: (path, text) => files.set(path, encoded(text)),
    /** The paths of the files that hold some text. */
    holding: (text) => [...files.keys()].filter((path) => read(path).includes(text)),
    issue: (ids, options = {}) =>
      generate(folder, tools, {
        bank,
        names: ['rates'],
        recipients: ids.map((id) => ({ id })),
        formats: ['md'],
        seed: 'fixed',
        exam: true,
        ...options,
      }),
    /** `texts` are the files of responses, by their paths from the folder's parent. */
    grade: async (texts = {}, options = {}) => {
      const inputs = Object.entries(texts).map(([path, text]) => ({
        ...inputFile(path, encoded(text)),
        source: `../${path}`,
      }));
      const graded = await grade(folder, tools, { files: inputs, ...options });
      const results = graded.marked.entries.flatMap(scriptResults);
      const { entries, issues, notes } = graded.marked;
      const warnings = [...graded.marked.warnings, ...warningsOf(issues)];
      return {
        ...graded,
        totals: Object.fromEntries(results.map(({ student, marks }) => [student, marks])),
        statuses: Object.fromEntries(entries.map(({ student, status }) => [student.id, status])),
        /** The codes of the issues, but for written answers that wait. */
        codes: issues
          .map(({ code }) => code)
          .filter((code) => code !== 'unmarked' && code !== 'blank-answer'),
        issues,
        gradebook: Object.fromEntries(
          read('results/moodle.csv')
            .trim()
            .split('\n')
            .slice(1)
            .map((row) => [row.split(',')[0], Number(row.split(',').at(-1))]),
        ),
        grading: { ...graded.marked, warnings },
        said: [...notes, ...warnings, ...graded.warnings].join('\n'),
      };
    },
  };
}

export async function issuedClass(ids = ['a', 'b', 'c']) {
  const here = memoryClass();
  await here.issue(ids);
  return here;
}
