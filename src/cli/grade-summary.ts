import { join } from 'node:path';
import { scriptMaximum, scriptTotal, TOTAL } from '../class/adjustments.js';
import type { Change } from '../class/results/changes.js';
import { totalsInBrief } from '../class/results/scale.js';
import { countWith, type Entry, type MarkedClass, needsCheck, type Script } from '../class/marked.js';
import { marksText } from '../core/marking/result.js';
import { counted, countText, listed } from '../core/message/phrase.js';
import type { Graded } from '../workflow/grade/grade.js';
import { CHANGES, RESULTS, REVIEW } from '../workflow/grade/paths.js';
import { UPLOAD_ADVICE } from '../workflow/grade/upload-advice.js';
import { holdLines } from './grade-holds.js';
import { columns, print, say } from './terminal.js';

/** As many rows as fit on a screen; the files have the rest. */
const MOST_ROWS = 40;

const score = (script: Script): string =>
  `${marksText(scriptTotal(script))}/${marksText(scriptMaximum(script))}${script.marks.some(needsCheck) ? ' (provisional)' : ''}`;

/** One script is shown answer by answer, and a small class student by student. */
function scriptRows(entries: readonly Entry[]): string[][] {
  const scripts = entries.flatMap(({ script, status }) => (script ? { ...script, status } : []));
  const [only] = scripts;
  if (only && scripts.length === 1) {
    return [
      ['Answer', 'Given', 'Expected', 'Marks', 'Verdict'],
      ...only.marks.map((mark) => [
        mark.label,
        mark.given.replace(/\s+/g, ' ').slice(0, 24),
        mark.expected,
        `${marksText(mark.marks)}/${marksText(mark.outOf)}`,
        mark.override ? 'overridden' : [mark.verdict, mark.mistake].filter(Boolean).join(': '),
      ]),
      [only.student.id, '', '', score(only), only.status],
    ];
  }
  if (scripts.length === 0 || scripts.length > MOST_ROWS) return [];
  return [
    ['Student', 'Sheet', 'Marks', 'Status'],
    ...scripts.map((script) => [script.student.id, script.sheet.id, score(script), script.status]),
  ];
}

function classLine({ scripts, entries }: MarkedClass): string {
  const others = (['held', 'absent', 'excused'] as const).flatMap((status) => {
    const count = countWith(entries, status);
    return count > 0 ? `; ${countText(count)} ${status}` : [];
  });
  const head = `Marked ${counted(scripts.length, 'script')}${others.join('')}.`;
  const totals = scripts.length > 1 && totalsInBrief(scripts);
  if (!totals) return head;
  return `${head} Mean ${totals.mean} out of ${totals.outOf}; lowest ${totals.lowest}, highest ${totals.highest}.`;
}

function changeLines(changes: readonly Change[], path: string): string {
  if (changes.length === 0) return 'No mark has changed since the last run.';
  const students = new Set(changes.map(({ student }) => student));
  const rows = changes.slice(0, MOST_ROWS).map(({ student, label, before, after }) => {
    const none = label === TOTAL ? 'absent' : 'unmarked';
    return [student, label, `${before || none} -> ${after || none}`];
  });
  const rest =
    changes.length > MOST_ROWS ? `\n  and ${countText(changes.length - MOST_ROWS)} more, in ${path}` : '';
  return `Marks changed since the last run for ${counted(students.size, 'student')}:\n${columns(rows, '  ')}${rest}`;
}

function nextStep(dir: string, { entries, scripts, issues }: MarkedClass, isProvisional: boolean): string {
  const held = countWith(entries, 'held');
  const inDoubt = issues.filter(({ code }) => code === 'mark-in-doubt').length;
  const meanwhile = isProvisional
    ? 'Totals that wait only for marks are in the gradebook files, and may change.'
    : 'Until then they have no row in the gradebook files.';
  if (held > 0)
    return `Next: settle the ${counted(held, 'student who is', 'students who are')} held, as above. ${meanwhile}`;
  if (scripts.length === 0) return 'Next: fill in the answers, then run this again.';
  const first =
    inDoubt > 0 ? `look at the ${counted(inDoubt, 'mark')} in doubt in ${join(dir, REVIEW)}, and ` : '';
  return `Next: ${first}read ${join(dir, RESULTS, 'report.html')}, then return the feedback and upload the marks.`;
}

/** Who is held and the marks on stdout; what was written, and what to do next, on stderr. */
export function summarise(dir: string, { marked, written, changes }: Graded, isProvisional: boolean): void {
  for (const line of holdLines(marked, dir)) print(line);
  const rows = scriptRows(marked.entries);
  if (rows.length > 0) print(`${columns(rows)}\n`);
  print(classLine(marked));
  if (changes) print(changeLines(changes, join(dir, CHANGES)));
  say(`Wrote ${listed(written, 'and')} in ${join(dir, RESULTS)}.`);
  for (const [name, advice] of Object.entries(UPLOAD_ADVICE))
    if (written.includes(name)) say(`${name}: ${advice}`);
  say(nextStep(dir, marked, isProvisional));
}
