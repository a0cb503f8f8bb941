import { collecting, InputError } from '../../core/message/input-error.js';
import { counted, listed, quoted } from '../../core/message/phrase.js';
import { suggest } from '../../core/message/suggest.js';
import { drawSample, streamOf } from '../../core/number/stream.js';
import type { Bank } from '../../core/problem/bank.js';
import { marksIn } from '../../core/problem/contents.js';
import { cutFault } from '../../core/problem/cut-fault.js';
import { type Cut, wholeIdOf } from '../../core/problem/cut-id.js';
import { cutProblem } from '../../core/problem/cut.js';
import type { Paper, ProblemPick } from '../../core/problem/paper.js';
import type { Problem } from '../../core/problem/problem.js';
import { isListedAs, openLatest, publicIdOf, withoutRevision } from '../../core/problem/revisions.js';
import { describeFault, FileError } from '../../core/problem/source.js';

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
      return each.kind === 'problem' && isListedAs(each, id) ? each : [];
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

export function refuseUnequalMarks(problems: readonly Problem[]): void {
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

/** The problem out of `total`. Its largest parts each gain or lose a mark; undefined if that is not enough. */
function evenedTo(problem: Problem, total: number): Problem | undefined {
  const gap = total - marksIn(problem.parts);
  const changed = problem.parts
    .toSorted((a, b) => Number(b.marks) - Number(a.marks))
    .slice(0, Math.abs(gap))
    .map(({ label, marks }) => [label, Number(marks) + Math.sign(gap)] as const)
    .filter(([, marks]) => marks >= 1);
  return changed.length === Math.abs(gap)
    ? cutProblem(problem, { marks: Object.fromEntries(changed) })
    : undefined;
}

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
