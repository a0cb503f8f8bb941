import { isScalar, isSeq } from 'yaml';
import { checkFormula, type NamesInReach } from '../formula/check.js';
import { FormulaError } from '../formula/formula-error.js';
import { listTooLong, parseFormula } from '../formula/parse.js';
import { type Formula, namesIn } from '../formula/syntax.js';
import { LIMITS } from '../message/limits.js';
import { quoted } from '../message/phrase.js';
import { hasMoreDigitsThan, parseDecimal } from '../number/exact.js';
import type { Field } from './field.js';
import { parseTemplate } from './parse-template.js';
import type { Expression } from './problem.js';
import { offsetInFile, type Snippet } from './source.js';
import type { Template } from './template.js';

/** Stand in for what could not be read, so that reading goes on; the file is refused in the end. */
const NO_FORMULA: Formula = { kind: 'truth', truth: false, at: 0 };
export const NO_EXPRESSION: Expression = { start: 0, text: '', formula: NO_FORMULA };
export const NO_TEXT: Template = { start: 0, text: '', nodes: [] };

function reportAll(field: Field, snippet: Snippet, faults: readonly FormulaError[]): void {
  for (const { message, offset } of faults)
    field.report(message, offsetInFile(field.yaml.file, snippet, offset));
}

/** Text as typed, having named the ways in which YAML silently changes it. */
export function readText(field: Field, kind: 'sentence' | 'label' = 'label'): Snippet | undefined {
  const snippet = field.snippet();
  if (!snippet || !isScalar(field.node)) return snippet;
  const escape =
    field.node.type === 'QUOTE_DOUBLE' &&
    /(?<!\\)\\(?:[abefrvNLP_]|t[a-z]|n(?:eq?|u|ot)\b)[a-z]*/.exec(field.raw);
  if (escape) {
    const message = `in double quotes ${escape[0]} becomes a control character; use 'single quotes' around TeX`;
    field.report(message, field.start + escape.index);
  }
  const comment =
    field.node.type === 'PLAIN' &&
    /^[ \t]+#(.?)/.exec(field.yaml.file.text.slice(field.start + field.raw.length));
  const isUnfinished = kind === 'sentence' && !/[.?!:][)"'*$]*$/.test(snippet.text);
  if (comment && (isUnfinished || comment[1]?.trim())) {
    const message =
      'YAML reads " #" as a comment, which cuts this text short; put the text in \'single quotes\'';
    field.report(message, field.start + field.raw.length + comment[0].indexOf('#'));
  }
  return snippet;
}

export function readTemplate(
  field: Field,
  surroundings: NamesInReach,
  kind: 'sentence' | 'label' = 'sentence',
): Template | undefined {
  const snippet = readText(field, kind);
  if (!snippet) return undefined;
  const { nodes, faults } = parseTemplate(snippet.text, surroundings);
  reportAll(field, snippet, faults);
  return { ...snippet, nodes };
}

/** A YAML number as it was typed, so that no digit is lost to a float. */
export function readDecimal(field: Field): string | undefined {
  const text = field.number() === undefined ? undefined : field.text();
  if (text === undefined) return undefined;
  const value = text.length <= LIMITS.digits ? parseDecimal(text) : undefined;
  if (value && !hasMoreDigitsThan(value, LIMITS.digits)) return text;
  field.report(`${quoted(text)} is not a decimal within the limit of 1,000 digits; write one such as 0.5`);
  return undefined;
}

function parsed(text: string, base: number = 0): Formula | FormulaError {
  try {
    return parseFormula(text, base);
  } catch (error) {
    if (error instanceof FormulaError) return error;
    throw error;
  }
}

function isSplitAtComma(field: Field, text: string): boolean {
  const isOpen = text.split('(').length > text.split(')').length;
  return isOpen && field.yaml.file.text[field.start + field.raw.length] === ',';
}

const SPLIT =
  "inside [ ] or { } YAML splits a formula at its comma; put the whole formula in 'single quotes'";

/** In a YAML list, a bare item is a formula if it reads as one with known names, and otherwise is text. */
function listFormula(field: Field, origin: number, surroundings: NamesInReach, depth: number): Formula {
  const at = Math.max(0, field.start - origin);
  const items = field.items();
  if (depth > LIMITS.nesting) {
    field.report(`the list is nested past the limit of ${LIMITS.nesting} deep; flatten it`);
    return NO_FORMULA;
  }
  if (items.length > LIMITS.listLength) field.report(listTooLong(at).message);
  else if (isSeq(field.node)) {
    return {
      kind: 'list',
      items: items.map((item) => listFormula(item, origin, surroundings, depth + 1)),
      at,
    };
  }
  const text = field.text();
  if (text === undefined) {
    if (!isSeq(field.node)) field.report('a list holds numbers, text and lists; mend or remove this item');
    return NO_FORMULA;
  }
  if (field.number() !== undefined) return { kind: 'number', digits: readDecimal(field) ?? '0', at };
  if (isSplitAtComma(field, text)) field.report(SPLIT);
  const formula = parsed(text, at);
  const isFormula =
    !(formula instanceof FormulaError) &&
    (formula.kind === 'call' ||
      (text === field.raw && namesIn(formula).every((name) => surroundings.names.has(name))));
  return isFormula ? formula : { kind: 'text', text, at };
}

export function readExpression(field: Field, surroundings: NamesInReach): Expression | undefined {
  const snippet = isSeq(field.node) ? { start: field.start, text: field.raw } : field.snippet();
  if (!snippet) return undefined;
  if (!isSeq(field.node) && isSplitAtComma(field, snippet.text)) {
    field.report(SPLIT);
    return NO_EXPRESSION;
  }
  const source = typeof field.value === 'boolean' ? String(field.value) : snippet.text;
  const formula = isSeq(field.node) ? listFormula(field, field.start, surroundings, 1) : parsed(source);
  const isFault = formula instanceof FormulaError;
  reportAll(field, snippet, isFault ? [formula] : checkFormula(formula, surroundings));
  return { ...snippet, formula: isFault ? NO_FORMULA : formula };
}
