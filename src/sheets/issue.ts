import { InputError } from '../message/input-error.js';
import { LIMITS } from '../message/limits.js';
import { counted } from '../message/phrase.js';
import { Dealer } from './dealer.js';
import type { Plan } from './plan.js';
import { RECORD_FORMAT, RULES, type Sheet, type SheetRecord, type Student } from './record.js';
import { newSheetId } from './sheet-id.js';

export interface Order {
  readonly seed: string;
  readonly exam: boolean;
  /** How many sheets there should be in all, or the students who should each have one. */
  readonly recipients: number | readonly Student[];
}

export interface Issue {
  readonly record: SheetRecord;
  /** How many of its sheets are new. */
  readonly added: number;
  readonly warnings: readonly string[];
}

export function checkSheetCount(count: number): void {
  if (count > LIMITS.sheets) {
    throw new InputError(`that is past the limit of ${counted(LIMITS.sheets, 'sheet')}; ask for fewer`);
  }
  if (!Number.isInteger(count) || count < 1)
    throw new InputError('the count must be a whole number, 1 or more');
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
    `"${problem.id}" has only ${found}, fewer than the sheets, so some share numbers; widen its ranges for more`,
  ];
}

/**
 * Adds sheets to those already `issued`, which keep their numbers; only a student's name and details are
 * brought up to date.
 */
export function issueSheets(plan: Plan, order: Order, issued: readonly Sheet[] = []): Issue {
  const { seed, exam, recipients } = order;
  checkSheetCount(typeof recipients === 'number' ? recipients : recipients.length);
  const newcomers = waiting(order, issued);
  checkSheetCount(issued.length + newcomers.length);

  const dealers = new Map(plan.problems.map((problem) => [problem.id, new Dealer(problem)]));
  const byQuestion = plan.problems.flatMap((problem) => dealers.get(problem.id) ?? []);
  for (const sheet of issued) sheet.questions.forEach((draws, index) => byQuestion[index]?.remember(draws));

  const ids = new Set(issued.map((sheet) => sheet.id));
  const added = newcomers.map(({ key, student }): Sheet => {
    const id = newSheetId(`${seed}:${key}`, ids);
    ids.add(id);
    const questions = byQuestion.map((dealer, index) => dealer.deal(`${seed}:${key}:${index + 1}`));
    return { id, student, questions: questions.map((question) => question.draws) };
  });

  const students = new Map(typeof recipients === 'number' ? [] : recipients.map((each) => [each.id, each]));
  const kept = issued.map((sheet) => ({
    ...sheet,
    student: students.get(sheet.student?.id ?? '') ?? sheet.student,
  }));
  const record: SheetRecord = {
    format: RECORD_FORMAT,
    rules: RULES,
    seed,
    exam,
    heading: plan.heading,
    questions: plan.problems.map((problem) => problem.id),
    problems: [...dealers].map(([id, { problem }]) => ({ id, source: problem.file.text })),
    sheets: [...kept, ...added],
  };
  return { record, added: added.length, warnings: [...dealers.values()].flatMap(shortage) };
}
