import { drawsAtRandom, type NamesInReach } from '../formula/check.js';
import { KEYWORDS } from '../formula/parse.js';
import { listed, quoted } from '../message/phrase.js';
import { suggest } from '../message/suggest.js';
import type { Field } from './field.js';
import type { Example, Expression, Problem, Scenario, Variable } from './problem.js';
import { readPart } from './read-part.js';
import { NO_EXPRESSION, readDecimal, readExpression, readTemplate, readText } from './read-scalars.js';
import type { Snippet } from './source.js';

const nameOf = (key: Field): string => key.text() ?? key.raw;

function readScenario(field: Field): Scenario {
  const entries = field.entries().map(([key, value]) => {
    const digits = readDecimal(value);
    const text = digits ?? readText(value)?.text ?? '';
    return [nameOf(key), { kind: digits === undefined ? 'text' : 'number', text }] as const;
  });
  return Object.fromEntries(entries);
}

function checkName(key: Field, hasScenarios: boolean): void {
  const name = nameOf(key);
  if (!/^[A-Za-z_]\w*$/.test(name)) {
    key.report(`${quoted(name)} cannot name a variable; use letters, digits and _, beginning with a letter`);
  } else if (KEYWORDS.includes(name) || name === '__proto__' || (hasScenarios && name === 'scenario')) {
    key.report(`"${name}" already has a meaning in formulas; choose another name`);
  }
}

function readVariables(field: Field, names: Set<string>, scenario: NamesInReach['scenario']): Variable[] {
  const later = new Set(field.entries().map(([key]) => nameOf(key)));
  return field.entries().map(([key, value]) => {
    checkName(key, scenario !== undefined);
    const expression = readExpression(value, { names, later, scenario, mayDraw: true }) ?? NO_EXPRESSION;
    names.add(nameOf(key));
    return { ...expression, name: nameOf(key), drawn: drawsAtRandom(expression.formula) };
  });
}

function withLabels(variables: readonly Variable[], field: Field): Variable[] {
  const names = variables.map(({ name }) => name);
  for (const [key, value] of field.entries()) {
    const name = nameOf(key);
    if (/[\\^~`{}$&#_%]/.test(value.text()?.replace(/\$[^$]+\$/g, '') ?? ''))
      value.report('a label is plain words, with any maths between $ signs; remove the other signs');
    if (!names.includes(name))
      key.report(`${quoted(name)} is not a variable; ${suggest(name, names, 'remove its label')}`);
  }
  return variables.map((each) => ({ ...each, label: readText(field.get(each.name))?.text.trim() }));
}

function answersIn(field: Field): Snippet[] {
  const snippet = field.snippet();
  return snippet ? [snippet] : field.items().flatMap(answersIn);
}

function readExample(field: Field, problem: Pick<Problem, 'variables' | 'parts' | 'scenarios'>): Example {
  const drawn = problem.variables.filter((variable) => variable.drawn).map((variable) => variable.name);
  const given: [string, Expression][] = [];
  let scenario = 0;
  for (const [key, value] of field.get('given').entries()) {
    const name = nameOf(key);
    if (name === 'scenario' && problem.scenarios.length > 0) {
      scenario = (value.number() ?? 0) - 1;
      if (!problem.scenarios[scenario])
        value.report(`no such scenario; count from 1 to ${problem.scenarios.length}`);
    } else if (problem.variables.some((variable) => variable.name === name)) {
      // A bare word here can only be text, since no variable is in reach.
      const snippet = value.snippet();
      const isWord =
        typeof value.value === 'string' && snippet && !/^[\d\s./*+-]+$|^\s*(\w+\(|["[])/.test(snippet.text);
      const expression = isWord
        ? { ...snippet, formula: { kind: 'text' as const, text: snippet.text, at: 0 } }
        : readExpression(value, { names: new Set() });
      given.push([name, expression ?? NO_EXPRESSION]);
    } else {
      key.report(
        `${quoted(name)} is not a variable; ${suggest(name, drawn, `give ${listed(drawn, 'and')}`)}`,
      );
    }
  }
  const labels = problem.parts.map((part) => part.label);
  const expect = field
    .get('expect')
    .entries()
    .map(([key, value]) => {
      if (!labels.includes(nameOf(key)))
        key.report(`there is no part ${quoted(nameOf(key))}; use ${listed(labels, 'or')}`);
      return [nameOf(key), answersIn(value)] as const;
    });
  return {
    start: field.start,
    scenario,
    given: Object.fromEntries(given),
    expect: Object.fromEntries(expect),
  };
}

export function readProblem(id: string, root: Field): Problem {
  const scenarios = root.get('scenarios').items().map(readScenario);
  const shared = Object.keys(scenarios[0] ?? {}).filter((key) =>
    scenarios.every((each) => Object.hasOwn(each, key)),
  );
  const scenario = scenarios.length > 0 ? new Set(shared) : undefined;
  const names = new Set(scenario ? ['scenario'] : []);
  const variables = withLabels(readVariables(root.get('variables'), names, scenario), root.get('labels'));
  const surroundings = { names, scenario };
  const items = (key: string): Field[] => root.get(key).items();
  const parts = items('parts').map((part, index) => readPart(part, index, surroundings));
  return {
    kind: 'problem',
    id,
    file: root.yaml.file,
    title: readText(root.get('title'))?.text.trim() ?? '',
    topics: items('topics').map((topic) => topic.text() ?? ''),
    difficulty: root.get('difficulty').number(),
    minutes: root.get('minutes').number(),
    scenarios,
    variables,
    require: items('require').map((condition) => readExpression(condition, surroundings) ?? NO_EXPRESSION),
    stem: readTemplate(root.get('stem'), surroundings),
    parts,
    examples: items('examples').map((example) => readExample(example, { variables, parts, scenarios })),
    keeps: items('keeps').map((convention) => convention.text() ?? ''),
    replacedBy: root.get('replaced-by').text(),
  };
}
