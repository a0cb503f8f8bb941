import type { Line } from '../../../class/decisions/decision.js';
import {
  inForce,
  linesFor,
  LOG,
  nextStep,
  parseLog,
  STUDIO,
  withLines,
} from '../../../class/decisions/log.js';
import { groupedBy } from '../../../class/grouped-by.js';
import { describe } from '../../../class/results/history.js';
import { InputError } from '../../../core/message/input-error.js';
import { counted } from '../../../core/message/phrase.js';
import type { Step } from './history.js';

// The log is never put back as it was. What was decided is undone by one more line, which outlasts a reload.

/** The steps that the studio has added to a log. */
export function stepsAdded(before: string, after: string): number[] {
  const added = after.startsWith(before) ? after.slice(before.length) : undefined;
  const first = added === undefined ? nextStep(parseLog(before, LOG)) : 0;
  const lines = parseLog(added ?? after, LOG).filter(({ step, via }) => step >= first && via === STUDIO);
  return [...new Set(lines.map(({ step }) => step))];
}

export function withUndo(text: string, steps: readonly number[]): string {
  const decisions = [{ kind: 'undo', steps }] as const;
  return withLines(text, linesFor(parseLog(text, LOG), [{ via: STUDIO, decisions }], new Date()));
}

/** Taking in a file, or reading a page as somebody's, also changed files, which only the tab that did it has kept. */
const isOfLogAlone = (line: Line): boolean =>
  line.via === STUDIO &&
  line.kind !== 'file' &&
  !(line.kind === 'owner' && line.id.startsWith('p') && line.value !== 'nobody');

/** The latest steps that can be undone from the log alone, in order. */
export function undoableIn(text: string): Step[] {
  try {
    const lines = inForce(parseLog(text, LOG)).filter(({ row }) => row === undefined);
    const latest = lines.slice(lines.findLastIndex((line) => !isOfLogAlone(line)) + 1);
    return Array.from(
      groupedBy(latest, ({ step }) => step),
      ([step, [first, ...rest]]) => ({
        did: `${describe(first)}${rest.length > 0 ? `, and ${counted(rest.length, 'more decision')}` : ''}`,
        before: new Map(),
        after: new Map(),
        logged: [step],
      }),
    );
  } catch (error) {
    // The screens say what is wrong with a damaged log.
    if (error instanceof InputError) return [];
    throw error;
  }
}
