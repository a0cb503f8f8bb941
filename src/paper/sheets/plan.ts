import { InputError } from '../../core/message/input-error.js';
import { drawSample, streamOf } from '../../core/number/stream.js';
import type { Bank } from '../../core/problem/bank.js';
import { type Conventions, mergedConventions } from '../../core/problem/conventions.js';
import { type Heading, type Paper, type ProblemPick, USUAL_CREDITS } from '../../core/problem/paper.js';
import type { Problem } from '../../core/problem/problem.js';
import { describeFault, FileError, type Snippet } from '../../core/problem/source.js';
import { openLatest } from '../../core/problem/revisions.js';
import { withFairConventions } from '../../core/variants/fair-conventions.js';

/** What a whole class is set: the same heading and problems, in the same order. */
export interface Plan {
  readonly heading: Heading;
  readonly problems: readonly Problem[];
}

/** Does `work` for every item, and refuses with all of their faults at once. */
export function collecting<T, U>(items: readonly T[], work: (item: T) => U): U[] {
  const messages = new Set<string>();
  const results = items.flatMap((item) => {
    try {
      return [work(item)];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      messages.add(error.message);
      return [];
    }
  });
  if (messages.size > 0) throw new InputError([...messages].join('\n'));
  return results;
}

function problemNamed({ text, start }: Snippet, paper: Paper, bank: Bank): Problem {
  try {
    const definition = openLatest(bank, text, paper);
    if (definition.kind === 'problem') return definition;
    throw new InputError(`"${text}" is a paper; list its problems instead`);
  } catch (error) {
    if (error instanceof FileError || !(error instanceof InputError)) throw error;
    throw new InputError(describeFault(paper.file, { at: start, message: error.message }));
  }
}

/** For each of a paper's slots, the problems that it may hold. */
export function poolsOf(paper: Paper, bank: Bank): Problem[][] {
  return collecting(paper.questions, (slot) =>
    collecting(slot.from, (name) => problemNamed(name, paper, bank)),
  );
}

/** A pick is made once, from the seed, so that 2d means the same on every sheet. */
export function pickProblems(
  paper: { readonly questions: readonly Pick<ProblemPick, 'pick'>[] },
  pools: readonly (readonly Problem[])[],
  seed: string,
): Problem[] {
  return pools.flatMap((pool, index) => {
    const picked = drawSample(streamOf(`${seed}:pick ${index}`), pool, paper.questions[index]?.pick ?? 1);
    return picked.sort((a, b) => pool.indexOf(a) - pool.indexOf(b));
  });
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
    const { title, course, minutes, instructions, credits } = paper;
    return { title, course, minutes, instructions, credits };
  }
  const isTimed = problems.every((problem) => problem.minutes !== undefined);
  const minutes = isTimed ? problems.reduce((sum, problem) => sum + (problem.minutes ?? 0), 0) : undefined;
  return { title: 'Exercise sheet', course: 'Classification metrics', minutes, credits: USUAL_CREDITS };
}

export function refuseSharedIds(problems: readonly Problem[]): void {
  for (const problem of problems) {
    const other = problems.find(({ id, file }) => id === problem.id && file.text !== problem.file.text);
    if (other)
      throw new InputError(`${problem.file.path} and ${other.file.path} have the same id; rename one`);
  }
}

/** `given` conventions hold over the paper's own. */
export function planOf(bank: Bank, names: readonly string[], seed: string, given?: Conventions): Plan {
  if (names.length === 0) throw new InputError('nothing was named; name a problem or a paper');
  const definitions = collecting(names, (name) => openLatest(bank, name));
  const problems = definitions.flatMap((each) =>
    each.kind === 'paper' ? pickProblems(each, poolsOf(each, bank), seed) : [each],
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
