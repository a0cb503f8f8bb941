import { listed, listedBriefly, quoted } from '../../core/message/phrase.js';
import { groupedBy } from '../grouped-by.js';
import type { Code, Finding, Issue, Untimed } from './issue.js';

interface Meaning<Found> {
  /** What a script that has it waits for. With `nothing`, it is not held. */
  readonly awaits: 'owner' | 'marks' | 'decision' | 'nothing';
  /** To follow a list of students. */
  readonly title: string;
  /** What is the matter. What to do about it is for each face to say. */
  readonly words: (found: Found) => string;
}

const UNTIMED: Readonly<Record<Untimed, string>> = {
  'no-time': 'no form or LMS recorded when it was handed in',
  'unreadable-time': 'the time recorded for it cannot be read',
  'ambiguous-time': 'the time recorded for it could mean more than one penalty',
  'unreadable-extension': 'the extension cannot be read',
  'moodle-zip': "Moodle's zip records no times, though the assignment's grading worksheet does",
  'scorm-report': "a SCORM report has no time of hand-in; use the LMS's closing date, and no late penalty",
  'worksheet-apart':
    'the grading worksheet did not come with the latest zip, so its time may be that of another attempt',
  'came-since': 'it has come, or changed, since you said when they handed in',
};

function unknownStudent({ typed, sheet, holder, near }: Finding & { code: 'unknown-student' }): string {
  if (typed === undefined) return 'it names no student and no sheet';
  const issued = holder === undefined ? 'is a spare' : `was issued to ${quoted(holder)}`;
  const hint = near === undefined ? '' : `; did you mean ${quoted(near)}?`;
  return `the student ${quoted(typed)} is not on the roster${sheet ? `, and sheet ${sheet} ${issued}` : ''}${hint}`;
}

const why = (found: { readonly why: string }): string => found.why;
const unsure = <Found>(words: Meaning<Found>['words']): Meaning<Found> => ({
  awaits: 'owner',
  title: 'not sure whose it is',
  words,
});

/** In the order in which they are best settled. */
export const CODES: { readonly [Each in Code]: Meaning<Finding & { readonly code: Each }> } = {
  'lost-key': {
    awaits: 'decision',
    title: 'a corrected key is missing',
    words: ({ problem }) => `the key of ${quoted(problem)} was corrected, and the folder has no copy of that`,
  },
  'unreadable-file': { awaits: 'owner', title: 'a row or file cannot be read', words: why },
  'stray-page': {
    awaits: 'owner',
    title: 'a scanned page is unidentified',
    words: () => 'this page is unidentified',
  },
  'unknown-sheet': unsure(why),
  'no-sheet': unsure(() => 'it has no sheet id, and the sheets were issued without a roster'),
  'unknown-student': unsure(unknownStudent),
  'two-students': unsure(
    ({ signs }) =>
      `it points to different students: ${listed(
        signs.map(([what, student]) => `${what} to ${quoted(student)}`),
        'and',
      )}`,
  ),
  'unknown-sender': unsure(
    ({ sender, claimed }) =>
      `it is the work of ${quoted(claimed)}, but came from ${quoted(sender)}, and the roster cannot show that they are the same`,
  ),
  'unchecked-sender': {
    awaits: 'owner',
    title: 'the sender cannot be checked',
    words: () => 'the roster cannot confirm who sent it',
  },
  suspect: { awaits: 'decision', title: 'it may have been misread', words: why },
  draft: {
    awaits: 'decision',
    title: 'a draft was not submitted',
    words: () => 'Moodle has it as a draft, which was not submitted',
  },
  'lower-attempt': {
    awaits: 'decision',
    title: 'a second attempt is worse',
    words: ({ total, earlier, of }) =>
      total === earlier
        ? `this attempt lacks a written answer that ${of} has`
        : `this attempt would lower the total from ${earlier}, in ${of}, to ${total}`,
  },
  'typed-over': {
    awaits: 'decision',
    title: 'answers came after they were typed in',
    words: ({ labels }) => `it differs from what was typed in for ${listedBriefly(labels)}`,
  },
  'no-column': {
    awaits: 'decision',
    title: 'no table has some of the answers',
    words: ({ labels }) => `no column holds ${listedBriefly(labels)}`,
  },
  'no-responses': {
    awaits: 'decision',
    title: 'marks were given, but no answers have come',
    words: () => 'they have marks but no responses, so their other answers are blank',
  },
  'bad-row': { awaits: 'decision', title: 'a row of yours cannot be applied', words: why },
  'no-time': {
    awaits: 'decision',
    title: 'no usable time for the late penalty',
    words: ({ cause }) => UNTIMED[cause],
  },
  'flagged-late': {
    awaits: 'decision',
    title: 'late, with no time',
    words: () => 'Canvas marks it as late, but its zip records no times',
  },
  'unchecked-reading': {
    awaits: 'decision',
    title: 'a reading needs a check',
    words: (found) => `check the reading: ${found.why}`,
  },
  dispute: { awaits: 'marks', title: 'markers disagree', words: why },
  'stale-mark': {
    awaits: 'marks',
    title: 'a mark needs confirming',
    words: ({ mark: { label, marks, note } }) =>
      `the mark of ${marks} for ${label}${note && ` (${quoted(note)})`} was not given for the answer as it now stands`,
  },
  'unreadable-answer': {
    awaits: 'marks',
    title: 'an answer cannot be read',
    words: (found) => `unreadable: ${found.why}`,
  },
  'blank-answer': {
    awaits: 'marks',
    title: 'a written answer is blank',
    words: (found) => `written: ${found.why}`,
  },
  unmarked: {
    awaits: 'marks',
    title: 'a written answer is not marked',
    words: (found) => `written: ${found.why}`,
  },
  'mark-in-doubt': {
    awaits: 'nothing',
    title: 'a mark is in doubt',
    words: (found) => `in doubt: ${found.why}`,
  },
};

export const awaited = ({ code }: Issue): Meaning<never>['awaits'] => CODES[code].awaits;

/** Whether they are held, and marks alone would settle them. */
export const waitsOnlyForMarks = ({ holds }: { readonly holds: readonly Issue[] }): boolean =>
  holds.length > 0 && holds.every((issue) => awaited(issue) === 'marks');

export const wordsOf = (issue: Issue): string => (CODES[issue.code] as Meaning<Finding>).words(issue);

/** With what has come of it. */
export function reasonOf(issue: Issue): string {
  if (issue.code === 'bad-row') return `not applied: ${wordsOf(issue)}`;
  const isLeftOut = awaited(issue) === 'owner' || issue.code === 'lower-attempt';
  return `${isLeftOut ? 'not marked: ' : ''}${wordsOf(issue)}`;
}

/** With where it is. */
export const issueText = (issue: Issue): string =>
  `${issue.place ?? listedBriefly(issue.students.map(quoted))}: ${reasonOf(issue)}`;

/** All but the ordinary work of marking, which the answers themselves show. */
export const warningsOf = (issues: readonly Issue[]): string[] =>
  issues
    .filter((issue) => !('label' in issue) || issue.code === 'stale-mark' || issue.code === 'dispute')
    .map(issueText);

/** The issues by code, in the order of `CODES`. */
export function byCode<Each extends { readonly code: Code }>(issues: readonly Each[]): [Each, ...Each[]][] {
  const order = Object.keys(CODES);
  return [...groupedBy(issues, ({ code }) => code).values()].sort(
    ([a], [b]) => order.indexOf(a.code) - order.indexOf(b.code),
  );
}
