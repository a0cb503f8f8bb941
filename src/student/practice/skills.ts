import { answersOf, type Question } from '../../core/question/question.js';
import { type Skill, skillOf, SKILLS } from '../../core/question/skill.js';
import { sumOfScores } from './attempt.js';
import { type History, RECENT_QUESTIONS } from './progress.js';
import type { Score } from './saved.js';

/** On how many days a weak skill must be right before it stops coming back. */
export const DAYS_TO_MEND = 2;

/** What one question earned, unaided, on one skill. */
type Try = Score & Pick<History[number], 'problem' | 'at'>;

export interface SkillStanding {
  readonly skill: Skill;
  /** Oldest first. */
  readonly tries: readonly Try[];
  /** Of the marks in the recent ones, from 0 to 1. */
  readonly share: number;
  /** The days on which it has been right since it last was not. */
  readonly daysRight: number;
  readonly isWeak: boolean;
  /** It is weak, and has not been put right today. */
  readonly isDue: boolean;
}

/** By the student's own calendar. */
const dayOf = (time: number): string => new Date(time).toDateString();

function triesIn({ problem, at, attempt, sitting }: History[number], question: Question): Map<Skill, Try> {
  const tries = new Map<Skill, Try>();
  for (const answer of answersOf(question)) {
    // A blank is lost in a paper, and merely not yet tried in practice.
    const blank = { marks: 0, outOf: sitting === undefined ? 0 : answer.marks.valueOf() };
    const { marks, outOf, help }: Score = attempt.first[answer.label] ?? blank;
    const skill = outOf > 0 && skillOf(answer);
    if (!skill) continue;
    const sum = sumOfScores([tries.get(skill) ?? [], { marks: help ? 0 : marks, outOf }].flat());
    tries.set(skill, { ...sum, problem, at });
  }
  return tries;
}

function standingOf(skill: Skill, tries: readonly Try[], now: number): SkillStanding {
  const { marks, outOf } = sumOfScores(tries.slice(-RECENT_QUESTIONS));
  const lastSlip = tries.findLastIndex((each) => each.marks < each.outOf);
  const days = new Set(tries.slice(lastSlip + 1).map(({ at }) => dayOf(at)));
  const isWeak = lastSlip >= 0 && days.size < DAYS_TO_MEND;
  const isDue = isWeak && !days.has(dayOf(now));
  return { skill, tries, share: marks / outOf, daysRight: days.size, isWeak, isDue };
}

/** Each skill that has been tried: those that are due, then the rest, each with the weakest first. */
export function skillsIn(
  history: History,
  questionOf: (code: string) => Question | undefined,
  now: number,
): SkillStanding[] {
  const all = history.flatMap((done) => {
    const question = questionOf(done.code);
    return question ? triesIn(done, question) : [];
  });
  return SKILLS.flatMap((skill) => {
    const tries = all.flatMap((each) => each.get(skill) ?? []);
    return tries.length > 0 ? standingOf(skill, tries, now) : [];
  }).sort((a, b) => Number(b.isDue) - Number(a.isDue) || a.share - b.share);
}
