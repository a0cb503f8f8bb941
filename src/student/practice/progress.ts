import { partOf } from '../../class/intake/responses/labels.js';
import type { Problem } from '../../core/problem/problem.js';
import { answeredAt, sumOfScores } from './attempt.js';
import { latestOf } from './contents.js';
import { problemIdOf } from './questions.js';
import type { Attempt, Score, Sitting } from './saved.js';
import { chosenIn } from './sitting.js';

/** Only recent work counts, so that a weak spot can be mended. */
export const RECENT_QUESTIONS = 5;
const RECENT_FOR_MISTAKES = 30;

/** A question that has earned or lost a mark. */
interface ScoredQuestion {
  readonly code: string;
  /** The problem that it counts towards. */
  readonly problem: Problem;
  readonly attempt: Attempt;
  readonly score: Score;
  /** When it was answered, or handed in. */
  readonly at: number;
  /** The name of the sitting that it was in. */
  readonly sitting?: string;
}

/** Oldest first. */
export type History = readonly ScoredQuestion[];

interface Standing {
  readonly questions: number;
  /** Of first-try marks in the recent ones, from 0 to 1. */
  readonly share: number;
}

/** A named mistake that the student has made lately. */
interface Habit {
  readonly mistake: string;
  /** In how many recent questions it was made. */
  readonly times: number;
  /** These two are from the latest time. */
  readonly feedback: string;
  readonly problem: Problem;
}

/**
 * The work on these problems. It leaves out a paper's questions that were not chosen, and practice on a question that
 * a paper had already set, which is no first try.
 */
export function historyOf(
  problems: readonly Problem[],
  attempts: ReadonlyMap<string, Attempt>,
  sittings: ReadonlyMap<string, Sitting>,
): History {
  const sat = [...sittings].flatMap(([name, sitting]) =>
    chosenIn(sitting).flatMap(({ code, attempt, score }) =>
      score ? [{ code, attempt, score, at: sitting.handedIn ?? sitting.started, sitting: name }] : [],
    ),
  );
  const set = [...sittings.values()].flatMap(({ started, questions }) =>
    questions.flatMap(({ code, score }) => (score ? { code, started } : [])),
  );
  const practised = [...attempts]
    .map(([code, attempt]) => ({
      code,
      attempt,
      score: sumOfScores(Object.values(attempt.first)),
      at: answeredAt(attempt),
    }))
    .filter(({ code, at }) => !set.some((each) => each.code === code && each.started <= at));
  const byId = new Map(problems.map((problem) => [problem.id, latestOf(problems, problem)]));
  return [...practised, ...sat]
    .flatMap((done) => {
      const problem = byId.get(problemIdOf(done.code));
      return problem && done.score.outOf > 0 ? [{ ...done, problem }] : [];
    })
    .sort((a, b) => a.at - b.at);
}

function standingOf(history: History): Standing | undefined {
  const { marks, outOf } = sumOfScores(history.slice(-RECENT_QUESTIONS).map(({ score }) => score));
  return outOf > 0 ? { questions: history.length, share: marks / outOf } : undefined;
}

export const standingInProblem = (history: History, problem: Problem): Standing | undefined =>
  standingOf(history.filter((done) => done.problem === problem));

/** Named mistakes, the commonest first. One slip that spoils several cells of a table is one slip. */
export function habitsOf(history: History): Habit[] {
  const habits = new Map<string, Habit>();
  for (const done of history.slice(-RECENT_FOR_MISTAKES)) {
    const scores = Object.values(done.attempt.first);
    const made = new Map(scores.map(({ mistake, feedback = '' }) => [mistake, feedback]));
    for (const [mistake, feedback] of made) {
      if (mistake === undefined) continue;
      const times = (habits.get(mistake)?.times ?? 0) + 1;
      habits.set(mistake, { mistake, times, feedback, problem: done.problem });
    }
  }
  return [...habits.values()].sort((a, b) => b.times - a.times);
}

/** How much a mistake that has been made more than once adds to the need for its problem. */
const HABIT_WEIGHT = 0.25;
/** Problems that are nearly as needed as the neediest take turns with it. */
const NEARLY = 0.6;

/**
 * For when no skill is due: the problem on which most marks are being lost. Among equals, the one left longest, and
 * then the easiest.
 */
export function weakSpot(problems: readonly Problem[], history: History): Problem | undefined {
  const habits = habitsOf(history).filter(({ times }) => times > 1);
  const ranked = problems.map((problem) => {
    const lost = 1 - (standingInProblem(history, problem)?.share ?? 1);
    const need = lost + HABIT_WEIGHT * habits.filter((habit) => habit.problem === problem).length;
    return { problem, need, last: history.findLastIndex((done) => done.problem === problem) };
  });
  const most = Math.max(...ranked.map(({ need }) => need));
  return ranked
    .filter(({ need }) => need >= most * NEARLY)
    .sort((a, b) => a.last - b.last || (a.problem.difficulty ?? 2) - (b.problem.difficulty ?? 2))[0]?.problem;
}

/** Notes on each new first score what help it had. A hint that is read afterwards is no help with it. */
export function withHelpNoted(before: Attempt, after: Attempt): Attempt {
  const first = Object.entries(after.first).map(([label, score]): [string, Score] => {
    if (label in before.first) return [label, score];
    if (!after.typed[label]?.trim()) return [label, { ...score, help: 'solution' }];
    return [label, after.hints.includes(partOf(label)) ? { ...score, help: 'hint' } : score];
  });
  return { ...after, first: Object.fromEntries(first) };
}
