import { numbersIn } from '../document/answer-form.js';
import type { Block } from '../document/blocks.js';
import { askedIn } from '../document/document.js';
import { questionDocument } from '../document/question-document.js';
import { listed } from '../../core/message/phrase.js';
import type { Problem } from '../../core/problem/problem.js';
import type { Fault } from '../../core/problem/source.js';
import { keyOf } from '../../core/question/key.js';
import { plainText } from '../../core/question/plain-text.js';
import type { Question } from '../../core/question/question.js';
import { blocksMarkdown } from '../render/markdown-blocks.js';
import { namesOf } from '../../core/working/step.js';
import { commonest, ENOUGH_TO_JUDGE, isAlwaysRight, outcomesOf } from './outcomes.js';

/** A key that is printed in fewer of the variants than this may be there by chance. */
const OFTEN = 0.15;
/** A choice that follows from another in this share of variants asks nothing new. */
const ALWAYS = 0.95;

/** Without the zeros that only pad them. A number of one digit turns up anywhere, so it is left out. */
function numeralsIn(text: string): string[] {
  return (text.match(/\d+(?:,\d{3})*(?:\.\d+)?/g) ?? [])
    .map((digits) => String(Number(digits.replaceAll(',', ''))))
    .filter((digits) => digits.replace(/^[0.]+/, '').length > 1);
}

/** Three or more single words with commas between them, such as the order "TN, FP, FN, TP". */
const listsIn = (text: string): string[] => text.toLowerCase().match(/\p{L}\w*(?:, \p{L}\w*){2,}/gu) ?? [];

/** What a student could copy from a text. */
const cluesIn = (text: string): string[] => [...numeralsIn(text), ...listsIn(text)];

const printedIn = (blocks: readonly Block[]): string[] =>
  cluesIn(blocksMarkdown(blocks.filter(({ kind }) => kind !== 'figure')));

/** For each part, the earlier ones whose key it prints, or a list from their explanation, if the student lacked that. */
function keysShown(question: Question): string[][] {
  const { stem, parts } = questionDocument(question, { solutions: false, withCode: false });
  const given = new Set(printedIn(stem));
  const secrets: (readonly [label: string, secret: string])[] = [];
  return question.parts.map(({ definition: { explain }, answers }, index) => {
    const printed = parts[index] ? printedIn(askedIn(parts[index])) : [];
    const shown = secrets.filter(([, secret]) => printed.includes(secret)).map(([label]) => label);
    for (const clue of printed) given.add(clue);
    const explained = explain ? listsIn(plainText(explain, question)) : [];
    for (const answer of answers) {
      for (const secret of [...numeralsIn(keyOf(answer)), ...explained])
        if (!given.has(secret)) secrets.push([answer.label, secret]);
    }
    return shown;
  });
}

export function shownKeyWarnings(problem: Problem, questions: readonly Question[]): Fault[] {
  const shown = questions.map(keysShown);
  return problem.parts.flatMap((part, index) => {
    const all = shown.flatMap((parts) => parts[index] ?? []);
    const often = [...new Set(all)].filter(
      (label) => all.filter((each) => each === label).length >= OFTEN * questions.length,
    );
    const message = `part ${part.label} gives away ${listed(often, 'and')}, by printing the answer or what its explanation says; refer to it by its letter, or ask something else`;
    return often.length > 0 ? [{ at: part.start, message }] : [];
  });
}

/** An option that is right in every variant states a fact. If it says what an earlier answer equals, it gives that away. */
export function statedFactWarnings(question: Question): Fault[] {
  return question.parts.flatMap(({ definition }, index) => {
    if (definition.type !== 'choice') return [];
    const earlier = question.parts.slice(0, index).flatMap(numbersIn);
    return definition.options.filter(isAlwaysRight).flatMap(({ text }) => {
      const fact = plainText(text, question).toLowerCase();
      const named = earlier.findLast(({ working }) =>
        namesOf(working).some(({ id, range }) => range && fact.includes(id.toLowerCase())),
      );
      const message = `this option is always right, and gives away ${named?.label} by saying what it equals; ask something that depends on the numbers`;
      return named && /\b(equals?|the same)\b/.test(fact) ? [{ at: text.start, message }] : [];
    });
  });
}

/** The share of variants in which one who knows the first outcome guesses the second. */
function foretold(first: readonly string[], second: readonly string[]): number {
  const right = [...new Set(first)].map((known) => {
    const after = second.filter((_, index) => first[index] === known);
    return commonest(after).share * after.length;
  });
  return right.reduce((a, b) => a + b) / first.length;
}

export function tiedChoiceWarnings({ parts }: Problem, questions: readonly Question[]): Fault[] {
  if (questions.length < ENOUGH_TO_JUDGE) return [];
  const choices = parts
    .flatMap((part, index) =>
      part.type === 'choice' ? [{ part, outcomes: outcomesOf(questions, index) }] : [],
    )
    .filter(({ outcomes }) => commonest(outcomes).share < ALWAYS);
  return choices.flatMap(({ part, outcomes }, index) => {
    const earlier = choices.slice(0, index).find((each) => foretold(each.outcomes, outcomes) >= ALWAYS);
    const message = `the answer to ${earlier?.part.label} gives away that to ${part.label}; draw numbers that let them vary apart`;
    return earlier ? [{ at: part.start, message }] : [];
  });
}
