import { suggest } from '../../message/suggest.js';
import { FormulaError } from '../formula-error.js';
import type { FunctionDefinition } from '../signature.js';
import { AGREEMENT } from './agreement.js';
import { DRAWS } from './draws.js';
import { GENERAL } from './general.js';
import { MATRICES } from './matrices.js';
import { ORDERINGS } from './orderings.js';

export const FUNCTIONS: ReadonlyMap<string, FunctionDefinition> = new Map(
  Object.entries({ ...DRAWS, ...GENERAL, ...MATRICES, ...AGREEMENT, ...ORDERINGS }),
);

export function functionNamed(name: string, at: number): FunctionDefinition {
  const definition = FUNCTIONS.get(name);
  if (definition) return definition;
  const mend = suggest(name, FUNCTIONS.keys(), 'docs/formulas.md lists them all');
  throw new FormulaError(`unknown function "${name}"; ${mend}`, at);
}
