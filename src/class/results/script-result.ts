import { type Result, resultOf } from '../../core/marking/result.js';
import { scriptTotal } from '../adjustments.js';
import type { Script } from '../graded.js';
import { needsCheck } from '../handwriting.js';

/** A script as plain data, as both `grade --json` and the library give it. */
export function scriptResult(
  script: Script,
): Result & { readonly student: string; readonly sheet: string; readonly provisional?: true } {
  const { student, sheet, marks, adjustments } = script;
  const result = {
    student: student.id,
    sheet: sheet.id,
    ...(marks.some(needsCheck) && ({ provisional: true } as const)),
    ...resultOf(marks),
  };
  return adjustments ? { ...result, marks: scriptTotal(script).valueOf() } : result;
}
