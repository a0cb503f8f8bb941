import type { VNode } from 'preact';
import { standingInProblem } from '../../student/practice/progress.js';
import type { Problem } from '../../core/problem/problem.js';
import { publicIdOf } from '../../core/problem/revisions.js';
import { type Fact, Meter } from '../views/pieces.js';
import { type Props, Row } from './navigation.js';

const LEVELS = ['Introductory', 'Standard', 'Challenging'];

export const factsOf = ({ difficulty, minutes }: Problem): Fact[] => [
  LEVELS[(difficulty ?? 0) - 1],
  minutes !== undefined && `${minutes} min`,
];

export function ProblemList({
  practice,
  problems,
}: Props & { readonly problems: readonly Problem[] }): VNode {
  const { history, finished } = practice;
  return (
    <ul class="list">
      {problems.map((problem) => {
        const standing = standingInProblem(history, problem);
        const state = finished.has(problem) ? 'Finished' : standing && 'Unfinished';
        return (
          <Row
            key={problem.id}
            route={{ view: 'problem', name: publicIdOf(problem) }}
            name={problem.title}
            facts={[...factsOf(problem), state]}
          >
            {standing && <Meter share={standing.share} />}
          </Row>
        );
      })}
    </ul>
  );
}
