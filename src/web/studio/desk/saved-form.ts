import type { ClassProps } from '../screen.js';

/** A half-filled form, which outlasts a reload. It is undefined until it is begun, and once it is done with. */
export type SavedForm<T> = readonly [value: T | undefined, keep: (value: T | undefined) => void];

export function savedForm<T>({ studio: { saved }, open }: ClassProps, form: string): SavedForm<T> {
  const name = open.savedName(`draft/${form}`);
  return [saved.get<T>(name), (value) => saved.set(name, value)];
}
