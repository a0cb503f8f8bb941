import { childrenOf, type Formula } from '../formula/syntax.js';
import { askingTextsOf, formulasOf } from './contents.js';
import type { Cut } from './cut-id.js';
import type { PartDefinition, Problem } from './problem.js';
import { lettersIn } from './references.js';
import { DISPLAY_HELPERS, formulasIn, type Template, type TemplateNode } from './template.js';

/** A number that a formula spells out is a datum too, unless it is one that formulas are full of. */
const typedNumber = (digits: string): string[] =>
  [0, 1, 2, 100].includes(Number(digits)) ? [] : [String(Number(digits))];
const isTyped = (datum: string): boolean => /^\d/.test(datum);

/** The variables, fields of the scenario and typed numbers that a formula reads. */
function dataIn(formula: Formula): string[] {
  if (formula.kind === 'name') return [formula.name];
  if (formula.kind === 'number') return typedNumber(formula.digits);
  if (formula.kind === 'field' && formula.of.kind === 'name' && formula.of.name === 'scenario')
    return [`scenario.${formula.name}`];
  const data = childrenOf(formula).flatMap(dataIn);
  return formula.kind === 'lambda' ? data.filter((name) => name !== formula.parameter) : data;
}

interface Printed {
  readonly datum: string;
  /** A table, a figure or a list shows what it was made from too. */
  readonly isLaidOut: boolean;
}

function printedBy(node: TemplateNode): Printed[] {
  const all = (data: readonly string[], isLaidOut: boolean): Printed[] =>
    data.map((datum) => ({ datum, isLaidOut }));
  if (node.kind === 'source') return all((node.text.match(/\d+(\.\d+)?/g) ?? []).flatMap(typedNumber), false);
  if (!('body' in node)) {
    const names = formulasIn([node]).flatMap(dataIn);
    const isDisplay = node.kind === 'helper' && Object.hasOwn(DISPLAY_HELPERS, node.name);
    return all(
      names.filter((name) => !isTyped(name)),
      isDisplay,
    );
  }
  const inside = [...node.body, ...node.otherwise].flatMap(printedBy);
  return node.kind === 'each' ? [...all(dataIn(node.formula), true), ...inside] : inside;
}

const schemeOf = (part: PartDefinition): Template[] =>
  part.type === 'written' ? [...(part.model ? [part.model] : []), ...part.rubric] : [];
const printedIn = (texts: readonly Template[]): Printed[] =>
  texts.flatMap(({ nodes }) => nodes.flatMap(printedBy));

/** Why the parts that a cut keeps cannot be answered without one that it leaves out, if they cannot. */
export function cutFault({ stem, parts, variables }: Problem, { parts: wanted }: Cut): string | undefined {
  const kept = parts.filter(({ label }) => wanted?.includes(label) ?? true);
  const gone = parts.filter((part) => !kept.includes(part));
  const inputs = new Map(variables.map(({ name, formula, drawn }) => [name, drawn ? [] : dataIn(formula)]));
  const namedInputs = (name: string): string[] => [...new Set(inputs.get(name))].filter((n) => !isTyped(n));

  const known = new Set<string>();
  function learn({ datum, isLaidOut }: Printed): void {
    known.add(datum);
    const from = namedInputs(datum);
    // A rate that is printed as a percentage is known. The terms of a sum that is printed are not.
    if (isLaidOut || from.length === 1) for (const each of from) learn({ datum: each, isLaidOut });
  }
  printedIn([...(stem ? [stem] : []), ...kept.flatMap(askingTextsOf)]).forEach(learn);
  for (const { name } of variables) {
    const from = inputs.get(name) ?? [];
    if (namedInputs(name).length > 0 && from.every((each) => known.has(each))) known.add(name);
  }
  function unknownBehind(data: readonly string[]): Set<string> {
    const found = new Set(data.filter((datum) => !known.has(datum)));
    for (const datum of found)
      for (const each of inputs.get(datum) ?? []) if (!known.has(each)) found.add(each);
    return found;
  }

  const spokenOf = (texts: readonly Template[]): PartDefinition | undefined =>
    gone.find(({ label }) => texts.flatMap(lettersIn).includes(label));
  const inStem = spokenOf(stem ? [stem] : []);
  if (inStem) return `the stem speaks of part ${inStem.label}; keep ${inStem.label} too`;
  for (const part of kept) {
    const mend = ({ label }: PartDefinition): string => `keep ${label} too, or leave out ${part.label}`;
    const options = part.type === 'choice' ? part.options.map(({ text }) => text) : [];
    const named = spokenOf([...askingTextsOf(part), ...options, ...schemeOf(part)]);
    if (named) return `part ${part.label} speaks of part ${named.label}; ${mend(named)}`;
    const inScheme = schemeOf(part).flatMap(({ nodes }) => formulasIn(nodes));
    const needed = unknownBehind([...formulasOf(part, false), ...inScheme].flatMap(dataIn));
    for (const other of gone.filter(({ label }) => label < part.label)) {
      const printed = printedIn(askingTextsOf(other)).map(({ datum }) => datum);
      const lost = [...unknownBehind(printed)].find(
        (datum) => needed.has(datum) && (!isTyped(datum) || printed.includes(datum)),
      );
      if (lost) return `part ${part.label} needs "${lost}", which part ${other.label} gives; ${mend(other)}`;
    }
  }
  return undefined;
}
