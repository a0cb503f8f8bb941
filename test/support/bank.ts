import { memo } from '../../src/core/memo.js';
import { openBank } from '../../src/node/bank.js';

/** One for every test file, so that each problem is loaded, and tried for fairness, only once. */
export const bank = openBank();

export const bundledProblems = memo(() =>
  bank.ids.map((id) => bank.open(id)).filter((each) => each.kind === 'problem'),
);
