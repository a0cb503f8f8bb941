import { suggestSpelling } from '../../message/suggest.js';
import { FormulaError } from '../formula-error.js';
import type { FunctionDefinition } from '../signature.js';
import { AGREEMENT } from './agreement.js';
import { DRAWS } from './draws.js';
import { GENERAL } from './general.js';
import { LABELS } from './labels.js';
import { MATRICES } from './matrices.js';
import { ORDERINGS } from './orderings.js';
import { PROBABILITIES } from './probabilities.js';
import { STATISTICS } from './statistics.js';

export const FUNCTIONS: ReadonlyMap<string, FunctionDefinition> = new Map(
  Object.entries({
    ...DRAWS,
    ...GENERAL,
    ...STATISTICS,
    ...MATRICES,
    ...LABELS,
    ...AGREEMENT,
    ...ORDERINGS,
    ...PROBABILITIES,
  }),
);

export function functionNamed(name: string, at: number): FunctionDefinition {
  const definition = FUNCTIONS.get(name);
  if (definition) return definition;
  const otherwise = /^log\d*$/i.test(name)
    ? 'say which base: ln(x), log2(x), or ln(x) / ln(10) for base 10'
    : 'docs/formulas.md lists them all';
  const mend = suggestSpelling(name, FUNCTIONS.keys(), otherwise);
  throw new FormulaError(`unknown function "${name}"; ${mend}`, at);
}
