import { InputError } from '../message/input-error.js';
import { listed, quoted } from '../message/phrase.js';
import { marksIn } from './contents.js';
import { type Cut, cutFrom } from './cut-id.js';
import type { NumberDefinition, PartDefinition, Problem } from './problem.js';
import { lettersIn, relettered, withoutHence } from './references.js';
import type { Template } from './template.js';

const PLAIN_FEEDBACK = 'This is a common mistake. Compare your working with the solution.';

/** Help that speaks of a part that has gone goes with it. */
function partWith(part: PartDefinition, letters: ReadonlyMap<string, string | undefined>): PartDefinition {
  const text = (template: Template): Template => relettered(template, letters);
  const isStale = (template: Template): boolean =>
    lettersIn(template).some((letter) => letters.has(letter) && !letters.get(letter));
  const help = (template: Template | undefined): Template | undefined =>
    template && !isStale(template) ? text(template) : undefined;
  const mistakesOf = ({ mistakes }: NumberDefinition): NumberDefinition['mistakes'] =>
    mistakes.map((each) => ({
      ...each,
      feedback: help(each.feedback) ?? {
        ...each.feedback,
        text: PLAIN_FEEDBACK,
        nodes: [{ kind: 'source', text: PLAIN_FEEDBACK }],
      },
    }));
  const before = String.fromCharCode(part.label.charCodeAt(0) - 1);
  const base = {
    label: letters.get(part.label) ?? part.label,
    prompt: text(letters.has(before) && !letters.get(before) ? withoutHence(part.prompt) : part.prompt),
    hint: help(part.hint),
    method: help(part.method),
    working: help(part.working),
    explain: help(part.explain),
  };
  switch (part.type) {
    case 'number':
      return { ...part, ...base, mistakes: mistakesOf(part) };
    case 'table': {
      const rows = part.rows.map((row) =>
        row.map((cell) =>
          cell.kind === 'shown'
            ? { ...cell, text: text(cell.text) }
            : { ...cell, mistakes: mistakesOf(cell) },
        ),
      );
      return { ...part, ...base, columns: part.columns.map(text), rows };
    }
    case 'matrix':
      return { ...part, ...base };
    case 'choice': {
      const options = part.options.map((each) => ({
        ...each,
        text: text(each.text),
        feedback: help(each.feedback),
        ifRight: help(each.ifRight),
      }));
      return { ...part, ...base, options };
    }
    case 'written':
      return { ...part, ...base, model: part.model && text(part.model), rubric: part.rubric.map(text) };
  }
}

/** The parts that are kept, in the problem's order and lettered afresh. `cutFault` says whether they can stand alone. */
export function cutProblem(problem: Problem, { parts: wanted, marks = {} }: Cut): Problem {
  const labels = problem.parts.map(({ label }) => label);
  for (const letter of [...(wanted ?? []), ...Object.keys(marks)]) {
    if (!labels.includes(letter))
      throw new InputError(`"${problem.id}" has no part ${quoted(letter)}; use ${listed(labels, 'or')}`);
    if (wanted && !wanted.includes(letter))
      throw new InputError(`part ${letter} has marks but is left out; use the problem's own letters in both`);
  }
  const kept = problem.parts.filter(({ label }) => wanted?.includes(label) ?? true);
  if (kept.length === labels.length && Object.keys(marks).length === 0) return problem;

  const letters = new Map(labels.map((label) => [label, labels[kept.findIndex((p) => p.label === label)]]));
  const cut = kept.map(({ label }) => `${label}${marks[label] ?? ''}`).join('');
  const { id, bundledAs, minutes, stem, parts } = problem;
  return {
    ...problem,
    cut,
    id: `${id}.${cut}`,
    bundledAs: bundledAs && `${bundledAs}.${cut}`,
    replacedBy: undefined,
    minutes: minutes && Math.ceil((minutes * marksIn(kept)) / marksIn(parts)),
    stem: stem && relettered(stem, letters),
    parts: kept.map((part) => partWith({ ...part, marks: String(marks[part.label] ?? part.marks) }, letters)),
    examples: [],
  };
}

/** `problem`, cut as the other was. */
export const cutLike = (problem: Problem, { cut }: Pick<Problem, 'cut'>): Problem =>
  cut === undefined ? problem : cutProblem(problem, cutFrom(cut));
