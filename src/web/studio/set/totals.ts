import { counted } from '../../../core/message/phrase.js';
import type { Cut } from '../../../core/problem/cut-id.js';
import type { Listing } from '../../../paper/sheets/catalogue.js';
import { isNearMarks } from '../../../paper/sheets/pools.js';
import type { Library } from '../bank/library.js';
import { type Draft, type DraftQuestion, idsIn, picksIn } from './draft.js';

/** The least and the most, which differ where a question is picked from several. */
export type Range = readonly [number, number];

export interface Totals {
  readonly count: number;
  readonly marks: Range;
  readonly minutes: Range;
  readonly topics: readonly string[];
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/** The marks and minutes of what is kept. */
function sized(listing: Listing, { parts, marks = {} }: Cut): Listing {
  const kept = Object.entries(listing.partMarks ?? {}).filter(([letter]) => parts?.includes(letter) ?? true);
  const share = sum(kept.map(([, usual]) => usual)) / (listing.marks ?? 1);
  return {
    ...listing,
    marks: sum(kept.map(([letter, usual]) => Number(marks[letter] ?? usual))),
    minutes: listing.minutes && Math.ceil(listing.minutes * share),
  };
}

function poolOf(question: DraftQuestion, catalogue: readonly Listing[]): Listing[] {
  const named = catalogue.filter(({ id }) => idsIn(question).includes(id));
  if (typeof question === 'string' || 'from' in question) return named;
  if ('problem' in question) return named.map((each) => sized(each, question));
  return catalogue
    .filter(({ kind, topics }) => kind === 'problem' && topics.some((each) => question.topics.includes(each)))
    .map((each) => ({ ...each, topics: question.topics }));
}

export function totalsOf(
  questions: readonly DraftQuestion[],
  catalogue: readonly Listing[],
  answerAny?: number,
): Totals {
  // With a choice, a pick by topic is evened to the marks of the problems that are named.
  const [named] = questions
    .filter((each) => idsIn(each).length > 0)
    .flatMap((each) => poolOf(each, catalogue));
  const marks = answerAny && named?.marks;
  const evened = (each: Listing): Listing | [] =>
    !marks ? each : isNearMarks(each.marks ?? 0, marks) ? { ...each, marks } : [];
  const slots = questions.map((question) => ({
    pick: picksIn(question),
    pool: poolOf(question, catalogue).flatMap((each) => (idsIn(question).length > 0 ? each : evened(each))),
  }));
  function rangeOf(measure: 'marks' | 'minutes'): Range {
    const picked = slots.map(({ pick, pool }) => {
      const rising = pool.map((each) => each[measure] ?? 0).sort((a, b) => a - b);
      return { least: rising.slice(0, pick), most: rising.slice(-pick) };
    });
    const least = picked.flatMap((each) => each.least).sort((a, b) => a - b);
    const most = picked.flatMap((each) => each.most).sort((a, b) => b - a);
    return [sum(least.slice(0, answerAny)), sum(most.slice(0, answerAny))];
  }
  return {
    count: sum(slots.map(({ pick }) => pick)),
    marks: rangeOf('marks'),
    minutes: rangeOf('minutes'),
    topics: [...new Set(slots.flatMap(({ pool }) => pool.flatMap(({ topics }) => topics)))],
  };
}

/** The problems that a draft names, even retired ones, and the rest of the catalogue for its topics. */
export function listingsIn({ questions }: Draft, library: Library): Listing[] {
  const ids = questions.flatMap(idsIn);
  const hasTopics = questions.some((each) => idsIn(each).length === 0);
  const others = hasTopics ? library.catalogue.filter(({ id }) => !ids.includes(id)) : [];
  return [...library.listingsFor(ids), ...others];
}

/** "20", or "18–20". */
export function rangeText(range: Range): string {
  return [...new Set(range.map((end) => Math.round(end * 100) / 100))].join('–');
}

export function sizeFacts({ marks, minutes }: Totals): (string | false)[] {
  return [counted(rangeText(marks), 'mark'), minutes[1] > 0 && `${rangeText(minutes)} min`];
}
