import { InputError } from '../core/message/input-error.js';
import { counted } from '../core/message/phrase.js';
import { loadProblem } from '../core/problem/load.js';
import type { NumberDefinition, PartDefinition, Problem, Scenario } from '../core/problem/problem.js';
import type { Snippet } from '../core/problem/source.js';
import { problemsOf } from '../paper/sheets/issued.js';
import type { SheetRecord } from '../paper/sheets/record.js';
import type { Line } from './decisions/decision.js';
import { standing } from './decisions/log.js';

const wordsOf = (text: Snippet | undefined): string => text?.text.replace(/\s+/g, ' ').trim() ?? '';
const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** What decides which box or letter means what. */
function layoutOf(part: PartDefinition): unknown {
  if (part.type === 'choice') return [part.select, part.options.map(({ text }) => wordsOf(text))];
  if (part.type === 'table') return part.rows.map((row) => row.map(({ kind }) => kind));
  return part.type === 'matrix' ? part.rows : undefined;
}

function partDifference(
  issued: readonly PartDefinition[],
  today: PartDefinition,
  index: number,
): string | undefined {
  const was = issued[index];
  const { label, type } = today;
  if (was?.type !== type) return `part ${label} is now of type ${type}, not ${was?.type}`;
  if (!isSame(layoutOf(was), layoutOf(today)))
    return `part ${label} has different ${type === 'choice' ? 'options' : 'cells'}`;
  const moved = issued.find(({ prompt }) => wordsOf(prompt) === wordsOf(today.prompt));
  return moved && wordsOf(was.prompt) !== wordsOf(today.prompt)
    ? `part ${moved.label} is now part ${label}`
    : undefined;
}

function difference(issued: Problem, today: Problem): string | undefined {
  const recorded = new Set(issued.variables.filter(({ drawn }) => drawn).map(({ name }) => name));
  const novel = today.variables.find(({ name, drawn }) => drawn && !recorded.has(name));
  if (novel) return `it now draws "${novel.name}", which the sheets never had`;
  if (issued.scenarios.length === 0 && today.scenarios.length > 0)
    return 'it now draws a scenario, which the sheets never had';
  if (issued.parts.length !== today.parts.length)
    return `it now has ${counted(today.parts.length, 'part')}, and the sheets had ${issued.parts.length}`;
  return today.parts.map((part, index) => partDifference(issued.parts, part, index)).find(Boolean);
}

/** The scenario as issued, with any fields that have been added to it since. */
function withNewFields(issued: Scenario, today: readonly Scenario[]): Scenario {
  const isIt = (each: Scenario): boolean =>
    Object.entries(issued).every(([name, field]) => isSame(each[name], field));
  return today.find(isIt) ?? issued;
}

/** What the student was told, as far as it can be compared without drawing any numbers. */
function printedOf({ stem, parts, variables }: Problem): unknown {
  const formOf = ({ form, decimals, figures }: NumberDefinition): unknown => [form, decimals, figures];
  const constants = variables.filter(({ text }) => !/[a-z]/i.test(text));
  return [
    wordsOf(stem),
    parts.map((part) => [wordsOf(part.prompt), part.type === 'number' && formOf(part)]),
    constants.map((each) => [each.name, each.text]),
  ];
}

/**
 * Today's problem, made to take the recorded draws: its scenarios, shuffles, pictures and conventions are those that were issued.
 * It is refused if the answers on the sheets could not be matched to it.
 */
export function rekeyed(issued: Problem, today: Problem): { problem: Problem; warnings: string[] } {
  const { path } = today.file;
  // A cut goes by letters, so the parts that it leaves out must not have moved either.
  const whole = (each: Problem): Problem => (each.cut ? loadProblem(each.id, each.file) : each);
  const fault = difference(whole(issued), whole(today));
  if (fault !== undefined) {
    throw new InputError(
      `${path}: --rekey cannot use this problem, as ${fault}; undo that edit and change only its answers, or use overrides.csv`,
    );
  }
  const scenarios = issued.scenarios.map((each) => withNewFields(each, today.scenarios));
  const parts = today.parts.map((part, index) => {
    const was = issued.parts[index];
    return part.type === 'choice' && was?.type === 'choice' ? { ...part, shuffle: was.shuffle } : part;
  });
  const pictures = { ...today.pictures, ...issued.pictures };
  const warnings = [
    scenarios.some((each) => !today.scenarios.includes(each)) &&
      `${path}: a scenario has been edited or removed; the one that each sheet printed was used`,
    !isSame(printedOf(issued), printedOf(today)) &&
      `${path}: its wording, fixed numbers or form of answer differ from what the sheets printed; check that today's answers fit what was asked`,
  ].filter((warning) => warning !== false);
  return {
    problem: { ...today, scenarios, parts, title: issued.title, conventions: issued.conventions, pictures },
    warnings,
  };
}

/** The corrected file of each problem that has one, by its id. */
export const correctionsIn = (log: readonly Line[]): Map<string, string> =>
  new Map(standing(log, 'key').flatMap(({ id, value: { source } }) => (source ? [[id, source]] : [])));

/** The problem of each question, as it is to be marked. */
export function keyedProblems(record: SheetRecord, log: readonly Line[]): Problem[] {
  const [issued, corrections] = [problemsOf(record), correctionsIn(log)];
  if (corrections.size === 0) return issued;
  const problems = record.problems.map((each) => ({
    ...each,
    source: corrections.get(each.id) ?? each.source,
  }));
  const today = problemsOf({ ...record, problems });
  return issued.map((problem, index) => rekeyed(problem, today[index] ?? problem).problem);
}
