import type { Template } from '../problem/template.js';
import { isTrue } from '../working/logic.js';
import type { Option } from './question.js';

/** What may be said of an option in this variant. Words on why it is wrong are never said of a right one. */
export function wordsOn({ truth, definition: { correct, feedback, ifRight } }: Option): Template | undefined {
  if (!isTrue(truth)) return feedback;
  return ifRight ?? (correct?.formula.kind === 'truth' ? feedback : undefined);
}
