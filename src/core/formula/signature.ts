import { counted, listed } from '../message/phrase.js';
import { suggestSpelling } from '../message/suggest.js';
import type { Arguments } from './arguments.js';
import { FormulaError } from './formula-error.js';
import type { Call, Formula } from './syntax.js';
import type { Value } from './value.js';

export interface Signature {
  /**
   * In order: `m` may be passed by position or by name, `tp=` only by name, and either is optional with a
   * final `?`. `...values` takes every positional argument, as a list.
   */
  readonly parameters: readonly string[];
}

export interface FunctionDefinition extends Signature {
  /** Whether it draws at random, which only a variable may. */
  readonly draws?: boolean;
  readonly call: (args: Arguments) => Value;
}

export type FunctionTable = Readonly<Record<string, FunctionDefinition>>;

const bare = (parameter: string): string => parameter.replace(/\W/g, '');

/** Matches a call's arguments to their parameters. */
export function bind(call: Call & { readonly at: number }, { parameters }: Signature): Map<string, Formula> {
  const usage = (): string => `write ${call.name}(${parameters.map((p) => p.replace('?', '')).join(', ')})`;
  const positional = call.args.filter((arg) => arg.name === undefined).map((arg) => arg.value);
  const slots = parameters.filter((parameter) => !parameter.includes('='));
  const bound = new Map<string, Formula>();

  if (slots[0]?.startsWith('...')) {
    if (positional.length > 0) bound.set(bare(slots[0]), { kind: 'list', items: positional, at: call.at });
  } else {
    for (const [index, value] of positional.entries()) {
      const slot = slots[index];
      const takes =
        slots.length === 0 ? 'named arguments' : `${counted(slots.length, 'argument')} by position`;
      if (slot === undefined)
        throw new FormulaError(`${call.name}() takes only ${takes}; ${usage()}`, value.at);
      bound.set(bare(slot), value);
    }
  }

  const names = parameters.map(bare);
  for (const { name, value } of call.args) {
    if (name === undefined) continue;
    if (!names.includes(name)) {
      throw new FormulaError(
        `${call.name}() has no argument "${name}"; ${suggestSpelling(name, names, usage())}`,
        value.at,
      );
    }
    if (bound.has(name))
      throw new FormulaError(`${call.name}() is given "${name}" twice; remove one`, value.at);
    bound.set(name, value);
  }

  const missing = parameters
    .filter((p) => !p.endsWith('?') && !bound.has(bare(p)))
    .map((p) => `"${bare(p)}"`);
  if (missing.length > 0)
    throw new FormulaError(`${call.name}() needs ${listed(missing, 'and')}; ${usage()}`, call.at);
  return bound;
}
