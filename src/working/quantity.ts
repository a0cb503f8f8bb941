import type { Exact } from '../number/exact.js';
import { hash } from '../number/hash.js';
import { isCommutative } from './identity.js';
import type { Operation, Working } from './working.js';

// Each working is redone on made-up data, modulo two primes. Two that agree there are the same function of the
// question's data, bar a chance of 1 in 10^15. The primes are below 2^26, so that no product is rounded.
const [P, Q] = [67_108_859, 67_108_837];

/** A remainder for each prime, packed into one number. */
type Print = number;

const pack = (each: (prime: number, of: (print: Print) => number) => number): Print =>
  each(P, (print) => print % P) + P * each(Q, (print) => Math.floor(print / P));

function inverse(x: number, prime: number): number {
  let [a, b, s, t] = [prime, x, 0, 1];
  while (b > 0) {
    const [times, rest] = [Math.floor(a / b), a % b];
    const next = s - times * t;
    a = b;
    b = rest;
    s = t;
    t = next;
  }
  return (s + prime) % prime;
}

function ofNumber({ s, n, d }: Exact): Print {
  return pack((prime) => {
    const size = (Number(n % BigInt(prime)) * inverse(Number(d % BigInt(prime)), prime)) % prime;
    return s < 0n ? (prime - size) % prime : size;
  });
}

const madeUp = (name: string): Print => pack((prime) => hash(`${prime} ${name}`) % prime);

const ARITHMETIC: Readonly<Record<string, (a: number, b: number, prime: number) => number>> = {
  add: (a, b) => a + b,
  subtract: (a, b, prime) => a - b + prime,
  multiply: (a, b) => a * b,
  divide: (a, b, prime) => a * inverse(b, prime),
};

function ofOperation({ operator, operands, value }: Operation): Print {
  const prints = operands.map(quantityOf);
  const isSquare = operator.name === 'power' && prints[1] === ofTwo;
  const combine = ARITHMETIC[isSquare ? 'multiply' : operator.name];
  if (combine && value) {
    const terms = isSquare ? prints.map(() => prints[0] ?? 0) : prints;
    const print = pack((prime, of) => terms.map(of).reduce((a, b) => combine(a, b, prime) % prime));
    // Where the data cancel, as in TP / TP, what is left must not pass for the 1 in another formula.
    if (print !== ofNumber(value)) return print;
  }
  if (isCommutative(operator)) prints.sort((a, b) => a - b);
  return madeUp(`${operator.key ?? operator.name}(${prints.join()})`);
}

const ofTwo: Print = pack(() => 2);
const known = new WeakMap<Working, Print>();

/**
 * Gives workings one number when they are the same function of the question's data, however each is written:
 * TP + FN is the number of positives, and micro precision is the accuracy. Values that merely match stay apart.
 */
export function quantityOf(node: Working): number {
  if (node.kind === 'step') return quantityOf(node.body);
  let print = known.get(node);
  if (print === undefined) {
    if (node.kind === 'operation') print = ofOperation(node);
    else if (node.kind === 'given') print = madeUp(`@${node.key}`);
    else print = node.value ? ofNumber(node.value) : madeUp('undefined');
    known.set(node, print);
  }
  return print;
}
