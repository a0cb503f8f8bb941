import { marksText } from '../core/marking/result.js';
import { isBlank } from '../core/marking/tidy.js';
import { type Exact, ZERO } from '../core/number/exact.js';
import type { Sheet } from '../paper/sheets/record.js';
import { withBestQuestions } from './best-questions.js';
import type { Typed } from './intake/responses/spread.js';
import type { Handwriting, Submission } from './intake/responses/submission.js';
import { isSurelyEarlier } from './intake/responses/timestamp.js';
import { type Issue, issueOf } from './issues/issue.js';
import type { Script, ScriptMark } from './marked.js';
import { maximumOf, scaledTotal } from './results/scale.js';
import { comparable } from './students/identity.js';

/** One answer as it came, or as it was typed in. */
export interface Answer extends Typed {
  readonly handwriting?: Handwriting;
  /** Set if it was typed in: what had been received for it. */
  readonly received?: string;
}

export interface Source {
  readonly id: string;
  readonly submission: Submission;
}

/** What a student has handed in so far. */
export interface Attempt {
  readonly sheet: Sheet;
  /** By label. */
  readonly answers: ReadonlyMap<string, Answer>;
  /** What it is made of, the latest last. */
  readonly sources: readonly Source[];
}

/** The attempt that one submission is. */
export type Piece = Attempt & Source;

interface Judge {
  readonly scriptOf: (attempt: Attempt) => Script;
  readonly isAccepted: (issue: Issue) => boolean;
  readonly answerAny: number | undefined;
  /** For a recorded time that gives no zone. */
  readonly zone: string | undefined;
}

const answered = ({ answers }: Attempt): [string, Answer][] =>
  [...answers].filter(([, { text, handwriting }]) => !isBlank(text) || handwriting?.doubt);

const isBefore = (a: Submission, b: Submission, zone: string | undefined): boolean =>
  Boolean(a.isTimeRecorded && b.isTimeRecorded) && isSurelyEarlier(a.time, b.time, zone);

/** Whether the homework page made `a` before `b`. Work that is begun afresh has another key, and counts afresh. */
const isMadeBefore = (a: Submission, b: Submission): boolean =>
  a.returnKey !== undefined && a.returnKey === b.returnKey && (a.attempt ?? Infinity) < (b.attempt ?? 0);

/** As they were read, but for any that a recorded time shows to be earlier, or else the page's own count. */
function inOrder(pieces: readonly Piece[], zone: string | undefined): Piece[] {
  const ordered: Piece[] = [];
  for (const piece of pieces) {
    const isLater = ({ submission }: Piece): boolean => isBefore(piece.submission, submission, zone);
    const lastTimed = ordered.findLast(({ submission }) => submission.time !== undefined);
    const outranks = (other: Piece): boolean =>
      isMadeBefore(piece.submission, other.submission) &&
      !isBefore(other.submission, piece.submission, zone) &&
      !isVouchedFor(other.submission, piece.submission, zone);
    const at = ordered.findIndex(
      lastTimed && isLater(lastTimed) ? (each) => isLater(each) || outranks(each) : outranks,
    );
    ordered.splice(at < 0 ? ordered.length : at, 0, piece);
  }
  return ordered;
}

/** A row of a table changes only the answers that it fills in. Anything else is a whole script. */
function after(current: Attempt, next: Piece): Attempt {
  if (!next.submission.askedLabels || next.sheet !== current.sheet) return next;
  const answers = new Map([...current.answers, ...answered(next)]);
  return { sheet: next.sheet, answers, sources: [...current.sources, next] };
}

/** Whether an LMS vouches that the same student sent `later` after `earlier`. */
function isVouchedFor(earlier: Submission, later: Submission, zone: string | undefined): boolean {
  if (earlier.isFromQuiz && later.isFromQuiz)
    return earlier.file === later.file && isBefore(earlier, later, zone);
  const [a, b] = [earlier.uploader, later.uploader];
  return a?.key === b?.key && (b?.order ?? 0) > (a?.order ?? Infinity);
}

/**
 * The two totals as the gradebook would have them, if the second is worse. A written answer that has changed awaits a
 * person, so it counts in neither, and the best questions are chosen without it.
 */
function ifWorse(earlier: Script, later: Script, answerAny: Judge['answerAny']): [Exact, Exact] | undefined {
  const textIn = ({ marks }: Script, label: string): string =>
    comparable(marks.find((mark) => mark.label === label)?.given ?? '');
  const isRewritten = ({ label, verdict }: ScriptMark): boolean =>
    verdict === 'unmarked' && textIn(earlier, label) !== textIn(later, label);
  const maximum = maximumOf([earlier, later]);
  function totalOf(script: Script): Exact {
    const marks = script.marks.map((mark) => ({
      ...mark,
      marks: isRewritten(mark) ? ZERO : mark.marks,
      leftOut: undefined,
    }));
    return scaledTotal({ ...script, marks: withBestQuestions(marks, answerAny) }, maximum) ?? ZERO;
  }
  const losesWriting = later.marks.some(
    (mark) =>
      isRewritten(mark) &&
      isBlank(mark.given) &&
      !isBlank(textIn(earlier, mark.label)) &&
      mark.override?.kind !== 'void',
  );
  const [was, would] = [totalOf(earlier), totalOf(later)];
  return losesWriting || would.lt(was) ? [was, would] : undefined;
}

/**
 * What counts of all that one student handed in. A second attempt never lowers a total by itself: it counts if it is
 * no worse, if an LMS vouches for it, or if a person has accepted it, and is otherwise an issue.
 */
export function attemptOf(
  pieces: readonly Piece[],
  { scriptOf, isAccepted, answerAny, zone }: Judge,
): { attempt: Attempt | undefined; issues: Issue[] } {
  let current: Attempt | undefined;
  let passedOver: (readonly [Piece, Issue])[] = [];
  const filled = pieces.filter((piece) => answered(piece).length > 0);
  // An empty one counts only if there is no other.
  const counts = (piece: Piece): boolean =>
    filled.includes(piece) || (filled.length === 0 && piece === pieces[0]);
  for (const next of inOrder(pieces.filter(counts), zone)) {
    const last = current?.sources.at(-1)?.submission;
    const candidate = current ? after(current, next) : next;
    const earlier = current && last && !isVouchedFor(last, next.submission, zone) && scriptOf(current);
    const worse = earlier && ifWorse(earlier, scriptOf(candidate), answerAny);
    const issue =
      worse &&
      issueOf(
        { code: 'lower-attempt', earlier: marksText(worse[0]), total: marksText(worse[1]), of: last.place },
        { students: [earlier.student.id], place: next.submission.place, submission: next.id },
      );
    if (issue && !isAccepted(issue)) {
      passedOver.push([next, issue]);
      continue;
    }
    current = candidate;
    const replaced = new Set(answered(next).map(([label]) => label));
    passedOver = passedOver.filter(
      ([piece]) => candidate !== next && answered(piece).some(([label]) => !replaced.has(label)),
    );
  }
  return { attempt: current, issues: passedOver.map(([, issue]) => issue) };
}
