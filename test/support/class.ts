import { linesFor } from '../../src/class/decisions/log.js';
import { MARK_ROWS, markRowsIn } from '../../src/class/decisions/rows.js';
import { stepsFromRows } from '../../src/class/decisions/ways-in.js';
import { warningsOf } from '../../src/class/issues/codes.js';
import { markClass } from '../../src/class/mark-class.js';
import { outlineOf } from '../../src/class/mark-script.js';
import { parseMapping } from '../../src/class/intake/responses/columns.js';
import { responsesInTable, responsesKind } from '../../src/class/intake/responses/from-table.js';
import { submissionsInYaml } from '../../src/class/intake/responses/from-yaml.js';
import { readCsv } from '../../src/class/intake/tables/read-csv.js';
import { resultOf } from '../../src/core/marking/result.js';
import { USUAL_CREDITS } from '../../src/core/problem/paper.js';
import { checkLetter } from '../../src/core/question/letters.js';
import { problemsOf } from '../../src/paper/sheets/issued.js';

/** With TP 80, the answers are 0.667 and 0.800; with 60, 0.600 and 0.750; with 40, 0.500 and 0.667. */
export const RATES = `title: Rates
variables:
  tp: random(40, 80, step=20)
  m: confusion(tp=tp, fp=40, fn=20, tn=860)
stem: '{{matrix m}}'
parts:
  - { prompt: Precision?, answer: precision(m) }
  - { prompt: Recall?, answer: recall(m), marks: 2 }
`;

/** The answers are 15, 5, 10 and 70; B; and a written one. */
export const MIXED = `title: Mixed
variables:
  m: confusion(tp=15, fp=10, fn=5, tn=70)
parts:
  - { type: matrix, prompt: Fill it in., answer: m, rows: actual, marks: 2 }
  - type: choice
    prompt: Which is higher?
    options: [{ text: Precision }, { text: Recall, correct: recall(m) > precision(m) }]
  - { type: written, prompt: Why?, marks: 3, model: Because. }
`;

export const [A, B, C] = ['K7Q', 'M2N', 'T5X'].map((body) => body + checkLetter(body));

const STUDENTS = [
  { id: '0429', name: 'Student A', email: 'a@example.edu', details: { Username: 'sa1', 'Canvas ID': '71' } },
  { id: '0430', name: 'Student B', email: 'b@example.edu' },
  { id: 's31', name: 'Student C', email: 'c@example.edu' },
];

/** Sheets A, B and C, with TP 80, 60 and 40. */
export function recordOf({ roster = true, sources = [RATES] } = {}) {
  const problems = sources.map((source, index) => ({ id: `p${index}`, source }));
  return {
    format: 1,
    rules: 1,
    seed: 's',
    exam: false,
    heading: { title: 'T', credits: USUAL_CREDITS },
    questions: problems.map(({ id }) => id),
    problems,
    sheets: [A, B, C].map((id, index) => ({
      id,
      student: roster ? STUDENTS[index] : undefined,
      questions: sources.map(() => ({ variant: index, values: { tp: String(80 - 20 * index) } })),
    })),
  };
}

export const outlineFor = (record) => outlineOf(record, problemsOf(record));

/** Marks as plain data by student, from submissions. */
function gradeAll(record, submissions, overrides?) {
  const now = markClass(record, submissions, []);
  const rows = overrides
    ? markRowsIn(readCsv('overrides.csv', `student,label,marks,note\n${overrides}`, MARK_ROWS))
    : [];
  const { steps, issues } = stepsFromRows([], { via: 'overrides.csv', rows }, { now, before: () => now });
  const grading = markClass(record, submissions, linesFor([], steps, new Date(0)), { issues });
  const having = (wanted) =>
    grading.entries.filter(({ status }) => status === wanted).map(({ student }) => student.id);
  const results = grading.scripts.map(({ student, marks }) => [student.id, resultOf(marks)]);
  const each = (pick) => Object.fromEntries(results.map(([id, result]) => [id, pick(result)]));
  return {
    ...grading,
    results: each((result) => result),
    totals: each((result) => result.marks),
    verdicts: each((result) => result.answers.map(({ verdict }) => verdict)),
    absent: having('absent'),
    held: having('held'),
    warnings: warningsOf(grading.issues),
  };
}

export function gradeCsv(text, { columns = [], overrides = '', ...options } = {}) {
  const record = recordOf(options);
  const outline = outlineFor(record);
  const mappings = columns.map((each) => parseMapping(each, outline));
  const table = readCsv('r.csv', text, responsesKind(outline, mappings));
  const { submissions, warnings, note } = responsesInTable(table, outline, mappings);
  const graded = gradeAll(record, submissions, overrides);
  return { ...graded, note, warnings: [...warnings, ...graded.warnings] };
}

export function gradeYaml(text, options = {}) {
  const record = recordOf(options);
  return gradeAll(record, submissionsInYaml('a.yaml', text, outlineFor(record), []));
}
