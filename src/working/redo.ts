import { type Exact, ZERO } from '../number/exact.js';
import { around, holds } from '../number/interval.js';
import { operate } from './arithmetic.js';
import { isTie } from './logic.js';
import { quantityOf } from './quantity.js';
import { given, isDatum, literal, namesOf, rangeOf, routesOf, step } from './step.js';
import type { Working } from './working.js';

/** A student's answer to an earlier part, which they may have put into a later one. */
export interface OwnAnswer {
  /** What that part asked for. */
  readonly working: Working;
  readonly value: Exact;
  readonly spread?: Exact;
  readonly isRight?: boolean;
}

export interface Redone<Answer> {
  readonly working: Working;
  readonly used: readonly Answer[];
}

/** Each reading of a script that is tried is one more chance for a guess to pass. */
const MOST_READINGS = 256;
const NONE: readonly never[] = [];

/** Which option was taken at each fork where it was not the first. */
type Plan = readonly (readonly [fork: string, option: number])[];

/** What is the same about a node in every reading. */
interface Forks<Answer> {
  readonly own: readonly Answer[];
  readonly ownFork: string;
  readonly givenFork: string;
}

const isCount = (node: Working): boolean => node.kind === 'step' && node.range?.whole === true;
const mayBeGiven = (node: Working): boolean =>
  isCount(node) || (node.kind === 'operation' && node.operator.total === true);

/** Whether a working, by any route, has a node that passes the test. */
function restsOn(test: (node: Working) => boolean): (node: Working) => boolean {
  const known = new Map<Working, boolean>();
  return function check(node): boolean {
    if (node.kind === 'literal') return false;
    let result = known.get(node);
    if (result === undefined) {
      const below = node.kind === 'step' ? routesOf(node) : node.kind === 'operation' ? node.operands : NONE;
      known.set(node, (result = test(node) || below.some(check)));
    }
    return result;
  };
}

/** Whether a value worked afresh is at odds with what the student wrote for it. A count may just be reread. */
function contradicts({ value }: Working, node: Working, own: readonly OwnAnswer[]): boolean {
  if (!value || own.length === 0 || rangeOf(node)?.whole || isDatum(node)) return false;
  return !own.some(
    (answer) =>
      holds(around(answer.value, answer.spread ?? ZERO), value) ||
      (answer.isRight && node.value?.equals(value)),
  );
}

/**
 * The working as the student may have redone it, likeliest first. At first they used every answer of their
 * own, re-summed every total and took the printed route; then come readings that differ from that in one
 * choice, then in two, and so on. A judgement has so few outcomes that some reading would excuse any of them,
 * so there the student is held to the values that they worked out.
 */
export function* redo<Answer extends OwnAnswer>(
  root: Working,
  answers: readonly Answer[],
  isJudgement: boolean = false,
): Generator<Redone<Answer>> {
  const differs = (answer: Answer): boolean => !answer.working.value?.equals(answer.value);
  if (!answers.some(differs)) return;

  const byId = new Map<number, Answer[]>();
  // A bare constant is no quantity: an answer of 2 says nothing about the 2 in a formula.
  for (const answer of answers.filter(
    ({ working }) => (namesOf(working).at(-1)?.body ?? working).kind !== 'literal',
  )) {
    const ways = [answer.working].concat(...namesOf(answer.working).map(routesOf));
    for (const id of new Set(ways.map(quantityOf))) byId.set(id, [...(byId.get(id) ?? []), answer]);
  }

  /** One variable may fill two cells: each then takes the answer that was given for that very cell. */
  function answersFor(node: Working): readonly Answer[] {
    const all = byId.get(quantityOf(node)) ?? NONE;
    if (all.length < 2 || node.kind !== 'step') return all;
    const own = all.filter((answer) => namesOf(answer.working).includes(node));
    return own.length > 0 ? own : all;
  }

  const isTouched = restsOn((node) => answersFor(node).some(differs));
  const isSpoilt = restsOn((node) => answersFor(node).some((answer) => !answer.isRight));
  if (!isTouched(root)) return;

  const known = new Map<Working, Forks<Answer>>();
  function forksAt(node: Working): Forks<Answer> {
    let forks = known.get(node);
    if (!forks) {
      const [own, quantity] = [answersFor(node), quantityOf(node)];
      const ownFork =
        own.length > 0 ? `own ${quantity}:${own.map((answer) => answers.indexOf(answer)).join()}` : '';
      known.set(node, (forks = { own, ownFork, givenFork: mayBeGiven(node) ? `given ${quantity}` : '' }));
    }
    return forks;
  }

  function follow(plan: Plan): Redone<Answer> & { readonly forks: ReadonlyMap<string, number> } {
    const forks = new Map<string, number>();
    const used = new Set<Answer>();
    let isContrary = false;
    const rebuilt = new Map<Working, Working>();

    function fork(name: string, options: number): number {
      if (options === 1) return 0;
      if (!forks.has(name)) forks.set(name, options);
      return Math.min(plan.find((choice) => choice[0] === name)?.[1] ?? 0, options - 1);
    }

    function rebuild(node: Working, isAlias: boolean): Working {
      const { own, ownFork, givenFork } = forksAt(node);
      if (own.length > 0 && !isAlias) {
        const answer = own[fork(ownFork, own.length + 1)];
        if (answer) {
          used.add(answer);
          return given(ownFork, answer.value, answer.spread);
        }
        // A count that the student wrote down is either used or read from the question, never worked afresh.
        if (isCount(node)) return literal(node.value);
      }
      if (givenFork && fork(givenFork, 2) === 1) return literal(node.value);
      if (node.kind === 'operation') return operate(node.operator, node.operands.map(visit));
      if (node.kind !== 'step') return node;
      const routes = routesOf(node);
      const route = routes[fork(node.label.text, routes.length)] ?? node.body;
      const body = route === node.body && isTouched(route) ? rebuild(route, true) : visit(route);
      return step(node.label, body, { range: node.range });
    }

    function visit(node: Working): Working {
      // That 0.833 is not quite 5/6 is no reason to think two equal things unequal.
      if (!isTouched(node) || (isTie(node) && !isSpoilt(node))) return node;
      const result = rebuilt.get(node) ?? rebuild(node, false);
      rebuilt.set(node, result);
      isContrary ||= isJudgement && contradicts(result, node, answersFor(node));
      return result;
    }

    const working = visit(root);
    return { working, used: isContrary ? [] : [...used], forks };
  }

  // A plan is extended only at forks met after its last choice, so that no reading is tried twice.
  const queue: Plan[] = [[]];
  for (const plan of queue) {
    const last = plan.at(-1)?.[0];
    const { working, used, forks } = follow(plan);
    if (used.some(differs)) yield { working, used };
    let open = last === undefined;
    for (const [name, options] of forks) {
      for (let option = 1; open && option < options && queue.length < MOST_READINGS; option++) {
        queue.push([...plan, [name, option]]);
      }
      open ||= name === last;
    }
  }
}
