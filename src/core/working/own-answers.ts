import { memo } from '../memo.js';
import { type Exact, ONE } from '../number/exact.js';
import { subtract } from './arithmetic.js';
import { quantityOf } from './quantity.js';
import { bodyOf, namesOf, routesOf } from './step.js';
import type { Picking, Working } from './working.js';

/** A student's answer to an earlier part, which they may have put into a later one. */
export interface OwnAnswer {
  /** What that part asked for. */
  readonly working: Working;
  readonly value: Exact;
  readonly spread?: Exact;
  readonly isRight?: boolean;
  /** Set where this is not what they wrote, but 1 minus that. */
  readonly isComplement?: boolean;
}

/** A node of a working, with the student's answers that bear on it. */
export interface Annotated<Answer> {
  readonly node: Working;
  /** Their answers for this very quantity. Nodes that are offered the same ones share one list. */
  readonly own: readonly Answer[];
  /** A step's routes, or an operation's operands. */
  readonly below: readonly Annotated<Answer>[];
  /** If the student's answers bear on how it was picked from a list: what decided that, and what is picked then. */
  readonly picking: AnnotatedPicking<Answer> | undefined;
  /** Whether, by any route, it rests on an answer that is not exactly the true value. */
  readonly isTouched: boolean;
  /** Whether it so rests on a wrong one. */
  readonly restsOnWrong: boolean;
}

interface AnnotatedPicking<Answer> {
  readonly by: readonly Annotated<Answer>[];
  readonly again: (by: readonly Working[]) => Annotated<Answer>;
}

export const differs = (answer: OwnAnswer): boolean => !answer.working.value?.equals(answer.value);

const isWrong = (answer: OwnAnswer): boolean => !answer.isRight;

function byQuantity<Answer extends OwnAnswer>(answers: readonly Answer[]): Map<number, Answer[]> {
  const found = new Map<number, Answer[]>();
  function file(way: Working, answer: Answer): void {
    const others = found.get(quantityOf(way));
    if (!others) found.set(quantityOf(way), [answer]);
    else if (others.at(-1) !== answer) others.push(answer);
  }
  for (const answer of answers) {
    const names = namesOf(answer.working);
    // A bare constant is no quantity: an answer of 2 says nothing about the 2 in a formula.
    if ((names.at(-1)?.body ?? answer.working).kind === 'literal') continue;
    file(answer.working, answer);
    for (const name of names) for (const route of routesOf(name)) file(route, answer);
  }
  return found;
}

/** A wrong share of the cases gives a wrong share for the rest of them. */
function complementOf<Answer extends OwnAnswer>(answer: Answer): Answer {
  return {
    ...answer,
    working: subtract(1, answer.working),
    value: ONE.sub(answer.value),
    isComplement: true,
  };
}

/** In `1 − x`, an answer for x is put in as it stands. */
function isWrittenAsComplement(node: Working): boolean {
  const body = bodyOf(node);
  return (
    body.kind === 'operation' && body.operator.name === 'subtract' && body.operands[0]?.kind === 'literal'
  );
}

const isPicked = ({ working }: OwnAnswer): boolean =>
  namesOf(working).some((name) => name.picking ?? name.body.picking);

/** Finds where some answers belong in any working. */
export function annotator<Answer extends OwnAnswer>(
  answers: readonly Answer[],
): (node: Working) => Annotated<Answer> {
  const filed = byQuantity(answers);
  const complements = byQuantity(answers.filter(isWrong).map(complementOf));
  const narrowed = new Map<string, readonly Answer[]>();

  /**
   * One variable may fill two cells: each then takes the answer that was given for that very cell. And a student who
   * picks the wrong item of a list may use that as their pick, while the list stays as it was.
   */
  function answersFor(node: Working): readonly Answer[] {
    const quantity = quantityOf(node);
    const all: readonly Answer[] | undefined = filed.get(quantity);
    if (!all) {
      const rest = complements.get(quantity);
      return rest && !isWrittenAsComplement(node) ? rest : [];
    }
    if (node.kind !== 'step') return all;
    const own = all.filter((answer) => namesOf(answer.working).includes(node));
    if (own.length === 0 || (own.length === all.length && !own.some(isPicked))) return all;
    const name = `${quantity}:${own.map((answer) => all.indexOf(answer)).join()}`;
    if (!narrowed.has(name)) narrowed.set(name, own);
    return narrowed.get(name) ?? own;
  }

  function pickingOf({ by, again }: Picking): AnnotatedPicking<Answer> | undefined {
    const nodes = by.map(annotate);
    return nodes.some((each) => each.isTouched)
      ? { by: nodes, again: (own) => annotate(again(own)) }
      : undefined;
  }

  const annotate = memo((node: Working): Annotated<Answer> => {
    const own = node.kind === 'literal' ? [] : answersFor(node);
    const below =
      node.kind === 'step'
        ? routesOf(node).map(annotate)
        : node.kind === 'operation'
          ? node.operands.map(annotate)
          : [];
    const picking = node.picking && pickingOf(node.picking());
    const sources = [...below, ...(picking?.by ?? [])];
    const isTouched = own.some(differs) || sources.some((source) => source.isTouched);
    const restsOnWrong = own.some(isWrong) || sources.some((source) => source.restsOnWrong);
    return { node, own, below, picking, isTouched, restsOnWrong };
  });

  return annotate;
}
