import type { Formula } from '../formula/syntax.js';
import type { Problem } from '../problem/problem.js';
import type { HelperNode } from '../problem/template.js';
import { namesItsAxes, ownRows } from '../problem/with-conventions.js';

/** A helper's arguments, and for one that depends on which way a matrix goes, the course's conventions too. */
export function orientedArguments({ name, args, at }: HelperNode, problem: Problem): Map<string, Formula> {
  const formulas = new Map(args);
  if (!['matrix', 'line', 'axis'].includes(name) || namesItsAxes(formulas)) return formulas;
  const [own] = name === 'line' ? ownRows(problem) : [];
  if (own) formulas.set('rows', own);
  for (const key of ['rows', 'actual', 'predicted'] as const) {
    const text = problem.conventions?.[key];
    if (text !== undefined) formulas.set(key, { kind: 'text', text, at });
  }
  return formulas;
}
