import { InputError } from '../../core/message/input-error.js';
import { quoted } from '../../core/message/phrase.js';
import { suggest } from '../../core/message/suggest.js';
import { splitCutId } from '../../core/problem/cut-id.js';
import type { Problem } from '../../core/problem/problem.js';
import { publicIdOf } from '../../core/problem/revisions.js';
import { parseCode, questionForCode } from '../../core/question/code.js';
import type { Question } from '../../core/question/question.js';
import { Dealer } from '../../core/variants/dealer.js';
import { type Contents, offeredIn } from './contents.js';

export function problemNamed({ problems }: Contents, name: string): Problem {
  const problem =
    problems.find(({ id }) => id === name) ??
    problems.find(({ id }) => id.toLowerCase() === name.toLowerCase());
  if (problem) return problem;
  // The whole problem is no stand-in for some of its parts, which are lettered afresh.
  const ids = problems.flatMap(({ id }) => (id === splitCutId(name)?.id ? [] : id));
  const mend = suggest(name, ids, 'check the name, or use the practice page that came with your sheet');
  throw new InputError(`this page has no problem ${quoted(name)}; ${mend}`);
}

/** By the id in a link, which names no revision. */
export function problemLinked(contents: Contents, name: string): Problem {
  return offeredIn(contents).find((each) => publicIdOf(each) === name) ?? problemNamed(contents, name);
}

export function questionFor(contents: Contents, typedCode: string): Question {
  const code = parseCode(typedCode);
  return questionForCode(problemNamed(contents, code.name), code);
}

/** Undefined for a saved code whose problem has since changed, or is on another page. */
export function savedQuestion(contents: Contents, code: string): Question | undefined {
  try {
    return questionFor(contents, code);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export const problemIdOf = (code: string): string => code.slice(0, code.lastIndexOf('/'));

/** Each costs a draw, and numbers seen longer ago are as good as new. */
const MOST_AVOIDED = 40;

/** A fair variant unlike those in `met`, which is oldest first. When there is no other, the oldest comes again. */
export function freshQuestion(
  contents: Contents,
  problem: Problem,
  met: readonly string[],
  seed: string,
): Question {
  const dealer = new Dealer(problem);
  const codes = new Set(met.toReversed().filter((code) => problemIdOf(code) === problem.id));
  for (const code of [...codes].slice(0, MOST_AVOIDED).reverse()) {
    const question = savedQuestion(contents, code);
    if (question) dealer.remember(question.draws);
  }
  return dealer.deal(seed);
}
