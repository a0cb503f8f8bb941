import type { Problem } from './problem.js';

// A cut is written as the letters that are kept, each followed by any new marks: `abd4`. A cut problem has an id of
// its own, `counts-from-prose.abd4`, so that no code, record or saved answer can take it for the whole problem.

const KEPT = /([a-z])(\d+(?:\.\d+)?)?/g;
const CUT_ID = /^(.+?)\.((?:[a-z](?:\d+(?:\.\d+)?)?)+)$/i;

/** In the problem's own letters. With no `parts`, all are kept. */
export interface Cut {
  readonly parts?: readonly string[];
  readonly marks?: Readonly<Record<string, string | number>>;
}

export function cutFrom(written: string): Required<Cut> {
  const kept = Array.from(written.matchAll(KEPT), ([, letter = '', marks]) => [letter, marks] as const);
  const marks = kept.flatMap(([letter, given]) => (given === undefined ? [] : [[letter, given] as const]));
  return { parts: kept.map(([letter]) => letter), marks: Object.fromEntries(marks) };
}

/** The problem and the cut that a name in a code would stand for, if no problem has that very name. */
export function splitCutId(name: string): { readonly id: string; readonly cut: Cut } | undefined {
  const [, id, written] = CUT_ID.exec(name) ?? [];
  return id && written && !/^ya?ml$/i.test(written) ? { id, cut: cutFrom(written.toLowerCase()) } : undefined;
}

/** The id of the file that a problem was cut from. */
export const wholeIdOf = ({ id, cut }: Pick<Problem, 'id' | 'cut'>): string =>
  cut === undefined ? id : id.slice(0, -cut.length - 1);
