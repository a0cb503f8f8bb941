import { type Formula, namesIn } from '../formula/syntax.js';
import type { NumberDefinition, PartDefinition, Problem } from './problem.js';
import { formulasIn, type HelperNode, type Template, type TemplateNode } from './template.js';

/** What a number or table part asks for, in reading order. */
export function numbersOf(part: PartDefinition): readonly NumberDefinition[] {
  if (part.type === 'number') return [part];
  return part.type === 'table' ? part.rows.flat().filter((cell) => cell.kind === 'asked') : [];
}

export const marksIn = (parts: readonly PartDefinition[]): number =>
  Number(parts.reduce((sum, part) => sum + Number(part.marks), 0).toFixed(9));

/** Whether only a person can mark it, even when it is typed. */
export const isProse = (part: PartDefinition): boolean => part.type === 'written' && !part.curve;

/** The texts in which a part asks its question, as a table's headings do, leaving out any options. */
export function askingTextsOf(part: PartDefinition): Template[] {
  if (part.type !== 'table') return [part.prompt];
  const shown = part.rows.flat().flatMap((cell) => (cell.kind === 'shown' ? cell.text : []));
  return [...part.columns, ...shown, part.prompt];
}

function labelsAndFeedbackOf(part: PartDefinition): readonly (Template | undefined)[] {
  switch (part.type) {
    case 'number':
    case 'written':
      return [];
    case 'table':
      return [
        ...part.columns,
        ...part.rows.flat().map((cell) => (cell.kind === 'shown' ? cell.text : undefined)),
      ];
    case 'matrix':
      return part.classes;
    case 'choice':
      return part.options.flatMap((option) => [option.text, option.feedback, option.ifRight]);
  }
}

function paragraphsOf(part: PartDefinition): readonly (Template | undefined)[] {
  const ofWritten = part.type === 'written' ? [part.model, ...part.rubric] : [];
  return [part.prompt, part.hint, part.method, part.working, part.explain, ...ofWritten];
}

/** The texts that are printed as paragraphs. The rest are labels, or sentences of feedback. */
export function longTextsOf({ stem, parts }: Problem): Template[] {
  return [stem, ...parts.flatMap(paragraphsOf)].filter((text) => text !== undefined);
}

export function textsOf(problem: Problem): Template[] {
  const ofParts = problem.parts.flatMap((part) => [
    ...paragraphsOf(part),
    ...labelsAndFeedbackOf(part),
    ...numbersOf(part).flatMap((number) => number.mistakes.map((mistake) => mistake.feedback)),
  ]);
  return [problem.stem, ...ofParts].filter((text) => text !== undefined);
}

export function helpersIn(nodes: readonly TemplateNode[]): HelperNode[] {
  return nodes.flatMap((node) => {
    if (node.kind === 'helper') return [node];
    return 'body' in node ? helpersIn([...node.body, ...node.otherwise]) : [];
  });
}

export function formulasOf(part: PartDefinition, withMistakes: boolean = true): Formula[] {
  const expressions = [
    ...numbersOf(part).flatMap(({ answer, accept, mistakes }) => [
      answer,
      accept,
      ...(withMistakes ? mistakes.map((m) => m.answer) : []),
    ]),
    ...(part.type === 'matrix' ? [part.answer] : []),
    ...(part.type === 'written' ? [part.curve?.points] : []),
    ...(part.type === 'choice' ? part.options.map((option) => option.correct) : []),
  ];
  return expressions.flatMap((expression) => expression?.formula ?? []);
}

/** The variables that reach the student, in a text or through an answer, or that `also` rest on. */
export function variablesInUse(problem: Problem, also: readonly string[] = []): Set<string> {
  const printed = textsOf(problem).flatMap((text) => formulasIn(text.nodes));
  const used = new Set([...printed, ...problem.parts.flatMap((part) => formulasOf(part))].flatMap(namesIn));
  for (const name of also) used.add(name);
  for (const { name, formula } of problem.variables.toReversed()) {
    if (used.has(name)) for (const each of namesIn(formula)) used.add(each);
  }
  return used;
}
