import type { VNode } from 'preact';
import { standingInProblem } from '../../practice/progress.js';
import type { Problem } from '../../problem/problem.js';
import { Facts, Meter } from '../views/pieces.js';
import type { Props } from './navigation.js';
import { linkTo } from './route.js';

const LEVELS = ['Introductory', 'Standard', 'Challenging'];

export const factsOf = ({ difficulty, minutes }: Problem): (string | false | undefined)[] => [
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
          <li key={problem.id}>
            <a href={linkTo({ view: 'problem', name: problem.id })}>
              <span>
                <span class="name">{problem.title}</span>
                <Facts items={[...factsOf(problem), state]} />
              </span>
              {standing && <Meter share={standing.share} />}
            </a>
          </li>
        );
      })}
    </ul>
  );
}
