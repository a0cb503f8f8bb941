import type { Formula } from '../formula/syntax.js';
import { memo } from '../memo.js';
import { helpersIn, textsOf } from './contents.js';
import type { Axis, Conventions } from './conventions.js';
import type { Problem } from './problem.js';
import { inTerms } from './terms.js';

/** A matrix whose axes have other names, as for two raters, has no actual side and no predicted one. */
export const namesItsAxes = (args: ReadonlyMap<string, Formula>): boolean =>
  args.has('actual') || args.has('predicted');

const fixed = (text: Axis): Formula => ({ kind: 'text', text, at: 0 });

/** What the problem itself puts in the rows of each matrix that it prints or asks for. It may draw that. */
export const ownRows: (problem: Problem) => readonly Formula[] = memo((problem: Problem) => {
  const printed = textsOf(problem)
    .flatMap((text) => helpersIn(text.nodes))
    .filter(({ name }) => name === 'matrix')
    .map(({ args }) => new Map(args))
    .filter((args) => !namesItsAxes(args))
    .map((args) => args.get('rows') ?? fixed('actual'));
  return [...printed, ...problem.parts.flatMap((part) => (part.type === 'matrix' ? [fixed(part.rows)] : []))];
});

const isFixedAs = (rows: Formula, axis: Axis): boolean => rows.kind === 'text' && rows.text === axis;

/** Whether putting `axis` in the rows could change the look of the problem. */
export const isTurnedBy = (problem: Problem, axis: Axis): boolean =>
  ownRows(problem).some((rows) => !isFixedAs(rows, axis));

/** A problem that goes both ways round is about that. */
function goesBothWays(problem: Problem): boolean {
  const all = ownRows(problem);
  return (['actual', 'predicted'] as const).every((axis) => all.some((rows) => isFixedAs(rows, axis)));
}

/** The problem as a course sets it. It follows all of the conventions but those that it `keeps` its own way. */
export function withConventions(problem: Problem, wanted: Conventions | undefined): Problem {
  if (!wanted) return problem;
  const { keeps } = problem;
  const conventions = {
    ...wanted,
    rows: keeps.includes('rows') || goesBothWays(problem) ? undefined : wanted.rows,
    decimals: keeps.includes('decimals') ? undefined : wanted.decimals,
    terms: keeps.includes('terms') ? undefined : wanted.terms,
  };
  return { ...problem, title: inTerms(problem.title, conventions.terms), conventions };
}
