import { InputError } from '../message/input-error.js';
import { quoted } from '../message/phrase.js';
import { toFixed } from '../number/format.js';
import { hash } from '../number/hash.js';
import { variablesInUse } from '../problem/contents.js';
import type { Problem } from '../problem/problem.js';
import { FileError } from '../problem/source.js';
import { drawQuestion } from './build.js';
import { keyOf } from './key.js';
import { checkLetter, LETTERS, passesCheck, tidyLetters } from './letters.js';
import { answersOf, type Question } from './question.js';

// Seven letters hold 35 bits: 2 of version, 20 of variant number and 13 of fingerprint. The eighth checks them.
const VERSION = 1;
export const VARIANTS: number = 2 ** 20;
const FINGERPRINTS = 2 ** 13;
const BODY_LENGTH = 7;

const inUse = new WeakMap<Problem, ReadonlySet<string>>();

/** What tells one variant from another: the drawn values that reach the student, and the order of options. */
export function signatureOf({ problem, draws }: Pick<Question, 'problem' | 'draws'>): string {
  const used = inUse.get(problem) ?? variablesInUse(problem);
  inUse.set(problem, used);
  const values = Object.entries(draws.values).filter(([name]) => used.has(name));
  const numbers = Object.entries(problem.scenarios[draws.scenario ?? 0] ?? {}).filter(
    ([, v]) => v.kind === 'number',
  );
  const named = [...values, ...numbers.map(([name, { text }]) => [`scenario.${name}`, text])];
  const orders = Object.entries(draws.orders ?? {});
  return [draws.scenario ?? '', ...[...named, ...orders].map((entry) => entry.join('=')).sort()].join(';');
}

function fingerprintOf(question: Question): number {
  const answers = answersOf(question).map((a) => (a.kind === 'number' ? toFixed(a.value, 30) : keyOf(a)));
  return hash(`${signatureOf(question)}|${answers.join(';')}`) % FINGERPRINTS;
}

/** A code is printed on the sheet and again on its solutions. */
const codes = new WeakMap<Question, string>();

/** Such as `message-filter/9X0G-GM18`. */
export function codeOf(question: Question): string {
  const known = codes.get(question);
  if (known) return known;
  const bits = (VERSION * VARIANTS + question.draws.variant) * FINGERPRINTS + fingerprintOf(question);
  const body = bits
    .toString(32)
    .padStart(BODY_LENGTH, '0')
    .replace(/./g, (digit) => LETTERS.charAt(parseInt(digit, 32)));
  const code = `${question.problem.id}/${body.slice(0, 4)}-${body.slice(4)}${checkLetter(body)}`;
  codes.set(question, code);
  return code;
}

interface Code {
  /** The problem's id, or a path to it. */
  readonly name: string;
  readonly variant: number;
  readonly fingerprint: number;
}

export function parseCode(typed: string): Code {
  const slash = typed.lastIndexOf('/');
  const name = typed.slice(0, Math.max(0, slash)).trim();
  const letters = tidyLetters(typed.slice(slash + 1));
  if (name === '' || letters.length !== BODY_LENGTH + 1) {
    const shape = 'a problem name, a slash and eight characters, like message-filter/9X0G-GM18';
    throw new InputError(
      `${quoted(typed)} is not a question code; copy the whole code from the sheet: ${shape}`,
    );
  }
  if (!passesCheck(letters)) {
    throw new InputError(`the code ${quoted(typed)} is mistyped; check each character against the sheet`);
  }
  const digits = letters
    .slice(0, BODY_LENGTH)
    .replace(/./g, (letter) => LETTERS.indexOf(letter).toString(32));
  const bits = parseInt(digits, 32);
  if (Math.floor(bits / FINGERPRINTS / VARIANTS) !== VERSION) {
    throw new InputError(
      `the code ${quoted(typed)} is mistyped, or from a later release; check it, or upgrade markscheme`,
    );
  }
  return { name, variant: Math.floor(bits / FINGERPRINTS) % VARIANTS, fingerprint: bits % FINGERPRINTS };
}

/** Refuses a code whose problem now gives other numbers, rather than mark against the wrong ones. */
export function questionForCode(problem: Problem, code: Code): Question {
  try {
    const question = drawQuestion(problem, code.variant);
    if (fingerprintOf(question) === code.fingerprint) return question;
  } catch (error) {
    if (!(error instanceof FileError && error.dependsOnDraw)) throw error;
  }
  throw new InputError(
    `"${problem.id}" gives other numbers for this code than it did when the sheet was made: the problem has changed, ` +
      'or the code belongs to another. Check the name in the code, or use the practice page that came with the sheet',
  );
}
