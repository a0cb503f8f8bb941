import type { Exact } from '../number/exact.js';
import { hash } from '../number/hash.js';
import { isCommutative } from './identity.js';
import type { Operation, OperatorName, Working } from './working.js';

// Each working is redone on made-up data, modulo two primes. Two that agree there are the same function of the
// question's data, but for a chance of 1 in 10^15. The primes are below 2^26, so that no product is rounded.
const [P, Q] = [67_108_859, 67_108_837];

/** A remainder for each prime, packed into one number. */
type Fingerprint = number;

const pack = (p: number, q: number): Fingerprint => p + P * q;
const modP = (fingerprint: Fingerprint): number => remainder(fingerprint, P);
const modQ = (fingerprint: Fingerprint): number => Math.floor(fingerprint / P);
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

function modulo(x: bigint, prime: number): number {
  return remainder(Number(x % BigInt(prime)), prime);
}

function ofNumber({ n, d }: Exact): Fingerprint {
  const part = (prime: number): number =>
    d === 1n ? modulo(n, prime) : remainder(modulo(n, prime) * inverse(modulo(d, prime), prime), prime);
  return pack(part(P), part(Q));
}

/** Whether a fingerprint is that of a constant. One multiplication rules out nearly all, without an inverse. */
function isConstant(fingerprint: Fingerprint, value: Exact): boolean {
  const d = modulo(value.d, P);
  return (
    (d === 0 || remainder(modP(fingerprint) * d, P) === modulo(value.n, P)) && fingerprint === ofNumber(value)
  );
}

const madeUp = (name: string): Fingerprint => pack(hash(`p ${name}`) % P, hash(`q ${name}`) % Q);

type Arithmetic = 'add' | 'subtract' | 'multiply' | 'divide';

const isArithmetic = (name: OperatorName): name is Arithmetic =>
  name === 'add' || name === 'subtract' || name === 'multiply' || name === 'divide';

function combined(name: Arithmetic, a: number, b: number, prime: number): number {
  if (name === 'add' || name === 'subtract') return remainder(name === 'add' ? a + b : a - b, prime);
  return remainder(a * (name === 'divide' ? inverse(b, prime) : b), prime);
}

function folded(name: Arithmetic, operands: readonly Working[]): Fingerprint {
  let p = -1;
  let q = -1;
  for (const operand of operands) {
    const fingerprint = quantityOf(operand);
    p = p < 0 ? modP(fingerprint) : combined(name, p, modP(fingerprint), P);
    q = q < 0 ? modQ(fingerprint) : combined(name, q, modQ(fingerprint), Q);
  }
  return pack(p, q);
}

function byArithmetic({ operator: { name }, operands }: Operation): Fingerprint | undefined {
  if (isArithmetic(name)) return folded(name, operands);
  const [base, exponent] = operands;
  const isSquare = name === 'power' && base && exponent && quantityOf(exponent) === TWO;
  return isSquare ? folded('multiply', [base, base]) : undefined;
}

function ofOperation(node: Operation): Fingerprint {
  const { operator, operands, value } = node;
  const fingerprint = byArithmetic(node);
  // Where the data cancel, as in TP / TP, what is left must not pass for the 1 in another formula.
  if (fingerprint !== undefined && value && !isConstant(fingerprint, value)) return fingerprint;
  const fingerprints = operands.map(quantityOf);
  if (isCommutative(operator)) fingerprints.sort((a, b) => a - b);
  return madeUp(`${operator.key ?? operator.name}(${fingerprints.join()})`);
}

const TWO: Fingerprint = pack(2, 2);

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
