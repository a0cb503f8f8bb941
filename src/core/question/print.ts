import type { Arguments } from '../formula/arguments.js';
import { FormulaError } from '../formula/formula-error.js';
import { describeKind, toSource, type Value } from '../formula/value.js';
import { article, regularPlural } from '../message/grammar.js';
import { LIMITS } from '../message/limits.js';
import { capitalised, groupThousands } from '../message/phrase.js';
import { HUNDRED, ONE } from '../number/exact.js';
import { toExactText, toFixed } from '../number/format.js';
import { round } from '../number/round.js';
import type { Axis } from '../problem/conventions.js';
import type { InlineHelper } from '../problem/template.js';
import { isTrue } from '../working/logic.js';
import type { Working } from '../working/working.js';

export interface PrintedValue {
  readonly kind: 'number' | 'text';
  readonly text: string;
  /** The quantity whose exact value this gives the student. */
  readonly given?: Working;
}

const words = (text: string): PrintedValue => ({ kind: 'text', text });

/** A value in full, so that the student and the key have the same data. */
export function print(value: Value, at: number): PrintedValue[] {
  if (value.kind === 'text' || value.kind === 'truth')
    return [words(value.kind === 'text' ? value.text : toSource(value))];
  if (value.kind === 'list')
    return value.items.flatMap((item, i) => [...(i > 0 ? [words(', ')] : []), ...print(item, at)]);
  if (value.kind !== 'number') {
    throw new FormulaError(
      `${describeKind(value.kind)} cannot be printed as it is; print a field, or use a helper`,
      at,
    );
  }
  const { working } = value;
  if (!working.value)
    throw new FormulaError('this value is undefined; look for a division by zero', at, true);
  if (!working.exact)
    throw new FormulaError('this value has no exact form; round it with {{show x decimals=3}}', at);
  return [{ kind: 'number', text: value.written ?? toExactText(working.value), given: working }];
}

/** An optional `name=true`. */
export function flag(args: Arguments, name: string): boolean {
  return args.has(name) && isTrue(args.truth(name));
}

export function textOf(args: Arguments, name: string, value: Value = args.value(name)): string {
  return print(value, args.formula(name).at)
    .map((piece) => piece.text)
    .join('');
}

function show(args: Arguments): PrintedValue[] {
  if (args.value('value').kind !== 'number') return print(args.value('value'), args.at);
  const value = args.exact('value');
  const form = args.has('as') ? args.option('as', ['decimal', 'percent', 'count', 'fraction']) : 'decimal';
  if (form === 'fraction')
    return print(args.value('value'), args.at).map((piece) => ({ ...piece, text: value.toFraction() }));
  const usual = { decimal: value.d === 1n ? 0 : 3, percent: 1, count: 0 }[form];
  const decimals = args.has('decimals') ? args.whole('decimals', 0, LIMITS.decimals) : usual;
  const scaled = form === 'percent' ? value.mul(HUNDRED) : value;
  const digits = toFixed(scaled, decimals);
  const text = (flag(args, 'grouped') ? groupThousands(digits) : digits) + (form === 'percent' ? '%' : '');
  return [
    {
      kind: 'number',
      text,
      given: round(scaled, decimals).equals(scaled) ? args.number('value') : undefined,
    },
  ];
}

function agreeing(args: Arguments): string {
  const one = textOf(args, 'one');
  return args.exact('count').equals(ONE) ? one : args.has('many') ? textOf(args, 'many') : regularPlural(one);
}

const AXES = ['actual', 'predicted'] as const;

export function rowsOf(args: Arguments): Axis {
  return args.has('rows') ? args.option('rows', AXES) : 'actual';
}

export const INLINE: Readonly<Record<InlineHelper, (args: Arguments) => PrintedValue[]>> = {
  show,
  grouped: (args) =>
    print(args.value('value'), args.at).map((p) =>
      p.kind === 'number' ? { ...p, text: groupThousands(p.text) } : p,
    ),
  plural: (args) => [...print(args.value('count'), args.at), words(` ${agreeing(args)}`)],
  agree: (args) => [words(agreeing(args))],
  a(args) {
    const noun = textOf(args, 'noun');
    const phrase = `${article(noun)} ${noun}`;
    return [words(flag(args, 'capital') ? capitalised(phrase) : phrase)];
  },
  capital: (args) => [words(capitalised(textOf(args, 'text')))],
  line: (args) => [words(args.option('of', AXES) === rowsOf(args) ? 'row' : 'column')],
  axis(args) {
    const axis = args.option('of', AXES);
    return [words(args.has(axis) ? textOf(args, axis) : capitalised(axis))];
  },
};

export function isInline(name: string): name is InlineHelper {
  return Object.hasOwn(INLINE, name);
}
