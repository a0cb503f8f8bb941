import { FormulaError } from '../../core/formula/formula-error.js';
import { parseFormula } from '../../core/formula/parse.js';
import { memo } from '../../core/memo.js';
import { hash } from '../../core/number/hash.js';
import type { Bank } from '../../core/problem/bank.js';
import { type Conventions, mergedConventions } from '../../core/problem/conventions.js';
import { cutFrom, wholeIdOf } from '../../core/problem/cut-id.js';
import {
  type Credits,
  type Heading,
  type Paper,
  type ProblemPick,
  USUAL_CREDITS,
} from '../../core/problem/paper.js';
import type { Problem } from '../../core/problem/problem.js';
import type { Template } from '../../core/problem/template.js';
import { earlierRevisions, openLatest } from '../../core/problem/revisions.js';
import { collecting } from '../../core/message/input-error.js';
import { type Plan, refuseSharedIds } from '../../paper/sheets/plan.js';
import { poolsOf } from '../../paper/sheets/pools.js';
import { withFairConventions } from '../../core/variants/fair-conventions.js';

export interface PagePaper extends Heading {
  readonly id: string;
  /** `from` holds the ids of problems on the page. */
  readonly questions: readonly (Pick<ProblemPick, 'pick' | 'topics'> & {
    readonly from: readonly string[];
  })[];
  /** By problem: the conventions that it follows in this paper, on a page whose papers may differ in that. */
  readonly setAs?: Readonly<Record<string, Conventions | undefined>>;
}

/** All that a practice page offers. It travels in the page as JSON. */
export interface Contents {
  readonly title: string;
  /** For a question done outside a timed paper. */
  readonly credits: Credits;
  /** The course's, for what the page says itself. Each problem carries its own. */
  readonly conventions?: Conventions;
  readonly problems: readonly Problem[];
  readonly papers: readonly PagePaper[];
}

/** Each problem once, and in a fixed order. */
function distinct(problems: readonly Problem[]): Problem[] {
  refuseSharedIds(problems);
  const byId = new Map(problems.map((problem) => [problem.id, problem]));
  return [...byId.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}

function pagePaper(paper: Paper, pools: readonly (readonly Problem[])[]): PagePaper {
  const { id, title, course, minutes, instructions, credits, answerAny } = paper;
  const questions = pools.map((pool, index) => ({
    pick: paper.questions[index]?.pick ?? 1,
    topics: paper.questions[index]?.topics,
    from: pool.map((problem) => problem.id),
  }));
  return { id, title, course, minutes, instructions, credits, answerAny, questions };
}

/** The named problems and papers, with every problem that those papers may pick; with no names, the whole bank. */
export function contentsOfBank(bank: Bank, names: readonly string[], given?: Conventions): Contents {
  const definitions = [
    ...new Set(
      names.length > 0
        ? collecting(names, (name) => openLatest(bank, name))
        : collecting(bank.ids, (id) => bank.open(id)),
    ),
  ];
  const papers = collecting(
    definitions.filter((each) => each.kind === 'paper'),
    (paper) => ({ paper, pools: poolsOf(paper, bank) }),
  );
  const only = definitions.length === 1 ? papers[0]?.paper : undefined;
  const named = distinct([
    ...definitions.filter((each) => each.kind === 'problem'),
    ...papers.flatMap(({ pools }) => pools.flat()),
  ]);
  // The codes on sheets of an earlier revision must open too.
  const earlier = named
    .flatMap((problem) => earlierRevisions(bank, problem))
    .filter(({ id }) => !named.some((each) => each.id === id));
  const problems = distinct([...named, ...earlier]);
  // A code says which way round its matrix is and how many decimals it asks for, but not which terms it uses.
  // So a problem that is in several papers takes the terms of the first.
  const conventionsFor = (problem: Problem): Conventions | undefined => {
    if (papers.length === 1) return mergedConventions(papers[0]?.paper.conventions, given);
    const words = papers
      .filter(({ pools }) => pools.flat().some(({ id }) => id === problem.id))
      .map(({ paper }) => ({ ...paper.conventions, rows: undefined, decimals: undefined }));
    return mergedConventions(...words.reverse(), given);
  };
  const setAs = (paper: Paper, pools: readonly Problem[][]): PagePaper['setAs'] => {
    const conventions = mergedConventions(paper.conventions, given);
    return Object.fromEntries(
      pools.flat().map((each) => [each.id, withFairConventions(each, conventions).conventions]),
    );
  };
  return {
    title: only?.title ?? 'Classification metrics',
    credits: only?.credits ?? USUAL_CREDITS,
    conventions: mergedConventions(papers.length === 1 ? papers[0]?.paper.conventions : undefined, given),
    problems: problems.map((problem) => withFairConventions(problem, conventionsFor(problem))),
    papers: papers.map(({ paper, pools }) => ({
      ...pagePaper(paper, pools),
      setAs: papers.length > 1 ? setAs(paper, pools) : undefined,
    })),
  };
}

/** What a class was set, which can also be sat again as a timed paper. */
export function contentsOfPlan({ heading, problems }: Plan): Contents {
  const { title, course, minutes, instructions, credits, answerAny } = heading;
  const ids = problems.map((problem) => problem.id);
  const id = `sheet-${hash([title, ...ids].join('/')).toString(36)}`;
  const questions = ids.map((each) => ({ pick: 1, from: [each] }));
  const paper = { id, title, course, minutes, instructions, credits, answerAny, questions };
  const conventions = mergedConventions(...problems.map((problem) => problem.conventions));
  return { title, credits, conventions, problems: distinct(problems), papers: [paper] };
}

/** Whether one has every part of the other. */
const covers = (one: Problem, other: Problem): boolean =>
  wholeIdOf(one) === wholeIdOf(other) &&
  (one.cut === undefined ||
    (other.cut !== undefined && cutFrom(other.cut).parts.every((letter) => one.cut?.includes(letter))));

/** Its next revision; or for a cut, whatever has all of its parts, and of two with the same parts the first by id. */
function successorOf(problems: readonly Problem[], problem: Problem): Problem | undefined {
  return problems.find((other) =>
    problem.cut === undefined
      ? other.id === problem.replacedBy
      : covers(other, problem) && (!covers(problem, other) || other.id < problem.id),
  );
}

/** The problems that the page offers. One whose successor is there too, or whose id the user has taken, only opens by its codes. */
export function offeredIn({ problems }: Contents): Problem[] {
  const isTaken = ({ bundledAs }: Problem): boolean =>
    problems.some((other) => other.id === bundledAs && !other.bundledAs && !other.replacedBy);
  return problems.filter((problem) => !successorOf(problems, problem) && !isTaken(problem));
}

/** The problem itself, or its successor if that is among these. */
export function latestOf(problems: readonly Problem[], problem: Problem): Problem {
  const successor = successorOf(problems, problem);
  if (!successor) return problem;
  // Leaving it out ends the search even if two problems name each other.
  const others = problems.filter((each) => each !== problem);
  return latestOf(others, successor);
}

const isTemplate = (value: unknown): value is Template =>
  typeof value === 'object' && value !== null && 'nodes' in value && Array.isArray(value.nodes);

/** A formula that stands alone in its file, beside its source. On its way to the page, the formula may be null. */
const isExpression = (value: unknown): value is { readonly text: string; readonly formula: unknown } =>
  typeof value === 'object' &&
  value !== null &&
  'formula' in value &&
  'text' in value &&
  typeof value.text === 'string';

/** Whether parsing the text gives the formula again. It does not if YAML helped to read it, as with `[cat, dog]`. */
function isParsedFrom(text: string, formula: unknown): boolean {
  try {
    return JSON.stringify(parseFormula(text)) === JSON.stringify(formula);
  } catch (error) {
    if (error instanceof FormulaError) return false;
    throw error;
  }
}

/** To keep the page small, a template goes without its source text, and a formula goes as its source text alone. */
function slim(_: string, value: unknown): unknown {
  if (isTemplate(value)) return { ...value, text: '' };
  return isExpression(value) && isParsedFrom(value.text, value.formula) ? { ...value, formula: null } : value;
}

/** The author's files stay behind: their paths and comments are private, and the page needs neither. */
export function contentsJson(contents: Contents): string {
  const problems = contents.problems.map((problem): Problem => ({
    ...problem,
    file: { path: `${problem.id}.yaml`, text: '' },
    examples: [],
  }));
  return JSON.stringify({ ...contents, problems }, slim);
}

/** Each is parsed when it is first wanted: a whole bank's would hold up the page's start. */
function restoreFormulas(value: unknown): void {
  if (isExpression(value) && value.formula === null)
    Object.defineProperty(value, 'formula', { get: memo(() => parseFormula(value.text)) });
  else if (typeof value === 'object' && value !== null) Object.values(value).forEach(restoreFormulas);
}

/** The reverse of `contentsJson`. */
export function parseContents(json: string): Contents {
  const contents = JSON.parse(json) as Contents;
  restoreFormulas(contents);
  return contents;
}
