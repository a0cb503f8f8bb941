import { type Exact, HUNDRED, ZERO } from '../../core/number/exact.js';
import { answersOf } from '../../core/question/question.js';
import { type Skill, skillOf } from '../../core/question/skill.js';
import type { Terms } from '../../core/problem/conventions.js';
import { questionsOf } from '../../paper/sheets/issued.js';
import type { Student } from '../../paper/sheets/record.js';
import { awaited } from '../issues/codes.js';
import { awaitsMarking, type Entry, isUnmarked, type MarkedClass, type ScriptMark } from '../marked.js';
import type { Tally } from '../results/changes.js';
import { scaledTotal } from '../results/scale.js';
import { comparable } from '../students/identity.js';

export type Outcome =
  | { readonly status: 'settled' | 'absent'; readonly percentage: Exact }
  | { readonly status: 'held' | 'excused' | 'left' | 'lost'; readonly percentage?: undefined };

export interface SkillMarks {
  readonly marks: number;
  readonly outOf: number;
}

/** All that a term needs of one class, so that its scripts need not be kept while the others are marked. */
export interface ClassResult {
  readonly terms?: Terms;
  readonly scripts: number;
  /** By comparable id. */
  readonly students: ReadonlyMap<string, Outcome & { readonly student: Student }>;
  /** Answers that test no one skill are under undefined. */
  readonly skills: ReadonlyMap<Skill | undefined, SkillMarks>;
}

const showsSkill = (mark: ScriptMark): boolean =>
  mark.outOf.gt(0) && mark.leftOut !== 'unchosen' && !isUnmarked(mark) && !awaitsMarking(mark);

function skillsIn({ scripts, problems }: MarkedClass): ClassResult['skills'] {
  const sums = new Map<Skill | undefined, SkillMarks>();
  for (const { sheet, marks } of scripts) {
    const tested = new Map<string, Skill | undefined>(
      questionsOf(sheet, problems).flatMap((question, index) =>
        answersOf(question).map((answer) => [`${index + 1}${answer.label}`, skillOf(answer)] as const),
      ),
    );
    for (const mark of marks.filter(showsSkill)) {
      const skill = tested.get(mark.label);
      const sum = sums.get(skill) ?? { marks: 0, outOf: 0 };
      sums.set(skill, { marks: sum.marks + mark.marks.valueOf(), outOf: sum.outOf + mark.outOf.valueOf() });
    }
  }
  return sums;
}

/** `lastRun` is what the class's results last said. */
export function classResultOf(marked: MarkedClass, lastRun: Tally): ClassResult {
  const { record, entries, issues, scripts } = marked;
  // Work that is nobody's yet may be an absentee's, whose 0 would then be wrong.
  const hasUnowned = issues.some((issue) => issue.students.length === 0 && awaited(issue) !== 'nothing');
  // Release 1.0 kept no copy of the responses that it marked.
  const hadMarks = new Set(lastRun.map(([id]) => comparable(id)));
  function outcomeOf({ student, status, script, excuse }: Entry): Outcome {
    if (status === 'absent' && hadMarks.has(comparable(student.id))) return { status: 'lost' };
    if (status === 'absent') return hasUnowned ? { status: 'held' } : { status, percentage: ZERO };
    if (status !== 'settled') return { status: excuse === 'left' ? 'left' : status };
    const percentage = script && scaledTotal(script, HUNDRED);
    return percentage ? { status, percentage } : { status: 'excused' };
  }
  return {
    terms: record.heading.conventions?.terms,
    scripts: scripts.length,
    students: new Map(
      entries.map((entry) => [comparable(entry.student.id), { ...outcomeOf(entry), student: entry.student }]),
    ),
    skills: skillsIn(marked),
  };
}
