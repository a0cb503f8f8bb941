import Handlebars from 'handlebars';
import { checkFormula, type NamesInReach } from '../formula/check.js';
import { FormulaError } from '../formula/formula-error.js';
import { parseFormula } from '../formula/parse.js';
import { bind, type Signature } from '../formula/signature.js';
import type { Formula } from '../formula/syntax.js';
import { LIMITS } from '../message/limits.js';
import { listed } from '../message/phrase.js';
import { suggest } from '../message/suggest.js';
import {
  DISPLAY_HELPERS,
  type DisplayHelper,
  INLINE_HELPERS,
  type InlineHelper,
  type TemplateNode,
} from './template.js';

// Handlebars only parses. Its tree is checked and evaluated here, because its own strict mode misses a typo
// in `#if` or in a helper's argument, and its escaping suits nothing but HTML.

const HELPERS: Readonly<Record<InlineHelper | DisplayHelper, Signature>> = {
  ...INLINE_HELPERS,
  ...DISPLAY_HELPERS,
};
const SPACED = 'put a space between a TeX brace and {{ }}, as in \\frac{ {{tp}} }{ {{n}} }';
const USE_SHOW = 'to print a formula, write {{show "a + b"}}';

function isHelper(name: string): name is keyof typeof HELPERS {
  return Object.hasOwn(HELPERS, name);
}

class TemplateReader {
  readonly faults: FormulaError[] = [];
  private readonly lineStarts: readonly number[];

  constructor(private readonly text: string) {
    this.lineStarts = [0, ...[...text.matchAll(/\n/g)].map((match) => match.index + 1)];
  }

  offset({ line, column }: hbs.AST.Position): number {
    return (this.lineStarts[line - 1] ?? 0) + column;
  }

  nodes(program: hbs.AST.Program | undefined, surroundings: NamesInReach, depth: number): TemplateNode[] {
    return (program?.body ?? []).flatMap((statement) => {
      try {
        return this.node(statement, surroundings, depth);
      } catch (error) {
        if (!(error instanceof FormulaError)) throw error;
        this.faults.push(error);
        return [];
      }
    });
  }

  private node(statement: hbs.AST.Statement, surroundings: NamesInReach, depth: number): TemplateNode[] {
    const at = this.offset(statement.loc.start);
    if (statement.type === 'CommentStatement') return [];
    if (statement.type === 'ContentStatement') {
      return [{ kind: 'source', text: (statement as hbs.AST.ContentStatement).value }];
    }
    if (statement.type === 'MustacheStatement')
      return [this.mustache(statement as hbs.AST.MustacheStatement, surroundings)];
    if (statement.type !== 'BlockStatement')
      throw new FormulaError('partials and decorators cannot be used; remove it', at);
    if (depth >= LIMITS.nesting) {
      throw new FormulaError(`blocks are nested past the limit of ${LIMITS.nesting} deep; use fewer`, at);
    }
    return [this.block(statement as hbs.AST.BlockStatement, surroundings, depth + 1)];
  }

  private raw(node: hbs.AST.Node): string {
    return this.text.slice(this.offset(node.loc.start), this.offset(node.loc.end));
  }

  /** A path or a number is a formula as it stands. A string is one too, when it is the first argument. */
  private formula(node: hbs.AST.Expression, surroundings: NamesInReach, isFirst: boolean): Formula {
    const at = this.offset(node.loc.start);
    if (node.type === 'SubExpression') throw new FormulaError(`helpers cannot be nested; ${USE_SHOW}`, at);
    const string = node.type === 'StringLiteral' ? (node as hbs.AST.StringLiteral).value : undefined;
    if (string !== undefined && !isFirst) return { kind: 'text', text: string, at };
    const formula =
      string === undefined
        ? parseFormula(this.raw(node).replaceAll('../', '').replaceAll('.[', '['), at)
        : parseFormula(string, at + 1);
    this.faults.push(...checkFormula(formula, surroundings));
    return formula;
  }

  private mustache(node: hbs.AST.MustacheStatement, surroundings: NamesInReach): TemplateNode {
    const at = this.offset(node.loc.start);
    const pairs = (node.hash as hbs.AST.Hash | undefined)?.pairs ?? [];
    if (!node.escaped)
      throw new FormulaError(`three braces in a row would print the wrong thing; ${SPACED}`, at);
    if (node.params.length + pairs.length === 0) {
      return { kind: 'value', formula: this.formula(node.path, surroundings, true) };
    }
    const name = this.raw(node.path);
    if (!isHelper(name)) {
      const known = Object.keys(HELPERS);
      throw new FormulaError(
        `unknown helper "${name}"; ${suggest(name, known, `use ${listed(known, 'or')}`)}`,
        at,
      );
    }
    const args = [
      ...node.params.map((param, index) => ({ value: this.formula(param, surroundings, index === 0) })),
      ...pairs.map(({ key, value }) => ({ name: key, value: this.formula(value, surroundings, false) })),
    ];
    return { kind: 'helper', name, at, args: [...bind({ kind: 'call', name, args, at }, HELPERS[name])] };
  }

  private block(node: hbs.AST.BlockStatement, surroundings: NamesInReach, depth: number): TemplateNode {
    const name = this.raw(node.path);
    const [subject, ...extra] = node.params;
    if (!['if', 'unless', 'each'].includes(name) || !subject || extra.length > 0) {
      const mend = 'write {{#if "x > 1"}}, {{#unless condition}} or {{#each list as |item|}}';
      throw new FormulaError(`"#${name}" cannot be used like this; ${mend}`, this.offset(node.loc.start));
    }
    const formula = this.formula(subject, surroundings, true);
    const names =
      name === 'each' ? ((node.program as hbs.AST.Program | undefined)?.blockParams ?? ['this']) : [];
    const inner = { ...surroundings, names: new Set([...surroundings.names, ...names]) };
    const [first, second] = [
      this.nodes(node.program, inner, depth),
      this.nodes(node.inverse, surroundings, depth),
    ];
    const [body, otherwise] = name === 'unless' ? [second, first] : [first, second];
    return { kind: name === 'each' ? 'each' : 'if', formula, body, otherwise, names };
  }
}

function syntaxFault(error: unknown, text: string, reader: TemplateReader): FormulaError {
  const triple = /\{\{\{|\{\{[^{}]*\}\}\}/.exec(text);
  if (triple) return new FormulaError(`three braces in a row cannot be read; ${SPACED}`, triple.index);
  const message = error instanceof Error ? error.message : '';
  const mismatch = /^(\S+) doesn't match (\S+) - (\d+):/.exec(message);
  const line = Number(mismatch?.[3] ?? /line (\d+)/.exec(message)?.[1] ?? 1);
  const opening = text.indexOf('{{', reader.offset({ line, column: 0 }));
  const at = opening < 0 ? text.lastIndexOf('{{') : opening;
  if (mismatch)
    return new FormulaError(`{{#${mismatch[1]}}} is not closed; end it with {{/${mismatch[1]}}}`, at);
  return new FormulaError(
    `a {{ }} here cannot be read; check that it and every block is closed (${USE_SHOW})`,
    at,
  );
}

export function parseTemplate(
  text: string,
  surroundings: NamesInReach,
): { readonly nodes: readonly TemplateNode[]; readonly faults: readonly FormulaError[] } {
  if (!text.includes('{{')) return { nodes: [{ kind: 'source', text }], faults: [] };
  const reader = new TemplateReader(text);
  let program: hbs.AST.Program;
  try {
    program = Handlebars.parse(text);
  } catch (error) {
    return { nodes: [], faults: [syntaxFault(error, text, reader)] };
  }
  return { nodes: reader.nodes(program, surroundings, 0), faults: reader.faults };
}
