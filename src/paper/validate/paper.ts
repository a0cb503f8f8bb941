import type { Bank } from '../../core/problem/bank.js';
import type { Paper } from '../../core/problem/paper.js';
import { describeFault } from '../../core/problem/source.js';
import { isTurnedBy } from '../../core/problem/with-conventions.js';
import { poolsOf } from '../sheets/pools.js';
import { conventionWarnings, withFairConventions } from '../../core/variants/fair-conventions.js';

/** What is amiss with a paper's problems taken together, and in its conventions. */
export function paperWarnings(paper: Paper, bank: Bank): string[] {
  const problems = poolsOf(paper, bank)
    .flat()
    .map((problem) => withFairConventions(problem, paper.conventions));
  const free = problems.filter(({ keeps }) => !keeps.includes('rows'));
  const isMixed =
    !paper.conventions?.rows &&
    (['actual', 'predicted'] as const).every((axis) => free.some((problem) => isTurnedBy(problem, axis)));
  const messages = [
    ...(isMixed
      ? ['its matrices go both ways round; add "conventions: { rows: actual }", or predicted']
      : []),
    ...problems.flatMap(({ id, bundledAs, replacedBy }) =>
      replacedBy ? [`"${id}" has been mended; name "${bundledAs ?? replacedBy}" in a new paper`] : [],
    ),
    ...conventionWarnings(problems),
  ];
  const at = paper.questions[0]?.from[0]?.start ?? paper.questions[0]?.start ?? 0;
  return messages.map((message) => describeFault(paper.file, { at, message }));
}
