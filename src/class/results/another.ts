import { memo } from '../../core/memo.js';
import { wholeIdOf } from '../../core/problem/cut-id.js';
import { loadProblem } from '../../core/problem/load.js';
import type { Problem } from '../../core/problem/problem.js';
import { FileError } from '../../core/problem/source.js';
import { withConventions } from '../../core/problem/with-conventions.js';
import { codeOf, signatureOf } from '../../core/question/code.js';
import type { Draws } from '../../core/question/question.js';
import { Dealer } from '../../core/variants/dealer.js';
import { linkTo } from '../../paper/render/page.js';
import { kindOf } from '../../paper/sheets/kind.js';
import type { SheetRecord } from '../../paper/sheets/record.js';
import type { MarkedClass } from '../marked.js';

/** A question to practise on. With no code, the practice page draws its numbers. */
export interface Another {
  readonly code?: string;
  readonly link?: string;
}

const MOST_DEALS = 20;

/** In another story, or with its options in another order, a question still gives its answers away. */
const numbersOf = (problem: Problem, { variant, values }: Draws): string =>
  signatureOf({ problem, draws: { variant, values } });

function unissuedCode(problem: Problem, { record, problems }: MarkedClass): string | undefined {
  // A cut question uses fewer of the numbers, and is given away by any variant that shares those.
  const tests = problems.flatMap((set, index) => {
    if (wholeIdOf(set) !== wholeIdOf(problem)) return [];
    const issued = record.sheets.flatMap(({ questions }) => questions[index] ?? []);
    const taken = new Set(issued.map((draws) => numbersOf(set, draws)));
    return (draws: Draws): boolean => taken.has(numbersOf(set, draws));
  });
  const dealer = new Dealer(problem);
  try {
    // The seed must stay secret, so it plays no part.
    for (let deal = 0; deal < MOST_DEALS; deal++) {
      const question = dealer.deal(`another:${record.heading.title}:${deal}`);
      if (!tests.some((isTaken) => isTaken(question.draws))) return codeOf(question);
    }
  } catch (error) {
    // A corrected key may leave a problem with no fair variant, which must not stop the marks going out.
    if (!(error instanceof FileError)) throw error;
  }
  return undefined;
}

/**
 * As a practice page has it. Only practice sheets come with a page that holds their cut questions and own problems. A
 * page that is out has the key as it was issued, so a problem whose key was corrected is not one to practise on.
 */
function asPublished(problem: Problem, record: SheetRecord): Problem | undefined {
  const issued = record.problems.find(({ id }) => id === problem.id);
  if (issued?.source !== problem.file.text) return undefined;
  if (kindOf(record) === 'practice') return problem;
  if (issued.path !== undefined) return undefined;
  if (problem.cut === undefined) return problem;
  return withConventions(loadProblem(wholeIdOf(problem), problem.file), problem.conventions);
}

/** For the problem of each question, one like it whose numbers are on nobody's sheet. */
export function anotherFinder(marked: MarkedClass): (problem: Problem) => Another | undefined {
  const { record, url } = marked;
  return memo((set: Problem) => {
    const problem = asPublished(set, record);
    if (!problem) return undefined;
    const code = unissuedCode(problem, marked);
    if (code) return { code, link: url && linkTo(url, code) };
    const hasNumbers = problem.variables.some(({ drawn }) => drawn);
    return url && hasNumbers ? { link: linkTo(url, `/problem/${problem.id}`) } : undefined;
  });
}
