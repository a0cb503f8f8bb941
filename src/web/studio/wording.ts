import type { Sheet, Student } from '../../paper/sheets/record.js';
import { RECEIVED } from '../../workflow/grade/paths.js';

export const studentName = ({ id, name }: Student): string => (name === undefined ? id : `${name} (${id})`);

/** A sheet as one of a list to choose from. */
export const sheetOption = ({ id, student }: Sheet): readonly [id: string, name: string] => [
  id,
  [student?.id, student?.name, `sheet ${id}`].filter(Boolean).join(' · '),
];

/** The studio knows a file by its name alone. */
export const briefly = (text: string): string => text.replaceAll(`${RECEIVED}/`, '');

export const dateText = (time: string | number): string =>
  new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
