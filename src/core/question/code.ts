import { memo } from '../memo.js';
import { InputError } from '../message/input-error.js';
import { quoted } from '../message/phrase.js';
import { toFixed } from '../number/format.js';
import { hash } from '../number/hash.js';
import { variablesInUse } from '../problem/contents.js';
import type { Problem } from '../problem/problem.js';
import { FileError } from '../problem/source.js';
import { drawQuestion } from './build.js';
import { inLayout, layoutOf, LAYOUTS } from './code-conventions.js';
import { keyOf } from './key.js';
import { checkLetter, LETTERS, passesCheck, tidyLetters } from './letters.js';
import { answersOf, type Question } from './question.js';

// Seven letters hold 35 bits, and the eighth checks them. A plain code is the bits 01, then 20 of variant number and
// 13 of fingerprint. One with a layout is the bit 1, then the variant number, then 14 bits that the two share.
export const VARIANTS: number = 2 ** 20;
const FINGERPRINTS = 2 ** 13;
const PLAIN = VARIANTS * FINGERPRINTS;
const WITH_LAYOUT = 2 * PLAIN;
const SHARED = 2 * FINGERPRINTS;
const SHORT_FINGERPRINTS = Math.floor(SHARED / LAYOUTS);
const BODY_LENGTH = 7;

const inUse = memo((problem: Problem) => variablesInUse(problem));

/** What tells one variant from another: the drawn values that reach the student, and the order of options. */
export function signatureOf({ problem, draws }: Pick<Question, 'problem' | 'draws'>): string {
  const { values, scenario, orders = {} } = draws;
  const entries: string[] = [];
  for (const name of inUse(problem)) if (Object.hasOwn(values, name)) entries.push(`${name}=${values[name]}`);
  for (const [name, { kind, text }] of Object.entries(problem.scenarios[scenario ?? 0] ?? {}))
    if (kind === 'number') entries.push(`scenario.${name}=${text}`);
  for (const [label, order] of Object.entries(orders)) entries.push(`${label}=${order.join()}`);
  return [scenario ?? '', ...entries.sort()].join(';');
}

function fingerprintOf(question: Question, layout: number): number {
  const answers = answersOf(question).map((a) => (a.kind === 'number' ? toFixed(a.value, 30) : keyOf(a)));
  const numbers = `${question.problem.cut ?? ''}${signatureOf(question)}|${answers.join(';')}`;
  if (layout === 0) return hash(numbers) % FINGERPRINTS;
  return hash(`${numbers}|${answersOf(question).map(keyOf).join(';')}`) % SHORT_FINGERPRINTS;
}

function bitsOf(question: Question): number {
  const { variant } = question.draws;
  const layout = layoutOf(question);
  const fingerprint = fingerprintOf(question, layout);
  if (layout === 0) return PLAIN + variant * FINGERPRINTS + fingerprint;
  return WITH_LAYOUT + variant * SHARED + fingerprint * LAYOUTS + layout;
}

/** Such as `message-filter/9X0G-GM18`. It is printed on the sheet and again on its solutions. */
export const codeOf: (question: Question) => string = memo((question: Question) => {
  const body = bitsOf(question)
    .toString(32)
    .padStart(BODY_LENGTH, '0')
    .replace(/./g, (digit) => LETTERS.charAt(parseInt(digit, 32)));
  return `${question.problem.id}/${body.slice(0, 4)}-${body.slice(4)}${checkLetter(body)}`;
});

interface Code {
  /** The problem's id, or a path to it. */
  readonly name: string;
  readonly variant: number;
  readonly fingerprint: number;
  readonly layout: number;
}

/**
 * The code in a line copied from a sheet: `Question code: CODE`, perhaps with the total that is printed beside it,
 * or in Markdown `Question code: [CODE](link)`.
 */
export function codeInLine(line: string): string {
  return line
    .replace(/\[Total for question [^\]]*\]/, '')
    .replace(/^\s*question\s+code\s*(?::|\s)/i, '')
    .trim()
    .replace(/^\[(.*)\]\(.*\)$/, '$1');
}

export function parseCode(line: string): Code {
  const typed = codeInLine(line);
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
  if (bits < PLAIN) {
    throw new InputError(
      `the code ${quoted(typed)} is mistyped, or from a later release; check it, or upgrade markscheme`,
    );
  }
  if (bits < WITH_LAYOUT)
    return {
      name,
      variant: Math.floor(bits / FINGERPRINTS) % VARIANTS,
      fingerprint: bits % FINGERPRINTS,
      layout: 0,
    };
  const shared = bits % SHARED;
  const variant = Math.floor(bits / SHARED) % VARIANTS;
  return { name, variant, fingerprint: Math.floor(shared / LAYOUTS), layout: shared % LAYOUTS };
}

/** The question as it was printed. It refuses a code whose problem now gives other numbers, rather than mark wrongly. */
export function questionForCode(problem: Problem, code: Code): Question {
  try {
    const question = drawQuestion(inLayout(problem, code.layout), code.variant);
    if (fingerprintOf(question, code.layout) === code.fingerprint) return question;
  } catch (error) {
    if (!(error instanceof FileError && error.dependsOnDraw)) throw error;
  }
  throw new InputError(
    `"${problem.id}" gives other numbers for this code than it did when the sheet was made: the problem has changed, ` +
      'or the code belongs to another. Check the name in the code, or use the practice page that came with the sheet',
  );
}
