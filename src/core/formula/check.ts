import { suggestSpelling } from '../message/suggest.js';
import { FormulaError } from './formula-error.js';
import { drawOutsideVariables } from './functions/draws.js';
import { functionNamed, FUNCTIONS } from './functions/table.js';
import { bind } from './signature.js';
import { childrenOf, type Formula } from './syntax.js';

/** What a formula may use at the place where it is written. */
export interface NamesInReach {
  readonly names: ReadonlySet<string>;
  /** Variables defined further down, which are not yet in reach. */
  readonly later?: ReadonlySet<string>;
  /** The fields that every scenario has. */
  readonly scenario?: ReadonlySet<string>;
  readonly mayDraw?: boolean;
}

export function unknownName(name: string, at: number, { names, later }: NamesInReach): FormulaError {
  if (later?.has(name))
    return new FormulaError(`"${name}" is used before it is defined; define it above`, at);
  const otherwise = FUNCTIONS.has(name)
    ? `to call the function, write ${name}(...)`
    : 'define it under "variables"';
  return new FormulaError(`unknown name "${name}"; ${suggestSpelling(name, names, otherwise)}`, at);
}

function checkNode(formula: Formula, surroundings: NamesInReach): void {
  const { names, scenario, mayDraw } = surroundings;
  if (formula.kind === 'name' && !names.has(formula.name))
    throw unknownName(formula.name, formula.at, surroundings);
  if (formula.kind === 'call') {
    const definition = functionNamed(formula.name, formula.at);
    if (definition.draws && !mayDraw) throw new FormulaError(drawOutsideVariables(formula.name), formula.at);
    bind(formula, definition);
  }
  const ofScenario = formula.kind === 'field' && formula.of.kind === 'name' && formula.of.name === 'scenario';
  if (ofScenario && scenario && !scenario.has(formula.name)) {
    const mend = suggestSpelling(formula.name, scenario, 'add it to every scenario');
    throw new FormulaError(`not every scenario has "${formula.name}"; ${mend}`, formula.at);
  }
}

/** Every fault that can be found without drawing any numbers. */
export function checkFormula(formula: Formula, surroundings: NamesInReach): FormulaError[] {
  const faults: FormulaError[] = [];
  try {
    checkNode(formula, surroundings);
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    faults.push(error);
  }
  const inner =
    formula.kind === 'lambda'
      ? { ...surroundings, names: new Set([...surroundings.names, formula.parameter]) }
      : surroundings;
  return [...faults, ...childrenOf(formula).flatMap((child) => checkFormula(child, inner))];
}

export function drawsAtRandom(formula: Formula): boolean {
  const draws = formula.kind === 'call' && FUNCTIONS.get(formula.name)?.draws;
  return draws || childrenOf(formula).some(drawsAtRandom);
}

/** Whether it truly draws. `given` makes a datum as a draw does, but of a value that is already settled. */
export function turnsOnChance(formula: Formula): boolean {
  const draws = formula.kind === 'call' && formula.name !== 'given' && FUNCTIONS.get(formula.name)?.draws;
  return draws || childrenOf(formula).some(turnsOnChance);
}
