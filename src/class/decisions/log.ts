import { InputError } from '../../core/message/input-error.js';
import { parsedJson } from '../../core/stored/format.js';
import { type Decision, LINE, type Line, type Step } from './decision.js';

// The log is only ever added to. What stands is worked out from the whole of it.

export const LOG = 'decisions.jsonl';

/** The `via` of what is decided on screen. */
export const STUDIO = 'studio';

/** The text without a last line that a crash cut short. */
export function wholeLinesOf(text: string): string {
  const kept = text.replace(/\0+$/, '').trimEnd();
  const start = kept.lastIndexOf('\n') + 1;
  return parsedJson(kept.slice(start).trim()) === undefined ? kept.slice(0, start) : `${kept}\n`;
}

/** Damage anywhere but at the end is refused, since a lost decision is a wrong mark. */
export function parseLog(text: string, path: string): Line[] {
  return wholeLinesOf(text)
    .split('\n')
    .flatMap((line, index) => {
      if (line.trim() === '') return [];
      const { value } = LINE.readFile(line.trim(), path);
      if (value) return [value];
      throw new InputError(
        `${path}:${index + 1}: this line is damaged; restore the file from a copy, or delete the line and decide that again`,
      );
    });
}

export const nextStep = (log: readonly Line[]): number =>
  log.reduce((most, { step }) => Math.max(most, step), 0) + 1;

/** The lines that would follow `log`, for these steps. */
export function linesFor(log: readonly Line[], steps: readonly Step[], now: Date): Line[] {
  const [first, at] = [nextStep(log), now.toISOString()];
  return steps
    .filter(({ decisions }) => decisions.length > 0)
    .flatMap(({ decisions, ...origin }, index) =>
      decisions.map((decision) => {
        // The stamp is written first, and holds over that of a line which is being taken back.
        const stamp = { step: first + index, at, ...origin };
        return { ...stamp, ...decision, ...stamp };
      }),
    );
}

export const withLines = (text: string, lines: readonly Line[]): string =>
  wholeLinesOf(text) + lines.map((line) => `${LINE.text(line)}\n`).join('');

type Decided = Exclude<Line, { readonly kind: 'undo' }>;

/** The decisions that have not been undone. An undo can itself be undone. */
export function inForce(log: readonly Line[]): Decided[] {
  const undone = new Set<number>();
  const kept: Decided[] = [];
  for (const line of log.toReversed()) {
    if (undone.has(line.step)) continue;
    if (line.kind !== 'undo') kept.push(line);
    else for (const step of line.steps) undone.add(step);
  }
  return kept.reverse();
}

/** A decision that has not been taken back. */
export type Standing<Kind extends Decided['kind'] = Decided['kind']> = Decided & {
  readonly kind: Kind;
  readonly value: NonNullable<unknown>;
};

export function subjectOf(decision: Decision): string {
  const { kind, student, label, id }: { kind: string; student?: string; label?: string; id?: string } =
    decision;
  return JSON.stringify([kind, student, label, id]);
}

/** For each subject and author, the last decision; in the order in which they were made. */
export function standing<Kind extends Decided['kind']>(
  log: readonly Line[],
  ...kinds: readonly Kind[]
): Standing<Kind>[] {
  const lines = inForce(log).filter(({ kind }) => kinds.some((each) => each === kind));
  const bySubject = new Map<string, Decided[]>();
  for (const line of lines) {
    const subject = subjectOf(line);
    const others = (bySubject.get(subject) ?? []).filter(({ by }) => by !== line.by);
    bySubject.set(subject, line.value === null ? [] : [...others, line]);
  }
  const last = new Set([...bySubject.values()].flat());
  return lines.filter((line): line is Standing<Kind> => last.has(line));
}

/**
 * Brings the log up to date with a file that is a way in. `rows` are all that it now holds, each with a way to
 * read it; those already in the log are not read again, and those that have gone are undone.
 */
export function stepsFrom(
  log: readonly Line[],
  via: string,
  rows: ReadonlyMap<string, () => Pick<Step, 'by' | 'decisions'>>,
): Step[] {
  const logged = new Map(inForce(log).flatMap((line) => (line.via === via ? [[line.row, line]] : [])));
  const gone = [...logged.values()].filter(({ row = '' }) => !rows.has(row));
  return [
    ...gone.map(({ step, by, row }): Step => ({
      via,
      by,
      row,
      decisions: [{ kind: 'undo', steps: [step] }],
    })),
    ...[...rows].flatMap(([row, read]) => (logged.has(row) ? [] : { via, row, ...read() })),
  ].filter(({ decisions }) => decisions.length > 0);
}
