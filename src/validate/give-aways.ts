import { type Block, paragraph } from '../document/blocks.js';
import type { PartDocument } from '../document/document.js';
import { questionDocument } from '../document/question-document.js';
import { listed } from '../message/phrase.js';
import type { Problem } from '../problem/problem.js';
import type { Fault } from '../problem/source.js';
import { keyOf } from '../question/key.js';
import type { Question } from '../question/question.js';
import { blocksMarkdown } from '../render/markdown-blocks.js';
import { commonest, ENOUGH_TO_JUDGE, outcomesOf } from './outcomes.js';

/** A key that is printed in fewer of the variants than this may be there by chance. */
const OFTEN = 0.15;
/** A choice that follows from another in this share of variants asks nothing new. */
const ALWAYS = 0.95;

/** Without the zeros that only pad them. A number of one digit turns up anywhere, so it is left out. */
function numbersIn(text: string): string[] {
  return (text.match(/\d+(?:,\d{3})*(?:\.\d+)?/g) ?? [])
    .map((digits) => String(Number(digits.replaceAll(',', ''))))
    .filter((digits) => digits.replace(/^[0.]+/, '').length > 1);
}

const printedIn = (blocks: readonly Block[]): string[] =>
  numbersIn(blocksMarkdown(blocks.filter(({ kind }) => kind !== 'figure')));

function askedIn({ prompt, response }: PartDocument): readonly Block[] {
  if (response.kind === 'table') return [...prompt, response.table];
  const options = response.kind === 'choice' ? response.options : [];
  return [...prompt, ...options.map(({ content }) => paragraph(...content))];
}

/** For each part, the earlier answers that it prints and that the student had not been told when asked for them. */
function keysShown(question: Question): string[][] {
  const { stem, parts } = questionDocument(question, { solutions: false, withCode: false });
  const told = new Set(printedIn(stem));
  const keys: (readonly [label: string, key: string])[] = [];
  return parts.map((part, index) => {
    const printed = printedIn(askedIn(part));
    const shown = keys.filter(([, key]) => printed.includes(key)).map(([label]) => label);
    for (const number of printed) told.add(number);
    for (const answer of question.parts[index]?.answers ?? [])
      for (const key of numbersIn(keyOf(answer))) if (!told.has(key)) keys.push([answer.label, key]);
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
    const message = `part ${part.label} gives away ${listed(often, 'and')}, by printing the answer; refer to it by its letter, or use other numbers`;
    return often.length > 0 ? [{ at: part.start, message }] : [];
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
