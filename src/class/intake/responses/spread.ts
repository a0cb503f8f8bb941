import { isProportion } from '../../../core/working/is-proportion.js';
import { isBlank } from '../../../core/marking/tidy.js';
import { counted, quoted } from '../../../core/message/phrase.js';
import type { Answer } from '../../../core/question/question.js';
import { UNCALCULATED } from '../tables/table.js';
import { type Asked, isWithin } from './labels.js';
import type { Given, Submission } from './submission.js';

/** What is to be marked for one answer. */
export interface Typed {
  readonly text: string;
  /** Why it must not be marked as it stands, as a sentence. */
  readonly unreadable?: string;
}

const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
/** What a spreadsheet makes of 2/3 or 3/45. Read as arithmetic, some of these would be wrong numbers. */
const DATE = new RegExp(
  String.raw`^(\d{1,2}[-. ]+${MONTH}([-. ]+\d{2,4})?|${MONTH}[-. ]+\d{1,4}|\d{4}([-/])[01]?\d\5[0-3]?\d|[0-3]?\d([-/.])[0-3]?\d\6(19|20)\d\d|[0-3]?\d/[0-3]?\d/\d\d)( \d\d?:[\d:]+)?$`,
  'i',
);

/** Such a date once its cell is formatted as a number again: the days since 1900, from 2023 to 2036. */
const DAY_NUMBER = /^4[5-9]\d{3}$/;

const NO_RESULT =
  'This is a formula whose result the workbook does not hold. It must be opened in a spreadsheet and saved again.';

function isDate(text: string, answer: Answer): boolean {
  if (answer.kind !== 'number' || text.length < 5) return false;
  return DATE.test(text) || (DAY_NUMBER.test(text) && isProportion(answer.working));
}

function single(text: string, { answer }: Asked): Typed {
  if (text.startsWith(UNCALCULATED)) return { text, unreadable: NO_RESULT };
  if (!isDate(text, answer)) return { text };
  return {
    text,
    unreadable:
      'A spreadsheet has turned this into a date, as it does a fraction such as 2/3. The original is needed.',
  };
}

/** Moodle writes a cloze question as `part 1: 0.94; part 2: 0.667`. */
function clozeParts(text: string): string[] | undefined {
  if (!/^part 1:/i.test(text)) return undefined;
  const [, ...pieces] = text.split(/(?:^|;\s*)part (\d+):/i);
  const isInOrder = pieces.every((piece, index) => index % 2 === 1 || Number(piece) === index / 2 + 1);
  return isInOrder ? pieces.filter((_, index) => index % 2 === 1).map((piece) => piece.trim()) : [];
}

/** Whether nothing was typed, though the export may show the empty boxes: `part 1: ; part 2: `, or `,,`. */
export function isLeftBlank(given: Given): boolean {
  if (typeof given !== 'string') return given.every(isBlank);
  return given.split(/part \d+:|[,;|\n]/i).every(isBlank);
}

/** Several answers typed in one box, by the plainest separator that it holds. */
function itemsIn(text: string): string[] {
  const bare = text.replace(/[[\]]/g, '').trim();
  const items = bare.split(/\s*[;\n|]\s*|,\s+/);
  if (items.length > 1) return items;
  return bare.split(/\s/.test(bare) ? /\s+/ : ',');
}

/** Shares out what was given for a part or a question among its answers, only if there is one for each. */
function shared(given: Given, scope: readonly Asked[]): [Asked, Typed][] {
  const text = typeof given === 'string' ? given : given.join(', ');
  const cloze = typeof given === 'string' ? clozeParts(given) : undefined;
  const [only] = scope;
  if (only && scope.length === 1 && !cloze && (typeof given === 'string' || only.answer.kind !== 'number'))
    return [[only, single(text, only)]];
  if (isLeftBlank(given)) return [];
  if (text.startsWith(UNCALCULATED)) return scope.map((each) => [each, single(text, each)]);

  // A written part has no box in a cloze question.
  const marked = scope.filter(({ answer }) => answer.kind !== 'written');
  const isOneTable = scope.every(({ part }) => part === only?.part);
  const items =
    typeof given !== 'string' ? given : (cloze ?? (isOneTable || marked.length > 1 ? itemsIn(text) : [text]));
  const targets = items.length === scope.length ? scope : marked;
  if (items.length === targets.length)
    return targets.map((each, index) => [each, single(items[index] ?? '', each)]);
  const unreadable = `This holds ${counted(items.length, 'answer')} where the sheet asks for ${marked.length}, so it is not clear which is which.`;
  return scope.map((each) => [each, { text, unreadable }]);
}

function merged(earlier: Typed | undefined, later: Typed): Typed {
  if (!earlier || isBlank(earlier.text) || earlier.text === later.text) return later;
  if (isBlank(later.text)) return earlier;
  return {
    text: `${earlier.text} | ${later.text}`,
    unreadable: `This is answered twice, as ${quoted(earlier.text)} and as ${quoted(later.text)}.`,
  };
}

/** A submission's answers by the labels of its sheet, and any labels that the sheet lacks. */
export function spread(
  answers: Submission['answers'],
  asked: readonly Asked[],
): { typed: Map<string, Typed>; unasked: string[] } {
  const typed = new Map<string, Typed>();
  const unasked: string[] = [];
  for (const [label, given] of answers) {
    const scope = asked.filter((each) => isWithin(each.label, label));
    if (scope.length === 0) unasked.push(label);
    for (const [each, one] of shared(given, scope)) typed.set(each.label, merged(typed.get(each.label), one));
  }
  return { typed, unasked };
}
