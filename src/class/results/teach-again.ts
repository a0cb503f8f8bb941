import { countText } from '../../core/message/phrase.js';
import { plainText } from '../../core/question/plain-text.js';
import type { Question } from '../../core/question/question.js';
import type { PartAnalysis } from './parts.js';
import { percentText } from './statistics.js';

/** A part on which the class earned this share of the marks, or more, needs no second lesson. */
const WELL_ENOUGH = 0.8;
const MOST_PARTS = 4;
const MOST_REASONS = 3;
const MOST_MISTAKES = 12;

/** A part, with the words of one sheet: its prompt and options can hold drawn numbers. */
export interface QuotedPart extends PartAnalysis {
  readonly title: string;
  readonly prompt: string;
  readonly options: readonly string[];
}

interface Reason {
  readonly label: string;
  readonly name: string;
  readonly detail: string;
  readonly count: number;
  /** The students who had the part to answer. */
  readonly among: number;
}

export function quotedParts(
  question: Question,
  number: number,
  parts: readonly PartAnalysis[],
): QuotedPart[] {
  return question.parts.flatMap(({ definition }) => {
    const part = parts.find(({ label }) => label === `${number}${definition.label}`);
    const options =
      definition.type === 'choice' ? definition.options.map(({ text }) => plainText(text, question)) : [];
    return part
      ? { ...part, title: question.problem.title, prompt: plainText(definition.prompt, question), options }
      : [];
  });
}

function mistakesOf({ label, mistakes, wrongChoices, options, chosen }: QuotedPart): Reason[] {
  return [
    ...mistakes.map(({ id, feedback, students }) => ({ label, name: id, detail: feedback, count: students })),
    ...wrongChoices.map(({ option, isLeftOut, students }) => ({
      label,
      name: isLeftOut ? 'Left out' : 'Wrongly chose',
      detail: `“${options[option]}”`,
      count: students,
    })),
  ].map((reason) => ({ ...reason, among: chosen }));
}

function commonest(reasons: readonly Reason[], most: number): object[] {
  return reasons
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .slice(0, most)
    .map((reason) => ({
      ...reason,
      students: countText(reason.count),
      share: percentText(reason.count / reason.among),
    }));
}

/** The named mistakes and wrong choices that most students made, over the whole paper. */
export function commonestMistakes(parts: readonly QuotedPart[]): object[] {
  return commonest(parts.flatMap(mistakesOf), MOST_MISTAKES);
}

/** The hardest parts, each with what cost most students their marks. */
export function hardestParts(parts: readonly QuotedPart[]): object[] {
  return parts
    .filter(({ facility = 1 }) => facility < WELL_ENOUGH)
    .sort((a, b) => (a.facility ?? 1) - (b.facility ?? 1))
    .slice(0, MOST_PARTS)
    .map((part) => {
      const { label, title, prompt, facility = 0, verdicts } = part;
      const others = [
        { label, name: 'Left it blank', detail: '', count: verdicts.get('blank') ?? 0 },
        {
          label,
          name: 'Lost marks for rounding or copying',
          detail: '',
          count: verdicts.get('imprecise') ?? 0,
        },
        {
          label,
          name: 'Put a wrong number into a right method',
          detail: '',
          count: verdicts.get('method') ?? 0,
        },
      ].map((reason) => ({ ...reason, among: part.chosen }));
      const reasons = commonest([...mistakesOf(part), ...others], MOST_REASONS);
      return { label, title, prompt, facility: percentText(facility), reasons };
    });
}
