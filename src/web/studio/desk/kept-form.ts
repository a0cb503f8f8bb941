import type { ClassProps } from '../screen.js';

/** A half-filled form, which outlasts a reload. It is undefined until it is begun, and once it is done with. */
export type KeptForm<T> = readonly [value: T | undefined, keep: (value: T | undefined) => void];

export function keptForm<T>({ studio: { kept }, open }: ClassProps, form: string): KeptForm<T> {
  const name = open.keptName(`draft/${form}`);
  return [kept.get<T>(name), (value) => kept.set(name, value)];
}
