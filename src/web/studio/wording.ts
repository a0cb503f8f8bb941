import { capitalised } from '../../core/message/phrase.js';
import type { Sheet, Student } from '../../paper/sheets/record.js';

export const studentName = ({ id, name }: Student): string => (name === undefined ? id : `${name} (${id})`);

/** A sheet as one of a list to choose from. */
export const sheetOption = ({ id, student }: Sheet): readonly [id: string, name: string] => [
  id,
  [student?.id, student?.name, `sheet ${id}`].filter(Boolean).join(' · '),
];

export const dateText = (time: string | number): string =>
  new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

const FOR_A_TERMINAL = /(^|\s)--[a-z]|\boverrides\.csv/;

/**
 * A message says what is wrong, and after a semicolon how to mend it. The studio has controls where the command line
 * has flags and overrides.csv, so such advice is left out, and a flag at fault is called by its field's name.
 */
export function withoutFlags(message: string): string {
  const lines = message.split('\n').map((line) => {
    const [fault = '', ...advice] = line.split('; ');
    const kept = advice.flatMap((clause) => {
      const ways = clause.split(', or ').filter((way) => !FOR_A_TERMINAL.test(way));
      return ways.join(', or ') || [];
    });
    const named = fault.replace(/^--([a-z-]+)/, (_, flag: string) => capitalised(flag.replaceAll('-', ' ')));
    return [named, ...kept].join('; ');
  });
  return lines.join('\n');
}
