import { memo } from '../memo.js';
import { ZERO } from '../number/exact.js';
import { around, holds } from '../number/interval.js';
import { MOST_REDOINGS } from '../policy.js';
import { operate } from './arithmetic.js';
import { isTie } from './logic.js';
import { differs, type OwnAnswer, type Annotated, annotator } from './own-answers.js';
import { quantityOf } from './quantity.js';
import { given, isDatum, literal, nameOf, rangeOf, step } from './step.js';
import type { Working } from './working.js';

export interface Redone<Answer> {
  readonly working: Working;
  readonly used: readonly Answer[];
}

/**
 * A choice that the student made once for the whole working: between the routes of a step, by its id;
 * whether to read a count off the page, by its quantity; or which of their answers to use, by a list of them.
 */
type Fork = string | number | readonly OwnAnswer[];

/** Which option was taken at each fork where it was not the first, the latest first. */
interface ForkChoices {
  readonly fork: Fork;
  readonly option: number;
  readonly earlier: ForkChoices | undefined;
}

function optionIn(plan: ForkChoices | undefined, fork: Fork): number {
  if (!plan) return 0;
  return plan.fork === fork ? plan.option : optionIn(plan.earlier, fork);
}

const isCount = (node: Working): boolean => node.kind === 'step' && node.range?.whole === true;
const mayBeGiven = (node: Working): boolean =>
  isCount(node) || (node.kind === 'operation' && node.operator.total === true);

/** Whether a value worked afresh is at odds with what the student wrote for it. A count may just be reread. */
function contradicts({ value }: Working, { node, own }: Annotated<OwnAnswer>): boolean {
  if (!value || own.every((answer) => answer.isComplement) || rangeOf(node)?.whole || isDatum(node))
    return false;
  return !own.some(
    (answer) =>
      holds(around(answer.value, answer.spread ?? ZERO), value) ||
      (answer.isRight && node.value?.equals(value)),
  );
}

interface ForkedRedoing<Answer> extends Redone<Answer> {
  /** Each that was met on the way, with its number of options. */
  readonly forks: ReadonlyMap<Fork, number>;
}

function follow<Answer extends OwnAnswer>(
  root: Annotated<Answer>,
  plan: ForkChoices | undefined,
  isJudgement: boolean,
): ForkedRedoing<Answer> {
  const forks = new Map<Fork, number>();
  const used: Answer[] = [];
  let isContrary = false;
  const rebuilt = memo((annotated: Annotated<Answer>): Working => rebuild(annotated, false));

  function choose(fork: Fork, options: number): number {
    if (!forks.has(fork)) forks.set(fork, options);
    return Math.min(optionIn(plan, fork), options - 1);
  }

  function rebuild({ node, own, below, picking }: Annotated<Answer>, isAlias: boolean): Working {
    if (picking) return visit(picking.again(picking.by.map(visit)));
    if (own.length > 0 && !isAlias) {
      const answer = own[choose(own, own.length + 1)];
      if (answer) {
        if (!used.includes(answer)) used.push(answer);
        return given(`answer ${used.indexOf(answer)}`, answer.value, answer.spread);
      }
      // A count that the student wrote down is either used or read from the question, never worked afresh.
      if (isCount(node)) return literal(node.value);
    }
    if (mayBeGiven(node) && choose(quantityOf(node), 2) === 1) return literal(node.value);
    if (node.kind === 'operation') return operate(node.operator, below.map(visit));
    if (node.kind !== 'step') return node;
    const route = below[below.length > 1 ? choose(`${node.id} ${node.subscript}`, below.length) : 0];
    if (!route) return node;
    const body = route.node === node.body && route.isTouched ? rebuild(route, true) : visit(route);
    return step(nameOf(node), body, { range: node.range });
  }

  function visit(annotated: Annotated<Answer>): Working {
    // That 0.833 is not quite 5/6 is no reason to think two equal things unequal.
    if (!annotated.isTouched || (!annotated.restsOnWrong && isTie(annotated.node))) return annotated.node;
    const result = rebuilt(annotated);
    isContrary ||= isJudgement && contradicts(result, annotated);
    return result;
  }

  const working = visit(root);
  return { working, used: isContrary ? [] : used, forks };
}

function* redoingsOf<Answer extends OwnAnswer>(
  root: Annotated<Answer>,
  isJudgement: boolean,
): Generator<Redone<Answer>> {
  // A plan is extended only at forks met after its last choice, so that no redoing is tried twice.
  const queue: (ForkChoices | undefined)[] = [undefined];
  for (const plan of queue) {
    const redoing = follow(root, plan, isJudgement);
    if (redoing.used.some(differs)) yield redoing;
    let open = plan === undefined;
    redoing.forks.forEach((options, fork) => {
      for (let option = 1; open && option < options && queue.length < MOST_REDOINGS; option++) {
        queue.push({ fork, option, earlier: plan });
      }
      open ||= fork === plan?.fork;
    });
  }
}

/**
 * The working as the student may have redone it, likeliest first. At first they used every answer of their
 * own, re-summed every total and took the printed route; then come redoings that differ from that in one
 * choice, then in two, and so on. A judgement has so few outcomes that some redoing would excuse any of them,
 * so there the student is held to the values that they worked out.
 */
export type Redo<Answer> = (working: Working, isJudgement?: boolean) => Iterable<Redone<Answer>>;

export function redoWith<Answer extends OwnAnswer>(answers: readonly Answer[]): Redo<Answer> {
  const annotating = memo(() => answers.some(differs) && annotator(answers));
  return (working, isJudgement = false) => {
    const annotate = annotating();
    const root = annotate && annotate(working);
    return root && root.isTouched ? redoingsOf(root, isJudgement) : [];
  };
}
