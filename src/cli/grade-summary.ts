import { join } from 'node:path';
import { scriptTotal, TOTAL } from '../class/adjustments.js';
import type { Change } from '../class/results/changes.js';
import type { Grading } from '../class/grade-class.js';
import type { Script } from '../class/graded.js';
import { needsCheck } from '../class/handwriting.js';
import { isInDoubt, needsReview } from '../class/review.js';
import { marksText, outOf } from '../core/marking/result.js';
import { counted, countText, listed, listedBriefly, quoted } from '../core/message/phrase.js';
import { greatest, least, sumOf, ZERO } from '../core/number/exact.js';
import { RESULTS } from '../workflow/grade/last-run.js';
import { OVERRIDES_FILE } from '../workflow/grade/overrides-file.js';
import { CHANGES, REVIEW, type Saved } from '../workflow/grade/save-results.js';
import { CHECKS } from '../workflow/scan/paths.js';
import { columns, print, say, warn } from './terminal.js';

/** As many rows as fit on a screen; the files have the rest. */
const MOST_ROWS = 40;

const score = (script: Script): string =>
  `${marksText(scriptTotal(script))}/${marksText(outOf(script.marks))}${script.marks.some(needsCheck) ? ' (provisional)' : ''}`;

/** One script is shown answer by answer, and a small class student by student. */
function scriptRows(scripts: readonly Script[]): string[][] {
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
      [only.student.id, '', '', score(only)],
    ];
  }
  if (scripts.length === 0 || scripts.length > MOST_ROWS) return [];
  return [
    ['Student', 'Sheet', 'Marks', ''],
    ...scripts.map((script) => {
      const waiting = script.marks.filter(needsReview).map(({ label }) => label);
      return [
        script.student.id,
        script.sheet.id,
        score(script),
        waiting.length > 0 ? `to review: ${waiting.join(', ')}` : '',
      ];
    }),
  ];
}

function classLine({ scripts, absent }: Grading): string {
  const totals = scripts.map(scriptTotal);
  const head = `Marked ${counted(scripts.length, 'script')}${absent.length > 0 ? `; ${countText(absent.length)} absent` : ''}.`;
  if (scripts.length < 2) return head;
  const most = scripts.map(({ marks }) => outOf(marks)).reduce(greatest, ZERO);
  const [mean, low, high] = [
    sumOf(totals).div(totals.length),
    totals.reduce(least),
    totals.reduce(greatest),
  ].map(marksText);
  return `${head} Mean ${mean} out of ${marksText(most)}; lowest ${low}, highest ${high}.`;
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

function nextStep(folder: string, { scripts, queries }: Grading): string {
  const waiting = scripts.flatMap(({ marks }) => marks.filter(needsReview));
  const unchecked = waiting.filter(needsCheck).length;
  if (unchecked > 0)
    return `Next: totals are provisional until you check ${counted(unchecked, 'reading')}; look at ${join(folder, RESULTS, 'review.html')}, fill in ${join(folder, CHECKS)}, then run this again.`;
  const written = waiting.filter(({ verdict }) => verdict === 'unmarked').length;
  const doubtful = waiting.filter(isInDoubt).length;
  const jobs = (
    [
      [queries.length, 'row to check', 'rows to check'],
      [waiting.length - written - doubtful, 'unreadable answer', 'unreadable answers'],
      [doubtful, 'mark in doubt', 'marks in doubt'],
      [written, 'written answer', 'written answers'],
    ] as const
  ).flatMap(([count, one, many]) => (count > 0 ? counted(count, one, many) : []));
  const results = join(folder, RESULTS);
  if (jobs.length > 0) {
    const mends = [
      queries.length > 0 ? 'correct any faulty rows' : [],
      waiting.length > 0 ? `fill in the marks and paste those rows into ${join(folder, OVERRIDES_FILE)}` : [],
    ].flat();
    return `Next: ${join(results, REVIEW)} lists ${listed(jobs, 'and')}; ${mends.join(', ')}, then run this again.`;
  }
  if (scripts.length === 0) return 'Next: fill in the answers, then run this again.';
  return `Next: read ${join(results, 'report.html')}, then return the feedback and upload the marks.`;
}

export function sayWhoWasDropped(dropped: readonly string[], isPartial: boolean): void {
  if (dropped.length === 0) return;
  const [where, mend] = isPartial
    ? ['these files', 'add --add, which marks these together with all that were received']
    : ['any file that now counts', 'name the file that holds their answers, with --add'];
  warn([
    `${listedBriefly(dropped.map(quoted))} had marks, but ${dropped.length === 1 ? 'is' : 'are'} not in ${where}, and so now absent; to keep their marks, ${mend}`,
  ]);
}

/** The marks on stdout; what was written, and what to do next, on stderr. */
export function summarise(folder: string, grading: Grading, { written, changes, dropped }: Saved): void {
  const rows = scriptRows(grading.scripts);
  if (rows.length > 0) print(`${columns(rows)}\n`);
  print(classLine(grading));
  if (changes) print(changeLines(changes, join(folder, RESULTS, CHANGES)));
  say(`Wrote ${listed(written, 'and')} in ${join(folder, RESULTS)}.`);
  say(
    dropped.length > 0
      ? `Next: the results lack ${counted(dropped.length, 'student')} who had marks; unless you meant that, do as the first warning says.`
      : nextStep(folder, grading),
  );
}
