import type { SolutionStep } from '../core/question/solve.js';
import { columns } from './terminal.js';

/** A worked solution for the terminal. */
export function stepsText(steps: readonly SolutionStep[]): string {
  return steps
    .map((step) =>
      step.kind === 'line' ? step.text : `${step.caption}\n${columns([step.columns, ...step.rows], '  ')}`,
    )
    .join('\n');
}
