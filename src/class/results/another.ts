import { memo } from '../../core/memo.js';
import type { Problem } from '../../core/problem/problem.js';
import { FileError } from '../../core/problem/source.js';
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

function unissuedCode(
  problem: Problem,
  issued: readonly Draws[],
  { heading }: SheetRecord,
): string | undefined {
  const taken = new Set(issued.map((draws) => numbersOf(problem, draws)));
  const dealer = new Dealer(problem);
  try {
    // The seed must stay secret, so it plays no part.
    for (let deal = 0; deal < MOST_DEALS; deal++) {
      const question = dealer.deal(`another:${heading.title}:${deal}`);
      if (!taken.has(numbersOf(problem, question.draws))) return codeOf(question);
    }
  } catch (error) {
    // A corrected key may leave a problem with no fair variant, which must not stop the marks going out.
    if (!(error instanceof FileError)) throw error;
  }
  return undefined;
}

/** For the problem of each question, one like it whose numbers are on nobody's sheet. */
export function anotherFinder({
  record,
  problems,
  url,
}: MarkedClass): (problem: Problem) => Another | undefined {
  return memo((problem: Problem) => {
    const isOwn = record.problems.find(({ id }) => id === problem.id)?.path !== undefined;
    // An author's own problem is on a practice page only if it was set for practice.
    if (isOwn && kindOf(record) !== 'practice') return undefined;
    const isSameFile = (_: Draws, index: number): boolean => problems[index]?.file.text === problem.file.text;
    const issued = record.sheets.flatMap(({ questions }) => questions.filter(isSameFile));
    const code = unissuedCode(problem, issued, record);
    if (code) return { code, link: url && linkTo(url, code) };
    const hasNumbers = problem.variables.some(({ drawn }) => drawn);
    return url && hasNumbers ? { link: linkTo(url, `/problem/${problem.id}`) } : undefined;
  });
}
