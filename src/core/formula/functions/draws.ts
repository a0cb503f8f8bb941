import { LIMITS } from '../../message/limits.js';
import { exact, ONE, ZERO } from '../../number/exact.js';
import { toExactText } from '../../number/format.js';
import { drawIndex, drawSample, type Stream } from '../../number/stream.js';
import { literal } from '../../working/step.js';
import type { Arguments } from '../arguments.js';
import { listTooLong } from '../parse.js';
import type { FunctionDefinition, FunctionTable } from '../signature.js';
import { listValue, numberValue, type Value } from '../value.js';

export function drawOutsideVariables(name: string): string {
  return `${name}() draws at random, which only a variable may do; move it under "variables"`;
}

function draw(
  parameters: readonly string[],
  call: (args: Arguments, stream: Stream) => Value,
): FunctionDefinition {
  return {
    parameters,
    draws: true,
    call(args) {
      if (!args.evaluator.stream) throw args.fault(drawOutsideVariables(args.name));
      return call(args, args.evaluator.stream);
    },
  };
}

export const DRAWS: FunctionTable = {
  random: draw(['lo', 'hi', 'step?'], (args, stream) => {
    const [low, high] = [args.exact('lo'), args.exact('hi')];
    const step = args.has('step') ? args.exact('step') : ONE;
    if (step.lte(ZERO)) throw args.reject('the step of random() is not above 0; make it positive', 'step');
    const first = low.div(step).ceil();
    const choices = high.div(step).floor().sub(first).add(ONE);
    if (choices.lte(ZERO)) {
      const ends = `${toExactText(low)} to ${toExactText(high)}`;
      throw args.reject(
        `random() finds no multiple of ${toExactText(step)} from ${ends}; widen it, or give a step`,
      );
    }
    return numberValue(literal(first.add(exact(stream(choices.n))).mul(step)));
  }),
  pick: draw(['list'], (args, stream) => {
    const items = args.list('list');
    const item = items.length > 0 ? items[drawIndex(stream, items.length)] : undefined;
    if (!item) throw args.reject('pick() was given an empty list; give it something to pick');
    return item;
  }),
  shuffle: draw(['list'], (args, stream) => {
    const items = args.list('list');
    return listValue(drawSample(stream, items, items.length));
  }),
  sample: draw(['list', 'n'], (args, stream) => {
    const items = args.list('list');
    return listValue(drawSample(stream, items, args.whole('n', 0, items.length)));
  }),
  // It draws nothing, but like a draw it makes its variable a datum, with no working behind it.
  given: draw(['x'], (args) => args.value('x')),
  repeat: {
    parameters: ['n', 'formula'],
    call(args) {
      if (args.exact('n').gt(LIMITS.listLength)) throw listTooLong(args.at);
      const length = args.whole('n', 0, LIMITS.listLength);
      return listValue(Array.from({ length }, () => args.evaluator.evaluate(args.formula('formula'))));
    },
  },
};
