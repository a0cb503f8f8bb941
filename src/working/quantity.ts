import type { Exact } from '../number/exact.js';
import { hash } from '../number/hash.js';
import { remainder as wholeRemainder, type Whole } from '../number/whole.js';
import { isCommutative } from './identity.js';
import type { Operation, Working } from './working.js';

// Each working is redone on made-up data, modulo two primes. Two that agree there are the same function of the
// question's data, bar a chance of 1 in 10^15. The primes are below 2^26, so that no product is rounded.
const [P, Q] = [67_108_859, 67_108_837];

/** A remainder for each prime, packed into one number. */
type Print = number;

const pack = (p: number, q: number): Print => p + P * q;
const modP = (print: Print): number => remainder(print, P);
const modQ = (print: Print): number => Math.floor(print / P);
const remainder = (x: number, prime: number): number => x - prime * Math.floor(x / prime);

function inverse(x: number, prime: number): number {
  let a = prime | 0;
  let b = x | 0;
  let s = 0;
  let t = 1;
  while (b > 0) {
    const times = (a / b) | 0;
    const rest = a - times * b;
    const next = s - times * t;
    a = b;
    b = rest;
    s = t;
    t = next;
  }
  return (s + prime) % prime;
}

function modulo(x: Whole, prime: number): number {
  return remainder(Number(wholeRemainder(x, prime)), prime);
}

function ofNumber({ n, d }: Exact): Print {
  const part = (prime: number): number =>
    d === 1 ? modulo(n, prime) : remainder(modulo(n, prime) * inverse(modulo(d, prime), prime), prime);
  return pack(part(P), part(Q));
}

/** Whether a print is that of a constant. One multiplication rules out nearly all, without an inverse. */
function isConstant(print: Print, value: Exact): boolean {
  const d = modulo(value.d, P);
  return (d === 0 || remainder(modP(print) * d, P) === modulo(value.n, P)) && print === ofNumber(value);
}

const madeUp = (name: string): Print => pack(hash(`${P} ${name}`) % P, hash(`${Q} ${name}`) % Q);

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
    const print = terms.reduce((a, b) =>
      pack(remainder(combine(modP(a), modP(b), P), P), remainder(combine(modQ(a), modQ(b), Q), Q)),
    );
    // Where the data cancel, as in TP / TP, what is left must not pass for the 1 in another formula.
    if (!isConstant(print, value)) return print;
  }
  if (isCommutative(operator)) prints.sort((a, b) => a - b);
  return madeUp(`${operator.key ?? operator.name}(${prints.join()})`);
}

const ofTwo: Print = pack(2, 2);

/**
 * Gives workings one number when they are the same function of the question's data, however each is written:
 * TP + FN is the number of positives, and micro precision is the accuracy. Values that merely match stay apart.
 */
export function quantityOf(node: Working): number {
  if (node.kind === 'step') return quantityOf(node.body);
  if (node.kind === 'operation') return (node.quantity ??= ofOperation(node));
  if (node.kind === 'given') return (node.quantity ??= madeUp(`@${node.key}`));
  return node.value ? ofNumber(node.value) : madeUp('undefined');
}
