import type { Decision, Line } from '../../class/decisions/decision.js';
import { inForce } from '../../class/decisions/log.js';
import { type Submission, submissionId } from '../../class/intake/responses/submission.js';
import { CODES, issueText } from '../../class/issues/codes.js';
import type { Issue } from '../../class/issues/issue.js';
import { accepting, assigning, ignoring, timing } from '../../class/issues/remedies.js';
import type { MarkedClass } from '../../class/marked.js';
import { directoryOf } from '../../class/students/directory.js';
import { ownershipIn, studentFinder } from '../../class/students/identify.js';
import { InputError } from '../../core/message/input-error.js';
import { quoted } from '../../core/message/phrase.js';

/** Decisions as the command line gives them. An issue is named by its id; a code names all that have it. */
export interface Orders {
  readonly accept?: readonly string[];
  readonly ignore?: readonly string[];
  /** Each as `ISSUE=STUDENT`. */
  readonly assign?: readonly string[];
  /** Each as `STUDENT=TIME`. */
  readonly handedIn?: readonly string[];
  /** Steps of the history. */
  readonly undo?: readonly number[];
}

function halvesOf(flag: string, text: string, example: string): [string, string] {
  const [, left, right] = /^(.+?)=(.+)$/.exec(text) ?? [];
  if (left && right) return [left.trim(), right.trim()];
  throw new InputError(`--${flag} ${quoted(text)}: write it as in ${example}`);
}

function settling(
  flag: string,
  name: string,
  { issues }: MarkedClass,
  remedy: (issue: Issue) => Decision | undefined,
): Decision[] {
  const wanted = name.trim().toLowerCase();
  const named = issues.filter(({ id, code }) => id === wanted || code === wanted);
  const [first] = named;
  const decisions = named.flatMap((issue) => remedy(issue) ?? []);
  if (!first && !Object.hasOwn(CODES, wanted))
    throw new InputError(`--${flag}: no issue is called ${quoted(name)}; it may be settled already`);
  if (first && decisions.length === 0)
    throw new InputError(`--${flag} cannot settle this: ${issueText(first)}`);
  return decisions;
}

export function undoing(steps: readonly number[], log: readonly Line[]): Decision[] {
  for (const step of steps) {
    const lines = inForce(log).filter((line) => line.step === step);
    const ofFile = lines.find(
      ({ kind, row }) => kind === 'file' || (row !== undefined && !row.includes('/')),
    );
    if (lines.length === 0) throw new InputError(`--undo: step ${step} is not one that still counts`);
    if (ofFile)
      throw new InputError(`--undo: step ${step} follows a file; edit or withdraw that file instead`);
  }
  return steps.length > 0 ? [{ kind: 'undo', steps }] : [];
}

export function decisionsOf(
  { accept = [], ignore = [], assign = [], handedIn = [] }: Orders,
  marked: MarkedClass,
  submissions: readonly Submission[],
): Decision[] {
  const { sheets } = marked.record;
  function assigned(issue: Issue, whose: string): Decision | undefined {
    const submission = submissions.find((each) => submissionId(each) === issue.submission);
    if (issue.code === 'unreadable-file' || issue.code === 'stray-page') return undefined;
    return assigning(issue, ownershipIn(whose, submission?.sheet, sheets));
  }
  function timed(text: string): Decision {
    const [typed, time] = halvesOf('handed-in', text, '"s01=2026-11-02 16:30"');
    const student = studentFinder(marked.scripts, directoryOf(sheets))(typed);
    if (!('id' in student)) throw new InputError(`--handed-in: the student ${quoted(typed)} is unknown`);
    return timing(student.id, marked.scripts, time);
  }
  // The particular comes last, and so outranks the general.
  return [
    ...accept.flatMap((name) => settling('accept', name, marked, accepting)),
    ...ignore.flatMap((name) => settling('ignore', name, marked, ignoring)),
    ...assign.flatMap((text) => {
      const [name, whose] = halvesOf('assign', text, '3f9a2c07d1=s01');
      return settling('assign', name, marked, (issue) => assigned(issue, whose));
    }),
    ...handedIn.map(timed),
  ];
}
