import { partOf } from '../../class/intake/responses/labels.js';
import { isProse } from '../../core/problem/contents.js';
import type { Problem } from '../../core/problem/problem.js';
import { latestOf } from './contents.js';
import { problemIdOf } from './questions.js';
import type { Attempt, SittingQuestion } from './saved.js';
import { type Definition, SYLLABUS } from './syllabus.js';

/** A unit of the syllabus, as far as one page's problems go. */
export interface Unit {
  readonly id: string;
  readonly title: string;
  /** In the order in which to try them. */
  readonly problems: readonly Problem[];
  readonly definitions: readonly Definition[];
}

const TOPICS = SYLLABUS.flatMap(({ definitions }) => definitions.flatMap(({ topics }) => topics));

/** The topic that is taught last, so that nothing is asked before it is taught. */
const lastTopicOf = (problem: Problem): number =>
  TOPICS.findLastIndex((topic) => problem.topics.includes(topic));

function inTeachingOrder(problems: readonly Problem[]): Problem[] {
  const level = (problem: Problem): number =>
    (problem.difficulty ?? 2) + (problem.topics.includes('past-paper') ? 0.5 : 0);
  return problems.toSorted(
    (a, b) => level(a) - level(b) || lastTopicOf(a) - lastTopicOf(b) || a.title.localeCompare(b.title),
  );
}

/**
 * Each problem in one unit, and only the definitions that they need. A unit with no problem is left out, and hands
 * its definitions on to the next.
 */
export function unitsOf(problems: readonly Problem[]): Unit[] {
  const asked = new Set(problems.flatMap(({ topics }) => topics));
  const units: Unit[] = [];
  const waiting: Definition[] = [];
  for (const { id, title, definitions } of SYLLABUS) {
    const taught = definitions.flatMap(({ topics }) => topics);
    const own = problems.filter((problem) => taught.includes(TOPICS[lastTopicOf(problem)] ?? ''));
    waiting.push(...definitions.filter(({ topics }) => topics.some((topic) => asked.has(topic))));
    if (own.length > 0)
      units.push({ id, title, problems: inTeachingOrder(own), definitions: waiting.splice(0) });
  }
  const others = inTeachingOrder(problems.filter((problem) => lastTopicOf(problem) < 0));
  const title = units.length > 0 ? 'More problems' : 'Problems';
  return others.length > 0 ? [...units, { id: 'more', title, problems: others, definitions: [] }] : units;
}

/** Opening a solution scores the answers that it shows, but is no try at them. */
function hasTriedEveryPart({ parts }: Problem, { first, typed, solutions, ticks }: Attempt): boolean {
  const answered = Object.entries(first).flatMap(([label, { outOf, help }]) => {
    // Work that an earlier release saved does not note its help.
    const wasShown = help === 'solution' || outOf === 0 || solutions.includes(partOf(label));
    return !wasShown || typed[label]?.trim() ? partOf(label) : [];
  });
  const marked = parts.filter((part) => !isProse(part));
  if (marked.length > 0) return marked.every(({ label }) => answered.includes(label));
  return parts.every(({ label }) => typed[label]?.trim() || ticks.some((tick) => partOf(tick) === label));
}

/** The problems, or their successors, that have a question whose every part was tried. It draws no question. */
export function finishedAmong(problems: readonly Problem[], work: readonly SittingQuestion[]): Set<Problem> {
  const byId = new Map(problems.map((problem) => [problem.id, problem]));
  return new Set(
    work.flatMap(({ code, attempt }) => {
      const problem = byId.get(problemIdOf(code));
      return problem && hasTriedEveryPart(problem, attempt) ? [latestOf(problems, problem)] : [];
    }),
  );
}

/** The first unfinished problem, looking from `from` to the end of the course and then from its start. */
export function nextProblem(
  units: readonly Unit[],
  finished: ReadonlySet<Problem>,
  from?: Problem,
): Problem | undefined {
  const order = units.flatMap(({ problems }) => problems);
  const start = from ? Math.max(0, order.indexOf(from)) : 0;
  return [...order.slice(start), ...order.slice(0, start)].find((problem) => !finished.has(problem));
}
