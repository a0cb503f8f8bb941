import type { Bank } from '../../core/problem/bank.js';
import { type Conventions, mergedConventions } from '../../core/problem/conventions.js';
import { cutLike } from '../../core/problem/cut.js';
import { wholeIdOf } from '../../core/problem/cut-id.js';
import type { Problem } from '../../core/problem/problem.js';
import { withoutRevision } from '../../core/problem/revisions.js';
import { problemsOf } from './issued.js';
import { type Plan, planOf } from './plan.js';
import type { SheetRecord } from './record.js';

/** The bundled file that was issued, if that is another revision of the problem that was named, and cut alike. */
function inRevision(issued: Problem, named: Problem, bank: Bank): Problem {
  const [id, namedId] = [wholeIdOf(issued), wholeIdOf(named)];
  const isRevision = id !== namedId && withoutRevision(id) === withoutRevision(namedId);
  if (!isRevision || issued.cut !== named.cut || !bank.ids.includes(id)) return named;
  const revision = bank.open(id);
  return revision.kind === 'problem' && revision.bundledAs !== undefined ? cutLike(revision, issued) : named;
}

/**
 * What a command means in a folder that already has a record. Suppose that `class-test` was issued, and a later
 * release has revised it. The user changed nothing, so the name still means the paper in the record, and a late
 * student gets that. Conventions that the command leaves out are likewise the record's. Any other difference is left
 * in the plan, for `checkSamePaper` to refuse.
 */
export function planAgain(
  record: SheetRecord,
  bank: Bank,
  names: readonly string[],
  conventions?: Conventions,
): Plan {
  const { isBundled = (): boolean => false } = bank;
  const today = planOf(bank, names, record.seed, undefined, record.questions);
  const issued = problemsOf(record);
  const definitions = names.map((name) => bank.open(name));
  const paper = definitions.find((each) => each.kind === 'paper');
  const ownPaper = paper && !isBundled(paper) ? paper : undefined;
  const keepsIssuedHeading =
    !ownPaper && today.heading.title === record.heading.title && today.problems.length === issued.length;

  // The problems that are named beside a paper come before and after its own.
  const before = paper ? definitions.indexOf(paper) : Infinity;
  const after = definitions.length - 1 - before;
  const isInBundledPaper = (index: number): boolean =>
    keepsIssuedHeading && index >= before && index < issued.length - after;
  const wasBundled = ({ id }: Problem): boolean =>
    !record.problems.some((each) => each.id === id && each.path);

  const problems = today.problems.map((named, index) => {
    const asIssued = issued[index];
    if (!asIssued) return named;
    const problem = wasBundled(asIssued) ? inRevision(asIssued, named, bank) : named;
    const isSame =
      isBundled(problem) && wasBundled(asIssued)
        ? problem.id === asIssued.id || isInBundledPaper(index)
        : problem.id === asIssued.id && problem.file.text === asIssued.file.text;
    if (!isSame) return problem;
    // A picture whose file has gone is still in the record.
    const pictures = problem.pictures ? { ...asIssued.pictures, ...problem.pictures } : asIssued.pictures;
    const bundledAs = problem.id === asIssued.id ? problem.bundledAs : undefined;
    return { ...asIssued, bundledAs, file: { path: problem.file.path, text: asIssued.file.text }, pictures };
  });
  const heading = {
    ...(keepsIssuedHeading ? record.heading : today.heading),
    conventions: mergedConventions(record.heading.conventions, ownPaper?.conventions, conventions),
  };
  return { heading, problems };
}

/** What the record holds, whatever has become of the files. */
export function planAsIssued(record: SheetRecord, given?: Conventions): Plan {
  const conventions = mergedConventions(record.heading.conventions, given);
  return { heading: { ...record.heading, conventions }, problems: problemsOf(record) };
}
