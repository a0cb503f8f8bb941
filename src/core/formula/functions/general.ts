import { LIMITS } from '../../message/limits.js';
import { exponential, naturalLogarithm, productOf } from '../../metrics/elementary.js';
import { type Exact, exact, hasMoreDigitsThan, ONE } from '../../number/exact.js';
import { expIsHuge } from '../../number/irrational.js';
import * as arithmetic from '../../working/arithmetic.js';
import { compare, isTrue } from '../../working/logic.js';
import { literal, nameOf, namesOf, step } from '../../working/step.js';
import type { Working } from '../../working/working.js';
import type { Arguments } from '../arguments.js';
import { listTooLong, tooManyDigits } from '../parse.js';
import { filtered, mapped, ofWholeList, sorted } from '../selection.js';
import type { FunctionDefinition, FunctionTable } from '../signature.js';
import { type List, listValue, numberValue, type Value } from '../value.js';

function ofOne(compute: (x: Working) => Working): FunctionDefinition {
  return { parameters: ['x'], call: (args) => numberValue(compute(args.number('x'))) };
}

/** A logarithm or the like costs about as much as this many plain terms. */
export const TERMS_PER_SERIES = 50;

function bySeries(compute: (x: Working) => Working, isHuge?: (x: Exact) => boolean): FunctionDefinition {
  return {
    parameters: ['x'],
    call(args) {
      const x = args.number('x');
      if (x.value && isHuge?.(x.value)) throw tooManyDigits(args.at);
      args.evaluator.spend(TERMS_PER_SERIES, args.at);
      return numberValue(compute(x));
    },
  };
}

export function ofMany(compute: (items: Working[], args: Arguments) => Working): FunctionDefinition {
  return {
    parameters: ['...values'],
    call(args) {
      const items = args.items('values').map((item) => args.number('values', item));
      const result = compute(items, args);
      const [list] = args.list('values');
      return numberValue(
        list?.kind === 'list' ? ofWholeList(list, result, (own) => compute(own, args)) : result,
      );
    },
  };
}

/** Refuses a product as soon as it passes the limit on digits, since each further factor would be slower. */
function product(factors: readonly Working[], args: Arguments): Working {
  let running: Working = literal(ONE);
  for (const factor of factors) {
    running = arithmetic.multiply(running, factor);
    if (running.value && hasMoreDigitsThan(running.value, LIMITS.digits)) throw tooManyDigits(args.at);
  }
  return productOf(factors);
}

function listIn(args: Arguments): List {
  const list = args.value('list');
  if (list.kind === 'list') return list;
  throw args.wrongKind('list', 'a list', list);
}

function choose(args: Arguments): Value {
  const condition = args.truth('c');
  args.exact('c', condition);
  const holds = isTrue(condition);
  const taken = args.value(holds ? 'a' : 'b');
  if (taken.kind !== 'number' && taken.kind !== 'truth') return taken;
  // Follow-through may send a student down the other branch.
  const attempt = args.evaluator.attempt(args.formula(holds ? 'b' : 'a'));
  const other = attempt?.kind === taken.kind ? attempt.working : literal(undefined);
  const [yes, no] = holds ? [taken.working, other] : [other, taken.working];
  return { kind: taken.kind, working: arithmetic.choose(condition, yes, no) };
}

/** One value by several routes. Each counts for the band and for follow-through; the first is printed. */
function routes(args: Arguments): Value {
  const [printed = literal(undefined), ...others] = args.numbers('values');
  if (printed.value && others.some((other) => other.value && !isTrue(compare('==', printed, other)))) {
    throw args.fault('these routes give different values; mend the one that is wrong');
  }
  const [named] = namesOf(printed);
  return numberValue(step(named ? nameOf(named) : 'result', printed, { routes: () => others }));
}

export const GENERAL: FunctionTable = {
  routes: { parameters: ['...values'], call: routes },
  if: { parameters: ['c', 'a', 'b'], call: choose },
  min: ofMany((items) => arithmetic.min(...items)),
  max: ofMany((items) => arithmetic.max(...items)),
  sum: ofMany((items) => arithmetic.add(...items)),
  product: ofMany(product),
  mean: ofMany((items) => arithmetic.mean(...items)),
  abs: ofOne(arithmetic.abs),
  floor: ofOne(arithmetic.floor),
  ceil: ofOne(arithmetic.ceil),
  sqrt: ofOne(arithmetic.sqrt),
  log2: ofOne(arithmetic.log2),
  ln: bySeries(naturalLogarithm),
  exp: bySeries(exponential, expIsHuge),
  round: {
    parameters: ['x', 'places?'],
    call(args) {
      const x = args.number('x');
      const places = args.has('places') ? args.whole('places', -LIMITS.digits, LIMITS.digits) : 0;
      return numberValue(arithmetic.roundTo(x, places));
    },
  },
  length: {
    parameters: ['list'],
    call(args) {
      const length = literal(args.list('list').length);
      return numberValue(ofWholeList(listIn(args), length, (own) => literal(own.length)));
    },
  },
  sort: {
    parameters: ['list'],
    call(args) {
      const items = args.numbers('list').map((working) => ({ working, value: args.exact('list', working) }));
      items.sort((a, b) => a.value.compare(b.value));
      return sorted(
        listIn(args),
        items.map(({ working }) => numberValue(working)),
      );
    },
  },
  range: {
    parameters: ['lo', 'hi'],
    call(args) {
      const first = args.exact('lo').ceil();
      const count = args.exact('hi').floor().sub(first).add(ONE);
      if (count.gt(LIMITS.listLength)) throw listTooLong(args.at);
      const length = Math.max(0, count.valueOf());
      args.evaluator.spend(length, args.at);
      return listValue(Array.from({ length }, (_, index) => numberValue(literal(first.add(exact(index))))));
    },
  },
  map: {
    parameters: ['list', 'rule'],
    call(args) {
      const [items, rule] = [args.list('list'), args.lambda('rule')];
      return mapped(listIn(args), items.map(rule), rule);
    },
  },
  filter: {
    parameters: ['list', 'rule'],
    call(args) {
      const rule = args.lambda('rule');
      const isKept = (item: Value): boolean => args.exact('rule', args.truth('rule', rule(item))).equals(ONE);
      return filtered(listIn(args), args.list('list').filter(isKept), rule);
    },
  },
};
