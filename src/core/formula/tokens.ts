import { quoted } from '../message/phrase.js';
import { FormulaError } from './formula-error.js';

export interface Token {
  readonly kind: 'number' | 'text' | 'word' | 'symbol' | 'end';
  readonly text: string;
  readonly at: number;
}

const PATTERNS: readonly (readonly [Token['kind'], RegExp])[] = [
  ['number', /(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][+-]?\d+)?/y],
  ['word', /[A-Za-z_]\w*/y],
  ['symbol', /->|[=!<>]=|[-+*/^<>=()[\],.]/y],
  ['text', /"[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*'/sy],
];

const MENDS: Readonly<Record<string, string>> = {
  '"': 'close the text with another "',
  "'": "close the text with another '",
  '%': 'write a percentage as a proportion, such as 0.15',
  '&': 'write "and"',
  '|': 'write "or"',
  '!': 'write "not"',
  '×': 'write *',
  '÷': 'write /',
  '−': 'write -',
  '{': 'a formula names its variables without braces',
};

export function tokenise(source: string, base: number): Token[] {
  const tokens: Token[] = [];
  const visible = /\S/g;
  for (let found = visible.exec(source); found; found = visible.exec(source)) {
    const token = tokenAt(source, found.index, base);
    tokens.push(token);
    visible.lastIndex = found.index + token.text.length;
  }
  return tokens;
}

function tokenAt(source: string, index: number, base: number): Token {
  const at = base + index;
  for (const [kind, pattern] of PATTERNS) {
    pattern.lastIndex = index;
    const match = pattern.exec(source);
    if (match) return { kind, text: match[0], at };
  }
  const character = String.fromCodePoint(source.codePointAt(index) ?? 0);
  throw new FormulaError(`unexpected ${quoted(character)}; ${MENDS[character] ?? 'remove it'}`, at);
}

export function quoteText(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&')}"`;
}

/** A backslash escapes only a quote or itself, so that TeX can be written as it is. */
export function unquoteText(token: string): string {
  return token.slice(1, -1).replace(/\\(["'\\])/g, '$1');
}
