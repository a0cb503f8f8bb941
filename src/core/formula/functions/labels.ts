import { LIMITS } from '../../message/limits.js';
import { counted, quoted } from '../../message/phrase.js';
import { multiclass } from '../../metrics/multiclass.js';
import { binaryTally, type ClassLabel, classTally, type LabelledCases } from '../../metrics/tally.js';
import { toExactText } from '../../number/format.js';
import { literal } from '../../working/step.js';
import type { Arguments } from '../arguments.js';
import type { FunctionTable } from '../signature.js';
import type { Value } from '../value.js';
import { PLAIN_NAME } from './matrices.js';

type ReadLabel = (parameter: string, item: Value) => ClassLabel;

/** Labels are all numbers or all text, as the first is. */
function labelReader(args: Arguments): ReadLabel {
  const isText = args.list('actual')[0]?.kind === 'text';
  const codes = new Map<string, number>();
  return (parameter, item) => {
    if (!isText) {
      const code = args.number(parameter, item);
      return { code, text: toExactText(args.exact(parameter, code)) };
    }
    if (item.kind !== 'text') throw args.wrongKind(parameter, 'text, like the first label', item);
    if (!codes.has(item.text)) codes.set(item.text, codes.size);
    return { code: literal(codes.get(item.text)), text: item.text };
  };
}

function refuseOthers(args: Arguments, cases: LabelledCases, known: readonly string[], mend: string): void {
  for (const parameter of ['actual', 'predicted'] as const) {
    const other = cases[parameter].find(({ text }) => !known.includes(text));
    if (other)
      throw args.reject(
        `"${parameter}" of ${args.name}() has the label ${quoted(other.text)}; ${mend}`,
        parameter,
      );
  }
}

function ofClasses(args: Arguments, cases: LabelledCases, read: ReadLabel): Value {
  const classes = args.list('classes').map((item) => read('classes', item));
  const names = classes.map(({ text }) => text);
  const size = names.length;
  if (
    size < 2 ||
    size > LIMITS.classes ||
    new Set(names).size < size ||
    !names.every((name) => PLAIN_NAME.test(name))
  ) {
    const wanted = `2 to ${LIMITS.classes} different labels, of letters, digits, spaces and hyphens`;
    throw args.reject(`${args.name}() cannot use these classes; give it ${wanted}`, 'classes');
  }
  refuseOthers(args, cases, names, 'add it to "classes"');
  args.evaluator.spend(size * size * cases.actual.length, args.at);
  return { kind: 'multiclass', data: multiclass(classTally(cases, classes), names) };
}

function fromLabels(args: Arguments): Value {
  if (args.has('positive') && args.has('classes'))
    throw args.fault(`${args.name}() is given both "positive" and "classes"; remove one`, 'classes');
  const read = labelReader(args);
  const labels = (parameter: string): ClassLabel[] =>
    args.list(parameter).map((item) => read(parameter, item));
  const cases = { actual: labels('actual'), predicted: labels('predicted') };
  if (cases.actual.length !== cases.predicted.length || cases.actual.length === 0) {
    const lengths = `${counted(cases.actual.length, 'actual label')} and ${cases.predicted.length} predicted`;
    throw args.reject(`${args.name}() has ${lengths}; give one of each for every case`, 'predicted');
  }
  if (args.has('classes')) return ofClasses(args, cases, read);
  if (!args.has('positive')) {
    refuseOthers(args, cases, ['0', '1'], 'use 1 and 0, or add "positive" or "classes"');
    const one =
      args.list('actual')[0]?.kind === 'text' ? read('actual', { kind: 'text', text: '1' }) : undefined;
    return { kind: 'confusion', data: binaryTally(cases, one ?? { code: literal(1), text: '1' }) };
  }
  const positive = read('positive', args.value('positive'));
  // A misspelt label would otherwise make every case a true negative.
  if (![...cases.actual, ...cases.predicted].some(({ text }) => text === positive.text))
    throw args.reject(
      `no case of ${args.name}() has the label ${quoted(positive.text)}; check its spelling`,
      'positive',
    );
  return { kind: 'confusion', data: binaryTally(cases, positive) };
}

export const LABELS: FunctionTable = {
  confusion_matrix: { parameters: ['actual', 'predicted', 'positive=?', 'classes=?'], call: fromLabels },
};
