import { counted } from '../../../core/message/phrase.js';
import type { Listing } from '../../../paper/sheets/listing.js';
import { type DraftQuestion, idsIn } from './draft.js';

/** The least and the most, which differ where a question is picked from several. */
export type Range = readonly [number, number];

export interface Totals {
  readonly count: number;
  readonly marks: Range;
  readonly minutes: Range;
  readonly topics: readonly string[];
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

export function totalsOf(questions: readonly DraftQuestion[], catalogue: readonly Listing[]): Totals {
  const slots = questions.map((question) => ({
    pick: typeof question === 'string' ? 1 : question.pick,
    pool: catalogue.filter(({ id }) => idsIn(question).includes(id)),
  }));
  function rangeOf(measure: 'marks' | 'minutes'): Range {
    let [least, most] = [0, 0];
    for (const { pick, pool } of slots) {
      const rising = pool.map((each) => each[measure] ?? 0).sort((a, b) => a - b);
      least += sum(rising.slice(0, pick));
      most += sum(rising.slice(-pick));
    }
    return [least, most];
  }
  return {
    count: sum(slots.map(({ pick }) => pick)),
    marks: rangeOf('marks'),
    minutes: rangeOf('minutes'),
    topics: [...new Set(slots.flatMap(({ pool }) => pool.flatMap(({ topics }) => topics)))],
  };
}

/** "20", or "18–20". */
export function rangeText(range: Range): string {
  return [...new Set(range.map((end) => Math.round(end * 100) / 100))].join('–');
}

export function sizeFacts({ marks, minutes }: Totals): (string | false)[] {
  return [counted(rangeText(marks), 'mark'), minutes[1] > 0 && `${rangeText(minutes)} min`];
}
