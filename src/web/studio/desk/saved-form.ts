import type { StoredFormat } from '../../../core/stored/format.js';
import type { ClassProps } from '../screen.js';

/** A half-filled form, which outlasts a reload. It is undefined until it is begun, and once it is done with. */
export type SavedForm<T> = readonly [value: T | undefined, save: (value: T | undefined) => void];

export function savedForm<T>(
  { studio: { saved }, open }: ClassProps,
  form: string,
  format: StoredFormat<T>,
): SavedForm<T> {
  const name = open.savedName(`draft/${form}`);
  return [saved.get(name, format), (value) => saved.set(name, value)];
}
