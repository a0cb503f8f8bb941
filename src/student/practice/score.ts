import { offeredIn } from './contents.js';
import type { Practice } from './practice.js';
import { standingInProblem } from './progress.js';

/** From 0 to 100: the mean over the page's problems of the progress that it shows. One that is not tried counts as 0. */
export function scoreOf({ contents, history }: Practice): number {
  const shares = offeredIn(contents).map((problem) => standingInProblem(history, problem)?.share ?? 0);
  return Math.round((100 * shares.reduce((sum, share) => sum + share, 0)) / Math.max(shares.length, 1));
}
