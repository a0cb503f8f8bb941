import { LIMITS } from '../message/limits.js';
import { counted, quoted } from '../message/phrase.js';
import { hasMoreDigitsThan, parseDecimal } from '../number/exact.js';
import { isComparison } from '../working/logic.js';
import { FormulaError } from './formula-error.js';
import type { Argument, BinaryOperator, Formula } from './syntax.js';
import { type Token, tokenise, unquoteText } from './tokens.js';

export const KEYWORDS: readonly string[] = ['and', 'or', 'not', 'true', 'false'];

export function tooManyDigits(at: number): FormulaError {
  return new FormulaError(
    `a number is past the limit of ${counted(LIMITS.digits, 'digit')}; use a shorter one`,
    at,
  );
}

export function listTooLong(at: number): FormulaError {
  return new FormulaError(
    `a list is past the limit of ${counted(LIMITS.listLength, 'item')}; use a shorter one`,
    at,
  );
}

export function workingTooLong(at: number): FormulaError {
  const limit = counted(LIMITS.workingDepth, 'operation');
  return new FormulaError(
    `the working is past the limit of ${limit} one upon another; use sum() over a list`,
    at,
  );
}

function numberFormula(digits: string, at: number): Formula {
  const value = digits.length <= 2 * LIMITS.digits ? parseDecimal(digits) : undefined;
  if (!value || hasMoreDigitsThan(value, LIMITS.digits)) throw tooManyDigits(at);
  return { kind: 'number', digits, at };
}

class Parser {
  private position = 0;
  private nesting = 0;
  /** Operators waiting, to the left, on what is being parsed: each deepens the tree by one. */
  private chained = 0;

  constructor(
    private readonly tokens: readonly Token[],
    private readonly end: Token,
  ) {}

  whole(): Formula {
    const formula = this.or();
    if (this.peek().kind === 'end') return formula;
    const { text, kind } = this.peek();
    const mend =
      text === '=' ? 'write == to compare' : kind === 'symbol' ? 'remove it' : 'put an operator before it';
    throw this.unexpected(text === '(' ? 'write * to multiply' : mend);
  }

  private peek(ahead: number = 0): Token {
    return this.tokens[this.position + ahead] ?? this.end;
  }

  private take(): Token {
    return this.tokens[this.position++] ?? this.end;
  }

  private skip(text: string): boolean {
    if (this.peek().text !== text) return false;
    this.position++;
    return true;
  }

  private unexpected(mend: string): FormulaError {
    const token = this.peek();
    const what = token.kind === 'end' ? 'the formula ends too soon' : `unexpected ${quoted(token.text)}`;
    return new FormulaError(`${what}; ${mend}`, token.at);
  }

  private close(bracket: string): void {
    if (!this.skip(bracket)) throw this.unexpected(`a "${bracket}" or an operator is missing here`);
  }

  private nested<T>(parse: () => T): T {
    if (++this.nesting > LIMITS.nesting) {
      const message = `the formula is nested past the limit of ${LIMITS.nesting} deep; split it into variables`;
      throw new FormulaError(message, this.peek().at);
    }
    const result = parse();
    this.nesting--;
    return result;
  }

  private deepen(at: number): void {
    if (++this.chained > LIMITS.workingDepth) throw workingTooLong(at);
  }

  private chain(operators: readonly BinaryOperator[], operand: () => Formula): Formula {
    let left = operand();
    for (;;) {
      const operator = operators.find((each) => each === this.peek().text);
      if (!operator) return left;
      const { at } = this.take();
      this.deepen(at);
      left = { kind: 'binary', operator, left, right: operand(), at };
    }
  }

  private or(): Formula {
    return this.chain(['or'], () => this.chain(['and'], () => this.not()));
  }

  private not(): Formula {
    const { at } = this.peek();
    if (!this.skip('not')) return this.comparison();
    return { kind: 'unary', operator: 'not', of: this.nested(() => this.not()), at };
  }

  private comparison(): Formula {
    const left = this.sum();
    const { text: operator, at } = this.peek();
    if (!isComparison(operator)) return left;
    this.take();
    const right = this.sum();
    if (isComparison(this.peek().text))
      throw this.unexpected('write "a < b and b < c" to compare three things');
    return { kind: 'binary', operator, left, right, at };
  }

  private sum(): Formula {
    return this.chain(['+', '-'], () => this.chain(['*', '/'], () => this.signed()));
  }

  private signed(): Formula {
    const { at } = this.peek();
    if (this.skip('-')) return { kind: 'unary', operator: '-', of: this.nested(() => this.signed()), at };
    const left = this.postfix();
    const caret = this.peek();
    if (!this.skip('^')) return left;
    return { kind: 'binary', operator: '^', left, right: this.nested(() => this.signed()), at: caret.at };
  }

  private postfix(): Formula {
    let of = this.atom();
    for (let { at } = this.peek(); ; { at } = this.peek()) {
      if (this.skip('.')) {
        if (this.peek().kind !== 'word') throw this.unexpected('a field name must follow "."');
        of = { kind: 'field', of, name: this.take().text, at: at + 1 };
      } else if (this.skip('[')) {
        of = { kind: 'index', of, index: this.nested(() => this.or()), at };
        this.close(']');
      } else return of;
      this.deepen(at);
    }
  }

  private atom(): Formula {
    const { kind, text, at } = this.peek();
    if (kind === 'number') return numberFormula(this.take().text, at);
    if (kind === 'text') return { kind: 'text', text: unquoteText(this.take().text), at };
    if (this.skip('true') || this.skip('false')) return { kind: 'truth', truth: text === 'true', at };
    if (this.skip('[')) return { kind: 'list', items: this.items(']', () => this.or()), at };
    if (this.skip('(')) {
      const inner = this.nested(() => this.or());
      this.close(')');
      return inner;
    }
    if (kind !== 'word' || KEYWORDS.includes(text)) {
      throw this.unexpected(text === '*' ? 'write ^ for a power' : 'a number, a name or "(" belongs here');
    }
    this.take();
    if (!this.skip('(')) return { kind: 'name', name: text, at };
    return { kind: 'call', name: text, args: this.items(')', () => this.argument()), at };
  }

  private items<T>(bracket: string, item: () => T): T[] {
    const items: T[] = [];
    const before = this.chained;
    let deepest = before;
    while (!this.skip(bracket)) {
      if (items.length === LIMITS.listLength) throw listTooLong(this.peek().at);
      // Items stand side by side, so only the deepest counts.
      this.chained = before;
      items.push(this.nested(item));
      deepest = Math.max(deepest, this.chained);
      if (this.skip(',')) continue;
      if (!this.skip(bracket)) throw this.unexpected(`a "," or a "${bracket}" is missing here`);
      break;
    }
    this.chained = deepest;
    return items;
  }

  private argument(): Argument {
    const { kind, text, at } = this.peek();
    const after = kind === 'word' ? this.peek(1).text : '';
    if (after !== '=' && after !== '->') return { value: this.or() };
    this.position += 2;
    if (after === '=') return { name: text, value: this.or() };
    return { value: { kind: 'lambda', parameter: text, body: this.or(), at } };
  }
}

/** `base` is the offset of the formula in a longer text, from which positions are then counted. */
export function parseFormula(source: string, base: number = 0): Formula {
  // A record holds a great many formulas, nearly all of them counts.
  if (/^\d{1,15}$/.test(source)) return { kind: 'number', digits: source, at: base };
  const tokens = tokenise(source, base);
  if (tokens.length === 0)
    throw new FormulaError('the formula is empty; write one, such as precision(m)', base);
  return new Parser(tokens, { kind: 'end', text: '', at: base + source.trimEnd().length }).whole();
}
