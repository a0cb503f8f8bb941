import { InputError } from '../../core/message/input-error.js';
import { counted, listed, quoted } from '../../core/message/phrase.js';
import { suggest } from '../../core/message/suggest.js';
import { drawSample, streamOf } from '../../core/number/stream.js';
import type { Bank } from '../../core/problem/bank.js';
import { type Conventions, mergedConventions } from '../../core/problem/conventions.js';
import { cutFault } from '../../core/problem/cut-fault.js';
import { type Cut, cutProblem, evenedTo, marksIn, wholeIdOf } from '../../core/problem/cut.js';
import { type Heading, type Paper, type ProblemPick, USUAL_CREDITS } from '../../core/problem/paper.js';
import type { Problem } from '../../core/problem/problem.js';
import { describeFault, FileError } from '../../core/problem/source.js';
import { openLatest, publicIdOf, withoutRevision } from '../../core/problem/revisions.js';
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

/** Gives a refusal its place in the paper's file. */
function placed<T>(paper: Paper, at: number, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof FileError || !(error instanceof InputError)) throw error;
    throw new InputError(describeFault(paper.file, { at, message: error.message }));
  }
}

/** The problem that a name means, with only the parts that are wanted of it. */
function problemCut(bank: Bank, name: string, cut: Cut = {}, beside?: Paper): Problem {
  const whole = openLatest(bank, name, beside);
  if (whole.kind === 'paper') throw new InputError(`"${name}" is a paper; list its problems instead`);
  const problem = cutProblem(whole, cut);
  const fault = problem.cut && cutFault(whole, cut);
  if (fault) throw new InputError(`in "${name}", ${fault}`);
  return problem;
}

/** A faulty file is left out, as it is from a list. */
function problemsOn(topics: readonly string[], bank: Bank): Problem[] {
  const problems = bank.ids.flatMap((id) => {
    try {
      const each = openLatest(bank, id);
      return each.kind === 'problem' && !each.replacedBy && publicIdOf(each) === id ? each : [];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
  const known = new Set(problems.flatMap((each) => each.topics.map((topic) => topic.toLowerCase())));
  const unknown = topics.find((topic) => !known.has(topic));
  if (unknown !== undefined)
    throw new InputError(
      `no problem has the topic ${quoted(unknown)}; ${suggest(unknown, known, 'see "markscheme list"')}`,
    );
  return problems.filter((each) => each.topics.some((topic) => topics.includes(topic.toLowerCase())));
}

function refuseUnequalMarks(problems: readonly Problem[]): void {
  if (new Set(problems.map(({ parts }) => marksIn(parts))).size <= 1) return;
  const each = problems.map((problem) => `"${publicIdOf(problem)}" has ${marksIn(problem.parts)}`);
  throw new InputError(
    `with "answer-any", every question must carry the same marks, but ${listed([...new Set(each)], 'and')}; even them by changing their parts or marks`,
  );
}

/** A problem that is further than this share from the marks wanted is a question of another length. */
const MOST_EVENED = 0.25;

export const isNearMarks = (marks: number, wanted: number): boolean =>
  Math.abs(marks - wanted) <= wanted * MOST_EVENED;

function commonestMarks(problems: readonly Problem[]): number | undefined {
  const all = problems.map(({ parts }) => marksIn(parts));
  const count = (marks: number): number => all.filter((each) => each === marks).length;
  return all.toSorted((a, b) => count(b) - count(a))[0];
}

/**
 * For each of a paper's slots, the problems that it may hold. A topic offers none that the paper names, and with
 * `answer-any`, only those that are near the marks of the rest, and are evened to them.
 */
export function poolsOf(paper: Paper, bank: Bank): Problem[][] {
  const { questions, answerAny } = paper;
  const pools = collecting(questions, ({ from, topics, cut, start }) =>
    topics
      ? placed(paper, start, () => problemsOn(topics, bank))
      : collecting(from, (name) => placed(paper, name.start, () => problemCut(bank, name.text, cut, paper))),
  );
  const named = pools.filter((_, index) => !questions[index]?.topics).flat();
  if (answerAny) placed(paper, questions[0]?.start ?? 0, () => refuseUnequalMarks(named));
  const marks = answerAny && commonestMarks(named.length > 0 ? named : pools.flat());
  function offered(problem: Problem): Problem | [] {
    if (named.some((each) => wholeIdOf(each) === problem.id)) return [];
    if (!marks) return problem;
    return (isNearMarks(marksIn(problem.parts), marks) && evenedTo(problem, marks)) || [];
  }
  return collecting([...questions.entries()], ([index, { topics, pick, start }]) => {
    const pool = (pools[index] ?? []).flatMap((problem) => (topics ? offered(problem) : problem));
    if (pool.length >= pick) return pool;
    const found = `${counted(pool.length, 'other problem')} on ${listed(topics ?? [], 'or')}`;
    const message = marks
      ? `cannot pick ${pick} from ${found} with about the ${marks} marks that "answer-any" needs; add a topic, or name problems and even them by changing their parts or marks`
      : `cannot pick ${pick} from ${found}; pick fewer, or add a topic`;
    throw new InputError(describeFault(paper.file, { at: start, message }));
  });
}

/**
 * A pick is made once, from the seed, so that 2d means the same on every sheet. A pick by topic repeats no problem,
 * and keeps to the ids that were `issued`, though the bank may have grown since.
 */
export function pickProblems(
  paper: { readonly questions: readonly Pick<ProblemPick, 'pick' | 'topics'>[] },
  pools: readonly (readonly Problem[])[],
  seed: string,
  issued: readonly string[] = [],
): Problem[] {
  const problems: Problem[] = [];
  for (const [index, { pick, topics }] of paper.questions.entries()) {
    const pool = (pools[index] ?? []).filter((each) => !topics || !problems.some(({ id }) => id === each.id));
    if (pool.length < pick)
      throw new InputError('the picks by topic share too few problems; pick fewer, or add a topic');
    const inPool = (id: string): Problem | undefined =>
      pool.find((each) => each.id === id) ?? pool.find((each) => each.bundledAs === withoutRevision(id));
    const before = topics ? issued.flatMap((id) => inPool(id) ?? []) : [];
    const drawn = drawSample(streamOf(`${seed}:pick ${index}`), pool, pick);
    drawn.sort((a, b) => pool.indexOf(a) - pool.indexOf(b));
    problems.push(...(before.length >= pick ? before.slice(0, pick) : drawn));
  }
  return problems;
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
