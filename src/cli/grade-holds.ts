import { join } from 'node:path';
import { awaited, byCode, CODES, issueText } from '../class/issues/codes.js';
import type { Code, Issue } from '../class/issues/issue.js';
import { accepting } from '../class/issues/remedies.js';
import { countWith, type MarkedClass } from '../class/marked.js';
import { counted, countText, listedBriefly, quoted } from '../core/message/phrase.js';
import { REVIEW } from '../workflow/grade/paths.js';
import { CHECK_PAGE, CHECKS } from '../workflow/scan/paths.js';
import { asArgument } from './terminal.js';

const MOST_SHOWN = 10;

/** The step that settles an issue. `name` is its id, or its code to settle all such at once. */
type Remedy = (issue: Issue, name: string, run: (flags: string) => string, dir: string) => string;

const whose: Remedy = ({ id, likely, students }, _, run) =>
  likely
    ? `if it is ${quoted(likely.student ?? likely.sheet)}'s, ${run(`--accept ${id}`)}; or --assign ${id}=STUDENT, or --ignore ${id}`
    : `${run(`--assign ${asArgument(`${id}=${students[0] ?? 'STUDENT'}`)}`)}; or --ignore ${id}`;
const accept =
  (to: string, otherwise = ''): Remedy =>
  (_, name, run) =>
    `to ${to}, ${run(`--accept ${name}`)}${otherwise && `; or ${otherwise.replace('NAME', name)}`}`;
const mend: Remedy = (_, name, run) =>
  `correct it and grade again; or, to leave it out, ${run(`--ignore ${name}`)}`;
const give: Remedy = (_, __, run, dir) =>
  `fill in the marks in ${join(dir, REVIEW)}, and ${run('--alike')}, which also marks the answers that are like those`;
const time = accept('take no further penalty', 'give its time, with --handed-in "STUDENT=2026-11-02 16:30"');

const REMEDIES: Readonly<Record<Code, Remedy>> = {
  'lost-key': (_, name, run) => `${run('--rekey')}; or, to use the issued key, --accept ${name}`,
  'unreadable-file': mend,
  'stray-page': ({ submission }, _, __, dir) =>
    `look at ${join(dir, CHECK_PAGE)}, and run: markscheme scan ${asArgument(dir)} --assign ${submission}=SHEET; or --ignore ${submission}`,
  'unknown-sheet': whose,
  'no-sheet': ({ id }, _, run) => `${run(`--assign ${id}=SHEET`)}; or --ignore ${id}`,
  'unknown-student': whose,
  'two-students': whose,
  'unknown-sender': whose,
  'unchecked-sender': (_, __, run) => `to believe the ids in the files, ${run('--accept unchecked-sender')}`,
  suspect: accept('mark it as it was read', 'correct it and grade again'),
  draft: accept('count it as handed in', '--ignore NAME to leave it out'),
  'lower-attempt': accept('count it', '--ignore NAME to keep the earlier one'),
  'typed-over': accept('keep what was typed'),
  'no-column': accept('mark those as blank', 'name the table that has them, with any --column that it needs'),
  'no-responses': accept('count those marks alone', 'name the file that has their answers'),
  'bad-row': mend,
  'no-time': time,
  'flagged-late': time,
  'unchecked-reading': (_, __, ___, dir) =>
    `look at ${join(dir, CHECK_PAGE)}, fill in ${join(dir, CHECKS)}, and grade again; for all its blanks at once, run: markscheme scan ${asArgument(dir)} --accept-blanks`,
  dispute: give,
  'stale-mark': accept('let the mark stand', 'give another in review.csv'),
  'unreadable-answer': accept('give no marks', 'give marks in review.csv'),
  'blank-answer': accept('give no marks', 'give marks in review.csv'),
  unmarked: give,
  'mark-in-doubt': give,
};

/** Those that differ only in whose they are, and so have one remedy for all. */
const SAID_ONCE: readonly Code[] = [
  'unchecked-sender',
  'unchecked-reading',
  'unmarked',
  'blank-answer',
  'dispute',
];

const runIn = (dir: string) => (flags: string) => `run: markscheme grade ${asArgument(dir)} ${flags}`;

export const remedyOf = (issue: Issue, dir: string): string =>
  REMEDIES[issue.code](issue, issue.id, runIn(dir), dir);

function groupLines(issues: readonly [Issue, ...Issue[]], dir: string): string[] {
  const [first] = issues;
  const { code } = first;
  const students = [...new Set(issues.flatMap((issue) => issue.students))];
  const who = students.includes('*') ? 'Everyone' : listedBriefly(students) || 'Nobody known';
  const head = `${who}: ${CODES[code].title}`;
  if (SAID_ONCE.includes(code)) return [head, `  -> ${REMEDIES[code](first, code, runIn(dir), dir)}`];
  const shown = issues.slice(0, MOST_SHOWN);
  const rest = issues.length - shown.length;
  const isOneForAll = issues.length > 1 && (REMEDIES[code] === mend || issues.every(accepting));
  return [
    head,
    ...shown.flatMap((issue) => [
      `  ${'label' in issue ? `${issue.students.join()}, ${issue.label}, ` : ''}${issueText(issue)}`,
      `  -> ${remedyOf(issue, dir)}`,
    ]),
    ...(rest > 0 ? [`  and ${countText(rest)} more, in ${join(dir, REVIEW)}`] : []),
    ...(isOneForAll
      ? [`  For all ${countText(issues.length)} at once, put ${code} in place of the id.`]
      : []),
  ];
}

/** Who is held, why, and the one step that settles it. */
export function holdLines({ entries, issues }: MarkedClass, dir: string): string[] {
  const held = countWith(entries, 'held');
  const groups = byCode(issues.filter((issue) => awaited(issue) !== 'nothing'));
  if (groups.length === 0) return [];
  const head =
    held > 0
      ? `${counted(held, 'student is', 'students are')} held:`
      : 'Nobody is held, but some rows do not count:';
  return [head, ...groups.flatMap((group) => groupLines(group, dir)).map((line) => `  ${line}`), ''];
}
