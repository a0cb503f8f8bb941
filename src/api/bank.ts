import { exportProblems, problemsNamed } from '../paper/export/export-problems.js';
import { checkAnswers, questionNamed } from '../core/marking/check.js';
import { resultOf } from '../core/marking/result.js';
import { openBank } from '../node/bank.js';
import { newSeed } from '../node/seed.js';
import type { Bank as OpenBank } from '../core/problem/bank.js';
import { catalogueOf } from '../paper/sheets/catalogue.js';
import { seedWarnings } from '../paper/sheets/kind.js';
import { validate as validateNamed } from '../paper/validate/validate.js';
import type { Answers, Bank, Exported, ExportOptions, Result, Validation } from './types.js';

const banks = new WeakMap<Bank, OpenBank>();

/** A bank that has been copied, as through JSON, is read again from its folders. */
export function opened(bank: Bank): OpenBank {
  const open = banks.get(bank) ?? openBank(bank.folders);
  banks.set(bank, open);
  return open;
}

/** The bundled problems and papers, and those in `folders`, whose ids win. Call it again after editing one. */
export function loadBank(folders: readonly string[] = []): Bank {
  const open = openBank(folders);
  const { entries, faults } = catalogueOf(open);
  const bank = {
    folders: [...folders],
    entries: entries.map(({ id, kind, title, topics }) => ({ id, kind, title, topics })),
    warnings: faults,
  };
  banks.set(bank, open);
  return bank;
}

/** Marks answers, labelled `a`, `b.1` and so on, to the question that a code names. */
export function check(bank: Bank, code: string, answers: Answers): Result {
  const typed = Object.entries(answers).map(
    ([label, text]: [string, string | null]) => [label, String(text ?? '')] as const,
  );
  return resultOf(checkAnswers(questionNamed(opened(bank), code), typed));
}

/** Checks a problem or a paper, named by id or by path. Its faults are given back, not thrown. */
export function validate(bank: Bank, name: string): Validation {
  const { errors, warnings } = validateNamed(opened(bank), name);
  return { errors, warnings };
}

/** A pool of fair variants of each problem, as a file for an LMS to import. */
export function exportPool(bank: Bank, names: readonly string[], options: ExportOptions): Exported {
  const { to, count, seed = newSeed() } = options;
  const { bytes, warnings, notes } = exportProblems(problemsNamed(opened(bank), names), { to, count, seed });
  return { bytes, warnings: [...seedWarnings(options.seed, 'assessed'), ...warnings], notes };
}
