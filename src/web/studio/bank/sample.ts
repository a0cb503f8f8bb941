import { groupedBy } from '../../../class/grouped-by.js';
import type { QuestionDocument } from '../../../paper/document/document.js';
import { questionDocument } from '../../../paper/document/question-document.js';
import { hash } from '../../../core/number/hash.js';
import type { Problem } from '../../../core/problem/problem.js';
import { type Fault, FileError } from '../../../core/problem/source.js';
import { VARIANTS } from '../../../core/question/code.js';
import type { Question } from '../../../core/question/question.js';
import { blocksHtml } from '../../../paper/render/html-blocks.js';
import { Dealer } from '../../../core/variants/dealer.js';
import { unfairness } from '../../../core/variants/fairness.js';
import { searchLimit, tryVariant } from '../../../core/variants/trial.js';

/** One variant of a problem, ready to show. */
export interface Sample {
  readonly question: Question;
  readonly asked: QuestionDocument;
  readonly solved: QuestionDocument;
}

/** A half-written problem may have no fair variant, and a dealer's full search for one would hold up the typing. */
const SEARCH_MILLISECONDS = 80;

/** The first fair variant that turns up, or else the first valid one. */
function search(problem: Problem, seed: number): Question {
  const deadline = performance.now() + SEARCH_MILLISECONDS;
  let valid: Question | undefined;
  const faults: Fault[] = [];
  for (let attempt = 0; attempt < searchLimit(problem); attempt++) {
    const tried = tryVariant(problem, hash(`${seed}:${attempt}`) % VARIANTS);
    if (!('problem' in tried)) faults.push(tried);
    else if ([...unfairness(tried)].length === 0) return tried;
    else valid ??= tried;
    if (performance.now() > deadline) break;
  }
  if (valid) return valid;
  // No draw was valid, so the fault that refused most of them is the one to show.
  const [commonest = []] = [...groupedBy(faults, ({ at }) => at).values()].sort(
    (a, b) => b.length - a.length,
  );
  throw new FileError(problem.file, commonest.slice(0, 1), true);
}

/** A variant that could be on a sheet. */
export function sampleOf(problem: Problem, seed: number): Sample {
  return sampleOfQuestion(new Dealer(problem).deal(String(seed)));
}

/** For a problem that is being typed. `variant` is kept if it is still valid, so that the numbers hold still. */
export function quickSampleOf(problem: Problem, seed: number, variant: number | undefined): Sample {
  const kept = variant === undefined ? undefined : tryVariant(problem, variant);
  return sampleOfQuestion(kept && 'problem' in kept ? kept : search(problem, seed));
}

export function sampleOfQuestion(question: Question): Sample {
  const asked = questionDocument(question, { solutions: false, withCode: false });
  const solved = questionDocument(question, { solutions: true, withCode: false });
  // Faulty maths is refused here, where the caller can catch it, and not as the page is drawn.
  blocksHtml([
    ...solved.stem,
    ...solved.parts.flatMap((part) => [...part.prompt, ...part.hint, ...part.solution]),
  ]);
  return { question, asked, solved };
}
