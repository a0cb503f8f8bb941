import type { ClassProps } from '../screen.js';

/** A half-filled form, which outlasts a reload. It is undefined until it is begun, and once it is done with. */
export type Draft<T> = readonly [value: T | undefined, keep: (value: T | undefined) => void];

export function draftOf<T>({ studio: { kept }, open }: ClassProps, form: string): Draft<T> {
  const name = `class/${open.entry.id}/draft/${form}`;
  return [kept.get<T>(name), (value) => kept.set(name, value)];
}
