import { tidy } from '../../../core/marking/tidy.js';
import type { PartDefinition } from '../../../core/problem/problem.js';
import type { Answer, Question } from '../../../core/question/question.js';

/** The questions of any one sheet: every sheet has the same parts. */
export type Outline = readonly Question[];

interface Labelled {
  /** `1a`, `1a.2`, or `1` for a whole question. It need not be on the paper. */
  readonly label: string;
  /** Whether more words follow, as in `1(a) Precision`. */
  readonly hasTitle: boolean;
}

const QUESTION = String.raw`(?:(?:q|question|part|response(?: q)?|answer)[ ._]*)?(\d{1,3})`;
const CELL = String.raw`(?:(?:[._-]| ?[(\[]| cell | (?=\d+$))?(\d{1,4})[)\]]?)?`;
const TITLE = String.raw`(?![\p{L}\d])(.*)`;
const pattern = (part: string): RegExp => new RegExp(`^${part}${CELL}${TITLE}`, 'u');

/** After a space, a letter is a part only if it is bracketed or ends the heading: `1. A filter...` names none. */
const LETTER = String.raw`[(\[]?([a-z])[)\]]?`;
const LOOSE = String.raw`(?=\(?[a-z](?:[)\]:.]|\d*$)|\[[a-z]\])`;
const PART = pattern(String.raw`${QUESTION}(?:[._-]?|[.,:]? part |[.:)]? ${LOOSE})${LETTER}`);
const BARE_PART = pattern(String.raw`()(?:part |${LOOSE})${LETTER}`);
const WHOLE = new RegExp(String.raw`^(?!part)${QUESTION}[.:)]?$`);

/** The label that a heading or key begins with. On a paper of one question, the number may be left out. */
export function labelIn(heading: string, outline: Outline): Labelled | undefined {
  const text = tidy(heading).toLowerCase();
  const whole = WHOLE.exec(text);
  if (whole) return { label: String(Number(whole[1])), hasTitle: false };
  const match = PART.exec(text) ?? (outline.length === 1 ? BARE_PART.exec(text) : null);
  if (!match) return undefined;
  const [, question, letter, cell, title = ''] = match;
  const part = `${Number(question || 1)}${letter}`;
  // Only a table has cells, so the number in `1b [2]` is its marks, or an LMS's id.
  const isAside = /[([]\d+[)\]]/.test(text) && askedIn(outline).some(({ label }) => label === part);
  if (cell !== undefined && isAside) return { label: part, hasTitle: true };
  return {
    label: `${part}${cell === undefined ? '' : `.${Number(cell)}`}`,
    hasTitle: /[\p{L}\d]/u.test(title),
  };
}

/** Whether `label` is `scope` itself, or one of the answers of that part or question. */
export function isWithin(label: string, scope: string): boolean {
  return label.startsWith(scope) && !/^\d/.test(label.slice(scope.length));
}

export interface Asked {
  readonly label: string;
  readonly answer: Answer;
  readonly part: PartDefinition;
}

/** Every answer that a sheet asks for, in order. */
export function askedIn(questions: readonly Question[]): Asked[] {
  return questions.flatMap((question, index) =>
    question.parts.flatMap(({ definition, answers }) =>
      answers.map((answer) => ({ label: `${index + 1}${answer.label}`, answer, part: definition })),
    ),
  );
}

/** The size of a matrix may be drawn, so another sheet may have cells that this one lacks. */
export function isOnPaper(label: string, outline: Outline): boolean {
  const [scope = ''] = label.split('.');
  return askedIn(outline).some(
    (each) => isWithin(each.label, label) || (each.part.type === 'matrix' && isWithin(each.label, scope)),
  );
}

/** To end a message about a label. */
export function labelRange(outline: Outline): string {
  const labels = askedIn(outline).map(({ label }) => label);
  return labels.length > 8 ? `${labels.slice(0, 3).join(', ')} ... ${labels.at(-1)}` : labels.join(', ');
}

/** 2, of `2b.1`. */
export const questionNumberOf = (label: string): number => parseInt(label, 10);

/** `2b`, of `2b.1`. */
export const partOf = (label: string): string => label.replace(/\..*/, '');
