import type { QuestionDocument } from '../document/document.js';
import { parseBlocks } from '../document/markdown.js';
import { questionDocument } from '../document/question-document.js';
import { markQuestion } from '../../core/marking/mark-question.js';
import { InputError } from '../../core/message/input-error.js';
import type { Bank } from '../../core/problem/bank.js';
import { picturesIn } from '../../core/problem/picture-syntax.js';
import type { Problem } from '../../core/problem/problem.js';
import { describeFault, type Fault, FileError } from '../../core/problem/source.js';
import { openLatest } from '../../core/problem/revisions.js';
import { keyOf } from '../../core/question/key.js';
import { answersOf, type Question } from '../../core/question/question.js';
import { blocksHtml } from '../render/html-blocks.js';
import { Dealer } from '../../core/variants/dealer.js';
import { waivedConditions } from '../../core/variants/trial.js';
import { exampleFaults } from './examples.js';
import { shownKeyWarnings, statedFactWarnings, tiedChoiceWarnings } from './give-aways.js';
import { strangeNameWarnings } from './names.js';
import { idleOptionWarnings, letterWarnings, oneSidedWarnings } from './options.js';
import { paperWarnings } from './paper.js';
import { scarcityWarnings, survey } from './survey.js';
import { samenessWarnings, twinOptionFaults, unusedWarnings } from './variety.js';

export interface Trials {
  readonly draws: number;
  /** How many of the draws were valid, and how many of all were fair as well. */
  readonly valid: number;
  readonly fair: number;
  /** Distinct fair variants met. */
  readonly distinct: number;
  /** False if new ones were still turning up, so that there are more. */
  readonly allFound: boolean;
  readonly waived: readonly string[];
}

export interface Validation {
  /** As it was asked for: an id or a path. */
  readonly name: string;
  /** Each is `file:line:column: what is wrong; how to mend it`. */
  readonly errors: readonly string[];
  readonly warnings: readonly string[];
  /** For a problem that could be drawn. */
  readonly trials?: Trials;
}

/** Rendering and marking cost far more than drawing, so only this many variants get them. */
const REHEARSALS = 40;

/** Prints the question and its solution, and marks its own key. */
function rehearse(question: Question, printed: QuestionDocument[]): Fault[] {
  const document = questionDocument(question, { solutions: true, withCode: true });
  const { parts } = document;
  printed.push(document);
  blocksHtml(parts.flatMap((part) => part.solution));
  const keys = new Map(answersOf(question).map((answer) => [answer.label, keyOf(answer)]));
  const refused = markQuestion(question, (label) => keys.get(label)).filter(
    ({ verdict }) => !['correct', 'unmarked'].includes(verdict),
  );
  return refused.map(({ label, expected }) => ({
    at: question.problem.parts.find((part) => label.startsWith(part.label))?.start ?? 0,
    message: `the key of ${label}, ${expected}, would not earn full marks; check the part's form and options`,
  }));
}

function validateProblem(problem: Problem): Omit<Validation, 'name'> {
  const errors = new Map<number, Fault>();
  const note = (check: () => readonly Fault[]): void => {
    try {
      for (const fault of check()) if (!errors.has(fault.at)) errors.set(fault.at, fault);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      note(() => error.faults);
    }
  };
  note(() => problem.pictureFaults ?? []);
  const warnings = unusedWarnings(problem);
  let trials: Trials | undefined;

  for (const example of problem.examples) {
    note(() => {
      const faults = exampleFaults(problem, example);
      warnings.push(...faults.filter((fault) => fault.isNear));
      return faults.filter((fault) => !fault.isNear);
    });
  }
  note(() => {
    const found = survey(problem);
    const { draws, valid, fair, questions, isComplete } = found;
    // With nothing to show, the dealer's own search says why.
    const sample = questions.length > 0 ? questions : [new Dealer(problem).deal('')];
    const printed: QuestionDocument[] = [];
    const rehearsed = sample.slice(0, REHEARSALS);
    for (const question of rehearsed) note(() => rehearse(question, printed));
    for (const question of sample) note(() => twinOptionFaults(question));
    const waived = [...waivedConditions(problem)];
    trials = { draws, valid, fair, distinct: questions.length, allFound: isComplete, waived };
    warnings.push(...scarcityWarnings(problem, found));
    // The faults of a problem that has been replaced are known, and its codes forbid mending them.
    if (problem.replacedBy === undefined) {
      warnings.push(
        ...samenessWarnings(problem, questions),
        ...idleOptionWarnings(problem, questions),
        ...letterWarnings(problem),
        ...oneSidedWarnings(problem),
        ...tiedChoiceWarnings(problem, questions),
        ...strangeNameWarnings(problem, printed),
      );
      if (errors.size === 0) {
        warnings.push(
          ...shownKeyWarnings(problem, rehearsed),
          ...rehearsed.slice(0, 1).flatMap(statedFactWarnings),
        );
      }
    }
    return [];
  });

  const describe = (faults: Iterable<Fault>): string[] =>
    [...faults].sort((a, b) => a.at - b.at).map((fault) => describeFault(problem.file, fault));
  return { errors: describe(errors.values()), warnings: describe(warnings), trials };
}

/** Checks a problem or paper. Its faults are reported, not thrown. */
export function validate(bank: Bank, name: string): Validation {
  let path = name;
  try {
    const definition = openLatest(bank, name);
    path = definition.file.path;
    if (definition.kind === 'problem') return { name, ...validateProblem(definition) };
    const warnings = paperWarnings(definition, bank);
    blocksHtml(parseBlocks(definition.instructions ?? ''));
    const errors = picturesIn(definition.file.text).map(({ at }) =>
      describeFault(definition.file, {
        at,
        message: 'a paper cannot hold a picture; put it in the stem of a problem',
      }),
    );
    return { name, errors, warnings };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const isPlaced = path === name || /^\S.*:\d+:\d+: /.test(error.message);
    return {
      name,
      errors: (isPlaced ? error.message : `${path}: ${error.message}`).split('\n'),
      warnings: [],
    };
  }
}
