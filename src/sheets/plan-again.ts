import type { Bank } from '../problem/bank.js';
import { type Conventions, mergedConventions } from '../problem/conventions.js';
import type { Problem } from '../problem/problem.js';
import { problemsOf } from './issued.js';
import { type Plan, planOf } from './plan.js';
import type { SheetRecord } from './record.js';

/**
 * What a command means in a folder that already has a record. The bundled problems and papers change from release
 * to release through no act of the user's, so their names stand for what the record holds. So do conventions that
 * the command leaves out. Any other difference is left in the plan, for `checkSamePaper` to refuse.
 */
export function planAgain(
  record: SheetRecord,
  bank: Bank,
  names: readonly string[],
  conventions?: Conventions,
): Plan {
  const { isBundled = (): boolean => false } = bank;
  const today = planOf(bank, names, record.seed);
  const issued = problemsOf(record);
  const definitions = names.map((name) => bank.open(name));
  const paper = definitions.find((each) => each.kind === 'paper');
  const ownPaper = paper && !isBundled(paper) ? paper : undefined;
  const hasItsHeading =
    !ownPaper && today.heading.title === record.heading.title && today.problems.length === issued.length;

  // The problems that are named beside a paper come before and after its own.
  const before = paper ? definitions.indexOf(paper) : Infinity;
  const after = definitions.length - 1 - before;
  const isInBundledPaper = (index: number): boolean =>
    hasItsHeading && index >= before && index < issued.length - after;
  const wasBundled = ({ id }: Problem): boolean =>
    !record.problems.some((each) => each.id === id && each.path);

  const problems = today.problems.map((problem, index) => {
    const was = issued[index];
    if (!was) return problem;
    const isSame =
      isBundled(problem) && wasBundled(was)
        ? problem.id === was.id || isInBundledPaper(index)
        : problem.id === was.id && problem.file.text === was.file.text;
    if (!isSame) return problem;
    // A picture whose file has gone is still in the record.
    const pictures = problem.pictures ? { ...was.pictures, ...problem.pictures } : was.pictures;
    return { ...was, file: { path: problem.file.path, text: was.file.text }, pictures };
  });
  const heading = {
    ...(hasItsHeading ? record.heading : today.heading),
    conventions: mergedConventions(record.heading.conventions, ownPaper?.conventions, conventions),
  };
  return { heading, problems };
}

/** What the record holds, whatever has become of the files. */
export function planAsIssued(record: SheetRecord, given?: Conventions): Plan {
  const conventions = mergedConventions(record.heading.conventions, given);
  return { heading: { ...record.heading, conventions }, problems: problemsOf(record) };
}
