import { collecting, InputError } from '../../core/message/input-error.js';
import type { Bank } from '../../core/problem/bank.js';
import { type Conventions, mergedConventions } from '../../core/problem/conventions.js';
import { wholeIdOf } from '../../core/problem/cut-id.js';
import { type Heading, type Paper, USUAL_CREDITS } from '../../core/problem/paper.js';
import type { Problem } from '../../core/problem/problem.js';
import { openLatest } from '../../core/problem/revisions.js';
import { withFairConventions } from '../../core/variants/fair-conventions.js';
import { pickProblems, poolsOf, refuseUnequalMarks } from './pools.js';

/** What a whole class is set: the same heading and problems, in the same order. */
export interface Plan {
  readonly heading: Heading;
  readonly problems: readonly Problem[];
}

function headingOf(definitions: readonly (Problem | Paper)[], problems: readonly Problem[]): Heading {
  const papers = definitions.filter((definition) => definition.kind === 'paper');
  if (papers.length > 1) {
    throw new InputError(
      'a sheet has one heading, so it takes one paper; generate each paper into a folder of its own',
    );
  }
  const [paper] = papers;
  if (paper) {
    const { title, course, minutes, instructions, credits, answerAny } = paper;
    if (answerAny) refuseUnequalMarks(problems);
    return { title, course, minutes, instructions, credits, ...(answerAny && { answerAny }) };
  }
  const isTimed = problems.every((problem) => problem.minutes !== undefined);
  const minutes = isTimed ? problems.reduce((sum, problem) => sum + (problem.minutes ?? 0), 0) : undefined;
  return { title: 'Exercise sheet', course: 'Classification metrics', minutes, credits: USUAL_CREDITS };
}

export function refuseSharedIds(problems: readonly Problem[]): void {
  for (const problem of problems) {
    const other = problems.find(
      (each) => wholeIdOf(each) === wholeIdOf(problem) && each.file.text !== problem.file.text,
    );
    if (other)
      throw new InputError(`${problem.file.path} and ${other.file.path} have the same id; rename one`);
  }
}

/** `given` conventions hold over the paper's own. */
export function planOf(
  bank: Bank,
  names: readonly string[],
  seed: string,
  given?: Conventions,
  issued?: readonly string[],
): Plan {
  if (names.length === 0) throw new InputError('nothing was named; name a problem or a paper');
  const definitions = collecting(names, (name) => openLatest(bank, name));
  const problems = definitions.flatMap((each) =>
    each.kind === 'paper' ? pickProblems(each, poolsOf(each, bank), seed, issued) : [each],
  );
  refuseSharedIds(problems);
  const conventions = mergedConventions(
    definitions.find((each) => each.kind === 'paper')?.conventions,
    given,
  );
  return {
    heading: { ...headingOf(definitions, problems), conventions },
    problems: problems.map((problem) => withFairConventions(problem, conventions)),
  };
}
