import { InputError } from '../../core/message/input-error.js';
import { quoted } from '../../core/message/phrase.js';
import type { Decision, Ownership } from '../decisions/decision.js';
import { readTimestamp } from '../intake/responses/timestamp.js';
import type { Script } from '../marked.js';
import { issueText } from './codes.js';
import type { Issue } from './issue.js';

// The decisions that settle an issue. The command line offers each as a flag, and the studio as a button.

const aboutOf = (issue: Issue) => ({ about: issueText(issue), students: issue.students }) as const;

const leaving = (issue: Issue): Decision => ({
  kind: 'accept',
  id: issue.id,
  ...aboutOf(issue),
  value: true,
});

/** Says whose a row, an upload or a page is. */
export function assigning(issue: Issue, value: Ownership | 'nobody'): Decision | undefined {
  return issue.submission === undefined
    ? undefined
    : { kind: 'owner', id: issue.submission, ...aboutOf(issue), value };
}

/** Leaves out whatever the issue is about. */
export const ignoring = (issue: Issue): Decision | undefined =>
  issue.code === 'bad-row' ? leaving(issue) : assigning(issue, 'nobody');

/** Says when a student's script came, as it now stands. */
export function timing(
  student: string,
  scripts: readonly Pick<Script, 'student' | 'sources'>[],
  time: string,
): Decision {
  if (!readTimestamp(time)?.hasYear)
    throw new InputError(`${quoted(time)} is not a date and time; write it as 2026-11-02 16:30`);
  const saw = scripts.find((script) => script.student.id === student)?.sources ?? [];
  return { kind: 'time', student, value: { time, saw } };
}

/** Takes it for what it seems to be. Undefined if it seems to be nothing in particular. */
export function accepting(issue: Issue): Decision | undefined {
  const [student = ''] = issue.students;
  switch (issue.code) {
    case 'unknown-sheet':
    case 'no-sheet':
    case 'unknown-student':
    case 'two-students':
    case 'unknown-sender':
      return issue.likely && assigning(issue, issue.likely);
    case 'unchecked-sender':
      return { kind: 'ids', value: true };
    case 'suspect':
    case 'draft':
    case 'lower-attempt':
    case 'typed-over':
    case 'no-column':
    case 'no-responses':
    case 'no-time':
    case 'flagged-late':
    case 'lost-key':
      return leaving(issue);
    case 'blank-answer':
    case 'unreadable-answer':
      return { kind: 'mark', student, label: issue.label, value: { marks: '0', note: '', saw: issue.saw } };
    case 'stale-mark': {
      const { label, ...value } = issue.mark;
      return { kind: 'mark', student, label, value };
    }
    case 'unreadable-file':
    case 'stray-page':
    case 'bad-row':
    case 'unchecked-reading':
    case 'dispute':
    case 'unmarked':
    case 'mark-in-doubt':
      break;
  }
  return undefined;
}
