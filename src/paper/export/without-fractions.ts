import { numbersOf } from '../../core/problem/contents.js';
import type { NumberDefinition, PartDefinition, Problem } from '../../core/problem/problem.js';

const isFraction = ({ form }: NumberDefinition): boolean => form === 'fraction';

function asDecimal<Asked extends NumberDefinition>(asked: Asked): Asked {
  return isFraction(asked) ? { ...asked, form: 'decimal', lowestTerms: false } : asked;
}

function inDecimals(part: PartDefinition): PartDefinition {
  if (part.type === 'number') return asDecimal(part);
  if (part.type !== 'table') return part;
  const rows = part.rows.map((row) => row.map((cell) => (cell.kind === 'asked' ? asDecimal(cell) : cell)));
  return { ...part, rows };
}

/** No LMS reads a fraction, so there the same value is asked for as a decimal. */
export function withoutFractions(problem: Problem): Problem {
  const hasFractions = problem.parts.flatMap(numbersOf).some(isFraction);
  return hasFractions ? { ...problem, parts: problem.parts.map(inDecimals) } : problem;
}
