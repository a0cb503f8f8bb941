import { add, divide, multiply, power, sqrt, subtract } from '../working/arithmetic.js';
import { COUNT, NON_NEGATIVE, PROPORTION, step } from '../working/step.js';
import type { Mistake, Range, Step, Working } from '../working/working.js';
import { symbol } from './label.js';
import { mistake, whereFarApart } from './mistake.js';

/** A confidence interval for a proportion. */
export interface ConfidenceInterval {
  readonly low: Step;
  readonly high: Step;
  readonly centre: Step;
  /** Half the width. */
  readonly margin: Step;
}

const P_HAT = { text: 'p', tex: '\\hat{p}', id: 'observed proportion' };
const varianceOfOne = (p: Working): Working => multiply(p, subtract(1, p));

function standardErrorOf(p: Step, n: Step): Step {
  const variance = divide(varianceOfOne(p), n);
  const mend = 'The standard error is the square root of the whole of p(1 − p) / n.';
  return step('SE', sqrt(variance), {
    range: NON_NEGATIVE,
    routes: () => [divide(sqrt(varianceOfOne(p)), sqrt(n))],
    mistakes: () => [
      mistake('missing-square-root', variance, `That is the variance. ${mend}`),
      mistake('n-outside-root', divide(sqrt(varianceOfOne(p)), n), `You left n outside the root. ${mend}`),
      mistake('left-out-n', sqrt(varianceOfOne(p)), `That is the spread of a single case. ${mend}`),
    ],
  });
}

export function standardError(p: Working, n: Working): Step {
  return standardErrorOf(step(P_HAT, p, { range: PROPORTION }), step(symbol('n'), n, { range: COUNT }));
}

type BinomialSample = Readonly<Record<'x' | 'n' | 'z' | 'p', Step>>;

function sampleOf(successes: Working, trials: Working, critical: Working): BinomialSample {
  const x = step('successes', successes, { range: COUNT });
  const n = step(symbol('n'), trials, { range: COUNT });
  return { x, n, z: step(symbol('z'), critical), p: step(P_HAT, divide(x, n), { range: PROPORTION }) };
}

/** Goes from the centre to one end, or to the other. */
type ToEnd = (from: Working, by: Working) => Working;

interface Ends {
  readonly range?: Range;
  readonly routes: (move: ToEnd) => Working[];
  readonly mistakes: (move: ToEnd, right: Working) => Mistake[];
}

function between(centre: Step, margin: Step, { range, routes, mistakes }: Ends): ConfidenceInterval {
  function end(name: string, move: ToEnd, back: ToEnd): Step {
    const body = move(centre, margin);
    return step(name, body, {
      range,
      routes: () => routes(move),
      mistakes: () => [
        ...mistakes(move, body),
        mistake('other-end', back(centre, margin), `That is the other end of the interval, not the ${name}.`),
      ],
    });
  }
  const low = end('lower limit', subtract, add);
  const high = end('upper limit', add, subtract);
  return { centre, margin, low, high };
}

/** p ± z × SE. It is not cut off at 0 and 1: that it can pass them is its best-known fault. */
export function waldInterval(successes: Working, trials: Working, critical: Working): ConfidenceInterval {
  const { n, z, p } = sampleOf(successes, trials, critical);
  const error = standardErrorOf(p, n);
  const mend = 'The interval reaches z standard errors to each side of the estimate.';
  const wrongMargins = (): Mistake[] => [
    mistake('left-out-z', error, `You went only one standard error out. ${mend}`),
    mistake('whole-width', multiply(2, z, error), `You used the whole width on one side. ${mend}`),
    mistake(
      'missing-square-root',
      multiply(z, divide(varianceOfOne(p), n)),
      `You used the variance in place of its square root. ${mend}`,
    ),
  ];
  const margin = step('margin', multiply(z, error), { range: NON_NEGATIVE, mistakes: wrongMargins });
  return between(p, margin, {
    routes: () => [],
    mistakes: (move) => wrongMargins().map((each) => ({ ...each, working: move(p, each.working) })),
  });
}

export function wilsonInterval(successes: Working, trials: Working, critical: Working): ConfidenceInterval {
  const { x, n, z, p } = sampleOf(successes, trials, critical);
  const squared = power(z, 2);
  const scale = add(1, divide(squared, n));
  const shifted = add(p, divide(squared, multiply(2, n)));
  const reach = multiply(
    z,
    sqrt(add(divide(varianceOfOne(p), n), divide(squared, multiply(4, power(n, 2))))),
  );
  // The same two, each multiplied through by n.
  const [shiftedCount, scaleCount] = [add(x, divide(squared, 2)), add(n, squared)];
  const reachCount = multiply(z, sqrt(add(divide(multiply(x, subtract(n, x)), n), divide(squared, 4))));

  const centre = step('centre', divide(shifted, scale), {
    range: PROPORTION,
    routes: () => [divide(shiftedCount, scaleCount)],
  });
  const margin = step('margin', divide(reach, scale), {
    range: NON_NEGATIVE,
    routes: () => [divide(reachCount, scaleCount)],
  });
  return between(centre, margin, {
    range: PROPORTION,
    routes: (move) => [
      divide(move(shifted, reach), scale),
      divide(move(shiftedCount, reachCount), scaleCount),
    ],
    mistakes: (move, right) =>
      [
        mistake(
          'wald-for-wilson',
          move(p, multiply(z, standardErrorOf(p, n))),
          'That is the Wald limit, p ± z × SE. The Wilson interval has its own centre and its own margin.',
        ),
        mistake(
          'uncentred-wilson',
          move(p, margin),
          'You measured the margin from the observed proportion. The centre of the Wilson interval is nearer to a half.',
        ),
      ].flatMap((each) => whereFarApart(right, each)),
  });
}
