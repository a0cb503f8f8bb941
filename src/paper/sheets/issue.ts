import { InputError } from '../../core/message/input-error.js';
import { LIMITS } from '../../core/message/limits.js';
import { counted } from '../../core/message/phrase.js';
import type { Question } from '../../core/question/question.js';
import { Dealer } from '../../core/variants/dealer.js';
import { issuedProblem, questionsOf } from './issued.js';
import type { RecordedKind } from './kind.js';
import { problemWarnings } from './problem-warnings.js';
import type { Plan } from './plan.js';
import { RECORD_FORMAT, RULES, type Sheet, type SheetRecord, type Student } from './record.js';
import { newSheetId } from './sheet-id.js';
import { publicIdOf } from '../../core/problem/revisions.js';

export interface Order extends RecordedKind {
  readonly seed: string;
  /** How many sets of numbers to share out, if each sheet is not to have its own. */
  readonly versions?: number;
  /** How many sheets there should be in all, or the students who should each have one. */
  readonly recipients: number | readonly Student[];
}

export interface IssuedSheets {
  readonly record: SheetRecord;
  /** How many of its sheets are new. */
  readonly added: number;
  readonly warnings: readonly string[];
}

function checkSheetCount(count: number): void {
  if (count > LIMITS.sheets) {
    throw new InputError(`that is past the limit of ${counted(LIMITS.sheets, 'sheet')}; ask for fewer`);
  }
  if (!Number.isInteger(count) || count < 1)
    throw new InputError('the count must be a whole number, 1 or more');
}

const MOST_VERSIONS = 26;

/** The version that the fewest students have, so that late ones keep the numbers even. */
function scarcestVersion(versions: number, sheets: readonly Sheet[]): number {
  const counts = Array.from(
    { length: versions },
    (_, index) => sheets.filter(({ version, hasLeft }) => version === index + 1 && !hasLeft).length,
  );
  return counts.indexOf(Math.min(...counts)) + 1;
}

/** A sheet for each set of numbers: the first of each version, or else all of them. */
export function distinctSheets(sheets: readonly Sheet[]): Sheet[] {
  const seen = new Set<number>();
  return sheets.filter(({ version }) => version === undefined || (!seen.has(version) && seen.add(version)));
}

/** Those still without a sheet, each with the key from which theirs is drawn. */
function waiting({ recipients }: Order, issued: readonly Sheet[]): { key: string; student?: Student }[] {
  if (typeof recipients === 'number') {
    const length = Math.max(0, recipients - issued.length);
    return Array.from({ length }, (_, index) => ({ key: `number ${issued.length + index + 1}` }));
  }
  const served = new Set(issued.map((sheet) => sheet.student?.id));
  // In order of id, so that who gets a contested variant does not depend on the roster's rows.
  return recipients
    .filter((student) => !served.has(student.id))
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .map((student) => ({ key: `student ${student.id}`, student }));
}

function shortage({ problem, distinct, repeats }: Dealer): string[] {
  if (repeats === 0) return [];
  const found = counted(distinct, 'fair variant');
  return [
    `"${publicIdOf(problem)}" has only ${found}, fewer than the sheets, so some share numbers; widen its ranges for more`,
  ];
}

export interface Dealt {
  readonly sheet: Sheet;
  readonly questions: () => readonly Question[];
}

/** An issue under way, so that each sheet can be printed while its questions are still to hand. */
export interface Issuing {
  readonly count: number;
  readonly sheets: Iterable<Dealt>;
  /** Deals any sheets that are left. */
  readonly finish: () => IssuedSheets;
}

/**
 * Adds sheets to those already `issued`, which keep their numbers; only a student's name and details are
 * brought up to date.
 */
export function beginIssue(plan: Plan, order: Order, issued: readonly Sheet[] = []): Issuing {
  const { seed, exam, homework, assessed, recipients, versions } = order;
  if (versions !== undefined && !(versions >= 1 && versions <= MOST_VERSIONS))
    throw new InputError(
      `the number of versions is from 1 to ${MOST_VERSIONS}; leave it out for each sheet to have its own numbers`,
    );
  checkSheetCount(typeof recipients === 'number' ? recipients : recipients.length);
  const newcomers = waiting(order, issued);
  checkSheetCount(issued.length + newcomers.length);

  const dealers = new Map(plan.problems.map((problem) => [problem.id, new Dealer(problem)]));
  const byQuestion = plan.problems.flatMap((problem) => dealers.get(problem.id) ?? []);
  for (const sheet of distinctSheets(issued))
    sheet.questions.forEach((draws, index) => byQuestion[index]?.remember(draws));

  const students = new Map(typeof recipients === 'number' ? [] : recipients.map((each) => [each.id, each]));
  const sheets: Sheet[] = issued.map((sheet) => ({
    ...sheet,
    student: students.get(sheet.student?.id ?? '') ?? sheet.student,
  }));
  const ids = new Set(issued.map((sheet) => sheet.id));

  function* deal(): Generator<Dealt> {
    yield* dealtAgain(sheets.slice(), plan.problems);
    for (const { key, student } of newcomers) {
      const id = newSheetId(`${seed}:${key}`, ids);
      const version = versions && scarcestVersion(versions, sheets);
      const twin = version && sheets.find((each) => each.version === version);
      const drawnFor = version ? `version ${version}` : key;
      const questions = twin
        ? questionsOf(twin, plan.problems)
        : byQuestion.map((dealer, index) => dealer.deal(`${seed}:${drawnFor}:${index + 1}`));
      const sheet = {
        id,
        student,
        ...(version && { version }),
        questions: questions.map((question) => question.draws),
      };
      ids.add(id);
      sheets.push(sheet);
      yield { sheet, questions: () => questions };
    }
  }
  const dealing = deal();

  function finish(): IssuedSheets {
    while (!dealing.next().done);
    const record: SheetRecord = {
      format: RECORD_FORMAT.version,
      rules: RULES,
      seed,
      exam,
      ...(homework && { homework }),
      ...(assessed && { assessed }),
      ...(versions && { versions }),
      heading: plan.heading,
      questions: plan.problems.map((problem) => problem.id),
      problems: [...dealers.values()].map(({ problem }) => issuedProblem(problem, plan.heading)),
      sheets,
    };
    const warnings = [...problemWarnings(plan.problems), ...[...dealers.values()].flatMap(shortage)];
    return { record, added: newcomers.length, warnings };
  }

  return { count: issued.length + newcomers.length, sheets: dealing, finish };
}

export function dealtAgain(sheets: readonly Sheet[], problems: Plan['problems']): Dealt[] {
  return sheets.map((sheet) => ({ sheet, questions: () => questionsOf(sheet, problems) }));
}

export function issueSheets(plan: Plan, order: Order, issued?: readonly Sheet[]): IssuedSheets {
  return beginIssue(plan, order, issued).finish();
}
