import { type Result, resultOf } from '../../core/marking/result.js';
import { scriptMaximum, scriptTotal } from '../adjustments.js';
import { type Entry, needsCheck, type Status } from '../marked.js';

interface ScriptResult extends Result {
  readonly student: string;
  readonly sheet: string;
  readonly status: Status;
  readonly provisional?: true;
}

/** A student's script, if they have one, as both `grade --json` and the library give it. */
export function scriptResults({ student, status, script }: Entry): ScriptResult[] {
  if (!script) return [];
  return [
    {
      student: student.id,
      sheet: script.sheet.id,
      status,
      ...(script.marks.some(needsCheck) && ({ provisional: true } as const)),
      ...resultOf(script.marks),
      marks: scriptTotal(script).valueOf(),
      outOf: scriptMaximum(script).valueOf(),
    },
  ];
}
